//! Reads a dictionary's `.pdb` on the host, through the device's own reader.

use std::fmt::{self, Display, Formatter};
use std::io::Read;

use anyhow::{Result, ensure};
use dictionary::database::{OLD_CREATOR, OLD_TYPE, TYPE, plain_name};
use dictionary::{Dictionary, MAX_WORD_LENGTH, Usage};
use palm_resources::database::Database;

use crate::input::read_limited;
use crate::word_list::{Language, MAX_INPUT_SIZE};

/// Whether a database is marked as one of our dictionaries, of any release.
pub fn is_dictionary(database: &Database) -> bool {
    database.kind == TYPE || (database.kind, database.creator) == (OLD_TYPE, OLD_CREATOR)
}

/// A dictionary that has been checked. It displays as a description of itself.
pub struct DictionaryFile {
    /// What the device lists it as.
    pub name: String,
    /// The file's size in bytes.
    pub size: usize,
    /// Its words and tiles.
    pub dictionary: Dictionary<Vec<Vec<u8>>>,
}

impl DictionaryFile {
    /// Reads a `.pdb`. An error does not name it: that is for the caller.
    pub fn read(input: impl Read) -> Result<Self> {
        let bytes = read_limited(input, MAX_INPUT_SIZE)?;
        let database = Database::parse(&bytes)?;
        ensure!(
            is_dictionary(&database),
            "it is the Palm database {:?}, which is not one of our dictionaries",
            database.name
        );
        let mut dictionary = Dictionary::open(database.records().to_vec())?;
        nb::block!(dictionary.check())?;
        Ok(Self {
            name: String::from_utf8_lossy(plain_name(database.name.as_bytes())).into_owned(),
            size: bytes.len(),
            dictionary,
        })
    }

    /// A word's letters as lower-case text.
    pub fn spell(&self, letters: &[u8]) -> String {
        (letters.iter())
            .filter_map(|&letter| self.dictionary.tiles().get(usize::from(letter)))
            .flat_map(|tile| char::from(tile.character).to_lowercase())
            .collect()
    }

    /// Every word in lower case, in the order of the alphabet, with whether it is familiar.
    pub fn words(&self) -> impl Iterator<Item = (String, bool)> {
        self.dictionary
            .words()
            .map(|word| (self.spell(&word.letters), word.usage == Usage::Familiar))
    }
}

impl Display for DictionaryFile {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        let code = self.dictionary.language().escape_ascii().to_string();
        let language = Language::find(&code).map_or(code, |language| language.name);
        writeln!(output, "Name: {}", self.name.escape_debug())?;
        writeln!(output, "Language: {language}")?;
        writeln!(output, "Size: {} bytes", self.size)?;
        write!(output, "Tiles, as value x count:")?;
        for tile in self.dictionary.tiles().iter().filter(|tile| tile.count > 0) {
            let character = char::from(tile.character).escape_debug();
            write!(output, " {character} {}x{}", tile.value, tile.count)?;
        }

        let counts =
            (1..=MAX_WORD_LENGTH).map(|length| (length, self.dictionary.words_of_length(length)));
        let total: u64 = counts.clone().map(|(_, count)| u64::from(count)).sum();
        write!(output, "\nWords: {total}")?;
        for (length, count) in counts.filter(|&(_, count)| count > 0) {
            write!(output, "\n{count:>9} of length {length}")?;
        }
        Ok(())
    }
}
