//! Words that the player has added or struck out. They hold for both word games and every
//! dictionary, and are kept in a store that is neither game's.
//!
//! The store's one record is a [`WordSet`] whose words each start with a [`Mark`].

use core::ops::RangeInclusive;

use dictionary::DATABASE_CREATOR;

use super::{Lexicon, Sorted, WordSet, letter_of};
use crate::platform::{FileKind, NoRoom, Platform};
use crate::resources::words::{alert, edits as form};
use crate::shell::store::{Slot, Store, app_store};
use crate::shell::{Answer, ListForm, Shell};
use crate::text::Text;

/// The name of the store.
pub const STORE_NAME: &str = "WordTris+Bogest-RsWD";
/// Its kind. It has the dictionaries' creator, so deleting a game leaves it.
pub const STORE_KIND: FileKind = app_store(u32::from_be_bytes(DATABASE_CREATOR));
/// Its record.
pub const SLOT: Slot = Slot {
    index: 0,
    noun: "list of added and struck words",
};
/// How many letters a word that can be played has.
pub const LENGTHS: RangeInclusive<usize> = 3..=17;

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
    #[inline(never)]
    fn on(self, word: &[u8]) -> Text {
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
    #[inline(never)]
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

impl<P: Platform> Lexicon<P> {
    /// The edits, read in place.
    #[inline(never)]
    pub fn edits(&self) -> Sorted<'_> {
        Sorted::in_fields(
            self.edit_store
                .as_ref()
                .map_or(&[], |store| store.fields(SLOT)),
        )
    }

    /// Asks whether to mark a word, and returns whether it did.
    #[inline(never)]
    pub fn offer_mark(&mut self, shell: &mut Shell<P>, word: &[u8], mark: Mark) -> bool {
        let question = if mark == Mark::Added {
            alert::ADD
        } else {
            alert::STRIKE
        };
        if shell.alert(question, word) != 0 {
            return false;
        }
        let saved = self.change_edits(shell.os, &mut |edits| {
            edits
                .mark(word, mark)
                .map_err(|_| shell.alert(alert::EDITS_FULL, b""))
                .is_ok()
        });
        if saved && mark == Mark::Added {
            shell.keep_out_of_tables();
        }
        saved
    }

    /// Lets the player look through the edits, undo them and make more.
    #[inline(never)]
    pub fn review_edits(&mut self, shell: &mut Shell<P>) {
        static FORM: ListForm = ListForm {
            form: form::FORM,
            list: form::WORDS,
            field: Some(form::WORD),
            ok: form::DONE,
        };
        self.open_edits(shell.os);
        loop {
            let choice = FORM.ask(shell, self.edits().0, 0);
            let mark = match choice.answer {
                Answer::Pressed(form::ADD) => Mark::Added,
                Answer::Pressed(form::STRIKE) => Mark::Struck,
                Answer::Pressed(_) => {
                    let line = Text::of(self.edits().nth(choice.line).unwrap_or_default());
                    self.change_edits(shell.os, &mut |edits| {
                        edits.remove(&line);
                        true
                    });
                    continue;
                }
                Answer::Ok | Answer::Quit => return,
            };
            match spelling(&choice.typed) {
                Some(word) => _ = self.offer_mark(shell, &word, mark),
                None => _ = shell.alert(alert::BAD_WORD, b""),
            }
        }
    }

    /// Opens the store, and reads it through once so that it can be trusted in place.
    pub(super) fn open_edits(&mut self, os: P) {
        if self.edit_store.is_none() {
            self.change_edits(os, &mut |_| false);
        }
    }

    /// Saves the edits if `change` says to, and returns whether it did.
    // Never inlined, so that the copy is on the stack only for this long.
    #[inline(never)]
    fn change_edits(&mut self, os: P, change: &mut dyn FnMut(&mut WordSet) -> bool) -> bool {
        let store = self
            .edit_store
            .get_or_insert_with(|| Store::open(os, STORE_KIND, STORE_NAME));
        let mut edits = WordSet::default();
        if !store.load(SLOT, &mut edits) {
            edits.clear();
        }
        change(&mut edits) && store.save(SLOT, &mut edits)
    }
}

/// What was typed, as a word that can be played.
fn spelling(typed: &[u8]) -> Option<Text> {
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
