//! The word games' dictionary: which one is in use, opening and checking it, and choosing another.

pub mod edits;
mod files;
mod word_set;

use core::ops::RangeInclusive;

use dictionary::{Dictionary, Error};

pub use word_set::{Sorted, WordSet};

use super::store::{Slot, Store};
use super::{Answer, ListForm, Shell, Stage, Unavailable};
use crate::canvas::Sprite;
use crate::codec::{Codec, Stored};
use crate::platform::{AlertId, Platform};
use crate::resources::words::{alert, art, dictionaries as form};
use crate::text::Text;

/// Set in a lower-case letter of Windows-1252, and clear in its capital.
pub const CASE_BIT: u8 = 0x20;
const N_WITH_TILDE: u8 = 0xD1;

/// Says which spellings are words. The rules of both word games need no more than this.
pub trait Words {
    /// Whether `word`, in upper-case Windows-1252, counts.
    fn contains(&self, word: &[u8]) -> bool;

    /// Which beginnings of `letters`, which are fewer than 8, count: bit n is for the first n.
    fn beginnings(&self, letters: &[u8]) -> u8 {
        (1..=letters.len())
            .map(|length| u8::from(self.contains(&letters[..length])) << length)
            .sum()
    }
}

impl<R: dictionary::Records> Words for Dictionary<R> {
    fn contains(&self, word: &[u8]) -> bool {
        self.contains(&spell(self, word))
    }
}

/// A word's letters in a dictionary's alphabet. Where it has none, one that is in no word.
#[inline(never)]
pub fn spell(dictionary: &Dictionary<impl dictionary::Records>, word: &[u8]) -> Text {
    let mut letters = Text::new();
    for &character in word {
        letters.push(dictionary.letter(character).unwrap_or(u8::MAX));
    }
    letters
}

/// The upper-case letter that a character of either case is, if it is one that the games have.
#[inline(never)]
pub fn letter_of(character: u8) -> Option<u8> {
    Some(character & !CASE_BIT).filter(|&upper| matches!(upper, b'A'..=b'Z' | N_WITH_TILDE))
}

/// The large picture of a letter.
#[inline(never)]
pub fn glyph(character: u8) -> Sprite<'static> {
    art::LETTERS.frame(if character == N_WITH_TILDE {
        26
    } else {
        character.wrapping_sub(b'A')
    })
}

/// What a game asks of a dictionary.
pub struct Needs {
    /// The name of the one to use until the player chooses another.
    pub default: &'static str,
    /// What to tell the player to install when there is none.
    pub install: &'static str,
    /// It must have words of some of these lengths.
    pub lengths: RangeInclusive<usize>,
    /// Where the game's store keeps the added and struck words as they were when its game began.
    pub edits_at_start: Slot,
}

/// A game's dictionary.
pub struct Lexicon<P: Platform> {
    needs: &'static Needs,
    /// The player's choice for new games; empty until one is made.
    chosen: Text,
    /// The dictionary that the last game began with, and its fingerprint then.
    pinned: Text,
    fingerprint: u32,
    /// Whether the game began in release 1.0.0, which did not keep [`Needs::edits_at_start`].
    lacks_edits_at_start: bool,
    open_name: Text,
    open: Option<Dictionary<P::Database>>,
    checked: bool,
    /// None until it is first needed.
    edit_store: Option<Store<P>>,
}

impl<P: Platform> Lexicon<P> {
    /// A lexicon with nothing open.
    pub fn new(needs: &'static Needs) -> Self {
        let (chosen, pinned, open_name) = (Text::new(), Text::new(), Text::new());
        Self {
            needs,
            chosen,
            pinned,
            fingerprint: 0,
            lacks_edits_at_start: false,
            open_name,
            open: None,
            checked: false,
            edit_store: None,
        }
    }

    /// The open dictionary, once it is known to be sound.
    pub fn dictionary(&self) -> Option<&Dictionary<P::Database>> {
        self.open.as_ref().filter(|_| self.checked)
    }

