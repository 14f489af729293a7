//! Keeps what the games store from one run to the next, as a folder of ordinary `.pdb` files.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use launcher::note;
use palm_emulator::{Device, Model};
use palm_resources::database::Database;
use user_files::player_data::Owner;

use super::read_database;
use crate::locks::PlayLocks;
use crate::output;

/// The most that is lost if the program is killed while the model runs in a window.
const INTERVAL: Duration = Duration::from_secs(1);

pub struct Saves {
    folder: PathBuf,
    locks: PlayLocks,
    /// By name, each database as the device had it when it was installed or last saved.
    tracked: HashMap<String, Tracked>,
    last_saved: Instant,
}

/// A file to install, other than a save.
pub struct GivenFile {
    /// What a message calls it.
    pub name: String,
    pub database: Database,
}

struct Tracked {
    database: Database,
    destination: Destination,
}

enum Destination {
    File(PathBuf),
    /// It gets a file when its contents first change.
    NewFile,
    /// It hides a saved database of the same name during this run, and must not overwrite it.
    Discard,
}

impl Saves {
    /// Fails if the folder cannot be written to, or if one of `apps` is being played with it.
    pub fn open<'a>(
        folder: Option<PathBuf>,
        apps: impl Iterator<Item = &'a Database>,
    ) -> Result<Self> {
        let folder = folder
            .or_else(|| Some(dirs::data_dir()?.join("palmgames").join("saves")))
            .context("you have no data folder; give one with --saves")?;
        fs::create_dir_all(&folder)
            .and_then(|()| tempfile::tempfile_in(&folder))
            .with_context(|| {
                format!(
                    "cannot keep saves in {}; give another folder with --saves",
                    folder.display()
                )
            })?;
        let locks = PlayLocks::take(&folder, apps)?;
        let mut tracked = HashMap::new();
        for path in
            saved_files(&folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let database = read_database(&path)
                .context("a save is unreadable; move it away to play without it")?;
            let name = database.name.clone();
            let destination = Destination::File(path.clone());
            if let Some(Tracked {
                destination: Destination::File(other),
                ..
            }) = tracked.insert(
                name,
                Tracked {
                    database,
                    destination,
                },
            ) {
                bail!(
                    "{} and {} are the same database; move one away",
                    other.display(),
                    path.display()
                );
            }
        }
        Ok(Self {
            folder,
            locks,
            tracked,
            last_saved: Instant::now(),
        })
    }

    /// Installs the saves, and then `files`.
    pub fn install(&mut self, files: &[GivenFile], device: &mut dyn Device) -> Result<()> {
        let mut saved: Vec<_> = self.tracked.values().collect();
        saved.sort_by_key(|tracked| &tracked.database.name);
        for tracked in saved {
            if let Destination::File(path) = &tracked.destination {
                device
                    .install(&tracked.database)
                    .with_context(|| path.display().to_string())?;
            }
        }
        for GivenFile { name, database } in files {
            device.install(database).with_context(|| name.clone())?;
            let destination = match self.tracked.remove(&database.name) {
                Some(saved) if saved.database == *database => saved.destination,
                Some(Tracked {
                    destination: Destination::File(path),
                    ..
                }) => {
                    note!(
                        "{} is set aside for this run, and changes to {:?} will not be saved",
                        path.display(),
                        database.name
                    );
                    Destination::Discard
                }
                other => other.map_or(Destination::NewFile, |tracked| tracked.destination),
            };
            self.tracked.insert(
                database.name.clone(),
                Tracked {
                    database: database.clone(),
                    destination,
                },
            );
        }
        Ok(())
    }

    /// Writes each database that has changed. A failure with one does not stop the others.
    pub fn save<'a>(&mut self, databases: impl IntoIterator<Item = &'a Database>) -> Result<()> {
        self.last_saved = Instant::now();
        let mut outcome = Ok(());
        for database in databases {
            if self.needs_saving(database) {
                outcome = outcome.and(self.write(database));
            }
        }
        outcome
    }

    fn needs_saving(&self, database: &Database) -> bool {
        self.tracked
            .get(&database.name)
            .is_none_or(|tracked| match tracked.destination {
                Destination::File(_) => tracked.database != *database,
                // The games give a new type and creator to the files of release 1.0.0.
                Destination::NewFile => tracked.database.contents != database.contents,
                Destination::Discard => false,
            })
    }

    fn write(&mut self, database: &Database) -> Result<()> {
        let _lock = self.locks.writing()?;
        let tracked = self.tracked.get(&database.name);
        let mut path = match tracked.map(|tracked| &tracked.destination) {
            Some(Destination::File(path)) => path.clone(),
            _ => self.free_path(&database.name),
        };
        let before = tracked.map(|tracked| &tracked.database);
        let bytes = match reconcile(&path, before, database) {
            Ok(merged) => merged.to_bytes()?,
            Err(error) => {
                let changed = path.display().to_string();
                while path.exists() {
                    path.add_extension("conflict");
                }
                note!(
                    "warning: {changed}: {error:#}. This run's data goes to {}",
                    path.display()
                );
                database.to_bytes()?
            }
        };
        output::write_file(&path, &bytes)?;
        let tracked = Tracked {
            database: database.clone(),
            destination: Destination::File(path),
        };
        self.tracked.insert(database.name.clone(), tracked);
        Ok(())
    }

    pub fn autosave(&mut self, model: &Model) -> Result<()> {
        if self.last_saved.elapsed() < INTERVAL {
            return Ok(());
        }
        self.save(model.databases())
    }

    /// A database's name can hold anything, so its file's name only resembles it. A file that
    /// another run has made for the same database meanwhile is reused.
    fn free_path(&self, name: &str) -> PathBuf {
        let mut stem = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        loop {
            let path = self.folder.join(format!("{stem}.pdb"));
            if !path.exists() || read_database(&path).is_ok_and(|on_disk| on_disk.name == name) {
                return path;
            }
            stem.push('-');
        }
    }
}

