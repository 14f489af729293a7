//! Words that the player has added or struck out. They hold for both word games and every
//! dictionary, and are kept in a store that is neither game's.
//!
//! The store's one record is a [`WordSet`] whose words each start with a [`Mark`].

use core::ops::RangeInclusive;

use palm::{FileKind, NoRoom, Text};

use super::letters::letter_of;
use super::word_set::{Sorted, WordSet};
use crate::shell::store::{Slot, app_store};

/// The name of the store.
pub const STORE_NAME: &str = "WordTris+Bogest-RsWD";
/// Its kind. It has a creator of its own, so deleting a game or a dictionary leaves it.
pub const STORE_KIND: FileKind = app_store(u32::from_be_bytes(*b"RsWE"));
/// Its record.
pub const SLOT: Slot = Slot {
    index: 0,
    noun: "list of added and struck words",
};
/// How many letters a word that can be played has.
pub const LENGTHS: RangeInclusive<usize> = 3..=17;

/// The record at `index` of a game's store, as a copy of the edits that its game began with.
pub const fn slot_at_start(index: u8) -> Slot {
    Slot {
        index,
        noun: "copy of the added words",
    }
}

/// What the player has said of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    /// It counts, whatever the dictionary says.
    Added = b'+',
    /// It does not.
    Struck = b'-',
}

impl Mark {
    /// A word as the store has it: after its mark.
    pub(super) fn on(self, word: &[u8]) -> Text {
        let mut line = Text::new();
        line.push(self as u8).add(word);
        line
    }
}

impl WordSet {
    /// Marks a word, in upper-case Windows-1252, in place of any mark that it had.
    pub fn mark(&mut self, word: &[u8], mark: Mark) -> Result<(), NoRoom> {
        self.remove(&Mark::Added.on(word));
        self.remove(&Mark::Struck.on(word));
        self.insert(&mark.on(word)).map(drop)
    }
}

impl<'a> Sorted<'a> {
    /// Whether `word` counts after these edits, given whether the dictionary has it.
    pub fn allow(self, word: &[u8], in_dictionary: bool) -> bool {
        let overrule = if in_dictionary {
            Mark::Struck
        } else {
            Mark::Added
        };
        in_dictionary != (!self.0.is_empty() && self.has(&overrule.on(word)))
    }

    /// The words among these edits that have `mark`, without it.
    pub fn marked(self, mark: Mark) -> impl Iterator<Item = &'a [u8]> {
        self.filter_map(move |line| line.strip_prefix(&[mark as u8]))
    }
}

/// What was typed, as a word that can be played.
pub(super) fn spelling(typed: &[u8]) -> Option<Text> {
    let mut word = Text::new();
    for &character in typed {
        word.push(letter_of(character)?);
    }
    LENGTHS.contains(&word.len()).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_mark_overrules_the_dictionary() {
        let mut edits = WordSet::default();
        for (word, mark) in [
            (b"CAT", Mark::Added),
            (b"ZZZ", Mark::Added),
            (b"CAT", Mark::Struck),
        ] {
            edits.mark(word, mark).unwrap();
        }
        let verdicts = |word| [false, true].map(|listed| edits.words().allow(word, listed));
        assert_eq!(verdicts(b"CAT"), [false, false]);
        assert_eq!(verdicts(b"ZZZ"), [true, true]);
        assert_eq!(verdicts(b"DOG"), [false, true]);
        assert!(edits.words().marked(Mark::Added).eq([b"ZZZ"]));
    }

    #[test]
    fn a_typed_word_is_letters_of_either_case() {
        assert_eq!(spelling(b"Ni\xF1o"), Some(Text::of(b"NI\xD1O")));
        for typed in [&b""[..], b"ab", b"a b c", b"caf\xE9", b"+cat", &[b'a'; 18]] {
            assert_eq!(spelling(typed), None);
        }
    }
}
