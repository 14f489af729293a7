//! A folder's text files for one database, and the edits that they hold.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::input::read_file;
use crate::player_data::draft::Draft;
use crate::player_data::folder::Folder;
use crate::player_data::formats::{Format, bog_score};
use crate::player_data::merge::{Conflict, Versions, merge};
use crate::player_data::receipts::{self, Receipts};
use crate::player_data::{Game, Owner, Settings, Side, Store, sheet};
use crate::text::decode;

pub struct Texts<'a> {
    pub owner: Owner,
    /// The copy of the database that they were made from.
    pub snapshot: Option<&'a Path>,
    files: Vec<(Format, &'a Path)>,
}

/// The edits that have not yet been imported into a database.
pub struct Edits {
    pub exported: Store,
    pub edited: Store,
    /// A receipt for each file that the edits are from.
    receipts: Vec<u32>,
}

impl<'a> Texts<'a> {
    pub fn find(folder: &'a Folder, owner: Owner) -> Result<Option<Self>> {
        let mut files = Vec::new();
        for format in Format::all_of(owner) {
            files.extend(folder.find(&format.file_name())?.map(|path| (format, path)));
        }
        let snapshot = folder.find(&owner.snapshot_name())?;
        Ok((snapshot.is_some() || !files.is_empty()).then_some(Self {
            owner,
            snapshot,
            files,
        }))
    }

    /// The same, with no file but that of `format`.
    pub fn only(&self, format: Format) -> Self {
        let mut files = self.files.clone();
        files.retain(|&(other, _)| other == format);
        Self { files, ..*self }
    }

    /// With no snapshot nothing was exported, so everything in the files is an addition.
    pub fn exported(&self) -> Result<Store> {
        match self.snapshot {
            Some(path) => Store::open(path, self.owner),
            None => Ok(Store::new(self.owner)),
        }
    }

    /// Reads the files, other than those already imported into `current`.
    pub fn edits(
        &self,
        exported: Store,
        current: &Store,
        settings: &Settings,
        notices: &mut Vec<String>,
    ) -> Result<Edits> {
        let taken_in: Receipts = current.get(receipts::SLOT);
        let exported_bytes = exported.records().concat();
        let mut edits = Edits {
            edited: exported.clone(),
            exported,
            receipts: Vec::new(),
        };
        for &(format, path) in &self.files {
            let mut read = || {
                let bytes = read_file(path, format.max_size())?;
                let receipt = Receipts::issue(&exported_bytes, &format.file_name(), &bytes);
                if taken_in.has(receipt) {
                    return Ok(());
                }
                let rows = sheet::read(&decode(&bytes, settings.encoding)?)?;
                let mut draft = Draft::new(&edits.exported, current);
                format.read(&rows, &mut draft, settings)?;
                let about_file = |notice| format!("{}: {notice}", path.display());
                notices.extend(draft.notices.into_iter().map(about_file));
                if draft.edited != edits.exported {
                    let edited = draft.edited;
                    if self.snapshot.is_some() {
                        edits.receipts.push(receipt);
                    } else if format == Format::BogScore {
                        bog_score::check_agreement(&edited, &edits.edited)?;
                    }
                    notices.extend(edits.include(&edited)?.into_iter().map(about_file));
                }
                anyhow::Ok(())
            };
            read().with_context(|| path.display().to_string())?;
        }
        Ok(edits)
    }
}

impl Edits {
    /// Adds one file's edits, and gives any notices. Only Bogest's two files of scores overlap.
    fn include(&mut self, edited: &Store) -> Result<Vec<String>> {
        let versions = Versions {
            exported: &self.exported,
            edited,
            current: &self.edited,
        };
        let merged = merge(versions, None)?;
        let other = Format::Scores(Game::BOGEST).file_name();
        ensure!(
            merged.conflicts.is_empty(),
            "scores were changed both here and in {other}. Make them agree, or delete that file:{}",
            list(&merged.conflicts, &other)
        );
        self.edited = merged.store;
        Ok(merged.notices)
    }

    /// `current`, which is from `path`, with the edits. A conflict's error ends with `advice`.
    pub fn apply(
        &self,
        current: &Store,
        path: &Path,
        prefer: Option<Side>,
        advice: &str,
        notices: &mut Vec<String>,
    ) -> Result<Store> {
        let versions = Versions {
            exported: &self.exported,
            edited: &self.edited,
            current,
        };
        let path = path.display();
        let merged = merge(versions, prefer).with_context(|| path.to_string())?;
        if !merged.conflicts.is_empty() {
            bail!(
                "the text files and {path} have changed the same thing differently, so nothing was written:{}\n{advice}",
                list(&merged.conflicts, "the backup")
            );
        }
        notices.extend(
            merged
                .notices
                .iter()
                .map(|notice| format!("{path}: {notice}")),
        );

        let mut store = merged.store;
        // Receipts that cannot be read may be a newer version's, so they stay.
        if !self.receipts.is_empty()
            && let Ok(mut all) = store.try_get::<Receipts>(receipts::SLOT)
        {
            self.receipts.iter().for_each(|&receipt| all.add(receipt));
            store.set(receipts::SLOT, all)?;
        }
        Ok(store)
    }
}

fn list(conflicts: &[Conflict], other: &str) -> String {
    let line = |conflict: &Conflict| {
        format!(
            "\n  {}: the text has {}, and {other} has {}",
            conflict.subject, conflict.edited, conflict.current
        )
    };
    conflicts.iter().map(line).collect()
}