/// What to write at `path`, now that the device has changed `before` into `now`. The two word games can
/// be played at once, and share their added words, so those are merged.
fn reconcile(path: &Path, before: Option<&Database>, now: &Database) -> Result<Database> {
    if !path.exists() {
        return Ok(now.clone());
    }
    let on_disk = read_database(path)?;
    if Some(&on_disk) == before || on_disk == *now {
        return Ok(now.clone());
    }
    ensure!(
        Owner::of(now) == Some(Owner::Words),
        "another program has changed it, and it stays as it is"
    );
    user_files::player_data::merge_words(before, now, &on_disk)
}

fn saved_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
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
    use games::words::WordSet;
    use games::words::edits::{Mark, SLOT};
    use user_files::player_data::Store;

    use super::*;

    fn database(name: &str, text: &str) -> Database {
        Database::with_records(name, *b"DATA", *b"Test", vec![text.into()])
    }

    fn start(folder: &Path, files: &[Database]) -> Result<(Saves, Model)> {
        let mut saves = Saves::open(Some(folder.into()), [].into_iter())?;
        let mut model = Model::default();
        let given = |database: &Database| GivenFile {
            name: "given".into(),
            database: database.clone(),
        };
        saves.install(&Vec::from_iter(files.iter().map(given)), &mut model)?;
        Ok((saves, model))
    }

    /// One run, in which the app stores `changes`. Gives the databases that it started with.
    fn run(folder: &Path, files: &[Database], changes: &[Database]) -> Result<Vec<Database>> {
        let (mut saves, mut model) = start(folder, files)?;
        let at_start = model.databases().cloned().collect();
        changes
            .iter()
            .try_for_each(|change| model.install(change))?;
        saves.save(model.databases())?;
        Ok(at_start)
    }

    fn added_words(words: &[&str]) -> Result<Database> {
        let mut edits = WordSet::default();
        for word in words {
            assert_eq!(edits.mark(word.as_bytes(), Mark::Added), Ok(()));
        }
        let mut store = Store::new(Owner::Words);
        store.set(SLOT, edits)?;
        Ok(store.database())
    }

    #[test]
    fn two_runs_at_once_keep_each_others_changes_to_the_added_words() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (mut first, _) = start(folder.path(), &[])?;
        let (mut second, _) = start(folder.path(), &[])?;
        first.save([&added_words(&["ONE", "GONE"])?])?;
        second.save([&added_words(&["TWO"])?])?;
        first.save([&added_words(&["ONE", "THREE"])?])?;
        second.save([&added_words(&["TWO", "FOUR"])?])?;
        assert_eq!(
            run(folder.path(), &[], &[])?,
            [added_words(&["ONE", "TWO", "THREE", "FOUR"])?]
        );
        Ok(())
    }

    #[test]
    fn a_save_that_another_program_has_changed_stays_and_so_does_ours() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (mut saves, _) = start(folder.path(), &[])?;
        let theirs = [database("scores", "theirs")];
        run(folder.path(), &[], &theirs)?;
        saves.save([&database("scores", "ours")])?;
        saves.save([&database("scores", "ours, later")])?;
        assert_eq!(run(folder.path(), &[], &[])?, theirs);
        let ours = read_database(&folder.path().join("scores.pdb.conflict"))?;
        assert_eq!(ours, database("scores", "ours, later"));
        Ok(())
    }

    #[test]
    fn keeps_only_what_changed_whatever_its_name() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let stored = [database("../a", "one"), database("..:a", "two")];
        run(folder.path(), &[database("words", "cat")], &stored)?;
        assert_eq!(run(folder.path(), &[], &[])?, stored);
        assert_eq!(saved_files(folder.path())?.len(), 2);
        Ok(())
    }

    #[test]
    fn a_file_given_for_one_run_does_not_replace_a_save() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [mine, temporary, changed] =
            ["mine", "temporary", "changed"].map(|text| [database("scores", text)]);
        run(folder.path(), &[], &mine)?;
        assert_eq!(run(folder.path(), &temporary, &changed)?, temporary);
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
