//! Names for custom dictionaries. Installing a file replaces whatever has its name on the device.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::Language;
use crate::defaults::SUPPLIED;

/// The games and their saved data have names that start with these.
const GAMES: [&str; 3] = ["wordtris", "bogest", "behexed"];
const SYSTEM_DATABASES: [&str; 8] = [
    "AddressDB",
    "DatebookDB",
    "ExpenseDB",
    "MailDB",
    "MemoDB",
    "ToDoDB",
    "Saved Preferences",
    "Unsaved Preferences",
];

fn is_reserved(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    let mut taken = SUPPLIED
        .iter()
        .map(|supplied| supplied.name)
        .chain(SYSTEM_DATABASES);
    taken.any(|other| other.eq_ignore_ascii_case(&name))
        || GAMES.iter().any(|game| name.starts_with(game))
}

/// Checks that a device accepts `name`, and that it replaces nothing of ours or the system's.
pub fn check_custom_name(name: &str) -> Result<()> {
    palm_database::check_name(name)?;
    ensure!(!name.trim().is_empty(), "the name is blank");
    ensure!(
        !is_reserved(name),
        "the name {name:?} is kept for a default dictionary, a game or the system's data, \
         which installing this file could replace"
    );
    Ok(())
}

/// The name for a dictionary that was given none: its file's, unless that is taken or a default's.
pub fn name_for_file(file: &Path, language: &Language) -> Result<String> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = deunicode::deunicode(&stem);
    let name = if SUPPLIED
        .iter()
        .any(|supplied| file.ends_with(supplied.file))
    {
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
