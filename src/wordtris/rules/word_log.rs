//! The words made in a game, for its summary.

use core::cmp::Reverse;

use heapless::Vec;

use super::{SIZE, Tiles};
use crate::codec::{Codec, Stored};

/// About eight levels' worth.
const CAPACITY: usize = 200;

/// The first words made, in order. Once it is full, its last place keeps the best of the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordLog(Vec<[u8; SIZE as usize], CAPACITY, u8>);

impl WordLog {
    /// The word at `index`.
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        let padded = self.0.get(index)?;
        Some(&padded[..padded.iter().take_while(|&&letter| letter != 0).count()])
    }

    /// The first of the words that scored most; empty if there are none.
    pub fn best(&self, tiles: &Tiles) -> &[u8] {
        let words = (0..).map_while(|index| self.get(index));
        words
            .min_by_key(|word| Reverse(tiles.points(word)))
            .unwrap_or_default()
    }

    /// Adds a word. In a full log it takes the last place, if it is worth more than the word there.
    pub fn add(&mut self, word: &[u8], tiles: &Tiles) {
        if self
            .get(CAPACITY - 1)
            .is_some_and(|last| tiles.points(word) > tiles.points(last))
        {
            self.0.pop();
        }
        let mut padded = [0; SIZE as usize];
        padded[..word.len()].copy_from_slice(word);
        self.0.push(padded).ok();
    }

    pub(super) fn truncate(&mut self, length: u16) {
        self.0.truncate(length.into());
    }
}

impl Stored for WordLog {
    fn transfer(&mut self, codec: &mut Codec) {
        let words = codec.length(&mut self.0);
        codec.bytes(words.as_flattened_mut());
    }
}
