//! The words that count in a game: which dictionary is in use, opening and checking it, and
//! choosing another.

use core::ops::RangeInclusive;

use dictionary::{Dictionary, Error};
use palm::{Alert, Platform, Text};

use super::edit_store::EditStore;
use super::edits::{self, Mark};
use super::files::{self, File};
use super::letters::{Words, is_letter, spell};
use super::word_set::{Sorted, WordSet};
use crate::codec::{Codec, Stored};
use crate::resources::words::{alert, dictionaries as form};
use crate::shell::store::Slot;
use crate::shell::{Answer, Context, ListForm, Prepared, Stage, Unavailable};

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

/// A game's dictionary, with the player's added and struck words.
pub struct Lexicon<P: Platform> {
    needs: &'static Needs,
    open: Option<Dictionary<File<P::Database>>>,
    /// Whether the open dictionary has passed its check.
    is_checked: bool,
    edit_store: EditStore<P>,
    open_name: Text,
    /// The player's choice for new games; empty until one is made.
    chosen: Text,
    /// The dictionary that the last game began with, and its fingerprint then.
    pinned: Text,
    fingerprint: u32,
    /// Whether the game began in release 1.0.0, which did not keep [`Needs::edits_at_start`].
    lacks_edits_at_start: bool,
    /// Whether preparing has changed what is stored.
    has_changed: bool,
}

impl<P: Platform> Lexicon<P> {
    /// A lexicon with nothing open.
    pub fn new(needs: &'static Needs) -> Self {
        Self {
            needs,
            open: None,
            is_checked: false,
            edit_store: EditStore::new(&needs.edits_at_start),
            open_name: Text::new(),
            chosen: Text::new(),
            pinned: Text::new(),
            fingerprint: 0,
            lacks_edits_at_start: false,
            has_changed: false,
        }
    }

    /// Goes back to having no choice and no game.
    pub fn forget(&mut self) {
        self.chosen.clear();
        self.pinned.clear();
    }

    /// The open dictionary, once it has passed its check.
    pub fn dictionary(&self) -> Option<&Dictionary<File<P::Database>>> {
        self.open.as_ref().filter(|_| self.is_checked)
    }

