//! Names for custom dictionaries. Installing a file replaces whatever has its name on the device.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::word_list::Language;
use crate::word_list::defaults::SUPPLIED;

/// With its suffix, this is the name of the database of added words.
const ADDED_WORDS: &str = "WordTris+Bogest";

fn is_reserved(name: &str) -> bool {
    let defaults = SUPPLIED.iter().map(|supplied| supplied.name);
    defaults
        .chain([ADDED_WORDS])
        .any(|taken| taken.eq_ignore_ascii_case(name.trim()))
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
