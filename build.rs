//! Compiles `resources/` into the constants of `games::resources`.

use std::path::Path;

fn main() -> anyhow::Result<()> {
    let resources = Path::new("resources");
    // A device build picks its game and its edition with these settings.
    for app in palm_resources::manifests(resources)? {
        println!("cargo::rustc-check-cfg=cfg(app, values({:?}))", app.folder);
        for edition in app.editions {
            println!("cargo::rustc-check-cfg=cfg(edition, values({edition:?}))");
        }
    }
    palm_resources::write_constants(resources)
}
