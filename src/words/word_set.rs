//! Words in alphabetical order, each ended by a zero byte: the form that a list on a dialog takes,
//! and one that can be searched where it is stored.

use core::cmp::Ordering;

use heapless::Vec;
use palm::NoRoom;

use crate::codec::{Codec, Stored};

/// A set of words that can be changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordSet(Vec<u8, { WordSet::CAPACITY }, u16>);

/// The words of a set, wherever they lie. It iterates over them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sorted<'a>(pub &'a [u8]);

impl WordSet {
    /// Its room in bytes. A word takes one more than its letters.
    pub const CAPACITY: usize = 2000;

    /// Its words.
    pub fn words(&self) -> Sorted<'_> {
        Sorted(&self.0)
    }

    /// Puts a word in its place, and returns whether it is new.
    pub fn insert(&mut self, word: &[u8]) -> Result<bool, NoRoom> {
        let Err(start) = self.words().find(word) else {
            return Ok(false);
        };
        let end = self.0.len();
        let size = word.len() + 1;
        self.0.resize(end + size, 0).map_err(|_| NoRoom)?;
        self.0.copy_within(start..end, start + size);
        self.0[start..][..word.len()].copy_from_slice(word);
        self.0[start + word.len()] = 0;
        Ok(true)
    }

    /// Takes a word out, if it is there.
    pub fn remove(&mut self, word: &[u8]) {
        if let Ok(start) = self.words().find(word) {
            let size = word.len() + 1;
            self.0.copy_within(start + size.., start);
            self.0.truncate(self.0.len() - size);
        }
    }

    /// Takes every word out.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<'a> Sorted<'a> {
    /// The words in the fields of a stored [`WordSet`].
    pub fn in_fields(fields: &'a [u8]) -> Self {
        Self(fields.get(size_of::<u16>()..).unwrap_or_default())
    }

    /// Whether `word` is one of them.
    pub fn has(self, word: &[u8]) -> bool {
        self.find(word).is_ok()
    }

    /// The byte at which `word` starts, or else would.
    fn find(self, word: &[u8]) -> Result<usize, usize> {
        let (mut low, mut high) = (0, self.0.len());
        while low < high {
            let mut start = (low + high) / 2;
            while start > low && self.0[start - 1] != 0 {
                start -= 1;
            }
            let middle = Sorted(&self.0[start..]).next().unwrap_or_default();
            match middle.cmp(word) {
                Ordering::Less => low = start + middle.len() + 1,
                Ordering::Equal => return Ok(start),
                Ordering::Greater => high = start,
            }
        }
        Err(low)
    }
}

impl<'a> Iterator for Sorted<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let (word, rest) = self.0.split_at(self.0.iter().position(|&byte| byte == 0)?);
        self.0 = &rest[1..];
        Some(word)
    }
}

impl Stored for WordSet {
    fn transfer(&mut self, codec: &mut Codec) {
        let mut size = self.0.len() as u16;
        codec.word(&mut size);
        codec.require(self.0.resize(size.into(), 0).is_ok());
        codec.bytes(&mut self.0);
        codec.require(self.0.last().is_none_or(|&end| end == 0));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::vec;

    use super::*;

    proptest::proptest! {
            #[test]
            fn it_behaves_as_an_ordered_set(changes in vec((proptest::bool::ANY, vec(b'A'..b'D', 1..4)), 0..80)) {
    let mut ours = WordSet::default();
    let mut reference = BTreeSet::new();
                for (insert, word) in &changes {
                    assert_eq!(ours.words().has(word), reference.contains(&word[..]));
                    if *insert {
                        assert_eq!(ours.insert(word), Ok(reference.insert(&word[..])));
                    } else {
                        ours.remove(word);
                        reference.remove(&word[..]);
                    }
                }
                assert!(ours.words().eq(reference));
            }
        }

    #[test]
    fn a_full_set_refuses_a_word_and_keeps_the_rest() {
        let mut set = WordSet::default();
        let inserted =
            (1000..2000).filter(|number| set.insert(number.to_string().as_bytes()).is_ok());
        assert_eq!(inserted.count(), WordSet::CAPACITY / 5);
        assert_eq!(set.words().last(), Some(&b"1399"[..]));
        assert_eq!(set.insert(b"1399"), Ok(false));
    }
}
