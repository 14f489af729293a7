//! Keeps what the games store from one run to the next, as a folder of ordinary `.pdb` files.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use palm_database::Database;
use palm_emulator::{Device, Model};

use super::read_database;
use crate::output;

/// The most that is lost if the program is killed while the model runs in a window.
const INTERVAL: Duration = Duration::from_secs(1);

pub struct Saves {
    folder: PathBuf,
    /// By name, each database as it was installed or last written.
    known: HashMap<String, Known>,
    last_kept: Instant,
}

struct Known {
    database: Database,
    home: Home,
}

enum Home {
    File(PathBuf),
    /// It gets a file when it first changes.
    None,
    /// It stands in for a saved database during this run, and must not replace that.
    Guest,
}

impl Saves {
    pub fn open(folder: Option<PathBuf>) -> Result<Self> {
        let folder = folder
            .or_else(|| Some(dirs::data_dir()?.join("palmgames").join("saves")))
            .context("you have no data folder; give one with --saves")?;
        let mut known = HashMap::new();
        for path in
            saved_files(&folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let database = read_database(&path)
                .context("a save is unreadable; move it away to play without it")?;
            let (name, home) = (database.name.clone(), Home::File(path.clone()));
            if let Some(Known {
                home: Home::File(other),
                ..
            }) = known.insert(name, Known { database, home })
            {
                bail!(
                    "{} and {} are the same database; move one away",
                    other.display(),
                    path.display()
                );
            }
        }
        Ok(Self {
            folder,
            known,
            last_kept: Instant::now(),
        })
    }

    /// Installs the saves, and then `files`.
    pub fn install(&mut self, files: &[Database], device: &mut dyn Device) -> Result<()> {
        let mut saved: Vec<_> = self.known.values().map(|known| &known.database).collect();
        saved.sort_by_key(|database| &database.name);
        saved
            .into_iter()
            .chain(files)
            .try_for_each(|database| device.install(database))?;
        for database in files {
            let home = match self.known.remove(&database.name) {
                Some(saved) if saved.database == *database => saved.home,
                Some(Known {
                    home: Home::File(path),
                    ..
                }) => {
                    eprintln!(
                        "{} is set aside for this run, and changes to {:?} will not be saved",
                        path.display(),
                        database.name
                    );
                    Home::Guest
                }
                other => other.map_or(Home::None, |known| known.home),
            };
            self.known.insert(
                database.name.clone(),
                Known {
                    database: database.clone(),
                    home,
                },
            );
        }
        Ok(())
    }

    /// Writes each database that has changed.
    pub fn keep<'a>(&mut self, databases: impl IntoIterator<Item = &'a Database>) -> Result<()> {
        self.last_kept = Instant::now();
        for database in databases {
            let path = match self.known.get(&database.name) {
                Some(known) if known.database == *database => continue,
                Some(Known {
                    home: Home::Guest, ..
                }) => continue,
                Some(Known {
                    home: Home::File(path),
                    ..
                }) => path.clone(),
                _ => self.free_path(&database.name),
            };
            output::write_file(&path, &database.to_bytes()?)?;
            let known = Known {
                database: database.clone(),
                home: Home::File(path),
            };
            self.known.insert(database.name.clone(), known);
        }
        Ok(())
    }

    pub fn keep_now_and_then(&mut self, model: &Model) -> Result<()> {
        if self.last_kept.elapsed() < INTERVAL {
            return Ok(());
        }
        self.keep(model.databases())
    }

    /// A database's name can hold anything, so its file's name only resembles it. A file that
    /// another run has made for the same database meanwhile is reused.
    fn free_path(&self, name: &str) -> PathBuf {
        let mut stem = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        loop {
            let path = self.folder.join(format!("{stem}.pdb"));
            if !path.exists() || read_database(&path).is_ok_and(|there| there.name == name) {
                return path;
            }
            stem.push('-');
        }
    }
}

fn saved_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    // A Mac leaves a hidden `._NAME` beside each file that it copies to another kind of disk.
    let hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|path| {
        !hidden(path)
            && path
                .extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("pdb"))
    });
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database(name: &str, text: &str) -> Database {
        Database::with_records(name, *b"DATA", *b"Test", vec![text.into()])
    }

    /// One run, in which the app stores `changes`. Gives the databases that it started with.
    fn run(folder: &Path, files: &[Database], changes: &[Database]) -> Result<Vec<Database>> {
        let (mut saves, mut model) = (Saves::open(Some(folder.into()))?, Model::default());
        saves.install(files, &mut model)?;
        let at_start = model.databases().cloned().collect();
        changes
            .iter()
            .try_for_each(|change| model.install(change))?;
        saves.keep(model.databases())?;
        Ok(at_start)
    }

    #[test]
    fn keeps_only_what_changed_whatever_its_name() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let stored = [database("../a", "one"), database("..:a", "two")];
        run(folder.path(), &[database("words", "cat")], &stored)?;
        assert_eq!(run(folder.path(), &[], &[])?, stored);
        assert_eq!(fs::read_dir(folder.path())?.count(), 2);
        Ok(())
    }

    #[test]
    fn a_file_given_for_one_run_does_not_replace_a_save() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [mine, guest, changed] =
            ["mine", "guest", "changed"].map(|text| [database("scores", text)]);
        run(folder.path(), &[], &mine)?;
        assert_eq!(run(folder.path(), &guest, &changed)?, guest);
        assert_eq!(run(folder.path(), &[], &[])?, mine);
        Ok(())
    }

    #[test]
    fn a_damaged_save_is_named_and_left_alone() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("scores.pdb");
        fs::write(&path, "junk")?;
        let error = run(folder.path(), &[], &[database("scores", "new")]).unwrap_err();
        assert!(format!("{error:#}").contains("scores.pdb"), "{error:#}");
        assert_eq!(fs::read(&path)?, b"junk");
        Ok(())
    }
}
