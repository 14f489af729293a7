//! Looking up words and prefixes.

use crate::{Dictionary, Graph, Prefix, Records};

impl<R: Records> Graph<'_, R> {
    /// `prefix` with one more letter, if any word starts so.
    pub fn step(&self, prefix: Prefix, letter: u8) -> Option<Prefix> {
        if prefix == Prefix::ROOT {
            self.first(letter)
        } else {
            self.follow(&mut self.branches(prefix), letter)
        }
    }
}

impl<R: Records> Dictionary<R> {
    /// The prefix with no letters.
    pub fn root(&self) -> Prefix {
        Prefix::ROOT
    }

    /// `prefix` with one more letter, if any word starts so.
    pub fn step(&self, prefix: Prefix, letter: u8) -> Option<Prefix> {
        self.graph()?.step(prefix, letter)
    }

    /// Each letter that can follow `prefix`, in order, and the prefix that it makes.
    ///
    /// Damaged records can make a walk endless, so stop at [`MAX_WORD_LENGTH`](crate::MAX_WORD_LENGTH).
    pub fn children(&self, prefix: Prefix) -> impl DoubleEndedIterator<Item = (u8, Prefix)> {
        (0..self.tiles().len() as u8)
            .filter_map(move |letter| Some((letter, self.step(prefix, letter)?)))
    }

    /// The prefix that `letters` spell, if any word starts so.
    pub fn find(&self, letters: &[u8]) -> Option<Prefix> {
        let graph = self.graph()?;
        letters
            .iter()
            .try_fold(Prefix::ROOT, |prefix, &letter| graph.step(prefix, letter))
    }

    /// Whether `letters` spell a word.
    pub fn contains(&self, letters: &[u8]) -> bool {
        self.find(letters).is_some_and(Prefix::is_word)
    }
}
