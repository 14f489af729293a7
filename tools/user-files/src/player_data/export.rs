//! From databases to a folder of text files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::input::read_file;
use crate::player_data::folder::{COPY_EXTENSION, Folder};
use crate::player_data::formats::Format;
use crate::player_data::texts::Texts;
use crate::player_data::{Outcome, Owner, Settings, Store, backup, sheet};

const HOW_TO_SETTLE: &str = "Import them with --prefer text or --prefer backup first, or export to \
                             another folder, or add --force to drop the edits";

/// The files for `output` that hold the games' data among `inputs`, which are `.pdb` files or folders
/// of them. Edits there that the data lacks are read with `settings` and carried over; with None,
/// they are dropped.
pub fn export(inputs: &[PathBuf], output: &Path, settings: Option<&Settings>) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    let existing = Folder::list(output)?;
    let place = |name: &str| {
        let found = existing.find(name)?;
        anyhow::Ok(found.map_or_else(|| output.join(name), Path::to_owned))
    };
    for (owner, source) in gather(inputs, &mut outcome.notices)? {
        let store = Store::open(&source, owner)?;
        outcome.notices.extend(store.unreadable_records(&source));
        let texts = Texts::find(&existing, owner)?;
        for format in Format::all_of(owner) {
            let path = place(&format.file_name())?;
            let text = match (settings, &texts) {
                (Some(settings), Some(texts)) if path.is_file() => {
                    let file = OldFile {
                        texts,
                        format,
                        path: &path,
                    };
                    file.carry_edits(&store, &source, settings, &mut outcome)?
                }
                _ => text_of(format, &store)?,
            };
            outcome.files.push((path, text));
        }
        let snapshot = (place(&owner.snapshot_name())?, store.database().to_bytes()?);
        outcome.files.push(snapshot);
    }
    Ok(outcome)
}

fn text_of(format: Format, store: &Store) -> Result<Vec<u8>> {
    sheet::write(&format.write(store))
}

/// A text file that an export is about to replace.
struct OldFile<'a> {
    texts: &'a Texts<'a>,
    format: Format,
    path: &'a Path,
}

impl OldFile<'_> {
    /// Its new text: `store`, with any of the file's edits that it lacks. An edited file is copied too,
    /// as it may hold its owner's notes.
    fn carry_edits(
        &self,
        store: &Store,
        source: &Path,
        settings: &Settings,
        outcome: &mut Outcome,
    ) -> Result<Vec<u8>> {
        let Self {
            texts,
            format,
            path,
        } = *self;
        let refusal = || {
            format!(
                "{} is not as an export left it. Choose another folder, or add --force to replace it",
                path.display()
            )
        };
        let old = read_file(path, format.max_size()).with_context(refusal)?;
        let fresh = text_of(format, store)?;
        if old == fresh {
            return Ok(fresh);
        }
        ensure!(texts.snapshot.is_some(), refusal());
        let exported = texts.exported().with_context(refusal)?;
        if old == text_of(format, &exported)? {
            return Ok(fresh);
        }

        let notices = &mut outcome.notices;
        let edits = texts.only(format).edits(exported, store, settings, notices).context(
            "the edits in the folder cannot be carried over. Mend them, or add --force to drop them",
        )?;
        let text = text_of(
            format,
            &edits.apply(store, source, None, HOW_TO_SETTLE, notices)?,
        )?;
        if text != fresh {
            notices.push(format!(
                "{} keeps your edits that {} lacks. Import it to apply them",
                path.display(),
                source.display()
            ));
        }
        outcome
            .files
            .push((path.with_added_extension(COPY_EXTENSION), old));
        Ok(text)
    }
}

/// The file to read for each database.
fn gather(inputs: &[PathBuf], notices: &mut Vec<String>) -> Result<Vec<(Owner, PathBuf)>> {
    let mut sources = Vec::new();
    for input in inputs {
        if input.is_dir() {
            let folder = Folder::list(input)?;
            for owner in Owner::all() {
                if let Some(path) = backup::find(&folder, owner)? {
                    add(&mut sources, owner, path)?;
                }
            }
        } else if let Some(owner) = backup::owner_of(input)? {
            add(&mut sources, owner, input.clone())?;
        } else {
            notices.push(format!(
                "{} is not a game's data, and is left out",
                input.display()
            ));
        }
    }
    if sources.is_empty() {
        let inputs: Vec<_> = inputs
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        let names: Vec<_> = Owner::shipped()
            .map(|owner| format!("{}.pdb", owner.database_name()))
            .collect();
        bail!(
            "there is no game's data in {}. HotSync leaves it in its Backup folder, as {}",
            inputs.join(", "),
            names.join(", ")
        );
    }

    let word_game = (sources.iter())
        .find(|(owner, _)| matches!(owner, Owner::Game(game) if game.has_words()))
        .filter(|_| sources.iter().all(|(owner, _)| *owner != Owner::Words));
    if let Some((_, path)) = word_game {
        match backup::beside(path, Owner::Words)? {
            Some(words) => sources.push((Owner::Words, words)),
            None => notices.push(format!(
                "added and struck words are left out, as there is no {}.pdb beside {}",
                Owner::Words.database_name(),
                path.display()
            )),
        }
    }
    Ok(sources)
}

fn add(sources: &mut Vec<(Owner, PathBuf)>, owner: Owner, path: PathBuf) -> Result<()> {
    match sources.iter().find(|(other, _)| *other == owner) {
        Some((_, other)) => ensure!(
            Store::open(other, owner)? == Store::open(&path, owner)?,
            "{} and {} are both {:?}; export them to different folders",
            other.display(),
            path.display(),
            owner.database_name()
        ),
        None => sources.push((owner, path)),
    }
    Ok(())
}
