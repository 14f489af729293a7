//! File locks on a saves folder. The system releases them however the program ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use palm_resources::database::Database;

/// Holds the lock files, inside a saves folder.
const LOCKS: &str = ".locks";
/// Shared by every `play`, and held alone by an import.
const IN_USE: &str = "folder";
/// Held while one `play` reads and replaces a file.
const WRITING: &str = "writing";

/// What a `play` holds for as long as it runs.
pub struct PlayLocks {
    folder: PathBuf,
    _held: Vec<File>,
}

impl PlayLocks {
    /// Keeps imports out of `saves`, and other runs from playing any of `apps` there.
    pub fn take<'a>(saves: &Path, apps: impl Iterator<Item = &'a Database>) -> Result<Self> {
        let folder = saves.join(LOCKS);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let in_use = open(&folder.join(IN_USE))?;
        in_use.lock_shared().with_context(|| cannot_lock(saves))?;
        let mut held = vec![in_use];
        let mut creators = Vec::new();
        for app in apps {
            if creators.contains(&app.creator) {
                continue;
            }
            creators.push(app.creator);
            let name = format!("app-{:08x}", u32::from_be_bytes(app.creator));
            let Some(lock) = try_lock(&folder.join(name))? else {
                bail!(
                    "{} is being played already with the saves in {}. Close that, or give another \
                     folder with --saves",
                    app.name,
                    saves.display()
                );
            };
            held.push(lock);
        }
        Ok(Self {
            folder,
            _held: held,
        })
    }

    /// Waits for any other run to finish writing, and blocks other writers until the result is dropped.
    pub fn writing(&self) -> Result<File> {
        let lock = open(&self.folder.join(WRITING))?;
        lock.lock().with_context(|| cannot_lock(&self.folder))?;
        Ok(lock)
    }
}

/// Keeps `play` out of `folder` until the result is dropped. A folder never played in needs no lock.
pub fn exclude_play(folder: &Path) -> Result<Option<File>> {
    let path = folder.join(LOCKS).join(IN_USE);
    if !path.exists() {
        return Ok(None);
    }
    let lock = try_lock(&path)?.with_context(|| {
        format!(
            "{} is in use by `palmgames play` or another import. Close that first",
            folder.display()
        )
    })?;
    Ok(Some(lock))
}

/// None if another program holds it.
fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).with_context(|| cannot_lock(path)),
    }
}

fn open(path: &Path) -> Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    options.open(path).with_context(|| cannot_lock(path))
}

fn cannot_lock(path: &Path) -> String {
    format!("cannot lock {}", path.display())
}
