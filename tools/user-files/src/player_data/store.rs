//! A game's database on the host, read and written by the device's own codec.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use games::bogest::{self, cubes::CubeSets, options::Options, players::Players};
use games::codec::{Codec, Record, Stored, Unreadable};
use games::shell::scores::Table;
use games::shell::statistics::Statistics;
use games::shell::store::{SAVED_GAME, STATISTICS, Slot, is_vacant};
use games::words::{WordSet, edits};
use palm_resources::database::{Database, MAX_FILE_SIZE};

use crate::input::read_file;
use crate::player_data::{Game, Owner, envelope};

const VACANT: &[u8] = &[0];

type Check = fn(&[u8]) -> Result<(), Unreadable>;

/// One of the games' databases. Records that are not replaced stay byte for byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    owner: Owner,
    records: Vec<Vec<u8>>,
}

impl Store {
    /// A store in which nothing has been saved.
    pub fn new(owner: Owner) -> Self {
        let records = Vec::new();
        Self { owner, records }
    }

    /// Reads a `.pdb` that should be `owner`'s.
    pub fn open(path: &Path, owner: Owner) -> Result<Self> {
        read_file(path, MAX_FILE_SIZE)
            .and_then(|file| Self::parse(&file, owner))
            .with_context(|| path.display().to_string())
    }

    pub(crate) fn parse(file: &[u8], owner: Owner) -> Result<Self> {
        Self::from_database(&Database::parse(file)?, owner)
    }

    /// Takes a database that should be `owner`'s, such as one exported from a device. Its creator is
    /// not checked, since that of the added words has changed.
    pub fn from_database(database: &Database, owner: Owner) -> Result<Self> {
        ensure!(
            Owner::of(database) == Some(owner)
                && database.kind == owner.file_kind().kind.to_be_bytes()
                && database.resources().is_empty(),
            "it holds {:?}, which is not our {:?}",
            database.name,
            owner.database_name()
        );
        let mut store = Self::new(owner);
        for (index, record) in database.records().iter().enumerate() {
            store.put(index, if record.is_empty() { VACANT } else { record });
        }
        Ok(store)
    }

    /// Whose it is.
    pub fn owner(&self) -> Owner {
        self.owner
    }

    /// The database to install.
    pub fn database(&self) -> Database {
        let marks = self.owner.file_kind();
        let kind = marks.kind.to_be_bytes();
        let creator = marks.creator.to_be_bytes();
        let name = self.owner.database_name();
        Database::with_records(name, kind, creator, self.records.clone())
    }

    /// Every record as it is stored.
    pub fn records(&self) -> &[Vec<u8>] {
        &self.records
    }

    /// One record as it is stored, which may be vacant.
    pub fn record(&self, slot: Slot) -> &[u8] {
        (self.records.get(usize::from(slot.index))).map_or(VACANT, Vec::as_slice)
    }

    /// What a record holds, which for a vacant one is the default.
    pub fn try_get<T: Stored + Default>(&self, slot: Slot) -> Result<T, Unreadable> {
        self.read(slot, |value, record| Codec::decode(value, record))
    }

    /// What a record holds or, as on the device, the default if it cannot be read.
    pub fn get<T: Stored + Default>(&self, slot: Slot) -> T {
        self.try_get(slot).unwrap_or_default()
    }

    /// As [`Store::try_get`], for a record's first fields, such as the session of a saved game.
    pub fn try_get_start<T: Stored + Default>(&self, slot: Slot) -> Result<T, Unreadable> {
        self.read(slot, |value, record| Codec::decode_start(value, record))
    }

    /// Replaces a record.
    pub fn set(&mut self, slot: Slot, value: impl Stored) -> Result<()> {
        self.put(slot.index.into(), &encode(slot, value)?);
        Ok(())
    }

    /// Replaces the first fields of a record that this release wrote, and keeps the rest.
    pub fn set_start<T: Stored + Default>(&mut self, slot: Slot, value: T) -> Result<()> {
        let record = self.record(slot);
        let old: T = (self.try_get_start(slot).ok().filter(|_| !is_vacant(record)))
            .with_context(|| format!("the {} cannot be read", slot.noun))?;
        let old_length = envelope::fields(&encode(slot, old)?).len();
        let rest = envelope::fields(record)
            .get(old_length..)
            .unwrap_or_default();
        let fields = [envelope::fields(&encode(slot, value)?), rest].concat();
        self.put(slot.index.into(), &envelope::seal(record[0], &fields));
        Ok(())
    }

