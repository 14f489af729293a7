//! `cargo palm`: starts `palmgames`.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let status = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", "palmgames", "--"])
        .args(std::env::args_os().skip(1))
        .status()?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}
