//! Words that the player has added or struck out. They hold for both word games and every
//! dictionary, and are kept in a store that is neither game's.
//!
//! The store's one record is a [`WordSet`] whose words each start with a [`Mark`].

use core::ops::RangeInclusive;

use super::{Lexicon, Sorted, WordSet, Words, files, letter_of};
use crate::platform::{FileKind, NoRoom, Platform};
use crate::resources::words::{alert, edits as form};
use crate::shell::store::{Slot, Store, app_store};
use crate::shell::{Answer, ListForm, Shell};
use crate::text::Text;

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
        self.change_edits(shell.os, &mut |edits| {
            edits
                .mark(word, mark)
                .map_err(|_| shell.alert(alert::EDITS_FULL, b""))
                .is_ok()
        })
    }

    /// Keeps the game out of the score tables if `word`, which has just scored, counts only because
    /// it was added since the game began. It may have been added in any game, or on a computer.
    pub fn note_scored(&self, shell: &mut Shell<P>, word: &[u8]) {
        let line = Mark::Added.on(word);
        let is_added = self.edits().has(&line)
            && self
                .dictionary()
                .is_some_and(|dictionary| !Words::contains(dictionary, word));
        if is_added && !self.was_there_at_start(shell, &line) {
            shell.keep_out_of_tables();
        }
    }

    // Never inlined, so that the copy is on the stack only for this long.
    #[inline(never)]
    fn was_there_at_start(&self, shell: &mut Shell<P>, line: &[u8]) -> bool {
        let mut at_start = WordSet::default();
        shell.store.load(self.needs.edits_at_start, &mut at_start) && at_start.words().has(line)
    }

    /// Copies the edits into the game's own store, as those that its game began with.
    pub(super) fn keep_edits_at_start(&mut self, shell: &mut Shell<P>) {
        let slot = self.needs.edits_at_start;
        if Sorted::in_fields(shell.store.fields(slot)).0 != self.edits().0 {
            self.change_edits(shell.os, &mut |edits| {
                shell.store.save(slot, edits);
                false
            });
        }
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
        self.open_edits(shell);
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

    /// Opens the store. It and the game's copy are read through once, so that they can be trusted
    /// in place.
    pub(super) fn open_edits(&mut self, shell: &mut Shell<P>) {
        if self.edit_store.is_none() {
            files::separate_old_files(shell.os);
            self.change_edits(shell.os, &mut |_| false);
            self.was_there_at_start(shell, b"");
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
