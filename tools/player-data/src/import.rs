//! From a folder of text files to databases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use jiff::civil::Date;
use word_list::DictionaryFile;

use crate::draft::Draft;
use crate::folder::{self, Folder, lower_case_name};
use crate::formats::Format;
use crate::{Outcome, Owner, Store, backup, sheet};

/// What an import needs besides its files.
pub struct Settings<'a> {
    /// That of files without a byte-order mark.
    pub encoding: &'static Encoding,
    /// The date of a score that has none.
    pub today: Date,
    /// Gives the dictionary to compare with, if `BOG_DICT.TXT` turns out to be a whole one.
    pub dictionary: &'a dyn Fn() -> Result<DictionaryFile>,
}

/// What a folder has for one database.
struct Sources<'a> {
    owner: Owner,
    side_file: Option<&'a Path>,
    texts: Vec<(Format, &'a Path)>,
}

/// The databases that `input` has data for. One goes to `output` and the rest beside it or, if
/// `output` is a folder, all go into it. What an existing one holds beyond the text files stays.
pub fn import(input: &Path, output: &Path, settings: &Settings) -> Result<Outcome> {
    ensure!(input.is_dir(), "{} is not a folder", input.display());
    let folder = Folder::list(input)?;
    let mut outcome = Outcome {
        notices: misnamed(&folder),
        ..Outcome::default()
    };
    let mut all = Vec::new();
    for owner in Owner::ALL {
        all.extend(Sources::find(&folder, owner)?);
    }
    ensure!(
        !all.is_empty(),
        "{} has nothing to import. The files are called {}",
        input.display(),
        file_names().collect::<Vec<_>>().join(", ")
    );

    let owners: Vec<_> = all.iter().map(|sources| sources.owner).collect();
    for (sources, path) in all.iter().zip(destinations(output, &owners)?) {
        let store = sources.build(&path, settings, &mut outcome.notices)?;
        outcome.notices.extend(store.faults(&path));
        outcome.files.push((path, store.database().to_bytes()?));
    }
    Ok(outcome)
}

impl<'a> Sources<'a> {
    fn find(folder: &'a Folder, owner: Owner) -> Result<Option<Self>> {
        let mut texts = Vec::new();
        for format in Format::all_of(owner) {
            texts.extend(folder.find(&format.file_name())?.map(|path| (format, path)));
        }
        let side_file = folder.find(&owner.side_file())?;
        Ok((side_file.is_some() || !texts.is_empty()).then_some(Self {
            owner,
            side_file,
            texts,
        }))
    }

    fn build(
        &self,
        output: &Path,
        settings: &Settings,
        notices: &mut Vec<String>,
    ) -> Result<Store> {
        let existing = Some(output).filter(|path| has_content(path));
        if existing.or(self.side_file).is_none() {
            notices.push(format!(
                "{} has only what the text files say, and installing it replaces all of {:?} on \
                 the Palm. To keep the rest, import onto your backup",
                output.display(),
                self.owner.database_name()
            ));
        }
        let open = |path: Option<&Path>| {
            path.map_or(Ok(Store::new(self.owner)), |path| {
                Store::open(path, self.owner)
            })
        };
        let mut draft = Draft::new(open(existing)?, open(self.side_file)?);
        for &(format, path) in &self.texts {
            let mut read = || {
                let text = word_list::decode(&folder::read(path)?, settings.encoding)?;
                format.read(&sheet::read(&text)?, &mut draft, settings)
            };
            read().with_context(|| path.display().to_string())?;
            let about_file = |notice| format!("{}: {notice}", path.display());
            notices.extend(draft.notices.drain(..).map(about_file));
        }
        Ok(draft.store)
    }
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

fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

fn file_names() -> impl Iterator<Item = String> {
    (Owner::ALL.into_iter().flat_map(Format::all_of)).map(Format::file_name)
}

/// Notices of files that an editor has saved under a slightly different name.
fn misnamed(folder: &Folder) -> Vec<String> {
    let notice = |path: &PathBuf| {
        let name = lower_case_name(path);
        let meant = file_names().find(|ours| {
            let ours = ours.to_lowercase();
            name != ours
                && ours
                    .split('.')
                    .next()
                    .is_some_and(|stem| name.starts_with(stem))
        })?;
        Some(format!("{} is not read; only {meant} is", path.display()))
    };
    folder.files.iter().filter_map(notice).collect()
}
