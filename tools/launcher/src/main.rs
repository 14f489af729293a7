//! `cargo palm`: installs what a command needs, then runs the tests or hands over to `palmgames`.

// The print macros panic when their stream is closed or full.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod install;
mod test;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode};

use launcher::{Prerequisite, note};

/// These measure or ship the program, or run for hours, so they get an optimised build of it.
const OPTIMISED_COMMANDS: [&str; 3] = ["bench", "monkey", "release"];
/// These run or write the apps.
const DEVICE_COMMANDS: [&str; 6] = ["bench", "build", "monkey", "play", "release", "test"];

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    launch(&arguments).unwrap_or_else(|message| {
        note!("error: {message}");
        ExitCode::FAILURE
    })
}

fn launch(arguments: &[OsString]) -> Result<ExitCode, String> {
    let command = arguments.first().and_then(|first| first.to_str());
    let command = command.unwrap_or_default();
    set_up(command)?;
    if command == "test" {
        return test::run(&arguments[1..]);
    }
    let mut cargo = cargo(["run", "--package", "palmgames"]);
    if OPTIMISED_COMMANDS.contains(&command) {
        cargo.arg("--release");
    }
    // A person wants to see that the first build is under way; a script does not.
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    exec(cargo.arg("--").args(arguments))
}

/// Replaces this process with `cargo`, so that a signal reaches the game and the shell waits for
/// it to save.
#[cfg(unix)]
fn exec(cargo: &mut Command) -> Result<ExitCode, String> {
    let error = std::os::unix::process::CommandExt::exec(cargo);
    Err(format!("cannot run cargo: {error}"))
}

#[cfg(not(unix))]
use run as exec;

fn set_up(command: &str) -> Result<(), String> {
    if DEVICE_COMMANDS.contains(&command) {
        Prerequisite::FOR_DEVICE
            .into_iter()
            .try_for_each(install::ensure)?;
        if let Err(advice) = install::ensure(Prerequisite::WindowLibraries) {
            note!("warning: `play` will have no window: {advice}");
        }
    }
    Ok(())
}

fn cargo<const N: usize>(arguments: [&str; N]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments);
    // `cargo run` set variables that describe this package. A build script that watches them
    // would see a change, and rebuild, each time the user ran cargo without us.
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&*name);
        }
    }
    cargo
}

fn run(cargo: &mut Command) -> Result<ExitCode, String> {
    let status = cargo
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}
