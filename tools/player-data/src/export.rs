//! From databases to a folder of text files.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::folder::{self, Folder};
use crate::formats::Format;
use crate::{Outcome, Owner, Store, backup, sheet};

/// The files for `output` that hold the games' data among `inputs`, which are `.pdb` files or
/// folders of them. Files that someone has edited are replaced only with `overwrite`.
pub fn export(inputs: &[PathBuf], output: &Path, overwrite: bool) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    let existing = Folder::list(output)?;
    for (owner, source) in gather(inputs, &mut outcome.notices)? {
        let store = Store::open(&source, owner)?;
        outcome.notices.extend(store.faults(&source));

        let last_export = (existing.find(&owner.side_file())?)
            .and_then(|side_file| files_of(&Store::open(side_file, owner).ok()?).ok())
            .unwrap_or_default();
        for (name, bytes) in files_of(&store)? {
            let found = existing.find(&name)?;
            if let Some(path) = found.filter(|_| !overwrite) {
                let untouched = folder::read(path).is_ok_and(|there| {
                    there == bytes || last_export.contains(&(name.clone(), there))
                });
                ensure!(
                    untouched,
                    "{} is not as an export left it. Choose another folder, or add --force to replace it",
                    path.display()
                );
            }
            let path = found.map_or_else(|| output.join(name), Path::to_owned);
            outcome.files.push((path, bytes));
        }
    }
    Ok(outcome)
}

fn files_of(store: &Store) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for format in Format::all_of(store.owner()) {
        files.push((format.file_name(), sheet::write(&format.write(store))?));
    }
    files.push((store.owner().side_file(), store.database().to_bytes()?));
    Ok(files)
}

/// The file to read for each database.
fn gather(inputs: &[PathBuf], notices: &mut Vec<String>) -> Result<Vec<(Owner, PathBuf)>> {
    let mut sources = Vec::new();
    for input in inputs {
        if input.is_dir() {
            let folder = Folder::list(input)?;
            for owner in Owner::ALL {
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
        let names = Owner::ALL.map(|owner| format!("{}.pdb", owner.database_name()));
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
