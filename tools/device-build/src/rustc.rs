//! From Rust to the LLVM IR of the whole program. The settings are in `.cargo/`
//! and in the `device` profile.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;

/// Variables that may be set for host builds. They would override the device's settings.
const HOST_SETTINGS: [&str; 3] = [
    "CARGO_ENCODED_RUSTFLAGS",
    "RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
];
const TARGET: &str = "m68k-unknown-none-elf";

pub fn compile(
    root: &Path,
    package: &str,
    settings: &[String],
    target_dir: &Path,
) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| env!("CARGO").into()));
    for name in HOST_SETTINGS {
        cargo.env_remove(name);
    }
    cargo
        .current_dir(root)
        // The target has no prebuilt `core`, and building it is not yet stable.
        .env("RUSTC_BOOTSTRAP", "1")
        .args(["rustc", "-Zbuild-std=core", "--profile", "device"])
        .args(["--config", ".cargo/device.toml"])
        .args(["--message-format", "json-render-diagnostics"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .args(["--package", package, "--lib", "--crate-type", "staticlib"])
        .stderr(Stdio::inherit());
    // Progress is worth showing only for the first build, which is slow.
    if target_dir.join(TARGET).exists() || !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    cargo.args(["--", "--emit=llvm-ir"]);
    let outcome = cargo
        .args(settings.iter().flat_map(|setting| ["--cfg", setting]))
        .output();
    let outcome = outcome.context("cannot run cargo")?;
    ensure!(
        outcome.status.success(),
        "the Rust does not compile for the device"
    );
    let library = last_artifact(&outcome.stdout).context("cargo made no library")?;
    Ok(fs::read_to_string(ir_of(&library)?)?)
}

fn last_artifact(messages: &[u8]) -> Option<PathBuf> {
    let file_of = |message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.filenames.into_iter().next(),
        _ => None,
    };
    let files = Message::parse_stream(messages).filter_map(file_of);
    files.last().map(PathBuf::from)
}

/// Cargo keeps `libNAME-HASH.a` and `NAME-HASH.ll` for every configuration that it has built, but
/// reports only a copy of the library, without the hash. So find the hash by comparing contents.
fn ir_of(library: &Path) -> Result<PathBuf> {
    let bytes = fs::read(library)?;
    let folder = library.parent().context("cargo reported no folder")?;
    let folder = folder.join("deps");
    let is_its_ir = |ir: &PathBuf| {
        let stem = ir.file_stem().unwrap_or_default().display();
        fs::read(folder.join(format!("lib{stem}.a"))).is_ok_and(|candidate| candidate == bytes)
    };
    (crate::files_in(&folder, "ll")?.into_iter().find(is_its_ir))
        .with_context(|| format!("rustc left no LLVM IR for {}", library.display()))
}
