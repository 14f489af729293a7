//! Word lists: how small they pack, and how fast Bogest's solver searches them.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::built;
use crate::search_bench::{Bench, RICH_BOARD, Task, boards};
use anyhow::{Context, Result};
use dictionary::builder::crosswords_size;
use games::resources::{GAMES, bogest};
use palm_resources::database::Database;
use user_files::word_list::{DictionaryFile, Language, Options, Role, WordList};

use super::budget::{self, Unit};
use super::figure::Figures;

/// Where Debian's `wfrench` and `wngerman` put their lists.
const FOREIGN: [(&str, &str); 2] = [
    ("fr", "/usr/share/dict/french"),
    ("de", "/usr/share/dict/ngerman"),
];
/// A shorter list's header outweighs its words.
const FEWEST_BUDGETED_WORDS: usize = 10_000;
const BOARDS: usize = 1_000;

/// A word list, packed.
pub struct List {
    pub name: String,
    pub language: &'static str,
    /// Its text, unless it is one of the supplied ones.
    pub path: Option<PathBuf>,
    pub file: DictionaryFile,
    pub database: Database,
}

impl List {
    /// The dictionaries that the games come with.
    pub fn supplied() -> Result<Vec<Self>> {
        let mut lists = Vec::new();
        for dictionary in GAMES
            .iter()
            .filter(|game| game.is_shipped)
            .filter_map(|game| game.dictionary)
        {
            let bytes = built::data_file(dictionary.file)?.to_bytes()?;
            lists.push(Self::new(dictionary.file, "en", None, &bytes)?);
        }
        Ok(lists)
    }

    /// Whether it is the dictionary that Bogest comes with.
    pub fn is_bogests(&self) -> bool {
        bogest::MANIFEST.data_files().any(|file| file == self.name)
    }

    pub fn english(path: &Path) -> Result<Self> {
        Self::pack(path, "en")
    }

    /// Those that are installed.
    pub fn foreign(log: impl Fn(&str)) -> Result<Vec<Self>> {
        let mut lists = Vec::new();
        for (language, path) in FOREIGN {
            if Path::new(path).exists() {
                lists.push(Self::pack(Path::new(path), language)?);
            } else {
                log(&format!("Skipped: {path}, which is not installed"));
            }
        }
        Ok(lists)
    }

    fn pack(path: &Path, language: &'static str) -> Result<Self> {
        let pack = || -> Result<_> {
            let mut list = WordList::new(Options::new(Language::find(language)?));
            list.read(Role::Words, File::open(path)?)?;
            Ok(list.build("Measured")?.file)
        };
        let bytes = pack().with_context(|| path.display().to_string())?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::new(&name, language, Some(path), &bytes)
    }

    fn new(name: &str, language: &'static str, path: Option<&Path>, bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            name: name.to_owned(),
            language,
            path: path.map(Path::to_owned),
            file: DictionaryFile::read(bytes)?,
            database: Database::parse(bytes)?,
        })
    }

    pub fn measure_size(&self, figures: &mut Figures) -> Result<()> {
        let words: Vec<_> = self
            .file
            .dictionary
            .words()
            .map(|word| word.letters)
            .collect();
        let count = words.len();
        let size = self.file.size as f64;
        if count > FEWEST_BUDGETED_WORDS {
            let ratio = size / crosswords_size(words)? as f64;
            figures.add(format!("Size of {}", self.name), budget::DICTIONARY, ratio);
        }
        figures.add(
            format!("Size of {}, {count} words", self.name),
            Unit::Bytes,
            size,
        );
        Ok(())
    }

    pub fn measure_solver(
        &self,
        seed: u32,
        figures: &mut Figures,
        log: impl Fn(&str),
    ) -> Result<()> {
        let Some(mut bench) = Bench::new(&self.file.dictionary)? else {
            log(&format!(
                "Skipped: solving with {}, which is too large for the peer",
                self.name
            ));
            return Ok(());
        };
        let name = |what| format!("Bogest: {what}, {}", self.name);
        let mut means = Vec::new();
        for (task, what) in [
            (Task::Solve, "all words of a board"),
            (Task::PlainWalk, "the plain walk"),
        ] {
            let mut mean = 0.0;
            for board in boards(BOARDS, seed.into()) {
                let cycles = bench.run(task, &board)?.cycles as f64;
                mean = figures.add(name(what), Unit::Cycles, cycles).mean();
            }
            means.push(mean);
        }
        figures.add(
            name("the solver's mean"),
            budget::SOLVER,
            means[0] / means[1],
        );
        let richest = bench.run(Task::Solve, RICH_BOARD)?.cycles;
        figures.add(
            name("all words of the richest board"),
            Unit::Cycles,
            richest as f64,
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_supplied_dictionaries_keep_within_their_sizes() {
        let mut figures = Figures::default();
        let lists = List::supplied().unwrap();
        for list in &lists {
            list.measure_size(&mut figures).unwrap();
            assert!(list.file.size <= 260_000, "{}", list.name);
        }
        assert_eq!(figures.in_order().len(), 2 * lists.len());
        assert!(figures.misses().is_empty(), "{figures}");
    }
}
