//! Writes the tables of device files for `embedded.rs`. They are empty except in a release build.

#[path = "src/data.rs"]
mod data;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use device_build::{Builder, Edition};
use games::resources::GAMES;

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
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    if env::var("PROFILE")? != "release" {
        return write_tables(&folder, "", "");
    }
    println!("cargo::rustc-cfg=embedded");
    for source in SOURCES {
        let path = device_build::root().join(source);
        println!("cargo::rerun-if-changed={}", path.display());
    }

    let builder = Builder::with_folders(device_build::root(), &folder.join("device"))?;
    let mut apps = String::new();
    for game in GAMES.iter().filter(|game| game.is_shipped) {
        let name = game.folder;
        let full = literal(&builder.app(name, Edition::Full)?.prc);
        let demo = literal(&builder.app(name, Edition::Demo)?.prc);
        apps += &format!("({name:?}, {full}, {demo}),");
    }
    let mut data = String::new();
    for (name, bytes) in data::make()? {
        data += &format!("({name:?}, {}),", literal(&bytes));
    }
    write_tables(&folder, &apps, &data)
}

fn write_tables(folder: &Path, apps: &str, data: &str) -> Result<()> {
    fs::write(folder.join("apps.rs"), format!("&[{apps}]"))?;
    fs::write(folder.join("data.rs"), format!("&[{data}]"))?;
    Ok(())
}

fn literal(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.escape_ascii())
}
