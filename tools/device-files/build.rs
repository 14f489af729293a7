//! In a release build, makes the device files and writes them out as tables for `embedded.rs`.

#[path = "src/checkout.rs"]
mod checkout;

use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use device_build::Edition;

/// What the files are made from, other than this script's own dependencies.
const SOURCES: [&str; 7] = [
    ".cargo",
    "Cargo.lock",
    "Cargo.toml",
    "dictionary",
    "palm",
    "resources",
    "src",
];

fn main() -> Result<()> {
    println!("cargo::rustc-check-cfg=cfg(embedded)");
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE")? != "release" {
        return Ok(());
    }
    println!("cargo::rustc-cfg=embedded");
    for source in SOURCES {
        let path = device_build::root().join(source);
        println!("cargo::rerun-if-changed={}", path.display());
    }

    let mut apps = String::new();
    for name in checkout::app_names()? {
        let full = literal(&checkout::app(&name, Edition::Full)?);
        let demo = literal(&checkout::app(&name, Edition::Demo)?);
        apps += &format!("({name:?}, {full}, {demo}),");
    }
    let mut data = String::new();
    for (name, bytes) in checkout::data()? {
        data += &format!("({name:?}, {}),", literal(&bytes));
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("apps.rs"), format!("&[{apps}]"))?;
    fs::write(Path::new(&folder).join("data.rs"), format!("&[{data}]"))?;
    Ok(())
}

fn literal(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.escape_ascii())
}
