//! Alphabets, and how written words fold into them. The data is in `dictionary/languages/`.

use std::collections::HashMap;

use anyhow::{Result, bail};
use dictionary::MAX_WORD_LENGTH;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::word_list::Reason;

/// Indexes into an alphabet.
pub type Word = heapless::Vec<u8, MAX_WORD_LENGTH, u8>;

macro_rules! data_files {
    ($($code:literal),*) => {
        [$(($code, include_str!(concat!("../../../../dictionary/languages/", $code, ".toml")))),*]
    };
}

const DATA_FILES: [(&str, &str); 6] = data_files!("de", "en", "es", "fr", "it", "nl");

/// A language that a dictionary can be in.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// Its two-letter code.
    #[serde(skip)]
    pub code: &'static str,
    /// Its name in English.
    pub name: String,
    pub(crate) alphabet: String,
    pub(crate) vowels: String,
    #[serde(default)]
    pub(crate) standard_tiles: bool,
    fold: HashMap<char, String>,
    /// What each of the commonest characters folds to, worked out once.
    #[serde(skip)]
    latin_1: Vec<Option<Word>>,
}

impl Language {
    /// Every language, by code.
    pub fn all() -> impl Iterator<Item = Self> {
        DATA_FILES.into_iter().map(|(code, data)| {
            let mut language: Self = toml::from_str(data).expect("a test reads every data file");
            language.code = code;
            language.latin_1 = ('\0'..='ÿ')
                .map(|character| language.letters_of(character))
                .collect();
            language
        })
    }

    /// The language with a code such as `fr` or `fr_CA`, or a name such as `French`.
    pub fn find(wanted: &str) -> Result<Self> {
        let wanted = wanted.split(['-', '_']).next().unwrap_or_default();
        let mut known = Vec::new();
        for language in Self::all() {
            if [language.code, &language.name]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(wanted))
            {
                return Ok(language);
            }
            known.push(format!("{} ({})", language.code, language.name));
        }
        bail!("the languages are {}", known.join(", "))
    }

    /// The letters of a written word, or why it has none.
    pub fn fold(&self, entry: &str) -> Result<Word, Reason> {
        if entry
            .chars()
            .all(|character| (character as usize) < self.latin_1.len())
        {
            self.fold_composed(entry, entry.chars())
        } else {
            self.fold_composed(entry, entry.nfc())
        }
    }

    fn fold_composed(
        &self,
        entry: &str,
        characters: impl Iterator<Item = char>,
    ) -> Result<Word, Reason> {
        let mut word = Word::new();
        for character in characters {
            let letters = match self.latin_1.get(character as usize) {
                Some(known) => known,
                None => &self.letters_of(character),
            };
            for &letter in letters.as_ref().ok_or_else(|| skip_reason(entry))? {
                word.push(letter).map_err(|_| Reason::TooLong)?;
            }
        }
        if word.is_empty() {
            Err(Reason::Sign)
        } else {
            Ok(word)
        }
    }

    fn letters_of(&self, character: char) -> Option<Word> {
        let mut plain = String::new();
        for capital in character.to_uppercase() {
            match self.fold.get(&capital) {
                Some(letters) => plain += letters,
                None if self.alphabet.contains(capital) => plain.push(capital),
                None => plain.extend(capital.nfd().filter(|&part| !is_combining_mark(part))),
            }
        }
        let index = |letter| self.alphabet.chars().position(|other| other == letter);
        plain
            .chars()
            .map(|letter| Some(index(letter)? as u8))
            .collect()
    }
}

/// The reason to skip an entry that has a character outside the alphabet.
fn skip_reason(entry: &str) -> Reason {
    if entry.contains(char::is_whitespace) {
        Reason::Phrase
    } else if entry.contains(char::is_numeric) {
        Reason::Digit
    } else if entry.nfc().all(char::is_alphabetic) {
        Reason::OtherAlphabet
    } else {
        Reason::Sign
    }
}
