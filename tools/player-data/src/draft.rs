//! A database while text files are being read into it.

use anyhow::{Result, bail};
use games::codec::{Stored, Unreadable};
use games::shell::store::Slot;

use crate::Store;

pub struct Draft {
    /// The database so far.
    pub store: Store,
    /// The one that the text files were made from, or an empty one.
    pub exported: Store,
    /// What to tell the user about the file that is being read.
    pub notices: Vec<String>,
    covered: Vec<Slot>,
}

impl Draft {
    /// Starts from what the output holds already, which is likely to be newer than the export.
    pub fn new(mut existing: Store, exported: Store) -> Self {
        existing.fill_from(&exported);
        Self {
            store: existing,
            exported,
            notices: Vec::new(),
            covered: Vec::new(),
        }
    }

    /// A record as it was exported, and as it is now.
    pub fn versions<T: Stored + Default>(&self, slot: Slot) -> [T; 2] {
        [self.exported.get(slot), self.store.get(slot)]
    }

    /// Whether an earlier file has spoken for a record.
    pub fn is_covered(&self, slot: Slot) -> bool {
        self.covered.contains(&slot)
    }

    /// Lets `apply` set the fields of a record that a file has.
    pub fn update<T>(&mut self, slot: Slot, apply: impl Fn(&mut T)) -> Result<()>
    where
        T: Stored + Default + PartialEq,
    {
        let applied = |mut value| {
            apply(&mut value);
            value
        };
        // An unreadable record is exported as a blank, which is no reason to blank anything.
        if self.exported.try_get::<T>(slot).is_err() && applied(T::default()) == T::default() {
            return Ok(());
        }
        self.covered.push(slot);
        let value = applied(self.store.get(slot));
        if value == self.store.get(slot) {
            return Ok(());
        }
        match self.store.try_get::<T>(slot) {
            Ok(_) if applied(self.exported.get(slot)) == self.exported.get(slot) => {
                self.notices.push(format!(
                    "it has no edits to the {}, yet replaces what the output had. If that was newer, \
                     delete this file, HotSync, and import onto that backup before you install",
                    slot.noun
                ));
            }
            Ok(_) => {}
            Err(Unreadable::Damaged) => {
                (self.notices).push(format!("it replaces the damaged {}", slot.noun));
            }
            Err(Unreadable::Newer) => bail!(
                "it would replace the {} that a newer version of the game stored. Use a newer palmgames",
                slot.noun
            ),
        }
        self.store.set(slot, value)
    }
}
