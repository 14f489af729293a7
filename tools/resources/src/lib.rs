//! Compiles the folder `resources/` in two ways: into the Palm resources of an app, and into the Rust
//! constants by which its code names them. `docs/resources.md` describes the source files.

mod alert;
mod art;
mod block;
mod constants;
pub mod database;
mod form;
mod group;
mod ids;
pub mod layout;
mod manifest;
mod menu;
mod object;
mod source;
mod text;

use std::path::Path;

use crate::database::Resource;
use anyhow::{Context, Result};

pub use art::pack_sprite;
pub use manifest::{Limits, Manifest, manifests};
pub use text::{Font, LINE_HEIGHT, decode_text, encode_text, overflow, text_width, wrap};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SCREEN_SIZE: i32 = 160;

/// Everything of an app but its code.
#[derive(Clone, Debug)]
pub struct App {
    /// Its label in the launcher, and its database name.
    pub name: String,
    /// Its creator id.
    pub creator: [u8; 4],
    /// The stack that it asks for, in bytes.
    pub stack: u32,
    /// Its forms, menus, alerts, texts, icons, name and version.
    pub resources: Vec<Resource>,
}

/// Compiles the app in the folder `app` of `resources_dir`, with the groups that it uses.
pub fn compile(resources_dir: &Path, app: &str) -> Result<App> {
    let folder = resources_dir.join(app);
    let file = folder.join(manifest::FILE_NAME);
    let manifest = Manifest::read(&folder)?;
    let groups = group::compile_all(resources_dir)?;

    let mut resources = Vec::new();
    for name in manifest.uses.iter().map(String::as_str).chain([app]) {
        let group = (groups.iter().find(|group| group.name == name))
            .with_context(|| format!("{}: there is no {name}/ui.toml", file.display()))?;
        resources.extend_from_slice(&group.resources);
    }

    let large_icon = art::icon(&folder.join("icon.bmp"), art::LARGE_ICON)?;
    let small_icon = art::icon(&folder.join("icon-small.bmp"), art::SMALL_ICON)?;
    resources.extend([
        resource(b"tAIB", 1000, large_icon),
        resource(b"tAIB", 1001, small_icon),
        resource(b"tAIN", 1000, block::string(manifest.name.as_bytes())),
        resource(b"tver", 1, block::string(VERSION.as_bytes())),
    ]);
    Ok(App {
        name: manifest.name,
        creator: manifest.creator,
        stack: manifest.limits.stack,
        resources,
    })
}

/// For a build script: writes [`rust_constants`] to `resources.rs` in its output folder.
pub fn write_constants(resources_dir: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", resources_dir.display());
    let file = Path::new(&std::env::var("OUT_DIR")?).join("resources.rs");
    Ok(std::fs::write(file, rust_constants(resources_dir)?)?)
}

/// The Rust source of the module `games::resources`.
pub fn rust_constants(resources_dir: &Path) -> Result<String> {
    let mut root = constants::Module::default();
    root.string("version", "The version of every app.", VERSION)?;
    let mut screens = Vec::new();
    for group in group::compile_all(resources_dir)? {
        screens.extend(group.screens);
        let doc = format!("From `resources/{}`.", group.name);
        root.module(&group.name, &doc, group.constants)?;
    }
    let doc = "The id and the name of every form, alert and text, for the host's reports.";
    root.constant("screens", doc, "&[(u16, &str)]", &format!("&{screens:?}"))?;
    let games = manifests(resources_dir)?
        .into_iter()
        .filter(Manifest::is_game);
    let games: Vec<_> = games
        .map(|game| format!("r#{}::MANIFEST", game.folder))
        .collect();
    if !games.is_empty() {
        let value = format!("&[{}]", games.join(", "));
        root.constant(
            "games",
            "Every game's manifest.",
            "&[crate::manifest::Manifest]",
            &value,
        )?;
    }
    Ok(root.into_source())
}

fn resource(kind: &[u8; 4], id: u16, data: Vec<u8>) -> Resource {
    Resource {
        kind: *kind,
        id,
        data,
    }
}
