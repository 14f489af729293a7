//! From Rust to the LLVM IR of the whole program. The settings are in `.cargo/config.toml`
//! and in the `device` profile.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// What an enclosing cargo or the user has set for the host, and would displace the device's settings.
const HOST_SETTINGS: [&str; 3] = [
    "CARGO_ENCODED_RUSTFLAGS",
    "RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
];

pub fn compile(root: &Path, selection: &[&str], target_dir: &Path, ir: &Path) -> Result<String> {
    let mut emit = OsString::from("--emit=llvm-ir=");
    emit.push(ir);
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| env!("CARGO").into()));
    for name in HOST_SETTINGS {
        cargo.env_remove(name);
    }
    cargo
        .current_dir(root)
        // The target has no prebuilt `core`, and building it is not yet stable.
        .env("RUSTC_BOOTSTRAP", "1")
        .args(["rustc", "-Zbuild-std=core", "--profile", "device"])
        .args(["--target", "m68k-unknown-none-elf", "--target-dir"])
        .arg(target_dir)
        .args(selection)
        .stdout(io::stderr());
    // Progress is worth showing only for the first build, which is slow.
    if ir.exists() || !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    let status = cargo.arg("--").arg(emit).status();
    ensure!(
        status.context("cannot run cargo")?.success(),
        "the Rust does not compile for the device"
    );
    fs::read_to_string(ir).with_context(|| format!("cannot read {}", ir.display()))
}
