//! The name, type and creator of a dictionary's Palm database.
//!
//! Installing a file replaces any database of the same name, and the launcher of Palm OS 3 deletes
//! every database that has the creator of the one chosen. So a dictionary shares neither.

/// The type of every dictionary.
pub const TYPE: [u8; 4] = *b"RsWD";
/// The type that release 1.0.0 gave to dictionaries.
pub const OLD_TYPE: [u8; 4] = *b"Dict";
/// The creator that release 1.0.0 gave to every dictionary, and to the player's added words.
pub const OLD_CREATOR: [u8; 4] = *b"RsWD";

const NAME_SUFFIX: &str = "-RsWD";
const MAX_NAME_LENGTH: usize = 31;

/// What follows the name that players see, in the name of the database. A name too long to take
/// the suffix gets none, as it is unlikely to clash with another program's.
pub const fn suffix_for(plain_name: &[u8]) -> &'static str {
    if plain_name.len() + NAME_SUFFIX.len() <= MAX_NAME_LENGTH {
        NAME_SUFFIX
    } else {
        ""
    }
}

/// The name that players see for a database.
pub fn plain_name(database_name: &[u8]) -> &[u8] {
    database_name
        .strip_suffix(NAME_SUFFIX.as_bytes())
        .unwrap_or(database_name)
}

/// A creator for the database of this name alone, from 24 bits of its FNV-1a hash.
///
/// The last three bytes are accented letters. Registered creators are ASCII, so no app has it. The
/// first byte is below 0x80, because Palm OS compares creators as signed numbers, and a search for
/// any creator finds nothing if they are all negative.
pub fn own_creator(database_name: &[u8]) -> [u8; 4] {
    let hash = database_name.iter().fold(0x811C_9DC5, |hash: u32, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    // The last bytes of a name reach only some bits of the hash, so it is folded.
    ((hash ^ hash >> 14) & 0x3F3F_3F3F | 0x40C0_C0C0).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_name_gets_the_suffix_if_that_fits() {
        assert_eq!(suffix_for(&[b'a'; 26]), "-RsWD");
        assert_eq!(suffix_for(&[b'a'; 27]), "");
        assert_eq!(plain_name(b"Spanish-RsWD"), b"Spanish");
        assert_eq!(plain_name(b"Spanish"), b"Spanish");
    }

    #[test]
    fn similar_names_get_different_creators_that_are_positive_and_not_ascii() {
        let names = (0..250).flat_map(|week| [format!("Week {week}"), format!("Week {week}-RsWD")]);
        let creators: HashSet<_> = names.map(|name| own_creator(name.as_bytes())).collect();
        assert_eq!(creators.len(), 500);
        for creator in creators {
            assert!(i32::from_be_bytes(creator) > 0 && !creator.is_ascii());
        }
    }
}
