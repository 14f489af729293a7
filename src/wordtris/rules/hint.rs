//! The practice hint. It sees only what the player does: the grid and the waiting letter.

use super::{Finds, Rules, SIZE, Square};
use crate::words::Words;

impl Rules {
    /// The column in which the waiting letter makes the best claim. If it makes none anywhere,
    /// the one where it best alternates vowels with consonants and keeps the grid low.
    pub fn best_column(&self, words: &impl Words) -> Option<u8> {
        let letter = self.now.waiting()?;
        let mut best = None;
        let mut best_merit = (0, i8::MIN);
        for square in (0..SIZE).filter_map(|column| self.now.grid.landing(column)) {
            let mut grid = self.now.grid.clone();
            grid.insert(square, letter);
            let offer = Finds::search(&grid, square, &self.tiles, words).best_after(None);
            let merit = (
                offer.map_or(0, |offer| offer.points + 1),
                self.promise(square, letter),
            );
            if merit > best_merit {
                best = Some(square.column);
                best_merit = merit;
            }
        }
        best
    }

    fn promise(&self, Square { column, row }: Square, letter: u8) -> i8 {
        let is_vowel = |letter| self.tiles.get(letter).is_some_and(|tile| tile.vowel);
        let mut promise = -(row as i8);
        for (column, row) in [
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row.wrapping_sub(1)),
        ] {
            if let Some(neighbour) = self.now.grid.letter(Square { column, row }) {
                promise += if is_vowel(neighbour) == is_vowel(letter) {
                    -1
                } else {
                    2
                };
            }
        }
        promise
    }
}
