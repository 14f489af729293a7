//! Looking up words and prefixes.

use crate::{Dictionary, Graph, MAX_LETTERS, Prefix, Records};

impl<R: Records> Graph<'_, R> {
    /// `prefix` with one more letter, if any word starts that way.
    fn step(&self, prefix: Prefix, letter: u8) -> Option<Prefix> {
        if prefix == Prefix::ROOT {
            return self.first(letter);
        }
        Some(
            self.branches(prefix, 1u32.checked_shl(letter.into())?)?
                .next(self)?
                .1,
        )
    }
}

impl<R: Records> Dictionary<R> {
    /// The prefix with no letters.
    pub fn root(&self) -> Prefix {
        Prefix::ROOT
    }

    /// Each letter that can follow `prefix`, in order, and the prefix that it makes.
    ///
    /// Damaged records can make a walk endless, so stop at [`MAX_WORD_LENGTH`](crate::MAX_WORD_LENGTH).
    pub fn children(&self, prefix: Prefix) -> impl Iterator<Item = (u8, Prefix)> {
        let graph = self.graph();
        let count = self.tiles().len();
        let mut first_letters = 0..if prefix == Prefix::ROOT {
            count as u8
        } else {
            0
        };
        let alphabet = u32::MAX
            .checked_shr((MAX_LETTERS - count) as u32)
            .unwrap_or(0);
        let mut branches = graph
            .as_ref()
            .and_then(|graph| graph.branches(prefix, alphabet));
        core::iter::from_fn(move || {
            let graph = graph.as_ref()?;
            let first = first_letters.find_map(|letter| Some((letter, graph.first(letter)?)));
            first.or_else(|| branches.as_mut()?.next(graph))
        })
    }

    /// The prefix that `letters` spell, if any word starts that way.
    pub fn find(&self, letters: &[u8]) -> Option<Prefix> {
        let graph = self.graph()?;
        letters
            .iter()
            .try_fold(Prefix::ROOT, |prefix, &letter| graph.step(prefix, letter))
    }

    /// Which prefixes of `letters` are words: bit `n` is set if the first `n` letters are one.
    pub fn word_lengths(&self, letters: &[u8]) -> u32 {
        let Some(graph) = self.graph() else { return 0 };
        let mut prefix = Prefix::ROOT;
        let mut bit = 1u32;
        let mut lengths = 0;
        for &letter in letters {
            let Some(longer) = graph.step(prefix, letter) else {
                break;
            };
            prefix = longer;
            bit <<= 1;
            if prefix.is_word() {
                lengths |= bit;
            }
        }
        lengths
    }

    /// Whether `letters` spell a word.
    pub fn contains(&self, letters: &[u8]) -> bool {
        self.find(letters).is_some_and(Prefix::is_word)
    }
}
