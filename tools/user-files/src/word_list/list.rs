//! Gathers the words of several lists and packs them into a file.

use std::fmt::from_fn;
use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use dictionary::database::{TYPE, own_creator, suffix_for};
use dictionary::{Usage, builder};
use encoding_rs::{Encoding, UTF_8};
use palm_resources::database::Database;

use crate::input::read_limited;
use crate::text;
use crate::word_list::layout::{self, Column, Found, Layout};
use crate::word_list::tiles::{self, LONGEST_GRID_WORD};
use crate::word_list::{Language, MAX_INPUT_SIZE, Reason, Summary, Word};

/// The most words that can be read, repeats included.
const MAX_WORDS: usize = 5_000_000;
/// The largest dictionary that a 2 MB Palm III has room for, beside the system and all of our files.
pub const PALM_III_ROOM: usize = 1_400_000;
/// In English, fewer than one word in this many has an accent.
const ENGLISH_WORDS_PER_ACCENT: usize = 50;

/// How to read lists.
#[derive(Clone, Debug)]
pub struct Options {
    /// The alphabet and the folding.
    pub language: Language,
    /// The lengths to keep, counted after folding.
    pub lengths: RangeInclusive<usize>,
    /// Whether to drop capitalised entries.
    pub skip_names: bool,
    /// The encoding of a file with no byte-order mark.
    pub encoding: &'static Encoding,
    /// Where a table has its words, if that is not to be worked out.
    pub column: Option<Column>,
}

impl Options {
    /// The shortest word that a game accepts.
    pub const DEFAULT_MIN_LENGTH: u8 = 3;
    /// A whole Bogest board, with its Qu.
    pub const DEFAULT_MAX_LENGTH: u8 = 17;

    /// The defaults for a language.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            lengths: Self::DEFAULT_MIN_LENGTH.into()..=Self::DEFAULT_MAX_LENGTH.into(),
            skip_names: false,
            encoding: UTF_8,
            column: None,
        }
    }
}

/// What a list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Its words go in.
    Words,
    /// Its words stay out.
    Excluded,
    /// Its words are marked as familiar, if they go in.
    Familiar,
    /// Its words are marked as rude, if they go in, even those that are familiar.
    Rude,
}

/// The words read so far.
pub struct WordList {
    options: Options,
    words: Vec<Word>,
    excluded: Vec<Word>,
    familiar: Vec<Word>,
    rude: Vec<Word>,
    summary: Summary,
    accented: usize,
    layouts: Vec<Layout>,
}

/// A dictionary, and how it came about.
#[derive(Debug)]
pub struct Built {
    /// The bytes of the `.pdb`.
    pub file: Vec<u8>,
    /// What was left out.
    pub summary: Summary,
    /// What its maker should know.
    pub warnings: Vec<&'static str>,
}

