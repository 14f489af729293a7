//! Compiles `resources/` into the constants of `games::resources`.

use std::path::Path;
use std::{env, fs};

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    let resources = Path::new("resources");
    // A device build picks its game and its edition with these settings.
    for app in palm_resources::manifests(resources)? {
        println!("cargo::rustc-check-cfg=cfg(app, values({:?}))", app.folder);
        for edition in app.editions {
            println!("cargo::rustc-check-cfg=cfg(edition, values({edition:?}))");
        }
    }
    let source = palm_resources::rust_constants(resources)?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("resources.rs"),
        source,
    )?)
}
