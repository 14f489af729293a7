//! A copy of the exported database, which is updated as one text file is read.

use anyhow::Result;
use games::codec::Stored;
use games::shell::store::Slot;

use crate::player_data::Store;

pub struct Draft<'a> {
    /// The exported database, with the file's edits so far.
    pub edited: Store,
    /// The one that the text files were made from, or an empty one.
    pub exported: &'a Store,
    /// The one that they are imported onto.
    pub current: &'a Store,
    /// What to tell the user about the file.
    pub notices: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn new(exported: &'a Store, current: &'a Store) -> Self {
        Self {
            edited: exported.clone(),
            exported,
            current,
            notices: Vec::new(),
        }
    }

    /// A record as it was exported, and as it is now.
    pub fn versions<T: Stored + Default>(&self, slot: Slot) -> [T; 2] {
        [self.exported.get(slot), self.current.get(slot)]
    }

    /// Lets `apply` set the fields of a record that the file has. An unchanged record keeps its bytes.
    pub fn update<T>(&mut self, slot: Slot, apply: impl FnOnce(&mut T)) -> Result<()>
    where
        T: Stored + Default + PartialEq,
    {
        let mut value = self.edited.get(slot);
        apply(&mut value);
        if value != self.edited.get(slot) {
            self.edited.set(slot, value)?;
        }
        Ok(())
    }
}
