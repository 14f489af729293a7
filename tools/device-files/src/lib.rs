//! The files that go on a Palm.
//!
//! A release build, which is what `cargo install` makes, carries the shipped ones inside it and needs no checkout.
//! Any other file is made from the checkout when asked for, so `cargo check` needs no cross compiler.

mod data;
mod embedded;

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use device_build::Builder;
use games::manifest::Manifest;
use games::resources::GAMES;

pub use device_build::Edition;

/// Whether this build carries the files, and so works without its checkout.
pub const ARE_EMBEDDED: bool = cfg!(embedded);

/// A file's name and bytes.
pub type File = (String, Vec<u8>);

/// The names by which commands know the games, such as `wordtris`.
pub fn game_names() -> Vec<&'static str> {
    available_games().map(|game| game.folder).collect()
}

/// The game that has one of those names, in any case.
pub fn find_game(name: &str) -> Result<&'static Manifest> {
    let found = available_games().find(|game| game.folder.eq_ignore_ascii_case(name));
    found.with_context(|| {
        format!(
            "there is no game {name:?}; give one of: {}",
            game_names().join(", ")
        )
    })
}

/// A game's `.prc`. The demo of a game that has none is the whole game.
pub fn app(name: &str, edition: Edition) -> Result<Vec<u8>> {
    let name = find_game(name)?.folder;
    match embedded::app(name, edition) {
        Some(prc) => Ok(prc),
        None => Ok(Builder::new()?.app(name, edition)?.prc),
    }
}

/// The `.pdb` files that the games come with.
pub fn data() -> Result<Vec<File>> {
    if ARE_EMBEDDED {
        Ok(embedded::data())
    } else {
        data::make()
    }
}

/// What players get: the shipped games, and then their data.
pub fn all(edition: Edition) -> Result<Vec<File>> {
    let shipped = || GAMES.iter().filter(|game| game.is_shipped);
    let mut files = Vec::new();
    for game in shipped() {
        files.push((format!("{}.prc", game.folder), app(game.folder, edition)?));
    }
    let is_shipped = |(name, _): &File| {
        shipped()
            .flat_map(Manifest::data_files)
            .any(|file| file == name)
    };
    files.extend(data()?.into_iter().filter(is_shipped));
    Ok(files)
}

/// A game that is not shipped is available only in the checkout.
fn available_games() -> impl Iterator<Item = &'static Manifest> {
    let is_in_checkout = !ARE_EMBEDDED || is_run_by_cargo();
    GAMES
        .iter()
        .filter(move |game| game.is_shipped || is_in_checkout)
}

/// `cargo palm monkey` and `cargo palm bench` run a release build. Cargo sets this variable for it.
fn is_run_by_cargo() -> bool {
    env::var_os("CARGO_MANIFEST_DIR")
        .is_some_and(|package| Path::new(&package).starts_with(device_build::root()))
}
