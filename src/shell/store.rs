//! A database of the player's own data. What it cannot read, it never overwrites unasked.

use palm::{Database, FileKind, Platform};

use crate::codec::{Codec, Record, Stored, Unreadable, with_last_word};
use crate::resources::shell::alert;

/// The most records that a store can have.
pub const MAX_STORE_RECORDS: u8 = 16;

/// A record of a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its place in the database, below [`MAX_STORE_RECORDS`].
    pub index: u8,
    /// What the player would call it.
    pub noun: &'static str,
}

/// The [`Session`](super::Session) and then the game: one record, so that the two always agree.
pub const SAVED_GAME: Slot = Slot {
    index: 0,
    noun: "game",
};
/// The [`Statistics`](super::statistics::Statistics).
pub const STATISTICS: Slot = Slot {
    index: 1,
    noun: "statistics",
};
/// The most score tables that a game can have.
pub const MAX_TABLES: u8 = 4;
/// The first index that a game may use for records of its own.
pub const FIRST_FREE_INDEX: u8 = table(MAX_TABLES).index;

/// A [`Table`](super::scores::Table).
pub const fn table(table: u8) -> Slot {
    Slot {
        index: 2 + table,
        noun: "score table",
    }
}

/// The kind of database in which an app keeps its player's data.
pub const fn app_store(creator: u32) -> FileKind {
    FileKind {
        kind: u32::from_be_bytes(*b"Save"),
        creator,
    }
}

/// Whether a record is only there to hold a place for those after it.
pub fn is_vacant(record: &[u8]) -> bool {
    record.len() <= 1
}

/// An open store.
pub struct Store<P: Platform> {
    os: P,
    /// None if the device had no room for it.
    database: Option<P::Database>,
    /// A bit for each record that is unreadable, and that the player chose to keep.
    kept: u16,
    /// Whether the player has been told that the last save failed.
    told_of_no_room: bool,
}

impl<P: Platform> Store<P> {
    /// Opens the database, and makes it if need be. If that fails the player is told, since its
    /// scores would otherwise seem to be gone.
    pub fn open(os: P, kind: FileKind, name: &str) -> Self {
        let database = os.open_store(kind, name.as_bytes(), MAX_STORE_RECORDS).ok();
        let told_of_no_room = database.is_none();
        if told_of_no_room {
            os.alert(alert::NO_ROOM, b"");
        }
        Self {
            os,
            database,
            kept: 0,
            told_of_no_room,
        }
    }

    /// Reads a record into `value`. If that fails, `value` is fit only to be replaced.
    #[must_use]
    pub fn load(&mut self, slot: Slot, value: &mut dyn Stored) -> bool {
        let record = self.record(slot);
        !is_vacant(record)
            && Codec::decode(value, record)
                .map_err(|why| self.offer_to_erase(slot, why))
                .is_ok()
    }

    /// Reads a record, or gives the default if there is none that can be read.
    pub fn read<T: Stored + Default>(&mut self, slot: Slot) -> T {
        let mut value = T::default();
        if !self.load(slot, &mut value) {
            value = T::default();
        }
        value
    }

    /// Reads a record without a word to the player. None if it cannot be read.
    pub fn peek<T: Stored + Default>(&self, slot: Slot) -> Option<T> {
        let mut value = T::default();
        let record = self.record(slot);
        (is_vacant(record) || Codec::decode(&mut value, record).is_ok()).then_some(value)
    }

    /// The fields of a record that has been loaded before, where they lie.
    pub fn fields(&self, slot: Slot) -> &[u8] {
        match self.record(slot) {
            [_version, fields @ .., _, _] => fields,
            _ => &[],
        }
    }

    /// Replaces a record, which has been loaded before, and returns whether it did.
    // Never inlined, so that the record is on the stack only for this long.
    #[inline(never)]
    pub fn save(&mut self, slot: Slot, value: &mut dyn Stored) -> bool {
        let mut record = Record::new();
        // Storing a value that could not be read back would lose the one before it too.
        assert!(Codec::encode(value, &mut record));
        self.write(slot, &record)
    }

    /// Changes the last field, a word, of a record that has just been saved or loaded.
    pub fn set_last_word(&mut self, slot: Slot, word: u16) {
        if let Some(&end) = self.record(slot).last_chunk()
            && let Some(database) = &mut self.database
        {
            database.overwrite_end(slot.index.into(), &with_last_word(end, word));
        }
    }

    /// Makes a record vacant.
    pub fn erase(&mut self, slot: Slot) {
        self.kept &= !(1 << slot.index);
        self.write(slot, &[0]);
    }

    fn record(&self, slot: Slot) -> &[u8] {
        match &self.database {
            Some(database) if !self.is_kept(slot) => database.get(slot.index.into()),
            _ => &[],
        }
    }

    fn write(&mut self, slot: Slot, record: &[u8]) -> bool {
        if self.is_kept(slot) {
            return false;
        }
        let written = self
            .database
            .as_mut()
            .is_some_and(|database| database.replace(slot.index.into(), record).is_ok());
        if !core::mem::replace(&mut self.told_of_no_room, !written) && !written {
            self.os.alert(alert::NO_ROOM, b"");
        }
        written
    }

    fn offer_to_erase(&mut self, slot: Slot, why: Unreadable) {
        let noun = slot.noun.as_bytes();
        let erases = match why {
            Unreadable::Newer => self.os.alert(alert::NEWER, noun) == alert::Newer::Erase,
            Unreadable::Damaged => self.os.alert(alert::DAMAGED, noun) == alert::Damaged::Erase,
        };
        if erases {
            self.erase(slot);
        } else {
            self.kept |= 1 << slot.index;
        }
    }

    fn is_kept(&self, slot: Slot) -> bool {
        self.kept & 1 << slot.index != 0
    }
}