    /// Does a slice of opening and checking: the dictionary of the game in play if there is one,
    /// or else the one that the next game will want.
    pub fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        self.open_edits(shell);
        if core::mem::take(&mut self.lacks_edits_at_start) {
            self.keep_edits_at_start(shell);
            shell.note_change();
        }
        if shell.session().stage == Stage::Title {
            return self.prepare_choice(shell);
        }
        let pinned = self.pinned.clone();
        let fingerprint = self.advance(shell, &pinned)?;
        if core::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
            shell.alert(alert::REPLACED, &pinned);
            shell.note_change();
        }
        Ok(())
    }

    /// Opens the dictionary for a new game, which keeps it to its end.
    pub fn pin(&mut self, shell: &mut Shell<P>) -> Result<&Dictionary<P::Database>, Unavailable> {
        self.open_edits(shell);
        nb::block!(self.prepare_choice(shell))?;
        self.keep_edits_at_start(shell);
        let dictionary = self.open.as_ref().ok_or(Unavailable)?;
        self.pinned.clone_from(&self.open_name);
        self.fingerprint = dictionary.fingerprint();
        Ok(dictionary)
    }

    /// Lets the player choose among the dictionaries installed.
    #[inline(never)]
    pub fn choose(&mut self, shell: &mut Shell<P>) {
        static FORM: ListForm = ListForm {
            form: form::FORM,
            list: form::NAMES,
            field: None,
            ok: form::OK,
        };
        let os = shell.os;
        let Ok(current) = self.choice(shell) else {
            return;
        };
        let mut names = WordSet::default();
        // There is room for 60 of the longest.
        files::for_each_name(os, &mut |name| _ = names.insert(name));
        let names = names.words();
        let choice = FORM.ask(
            shell,
            names.0,
            names.take_while(|name| **name != *current).count(),
        );
        if choice.answer == Answer::Ok
            && let Some(name) = names.into_iter().nth(choice.line)
        {
            self.chosen.clear().add(name);
            shell.note_change();
            shell.prepare_again();
        }
    }

    #[inline(never)]
    fn prepare_choice(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        let choice = self.choice(shell)?;
        self.advance(shell, &choice).map(|_| ())
    }

    /// The dictionary for new games: the player's choice, or the default, or any that there is.
    #[inline(never)]
    fn choice(&mut self, shell: &mut Shell<P>) -> Result<Text, Unavailable> {
        let default = self.needs.default.as_bytes();
        let wanted = if self.chosen.is_empty() {
            default
        } else {
            &self.chosen
        };
        if self.open.is_some() && *self.open_name == *wanted {
            return Ok(self.open_name.clone());
        }
        let mut found = Text::new();
        files::for_each_name(shell.os, &mut |name| {
            if *found != *wanted && (found.is_empty() || name == wanted || name == default) {
                found.clear().add(name);
            }
        });
        if *found == *wanted {
            return Ok(found);
        } else if found.is_empty() {
            shell.alert(alert::NONE, self.needs.install.as_bytes());
            return Err(Unavailable);
        }
        if !self.chosen.is_empty() {
            self.chosen.clear();
            shell.note_change();
            shell.alert(alert::CHOICE_GONE, &found);
        }
        Ok(found)
    }

    /// Opens the dictionary `name`, or checks one more slice of it. At the end, gives its fingerprint.
    #[inline(never)]
    fn advance(&mut self, shell: &mut Shell<P>, name: &Text) -> nb::Result<u32, Unavailable> {
        self.try_to_advance(shell.os, name).map_err(|error| {
            error.map(|alert| {
                self.open = None;
                shell.alert(alert, name);
                Unavailable
            })
        })
    }

    fn try_to_advance(&mut self, os: P, name: &Text) -> nb::Result<u32, AlertId> {
        let alert_for = |error| {
            if error == Error::Newer {
                alert::NEWER
            } else {
                alert::DAMAGED
            }
        };
        let Some(dictionary) = self.open.as_mut().filter(|_| self.open_name == *name) else {
            (self.open, self.checked) = (None, false);
            self.open_name.clone_from(name);
            let file = files::open(os, name).ok_or(alert::GONE)?;
            self.open = Some(Dictionary::open(file).map_err(alert_for)?);
            return Err(nb::Error::WouldBlock);
        };
        if !self.checked {
            dictionary.check().map_err(|error| error.map(alert_for))?;
            if !dictionary
                .tiles()
                .iter()
                .all(|tile| matches!(tile.character, b'A'..=b'Z' | N_WITH_TILDE))
            {
                return Err(alert::NEWER.into());
            }
            if self
                .needs
                .lengths
                .clone()
                .all(|length| dictionary.words_of_length(length) == 0)
            {
                return Err(alert::NO_WORDS.into());
            }
            self.checked = true;
            if **name == *self.needs.default.as_bytes() {
                files::delete_replaced(os, name);
            }
        }
        Ok(dictionary.fingerprint())
    }

    /// Goes back to having no choice and no game.
    pub fn forget(&mut self) {
        self.chosen.clear();
        self.pinned.clear();
    }
}

impl<P: Platform> Words for Lexicon<P> {
    fn contains(&self, word: &[u8]) -> bool {
        self.dictionary()
            .is_some_and(|dictionary| self.edits().allow(word, Words::contains(dictionary, word)))
    }

    /// One walk of the dictionary answers for them all.
    #[inline(never)]
    fn beginnings(&self, letters: &[u8]) -> u8 {
        let Some(dictionary) = self.dictionary() else {
            return 0;
        };
        let (listed, edits) = (
            dictionary.word_lengths(&spell(dictionary, letters)) as u8,
            self.edits(),
        );
        if edits.0.is_empty() {
            return listed;
        }
        let counts = |length: usize| edits.allow(&letters[..length], listed >> length & 1 != 0);
        (*edits::LENGTHS.start()..letters.len() + 1)
            .map(|length| u8::from(counts(length)) << length)
            .sum()
    }
}

impl<P: Platform> Stored for Lexicon<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.text(&mut self.chosen);
        codec.text(&mut self.pinned);
        codec.long(&mut self.fingerprint);
        self.lacks_edits_at_start |= !codec.since(2);
    }
}
