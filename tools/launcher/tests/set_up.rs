//! `cargo palm build` on a machine that lacks its tools, which small scripts stand in for.

#![cfg(target_os = "linux")]

use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

#[test]
fn says_what_it_installs_and_gives_the_command_when_it_cannot() -> io::Result<()> {
    let machine = tempfile::tempdir()?;
    for (program, script) in [
        ("rustc", "pwd"),
        ("rustup", "/bin/mkdir -p lib/rustlib/src/rust/library/core"),
        ("id", "echo 1000"),
        ("sudo", "echo 'a password is required'; exit 1"),
    ] {
        let path = machine.path().join(program);
        fs::write(&path, format!("#!/bin/sh\n{script}\n"))?;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
    }
    let outcome = Command::new(env!("CARGO_BIN_EXE_launcher"))
        .arg("build")
        .current_dir(&machine)
        .env_clear()
        .env("PATH", machine.path())
        .output()?;

    assert!(!outcome.status.success());
    assert_eq!(outcome.stdout, b"");
    assert_eq!(
        String::from_utf8_lossy(&outcome.stderr),
        "Installing rust-src, which this machine lacks.
  rustup component add rust-src
Installing the m68k gcc, which this machine lacks.
  sudo --non-interactive apt-get update
a password is required
  sudo --non-interactive apt-get install --yes --no-install-recommends gcc-m68k-linux-gnu
a password is required
error: this needs the m68k gcc. To install:
  on Debian: sudo apt-get install --yes --no-install-recommends gcc-m68k-linux-gnu
  on macOS: brew install m68k-elf-gcc
"
    );
    Ok(())
}