impl WordList {
    /// No words yet.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            words: Vec::new(),
            excluded: Vec::new(),
            familiar: Vec::new(),
            rude: Vec::new(),
            summary: Summary::default(),
            accented: 0,
            layouts: Vec::new(),
        }
    }

    /// Reads one list. An error does not name it: that is for the caller.
    pub fn read(&mut self, role: Role, input: impl Read) -> Result<()> {
        let text = text::decode(&read_limited(input, MAX_INPUT_SIZE)?, self.options.encoding)?;
        let mut readable = 0;
        let mut unreadable = Summary::default();
        let layout = layout::read(&text, self.options.column, &mut |found| {
            let (entry, word) = match found {
                Found::Entry(entry) => (entry, self.options.language.fold(entry)),
                Found::Heading(heading) => (heading, Err(Reason::Heading)),
            };
            match word {
                Ok(_) => readable += 1,
                Err(reason) => unreadable.skip(reason, entry),
            }
            if self.word_count() <= MAX_WORDS {
                self.add(role, entry, word);
            }
        })?;
        ensure!(
            self.word_count() <= MAX_WORDS,
            "the lists are over the limit of {MAX_WORDS} words"
        );
        if readable == 0 {
            ensure!(unreadable.total() == 0, "no word is left.\n{unreadable}");
            ensure!(role == Role::Excluded, "it has no words");
        }
        self.layouts.extend((role == Role::Words).then_some(layout));
        Ok(())
    }

    fn word_count(&self) -> usize {
        self.words.len() + self.excluded.len() + self.familiar.len() + self.rude.len()
    }

    fn add(&mut self, role: Role, entry: &str, word: Result<Word, Reason>) {
        match role {
            Role::Excluded => self.excluded.extend(word),
            Role::Familiar => self.familiar.extend(word),
            Role::Rude => self.rude.extend(word),
            Role::Words => match word.and_then(|word| self.admit(entry, word)) {
                Ok(word) => {
                    self.accented += usize::from(!entry.is_ascii());
                    self.words.push(word);
                }
                Err(reason) => self.summary.skip(reason, entry),
            },
        }
    }

    fn admit(&self, entry: &str, word: Word) -> Result<Word, Reason> {
        if self.options.skip_names && entry.starts_with(char::is_uppercase) {
            Err(Reason::Name)
        } else if word.len() < *self.options.lengths.start() {
            Err(Reason::TooShort)
        } else if word.len() > *self.options.lengths.end() {
            Err(Reason::TooLong)
        } else {
            Ok(word)
        }
    }

    /// Packs the words into a database called `name`.
    pub fn build(mut self, name: &str) -> Result<Built> {
        self.drop_repeats_and_exclusions();
        ensure!(!self.words.is_empty(), "no word is left.\n{}", self.summary);
        self.familiar.sort();
        self.rude.sort();
        let language = &self.options.language;
        let marked = (self.words.iter()).map(|word| (word, self.usage(word)));
        let tiles = tiles::choose(language, &self.words);
        let records = match builder::build(&tiles, language.code, marked) {
            Err(error @ builder::Error::TooLarge) => bail!("{error}. Try a lower --max-length"),
            records => records?,
        };
        let name = [name, suffix_for(name.as_bytes())].concat();
        let creator = own_creator(name.as_bytes());
        let file = Database::with_records(&name, TYPE, creator, records).to_bytes()?;
        Ok(Built {
            warnings: self.warnings(file.len()),
            summary: self.summary,
            file,
        })
    }

    fn usage(&self, word: &Word) -> Usage {
        if self.rude.binary_search(word).is_ok() {
            Usage::Rude
        } else if self.familiar.binary_search(word).is_ok() {
            Usage::Familiar
        } else {
            Usage::Plain
        }
    }

    fn drop_repeats_and_exclusions(&mut self) {
        let alphabet: Vec<char> = self
            .options
            .language
            .alphabet
            .to_lowercase()
            .chars()
            .collect();
        let mut skip = |reason, word: &Word| {
            let letters = || word.iter().map(|&letter| alphabet[usize::from(letter)]);
            let spelling = from_fn(|output| output.write_str(&String::from_iter(letters())));
            self.summary.skip(reason, spelling);
        };
        // Lists tend to come nearly sorted, which this sort is quick on.
        self.words.sort();
        self.excluded.sort();
        let mut previous = Word::new();
        self.words.retain(|word| {
            if *word == std::mem::replace(&mut previous, word.clone()) {
                skip(Reason::Repeat, word);
            } else if self.excluded.binary_search(word).is_ok() {
                skip(Reason::Excluded, word);
            } else {
                return true;
            }
            false
        });
    }

    fn warnings(&self, size: usize) -> Vec<&'static str> {
        let grid_lengths = Options::DEFAULT_MIN_LENGTH.into()..=LONGEST_GRID_WORD;
        let warnings = [
            (
                self.layouts.contains(&Layout::WordsInOtherColumns),
                "only the column that is mostly words was read. --column all takes every cell",
            ),
            (
                self.layouts.contains(&Layout::Hunspell),
                "a Hunspell file holds only stems, so plurals and other inflections are missing. \
                 To get them, run `unmunch NAME.dic NAME.aff > words.txt` (from Hunspell's tools) \
                 and build from words.txt",
            ),
            (
                self.options.language.standard_tiles
                    && self.accented * ENGLISH_WORDS_PER_ACCENT > self.words.len(),
                "many words had accents. If the list is not English, give its --language",
            ),
            (
                !self
                    .words
                    .iter()
                    .any(|word| grid_lengths.contains(&word.len())),
                "no word has 3 to 5 letters, so WordTris cannot use this dictionary",
            ),
            (
                size > PALM_III_ROOM,
                "this will not fit a 2 MB Palm III beside the games and their own files. \
                 A lower --max-length makes it smaller",
            ),
        ];
        warnings
            .into_iter()
            .filter_map(|(applies, text)| applies.then_some(text))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_too_large_for_a_palm_iii_brings_a_warning() -> Result<()> {
        let mut list = WordList::new(Options::new(Language::find("en")?));
        list.read(Role::Words, &b"oak"[..])?;
        assert!(list.warnings(PALM_III_ROOM).is_empty());
        assert!(list.warnings(1_700_000).concat().contains("Palm III"));
        Ok(())
    }
}