    /// The added and struck words.
    pub fn edits(&self) -> Sorted<'_> {
        self.edit_store.edits()
    }

    /// Does a slice of opening and checking: the dictionary of the game in play if there is one,
    /// or else the one that the next game will want.
    pub fn prepare(&mut self, context: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        self.edit_store.open(context);
        if core::mem::take(&mut self.lacks_edits_at_start) {
            self.edit_store.mark_start(context);
            self.has_changed = true;
        }
        if context.session().stage == Stage::Title {
            self.prepare_choice(context)?;
        } else {
            let pinned = self.pinned.clone();
            let fingerprint = self.advance(context, &pinned)?;
            if core::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
                context.alert(alert::REPLACED, &pinned);
                self.has_changed = true;
            }
        }
        Ok(Prepared {
            has_changed: core::mem::take(&mut self.has_changed),
        })
    }

    /// Opens the dictionary for a new game, which keeps it to its end.
    pub fn pin(
        &mut self,
        context: &mut Context<P>,
    ) -> Result<&Dictionary<File<P::Database>>, Unavailable> {
        self.edit_store.open(context);
        self.fingerprint = nb::block!(self.prepare_choice(context))?;
        self.pinned.clone_from(&self.open_name);
        self.edit_store.mark_start(context);
        self.open.as_ref().ok_or(Unavailable)
    }

    /// Lets the player choose among the dictionaries installed. Returns whether one was chosen.
    pub fn choose(&mut self, context: &mut Context<P>) -> bool {
        static FORM: ListForm = ListForm {
            form: form::FORM,
            list: form::NAMES,
            field: None,
            ok: form::OK,
        };
        let Ok(current) = self.choice(context) else {
            return false;
        };
        let mut names = WordSet::default();
        // There is room for 60 of the longest.
        files::for_each_name(context.os, &mut |name| _ = names.insert(name));
        let mut names = names.words();
        let line = names.take_while(|name| **name != *current).count();
        let choice = FORM.ask(context, names.0, line);
        let name = names
            .nth(choice.line)
            .filter(|_| choice.answer == Answer::Ok);
        name.map(|name| self.chosen.clear().add(name)).is_some()
    }

    /// Asks whether to add or strike a word, and returns whether it did.
    pub fn offer_mark(&mut self, context: &mut Context<P>, word: &[u8], mark: Mark) -> bool {
        self.edit_store.offer_mark(context, word, mark)
    }

    /// Lets the player look through the added and struck words, undo them and make more.
    pub fn review_edits(&mut self, context: &mut Context<P>) {
        self.edit_store.review(context);
    }

    /// Whether `word` counts only because the player has added it.
    pub fn is_added(&self, word: &[u8]) -> bool {
        self.edits().allow(word, false)
            && self
                .dictionary()
                .is_some_and(|dictionary| !Words::contains(dictionary, word))
    }

    /// Keeps the game out of the score tables if `word`, which scores, has been added since the game
    /// began. It may have been added in any game, or on a computer.
    pub fn check_ranking(&self, context: &mut Context<P>, word: &[u8]) {
        if self.is_added(word)
            && !self
                .edit_store
                .was_there_at_start(context, &Mark::Added.on(word))
        {
            context.keep_out_of_tables();
        }
    }

    fn prepare_choice(&mut self, context: &mut Context<P>) -> nb::Result<u32, Unavailable> {
        let choice = self.choice(context)?;
        self.advance(context, &choice)
    }

    /// The dictionary for new games: the player's choice, or the default, or any that there is.
    fn choice(&mut self, context: &mut Context<P>) -> Result<Text, Unavailable> {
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
        files::for_each_name(context.os, &mut |name| {
            if *found != *wanted && (found.is_empty() || name == wanted || name == default) {
                found.clear().add(name);
            }
        });
        if *found == *wanted {
            return Ok(found);
        } else if found.is_empty() {
            context.alert(alert::NONE, self.needs.install.as_bytes());
            return Err(Unavailable);
        }
        if !self.chosen.is_empty() {
            self.chosen.clear();
            self.has_changed = true;
            context.alert(alert::CHOICE_GONE, &found);
        }
        Ok(found)
    }

    /// Opens the dictionary `name`, or checks one more slice of it. At the end, gives its fingerprint.
    fn advance(&mut self, context: &mut Context<P>, name: &Text) -> nb::Result<u32, Unavailable> {
        self.try_to_advance(context.os, name).map_err(|error| {
            error.map(|alert| {
                self.open = None;
                context.alert(alert, name);
                Unavailable
            })
        })
    }

    fn try_to_advance(&mut self, os: P, name: &Text) -> nb::Result<u32, Alert> {
        let alert_for = |error| {
            if error == Error::Newer {
                alert::NEWER
            } else {
                alert::DAMAGED
            }
        };
        let Some(dictionary) = self.open.as_mut().filter(|_| self.open_name == *name) else {
            self.open = None;
            self.is_checked = false;
            self.open_name.clone_from(name);
            let file = files::open(os, name).ok_or(alert::GONE)?;
            self.open = Some(Dictionary::open(file).map_err(alert_for)?);
            return Err(nb::Error::WouldBlock);
        };
        if !self.is_checked {
            dictionary.check().map_err(|error| error.map(alert_for))?;
            if !dictionary
                .tiles()
                .iter()
                .all(|tile| is_letter(tile.character))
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
            self.is_checked = true;
            // Looking for a file that is not there is slow, so this waits for new words.
            let is_new = dictionary.fingerprint() != self.fingerprint;
            if is_new && **name == *self.needs.default.as_bytes() {
                files::delete_replaced(os, name);
            }
        }
        Ok(dictionary.fingerprint())
    }
}

impl<P: Platform> Words for Lexicon<P> {
    fn contains(&self, word: &[u8]) -> bool {
        self.dictionary()
            .is_some_and(|dictionary| self.edits().allow(word, Words::contains(dictionary, word)))
    }

    /// One walk of the dictionary answers for them all.
    fn beginnings(&self, letters: &[u8]) -> u8 {
        let Some(dictionary) = self.dictionary() else {
            return 0;
        };
        let listed = dictionary.word_lengths(&spell(dictionary, letters)) as u8;
        let edits = self.edits();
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
