//! The dictionaries that come with the games, made from `dictionary/lists/` as their manifests say.

use anyhow::{Context, Result};
use games::manifest::Dictionary;
use games::resources::GAMES;
use include_dir::{Dir, include_dir};
use palm_resources::database::{ATTRIBUTE_BUNDLE, Database};

use crate::word_list::{Language, Options, Role, WordList};

static LISTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../dictionary/lists");

/// The notices that must go with every copy of the default dictionaries.
pub const SCOWL_NOTICES: &str = include_str!("../../../../dictionary/lists/SCOWL-NOTICES.txt");

/// The file name and bytes of each shipped game's dictionary, smallest first.
pub fn default_dictionaries() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = Vec::new();
    for game in GAMES.iter().filter(|game| game.is_shipped) {
        if let Some(dictionary) = &game.dictionary {
            let bytes = build(dictionary, game.creator).context(dictionary.file)?;
            files.push((dictionary.file, bytes));
        }
    }
    files.sort_by_key(|(_, bytes)| bytes.len());
    Ok(files)
}

/// With its game's creator and the bundle attribute, a dictionary is beamed and deleted with the game.
fn build(dictionary: &Dictionary, creator: u32) -> Result<Vec<u8>> {
    let mut list = WordList::new(Options::new(Language::find("en")?));
    for name in dictionary.lists {
        list.read(Role::Words, list_named(name)?)?;
    }
    list.read(Role::Familiar, list_named("familiar")?)?;
    list.read(Role::Rude, list_named("edits/rude")?)?;
    let mut database = Database::parse(&list.build(dictionary.name)?.file)?;
    database.creator = creator.to_be_bytes();
    database.attributes |= ATTRIBUTE_BUNDLE;
    Ok(database.to_bytes()?)
}

fn list_named(name: &str) -> Result<&'static [u8]> {
    let file = LISTS
        .get_file(format!("{name}.txt"))
        .with_context(|| format!("there is no dictionary/lists/{name}.txt"))?;
    Ok(file.contents())
}
