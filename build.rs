//! Compiles `resources/` into the constants of `games::resources`.

use std::path::Path;
use std::{env, fs};

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    let source = resource_compiler::rust_constants(Path::new("resources"))?;
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("resources.rs"),
        source,
    )?;
    Ok(())
}
