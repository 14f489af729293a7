//! Finds the games' databases among other files. They are known by what they hold, not by name.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use palm_resources::database::MAX_NAME_LENGTH;

use crate::player_data::Owner;
use crate::player_data::folder::{self, Folder, lower_case_name};

/// Whose database a file is. Only its start is read, so a damaged one is still recognised.
pub fn owner_of(path: &Path) -> Result<Option<Owner>> {
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_NAME_LENGTH as u64 + 1)
                .read_to_end(&mut start)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    let name = start.split(|&byte| byte == 0).next();
    Ok(Owner::all().find(|owner| name == Some(owner.database_name().as_bytes())))
}

/// The `.pdb` in `folder` that is `owner`'s.
pub fn find(folder: &Folder, owner: Owner) -> Result<Option<PathBuf>> {
    let theirs = folder.files.iter().filter(|path| {
        lower_case_name(path).ends_with(".pdb")
            && owner_of(path).is_ok_and(|found| found == Some(owner))
    });
    Ok(folder::only(theirs)?.map(Path::to_owned))
}

/// Where an import to a new `file` puts another database.
pub fn companion(file: &Path, owner: Owner) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().display();
    file.with_file_name(format!("{stem}-{}.pdb", owner.label()))
}

/// The database of `owner` that goes with `file`: its companion, or else the one beside it.
pub fn beside(file: &Path, owner: Owner) -> Result<Option<PathBuf>> {
    match companion(file, owner) {
        companion if companion.is_file() => Ok(Some(companion)),
        _ => find(&Folder::around(file)?, owner),
    }
}
