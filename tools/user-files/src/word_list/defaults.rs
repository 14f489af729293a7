//! The dictionaries that come with the games, from `dictionary/lists/`.

use anyhow::Result;
use palm_resources::database::{ATTRIBUTE_BUNDLE, Database};

use crate::word_list::{Language, Options, Role, WordList};

const SHORT: &str = include_str!("../../../../dictionary/lists/short.txt");
const LONG: &str = include_str!("../../../../dictionary/lists/long.txt");
const FAMILIAR: &str = include_str!("../../../../dictionary/lists/familiar.txt");
const RUDE: &str = include_str!("../../../../dictionary/lists/edits/rude.txt");

/// The notices that must go with every copy of the default dictionaries.
pub const SCOWL_NOTICES: &str = include_str!("../../../../dictionary/lists/SCOWL-NOTICES.txt");

pub struct Supplied {
    pub file: &'static str,
    pub name: &'static str,
    /// That of its game, with which it is beamed and deleted.
    creator: [u8; 4],
    lists: &'static [&'static str],
}

pub const SUPPLIED: [Supplied; 2] = [
    Supplied {
        file: "dictionary.pdb",
        name: "English",
        creator: *b"RsWT",
        lists: &[SHORT],
    },
    Supplied {
        file: "bogest-words.pdb",
        name: "English (long words)",
        creator: *b"RsBG",
        lists: &[SHORT, LONG],
    },
];

/// The file name and bytes of `dictionary.pdb` and of `bogest-words.pdb`.
pub fn default_dictionaries() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let build = |supplied: &Supplied| {
        let mut list = WordList::new(Options::new(Language::find("en")?));
        for words in supplied.lists {
            list.read(Role::Words, words.as_bytes())?;
        }
        list.read(Role::Familiar, FAMILIAR.as_bytes())?;
        list.read(Role::Rude, RUDE.as_bytes())?;
        let mut database = Database::parse(&list.build(supplied.name)?.file)?;
        database.creator = supplied.creator;
        database.attributes |= ATTRIBUTE_BUNDLE;
        Ok((supplied.file, database.to_bytes()?))
    };
    SUPPLIED.iter().map(build).collect()
}
