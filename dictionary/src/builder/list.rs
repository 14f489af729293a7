//! The words to pack, checked, sorted and without repeats.

use super::Error;
use crate::{MAX_WORD_LENGTH, Usage};

const LETTER_BITS: usize = 5;
const USAGE_BITS: usize = 2;
/// Of two copies of a word, the one whose usage comes first here sorts first and is kept.
const PRECEDENCE: [Usage; 3] = [Usage::Rude, Usage::Familiar, Usage::Plain];

/// A word in one number, which sorts as the word does: letters from the top, then the length, then the usage.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    fn new(letters: &[u8], usage: Usage, alphabet: usize) -> Result<Self, Error> {
        if !(1..=MAX_WORD_LENGTH).contains(&letters.len()) {
            return Err(Error::WordLength(letters.len()));
        }
        let mut packed = 0;
        for &letter in letters {
            if usize::from(letter) >= alphabet {
                return Err(Error::Letter(letter));
            }
            packed = packed << LETTER_BITS | u128::from(letter);
        }
        let packed = packed << (128 - LETTER_BITS * letters.len());
        let rank = PRECEDENCE
            .iter()
            .take_while(|&&other| other != usage)
            .count();
        Ok(Self(
            packed | (letters.len() as u128) << USAGE_BITS | rank as u128,
        ))
    }

    pub(super) fn len(self) -> usize {
        usize::from(self.0 as u8 >> USAGE_BITS)
    }

    pub(super) fn letter(self, index: usize) -> u8 {
        (self.0 >> (128 - LETTER_BITS * (index + 1))) as u8 & 31
    }

    pub(super) fn usage(self) -> Usage {
        PRECEDENCE[self.0 as usize % (1 << USAGE_BITS)]
    }

    /// How many letters both words start with.
    pub(super) fn shared_length(self, other: Self) -> usize {
        let alike = (self.0 ^ other.0).leading_zeros() as usize / LETTER_BITS;
        alike.min(self.len()).min(other.len())
    }
}

pub(super) fn sorted(
    words: impl IntoIterator<Item = (impl AsRef<[u8]>, Usage)>,
    alphabet: usize,
) -> Result<Vec<Entry>, Error> {
    let mut entries = words
        .into_iter()
        .map(|(letters, usage)| Entry::new(letters.as_ref(), usage, alphabet))
        .collect::<Result<Vec<_>, _>>()?;
    entries.sort_unstable();
    entries.dedup_by_key(|entry| entry.0 >> USAGE_BITS);
    Ok(entries)
}
