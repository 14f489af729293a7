//! From a folder of text files to databases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::player_data::folder::{COPY_EXTENSION, Folder, lower_case_name};
use crate::player_data::formats::Format;
use crate::player_data::target::{self, Target, has_content};
use crate::player_data::texts::Texts;
use crate::player_data::{Outcome, Owner, Settings, backup};

const HOW_TO_SETTLE: &str = "Add --prefer text or --prefer backup to say which wins these, or undo \
                             those edits. Every other change is kept either way";

/// The databases that `input` has data for. One goes to `output` and the rest beside it or, if
/// `output` is a folder, all go into it. A backup that is there gets only the edits.
pub fn import(input: &Path, output: &Path, settings: &Settings) -> Result<Outcome> {
    ensure!(input.is_dir(), "{} is not a folder", input.display());
    let folder = Folder::list(input)?;
    let mut outcome = Outcome {
        notices: misnamed(&folder),
        ..Outcome::default()
    };
    let mut all = Vec::new();
    for owner in Owner::all() {
        all.extend(Texts::find(&folder, owner)?);
    }
    ensure!(
        !all.is_empty(),
        "{} has nothing to import. The files are called {}",
        input.display(),
        file_names().collect::<Vec<_>>().join(", ")
    );

    let stamp = target::stamp_for(input)?;
    let owners: Vec<_> = all.iter().map(|texts| texts.owner).collect();
    for (texts, path) in all.iter().zip(destinations(output, &owners)?) {
        let bytes = build(texts, &path, stamp, settings, &mut outcome.notices)?;
        outcome.files.push((path, bytes));
    }
    Ok(outcome)
}

/// The file to write at `output`.
fn build(
    texts: &Texts,
    output: &Path,
    stamp: u16,
    settings: &Settings,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>> {
    let exported = texts.exported()?;
    let has_export = texts.snapshot.is_some();
    let target = Target::open(output, texts.owner)?
        .filter(|target| !(has_export && target.is_superseded(&exported, stamp)));
    let current = target
        .as_ref()
        .map_or(&exported, |target| &target.store)
        .clone();
    let edits = texts.edits(exported, &current, settings, notices)?;
    match &target {
        Some(target) => notices.extend(target.check_age(&edits, output)?),
        None if has_export => {}
        None => notices.push(format!(
            "{} has only what the text files say, and installing it replaces all of {:?} on \
             the Palm. To keep the rest, import onto your backup",
            output.display(),
            texts.owner.database_name()
        )),
    }

    let store = edits.apply(&current, output, settings.prefer, HOW_TO_SETTLE, notices)?;
    notices.extend(store.unreadable_records(output));
    Ok(match target {
        None if has_export => store.database().to_stamped_bytes(stamp)?,
        _ => store.database().to_bytes()?,
    })
}

fn destinations(output: &Path, owners: &[Owner]) -> Result<Vec<PathBuf>> {
    let is_new_folder = output.to_string_lossy().ends_with(std::path::is_separator)
        || (output.extension().is_none() && !output.exists());
    if output.is_dir() || is_new_folder {
        let folder = Folder::list(output)?;
        let inside = |&owner: &Owner| {
            let new = || output.join(format!("{}.pdb", owner.database_name()));
            Ok(backup::find(&folder, owner)?.unwrap_or_else(new))
        };
        return owners.iter().map(inside).collect();
    }

    let in_place = has_content(output);
    let first = if in_place {
        backup::owner_of(output)?.with_context(|| {
            format!(
                "{} is not a game's data, so it is not replaced",
                output.display()
            )
        })?
    } else {
        // The shared database's name has two games' names in it, so it is tried first.
        let name = lower_case_name(output);
        let named = owners.iter().rev().find(|owner| {
            name.contains(owner.label()) || name.contains(&owner.database_name().to_lowercase())
        });
        *named.unwrap_or(&owners[0])
    };
    let place = |&owner: &Owner| {
        let existing = match owner {
            _ if owner == first => Some(output.to_owned()),
            _ if in_place => backup::beside(output, owner)?,
            _ => None,
        };
        Ok(existing.unwrap_or_else(|| backup::companion(output, owner)))
    };
    owners.iter().map(place).collect()
}

fn file_names() -> impl Iterator<Item = String> {
    Owner::shipped()
        .flat_map(Format::all_of)
        .map(Format::file_name)
}

/// Notices of files that an editor has saved under a slightly different name.
fn misnamed(folder: &Folder) -> Vec<String> {
    let notice = |path: &PathBuf| {
        let name = lower_case_name(path);
        let meant = file_names().find(|ours| {
            let ours = ours.to_lowercase();
            name != ours
                && name != format!("{ours}.{COPY_EXTENSION}")
                && ours
                    .split('.')
                    .next()
                    .is_some_and(|stem| name.starts_with(stem))
        })?;
        Some(format!("{} is not read; only {meant} is", path.display()))
    };
    folder.files.iter().filter_map(notice).collect()
}
