//! Whether the file that an import writes is a backup to build on, or an earlier import's result.
//!
//! A file made from an export alone gets a stamp that identifies its folder. The stamp is lost when a
//! game rewrites the file. So a stamped file holds nothing newer than the folder that it came from.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use games::shell::scores::Table;
use games::shell::statistics::Statistics;
use games::shell::store::{SAVED_GAME, STATISTICS};
use palm_resources::database::{MAX_FILE_SIZE, stamp_of};

use crate::input::read_file;
use crate::player_data::receipts::{self, Receipts};
use crate::player_data::texts::Edits;
use crate::player_data::{Owner, Store};

/// An existing output.
pub struct Target {
    pub store: Store,
    stamp: Option<u16>,
}

/// The stamp of the files that are made from this folder.
pub fn stamp_for(folder: &Path) -> Result<u16> {
    let path = folder.canonicalize()?;
    Ok(crc32fast::hash(path.as_os_str().as_encoded_bytes()) as u16)
}

pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

impl Target {
    /// None if no game has stored anything at `path`.
    pub fn open(path: &Path, owner: Owner) -> Result<Option<Self>> {
        if !has_content(path) {
            return Ok(None);
        }
        let read = || {
            let bytes = read_file(path, MAX_FILE_SIZE)?;
            anyhow::Ok(Self {
                store: Store::parse(&bytes, owner)?,
                stamp: stamp_of(&bytes),
            })
        };
        let target = read().with_context(|| path.display().to_string())?;
        Ok((!target.store.records().is_empty()).then_some(target))
    }

    /// Whether an earlier import made it, and it can be remade from `exported` with nothing lost.
    /// `stamp` is that of the folder being imported.
    pub fn is_superseded(&self, exported: &Store, stamp: u16) -> bool {
        let receipts = |store: &Store| store.get::<Receipts>(receipts::SLOT);
        self.stamp.is_some_and(|own| {
            own == stamp
                || (played(&self.store) <= played(exported)
                    && receipts(exported).has_all_of(&receipts(&self.store)))
        })
    }

    /// Refuses it if it looks older than the export, since installing it would then undo play. Gives a
    /// notice if it looks like a new device's.
    pub fn check_age(&self, edits: &Edits, path: &Path) -> Result<Option<String>> {
        let ours = played(&self.store);
        let exported = played(&edits.exported);
        let path = path.display();
        ensure!(
            self.stamp.is_none()
                || ours > exported
                || edits.exported.records().is_empty()
                || self.store.record(SAVED_GAME) == edits.exported.record(SAVED_GAME),
            "{path} was imported from another folder, and has edits that this one lacks. \
             Install it and export again, or import to a new file"
        );
        let is_behind = ours < exported
            && played(&edits.edited) == exported
            && !has_scores_beyond(&self.store, &edits.exported);
        ensure!(
            !is_behind || ours == 0,
            "{path} looks older than the export: its count of games played is {ours}, and the \
             export's is {exported}. Import onto a newer backup or to a new file, or export it first"
        );
        Ok(is_behind.then(|| {
            format!(
                "{path} counts no games, and gets only your edits. To restore all that was exported, \
                 import to a new file"
            )
        }))
    }
}

fn played(store: &Store) -> u32 {
    match store.owner() {
        Owner::Game(_) => store.get::<Statistics>(STATISTICS).played,
        Owner::Words => 0,
    }
}

fn has_scores_beyond(store: &Store, other: &Store) -> bool {
    let Owner::Game(game) = store.owner() else {
        return false;
    };
    game.tables().any(|(slot, _)| {
        let ours: Table = store.get(slot);
        let theirs: Table = other.get(slot);
        (ours.entries.iter()).any(|entry| theirs.place_of(entry.serial).is_none())
    })
}
