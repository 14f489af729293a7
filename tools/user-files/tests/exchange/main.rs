//! Exports and imports, in folders of their own.

mod backups;
mod edited_files;
mod merges;
mod mistakes;
mod repeats;
mod round_trip;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use games::bogest;
use games::bogest::players::Players;
use games::codec::Stored;
use games::shell::Session;
use games::shell::scores::{Entry, Table};
use games::shell::statistics::Statistics;
use games::shell::store::{SAVED_GAME, STATISTICS, Slot, table};
use palm::Date;
use palm::Text;
use palm_resources::database::Database;
use tempfile::TempDir;
use user_files::player_data::{Game, Outcome, Owner, Settings, Side, Store};
use user_files::word_list::{DictionaryFile, Language, Options, Role, WordList};

const BOGEST: Owner = Owner::Game(Game::BOGEST);
const WORDTRIS: Owner = Owner::Game(Game(&games::resources::wordtris::MANIFEST));

/// A user's disk. Text files are in `text/`.
struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With [`played`] in `backup/a.pdb`, and exported.
    fn exported() -> Self {
        let disk = Self::new();
        disk.save("backup/a.pdb", &played());
        disk.export("backup").unwrap();
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<std::path::Path>, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path("text").join(name)).unwrap()
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "{old:?} is not in {text:?}");
        self.write(format!("text/{name}"), text.replacen(old, new, 1));
    }

    fn save(&self, name: &str, store: &Store) {
        self.write(name, store.database().to_bytes().unwrap());
    }

    fn open(&self, name: &str, owner: Owner) -> Store {
        Store::open(&self.path(name), owner).unwrap()
    }

    fn export(&self, input: &str) -> Result<String, String> {
        let output = self.path("text");
        self.finish(user_files::player_data::export(
            &[self.path(input)],
            &output,
            Some(&settings(None)),
        ))
    }

    fn import(&self, output: &str) -> Result<String, String> {
        self.import_preferring(output, None)
    }

    fn import_preferring(&self, output: &str, side: Option<Side>) -> Result<String, String> {
        self.finish(user_files::player_data::import(
            &self.path("text"),
            &self.path(output),
            &settings(side),
        ))
    }

    /// Changes a record of a database, as play would.
    fn play<T: Stored + Default>(&self, name: &str, slot: Slot, change: impl FnOnce(&mut T)) {
        let database = Database::parse(&fs::read(self.path(name)).unwrap()).unwrap();
        let mut store = self.open(name, Owner::of(&database).unwrap());
        let mut value = store.get(slot);
        change(&mut value);
        store.set(slot, value).unwrap();
        self.save(name, &store);
    }

    /// Finishes a game of Bogest, and leaves game number `score` in play.
    fn score(&self, name: &str, score: u32) {
        self.play(name, table(0), |scores: &mut Table| {
            scores.offer(
                entry(score, b"New", score, (2028, 1, 1)),
                bogest::PROFILE.manifest.table_length,
            );
        });
        self.play(name, STATISTICS, |statistics: &mut Statistics| {
            statistics.played += 1
        });
        self.play(name, SAVED_GAME, |saved: &mut Session| saved.number = score);
    }

    /// Bogest's first table.
    fn scores(&self, name: &str) -> String {
        let scores: Table = self.open(name, BOGEST).get(table(0));
        let row = |entry: &Entry| {
            format!(
                "{} {}",
                entry.score,
                String::from_utf8_lossy(&entry.name[..3])
            )
        };
        Vec::from_iter(scores.entries.iter().map(row)).join(", ")
    }

    /// Writes the files, and gives the notices or the error.
    fn finish(&self, outcome: Result<Outcome>) -> Result<String, String> {
        let outcome = outcome.map_err(|error| format!("{error:#}"))?;
        outcome
            .files
            .iter()
            .for_each(|(path, bytes)| self.write(path, bytes));
        Ok(outcome.notices.join("\n"))
    }
}

fn settings(prefer: Option<Side>) -> Settings<'static> {
    Settings {
        encoding: encoding_rs::UTF_8,
        today: jiff::civil::date(2030, 6, 7),
        dictionary: &dictionary,
        prefer,
    }
}

/// Every word from AAA to ZZA.
fn dictionary_words() -> String {
    let words = ('a'..='z').flat_map(|one| ('a'..='z').map(move |two| format!("{one}{two}a\n")));
    words.collect()
}

fn dictionary() -> Result<DictionaryFile> {
    let mut list = WordList::new(Options::new(Language::find("en")?));
    list.read(Role::Words, dictionary_words().as_bytes())?;
    DictionaryFile::read(&list.build("Test")?.file[..])
}

fn entry(score: u32, name: &[u8], serial: u32, (year, month, day): (u16, u8, u8)) -> Entry {
    let date = Date { year, month, day };
    let name = Text::of(name);
    Entry {
        score,
        serial,
        date,
        name,
    }
}

fn table_of(entries: impl IntoIterator<Item = Entry>) -> Table {
    Table {
        entries: entries.into_iter().collect(),
    }
}

fn session(number: u32) -> Session {
    Session {
        number,
        ..Session::default()
    }
}

/// Bogest's store after some play.
fn played() -> Store {
    let mut store = Store::new(BOGEST);
    let mut players = Players::default();
    players.enrol(b"Lee, \"Jo\"").unwrap().best = [1200, 0];
    players.enrol(b"=Zo\xEB").unwrap().best = [31, 7];
    let scores = [
        entry(1200, b"Lee, \"Jo\"", 901, (2027, 1, 2)),
        entry(31, b"=Zo\xEB", 902, (2027, 3, 4)),
    ];
    store.set(SAVED_GAME, session(1999)).unwrap();
    store.set(table(0), table_of(scores)).unwrap();
    store.set(bogest::PLAYERS, players).unwrap();
    store
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