    /// A notice about `path` for each record that cannot be read.
    pub(crate) fn unreadable_records(&self, path: &Path) -> Vec<String> {
        let known = self.known_records();
        let notice = |(index, record): (usize, &Vec<u8>)| {
            let (noun, check) = known
                .iter()
                .find(|(slot, ..)| usize::from(slot.index) == index)
                .map_or(
                    (format!("record numbered {index}"), envelope::check as Check),
                    |(slot, which, check)| (format!("{which}{}", slot.noun), *check),
                );
            let why = match check(record).err()? {
                Unreadable::Damaged => "is damaged",
                Unreadable::Newer => "is from a newer version of the game",
            };
            Some(format!(
                "{}: the {noun} {why}. It is kept as it is, but is not in the text files",
                path.display()
            ))
        };
        let records = self.records.iter().enumerate();
        records
            .filter(|(_, record)| !is_vacant(record))
            .filter_map(notice)
            .collect()
    }

    /// Each slot, what goes before its noun, and how to check it.
    fn known_records(&self) -> Vec<(Slot, String, Check)> {
        let plain = |slot, check: Check| (slot, String::new(), check);
        let Owner::Game(game) = self.owner else {
            return vec![plain(edits::SLOT, whole::<WordSet>)];
        };
        let mut known = vec![
            (SAVED_GAME, "saved ".into(), envelope::check as Check),
            (STATISTICS, "record of ".into(), whole::<Statistics>),
        ];
        for (slot, name) in game.tables() {
            known.push((slot, format!("{name} "), whole::<Table>));
        }
        if game == Game::BOGEST {
            known.extend([
                plain(bogest::PLAYERS, whole::<Players>),
                (bogest::OPTIONS, "record of ".into(), whole::<Options>),
                (bogest::CUBES, "record of ".into(), whole::<CubeSets>),
            ]);
        }
        known
    }

    fn read<T: Default>(
        &self,
        slot: Slot,
        decode: fn(&mut T, &[u8]) -> Result<(), Unreadable>,
    ) -> Result<T, Unreadable> {
        let mut value = T::default();
        if !is_vacant(self.record(slot)) {
            decode(&mut value, self.record(slot))?;
        }
        Ok(value)
    }

    fn put(&mut self, index: usize, record: &[u8]) {
        if self.records.len() <= index {
            self.records.resize(index + 1, VACANT.into());
        }
        self.records[index] = record.into();
    }
}

fn whole<T: Stored + Default>(record: &[u8]) -> Result<(), Unreadable> {
    Codec::decode(&mut T::default(), record)
}

fn encode(slot: Slot, mut value: impl Stored) -> Result<Record> {
    let mut record = Record::new();
    ensure!(
        Codec::encode(&mut value, &mut record),
        "the {} cannot be stored",
        slot.noun
    );
    Ok(record)
}

#[cfg(test)]
mod tests {
    use games::shell::Session;

    use super::*;

    #[test]
    fn the_start_of_a_record_is_replaced_and_the_rest_stays() -> Result<()> {
        let session = |number| Session {
            number,
            ..Session::default()
        };
        let statistics = Statistics {
            played: 7,
            ..Statistics::default()
        };
        let mut store = Store::new(Owner::Game(Game::BOGEST));
        assert!(store.set_start(SAVED_GAME, session(1)).is_err());
        store.set(SAVED_GAME, (session(1), statistics.clone()))?;
        store.set_start(SAVED_GAME, session(2))?;
        let start = store.try_get_start::<Session>(SAVED_GAME);
        assert_eq!(start.map(|session| session.number), Ok(2));
        let whole = store.try_get::<(Session, Statistics)>(SAVED_GAME);
        assert_eq!(whole.map(|(_, rest)| rest), Ok(statistics));
        Ok(())
    }
}
