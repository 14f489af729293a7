//! Walking the word graph.

use crate::{Dictionary, Records, header};

pub(crate) const EDGES_PER_RECORD: u32 = 8192;
pub(crate) const WORD: u32 = 1 << 5;
pub(crate) const FAMILIAR: u32 = 1 << 6;
pub(crate) const LAST: u32 = 1 << 7;

/// The start of at least one word: a place in a walk through a [`Dictionary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix(u32);

impl Prefix {
    /// Whether the letters so far are a word.
    pub fn is_word(self) -> bool {
        self.0 & WORD != 0
    }

    /// Whether the letters so far are a word that most people know.
    pub fn is_familiar(self) -> bool {
        self.0 & FAMILIAR != 0
    }
}

impl<R: Records> Dictionary<R> {
    /// The prefix with no letters.
    pub fn root(&self) -> Prefix {
        Prefix(header::number(self.records.get(0), header::ROOT_AT) << 8)
    }

    /// Each letter that can follow `prefix`, in no stated order, and the prefix that it makes.
    /// Damaged records can make a walk endless, so stop at [`MAX_WORD_LENGTH`](crate::MAX_WORD_LENGTH).
    pub fn children(&self, prefix: Prefix) -> impl Iterator<Item = (u8, Prefix)> {
        let mut at = prefix.0 >> 8;
        core::iter::from_fn(move || {
            let record = self.records.get(1 + (at / EDGES_PER_RECORD) as usize);
            let edge = header::number(record, (at % EDGES_PER_RECORD) as usize * 4);
            at = if edge & LAST == 0 { at + 1 } else { 0 };
            (edge != 0).then_some((edge as u8 & 31, Prefix(edge)))
        })
    }

    /// `prefix` with one more letter, if any word starts so.
    pub fn step(&self, prefix: Prefix, letter: u8) -> Option<Prefix> {
        self.children(prefix)
            .find(|child| child.0 == letter)
            .map(|child| child.1)
    }

    /// The prefix that `letters` spell, if any word starts so.
    pub fn find(&self, letters: &[u8]) -> Option<Prefix> {
        letters
            .iter()
            .try_fold(self.root(), |prefix, &letter| self.step(prefix, letter))
    }

    /// Whether `letters` spell a word.
    pub fn contains(&self, letters: &[u8]) -> bool {
        self.find(letters).is_some_and(Prefix::is_word)
    }
}
