//! The added and struck words on the device: reading them in place, and changing them.

use palm::{Platform, Text};

use super::edits::{Mark, SLOT, STORE_KIND, STORE_NAME, spelling};
use super::files;
use super::word_set::{Sorted, WordSet};
use crate::resources::words::{alert, edits as form};
use crate::shell::store::{Slot, Store};
use crate::shell::{Answer, Context, ListForm};

pub struct EditStore<P: Platform> {
    /// None until it is first needed.
    store: Option<Store<P>>,
    /// Where the game's own store has a copy of the edits that its game began with.
    at_start: &'static Slot,
}

impl<P: Platform> EditStore<P> {
    pub const fn new(at_start: &'static Slot) -> Self {
        Self {
            store: None,
            at_start,
        }
    }

    /// Opens the store. It and the game's copy are read through once, so that they can be trusted
    /// in place.
    pub fn open(&mut self, context: &mut Context<P>) {
        if self.store.is_none() {
            files::separate_old_files(context.os);
            self.store = Some(Store::open(context.os, STORE_KIND, STORE_NAME));
            self.change(&mut |_| false);
            self.was_there_at_start(context, b"");
        }
    }

    /// The edits, read in place.
    pub fn edits(&self) -> Sorted<'_> {
        Sorted::in_fields(self.store.as_ref().map_or(&[], |store| store.fields(SLOT)))
    }

    /// Whether the edits that the game began with had this line.
    // Never inlined, so that the copy is on the stack only for this long.
    #[inline(never)]
    pub fn was_there_at_start(&self, context: &mut Context<P>, line: &[u8]) -> bool {
        let mut at_start = WordSet::default();
        context.store.load(*self.at_start, &mut at_start) && at_start.words().has(line)
    }

    /// Copies the edits into the game's own store, as those that its game began with.
    pub fn mark_start(&mut self, context: &mut Context<P>) {
        let slot = *self.at_start;
        if Sorted::in_fields(context.store.fields(slot)).0 != self.edits().0 {
            self.change(&mut |edits| {
                context.store.save(slot, edits);
                false
            });
        }
    }

    /// Asks whether to mark a word, and returns whether it did.
    pub fn offer_mark(&mut self, context: &mut Context<P>, word: &[u8], mark: Mark) -> bool {
        let agrees = match mark {
            Mark::Added => context.alert(alert::ADD, word) == alert::Add::Add,
            Mark::Struck => context.alert(alert::STRIKE, word) == alert::Strike::Strike,
        };
        agrees
            && self.change(&mut |edits| {
                let fits = edits.mark(word, mark).is_ok();
                if !fits {
                    context.alert(alert::EDITS_FULL, b"");
                }
                fits
            })
    }

    /// Lets the player look through the edits, undo them and make more.
    pub fn review(&mut self, context: &mut Context<P>) {
        static FORM: ListForm = ListForm {
            form: form::FORM,
            list: form::WORDS,
            field: Some(form::WORD),
            ok: form::DONE,
        };
        self.open(context);
        loop {
            let choice = FORM.ask(context, self.edits().0, 0);
            let mark = match choice.answer {
                Answer::Pressed(form::ADD) => Mark::Added,
                Answer::Pressed(form::STRIKE) => Mark::Struck,
                Answer::Pressed(form::UNDO) => {
                    let line = Text::of(self.edits().nth(choice.line).unwrap_or_default());
                    self.change(&mut |edits| {
                        edits.remove(&line);
                        true
                    });
                    continue;
                }
                _ => return,
            };
            match spelling(&choice.typed) {
                Some(word) => _ = self.offer_mark(context, &word, mark),
                None => _ = context.alert(alert::BAD_WORD, b""),
            }
        }
    }

    /// Saves the edits if `change` says to, and returns whether it did.
    // Never inlined, so that the copy is on the stack only for this long.
    #[inline(never)]
    fn change(&mut self, change: &mut dyn FnMut(&mut WordSet) -> bool) -> bool {
        let Some(store) = &mut self.store else {
            return false;
        };
        let mut edits = WordSet::default();
        if !store.load(SLOT, &mut edits) {
            edits.clear();
        }
        change(&mut edits) && store.save(SLOT, &mut edits)
    }
}
