//! A game's database on the host, read and written by the device's own codec.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use games::bogest::{self, cubes::CubeSets, options::Options, players::Players};
use games::codec::{Codec, Record, Stored, Unreadable};
use games::shell::lexicon::{WordSet, edits};
use games::shell::scores::Table;
use games::shell::statistics::Statistics;
use games::shell::store::{SAVED_GAME, STATISTICS, Slot, is_vacant};
use palm_database::Database;

use crate::{Game, Owner, folder};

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
        let read = || {
            let (found, wanted) = (
                Database::parse(&folder::read(path)?)?,
                Self::new(owner).database(),
            );
            ensure!(
                (&found.name, found.kind) == (&wanted.name, wanted.kind)
                    && found.resources().is_empty(),
                "it holds {:?}, which is not our {:?}",
                found.name,
                wanted.name
            );
            let mut store = Self::new(owner);
            for (index, record) in found.records().iter().enumerate() {
                store.put(index, if record.is_empty() { VACANT } else { record });
            }
            Ok(store)
        };
        read().with_context(|| path.display().to_string())
    }

    /// Whose it is.
    pub fn owner(&self) -> Owner {
        self.owner
    }

    /// The database to install.
    pub fn database(&self) -> Database {
        let marks = self.owner.file_kind();
        let (kind, creator) = (marks.kind.to_be_bytes(), marks.creator.to_be_bytes());
        let name = self.owner.database_name();
        Database::with_records(name, kind, creator, self.records.clone())
    }

    /// What a record holds, which for a vacant one is the default.
    pub(crate) fn try_get<T: Stored + Default>(&self, slot: Slot) -> Result<T, Unreadable> {
        let (mut value, record) = (T::default(), self.record(slot.index.into()));
        if !is_vacant(record) {
            Codec::decode(&mut value, record)?;
        }
        Ok(value)
    }

    /// What a record holds or, as on the device, the default if it cannot be read.
    pub fn get<T: Stored + Default>(&self, slot: Slot) -> T {
        self.try_get(slot).unwrap_or_default()
    }

    /// Replaces a record.
    pub fn set(&mut self, slot: Slot, mut value: impl Stored) -> Result<()> {
        let mut record = Record::new();
        let encoded = Codec::encode(&mut value, &mut record);
        ensure!(encoded, "the {} cannot be stored", slot.noun);
        self.put(slot.index.into(), &record);
        Ok(())
    }

    /// Takes from `other` the records that are vacant here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        for (index, record) in other.records.iter().enumerate() {
            if is_vacant(self.record(index)) {
                self.put(index, record);
            }
        }
    }

    /// A notice about `path` for each record that cannot be read.
    pub(crate) fn faults(&self, path: &Path) -> Vec<String> {
        let known = self.known_records();
        let fault = |(index, record): (usize, &Vec<u8>)| {
            let (noun, check) = known
                .iter()
                .find(|(slot, ..)| usize::from(slot.index) == index)
                .map_or(
                    (format!("record numbered {index}"), envelope as Check),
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
            .filter_map(fault)
            .collect()
    }

    /// Each slot, what goes before its noun, and how to check it.
    fn known_records(&self) -> Vec<(Slot, String, Check)> {
        let plain = |slot, check: Check| (slot, String::new(), check);
        let Owner::Game(game) = self.owner else {
            return vec![plain(edits::SLOT, whole::<WordSet>)];
        };
        let mut known = vec![
            (SAVED_GAME, "saved ".into(), envelope as Check),
            (STATISTICS, "record of ".into(), whole::<Statistics>),
        ];
        for (slot, name) in game.tables() {
            known.push((slot, format!("{name} "), whole::<Table>));
        }
        if game == Game::Bogest {
            known.extend([
                plain(bogest::PLAYERS, whole::<Players>),
                (bogest::OPTIONS, "record of ".into(), whole::<Options>),
                (bogest::CUBES, "record of ".into(), whole::<CubeSets>),
            ]);
        }
        known
    }

    fn record(&self, index: usize) -> &[u8] {
        self.records.get(index).map_or(VACANT, Vec::as_slice)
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

/// Checks only the version and the checksum.
fn envelope(record: &[u8]) -> Result<(), Unreadable> {
    struct NoFields;
    impl Stored for NoFields {
        fn transfer(&mut self, _: &mut Codec) {}
    }
    Codec::decode_start(&mut NoFields, record)
}
