//! The dictionaries that are installed, by the names that players see.
//!
//! A dictionary made by release 1.0.0 has no suffix to its name. One that has the suffix stands in
//! its place, as if it had been installed over it.

use dictionary::Records;
use dictionary::database::{OLD_CREATOR, OLD_TYPE, TYPE, own_creator, plain_name, suffix_for};
use palm::{Database, FileKind, Platform, Text};

use super::edits;

const DICTIONARY: FileKind = FileKind {
    kind: u32::from_be_bytes(TYPE),
    creator: FileKind::ANY,
};
/// It stays so only where the system will not let it be changed, as in flash memory.
const OLD_DICTIONARY: FileKind = FileKind {
    kind: u32::from_be_bytes(OLD_TYPE),
    creator: u32::from_be_bytes(OLD_CREATOR),
};
const ANY_OLD_FILE: FileKind = FileKind {
    kind: FileKind::ANY,
    ..OLD_DICTIONARY
};

/// An open database, as the records of a dictionary.
pub struct File<D>(D);

impl<D: Database> Records for File<D> {
    fn count(&self) -> usize {
        self.0.count()
    }

    fn get(&self, index: usize) -> &[u8] {
        self.0.get(index)
    }
}

/// Gives each file of release 1.0.0 a creator of its own, so that deleting one leaves the others.
pub fn separate_old_files(os: impl Platform) {
    let mut refused = 0;
    // Each change reorders the system's list, so the search starts again.
    while let Some(name) = os.file_names(ANY_OLD_FILE).nth(refused) {
        let kind = if *name == *edits::STORE_NAME.as_bytes() {
            edits::STORE_KIND
        } else {
            FileKind {
                creator: u32::from_be_bytes(own_creator(&name)),
                ..DICTIONARY
            }
        };
        if !os.set_file_kind(&name, kind) {
            refused += 1;
        }
    }
}

/// Calls `visit` with the name of each dictionary.
pub fn for_each_name(os: impl Platform, visit: &mut dyn FnMut(&[u8])) {
    for &kind in &[DICTIONARY, OLD_DICTIONARY] {
        for name in os.file_names(kind) {
            visit(plain_name(&name));
        }
    }
}

pub fn open<P: Platform>(os: P, name: &[u8]) -> Option<File<P::Database>> {
    os.open_file(DICTIONARY, &database_name(name))
        .or_else(|| os.open_file(DICTIONARY, name))
        .or_else(|| os.open_file(OLD_DICTIONARY, name))
        .map(File)
}

/// Deletes release 1.0.0's dictionary of this name, if a later one stands in its place.
pub fn delete_replaced(os: impl Platform, name: &[u8]) {
    if os.has_file(DICTIONARY, name) && os.has_file(DICTIONARY, &database_name(name)) {
        os.delete_file(name);
    }
}

fn database_name(name: &[u8]) -> Text {
    let mut whole = Text::of(name);
    whole.add(suffix_for(name).as_bytes());
    whole
}
