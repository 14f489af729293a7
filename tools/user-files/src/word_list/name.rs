//! Names for custom dictionaries. Installing a file replaces whatever has its name on the device.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use dictionary::database::plain_name;
use games::manifest::Dictionary;
use games::resources::GAMES;
use games::words::edits;

use crate::word_list::Language;

fn defaults() -> impl Iterator<Item = Dictionary> {
    GAMES.iter().filter_map(|game| game.dictionary)
}

fn is_reserved(name: &str) -> bool {
    let added_words = plain_name(edits::STORE_NAME.as_bytes());
    defaults()
        .map(|default| default.name.as_bytes())
        .chain([added_words])
        .any(|taken| taken.eq_ignore_ascii_case(name.trim().as_bytes()))
}

/// Checks that a device accepts `name`, and that it replaces nothing of ours.
pub fn check_custom_name(name: &str) -> Result<()> {
    palm_resources::database::check_name(name)?;
    ensure!(!name.trim().is_empty(), "the name is blank");
    ensure!(
        !is_reserved(name),
        "the name {name:?} is kept for a default dictionary or the added words, \
         which installing this file would replace"
    );
    Ok(())
}

/// The name for a dictionary that was given none: its file's, unless that is taken or a default's.
pub fn name_for_file(file: &Path, language: &Language) -> Result<String> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = deunicode::deunicode(&stem);
    let name = if defaults().any(|default| file.ends_with(default.file)) {
        format!("My {}", language.name)
    } else if is_reserved(&stem) {
        format!("My {stem}")
    } else {
        stem
    };
    check_custom_name(&name)
        .with_context(|| format!("{} does not make a name, so give a --name", file.display()))?;
    Ok(name)
}
