//! Compiles `resources/` into the constants of `games::resources`.

use std::path::Path;
use std::{env, fs};

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    let apps = palm_resources::app_names(Path::new("resources"))?;
    println!(
        "cargo::rustc-check-cfg=cfg(app, values(\"{}\"))",
        apps.join("\", \"")
    );
    println!("cargo::rustc-check-cfg=cfg(edition, values(\"demo\"))");
    let source = palm_resources::rust_constants(Path::new("resources"))?;
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("resources.rs"),
        source,
    )?;
    Ok(())
}
