//! Five columns of letters that rest on the bottom.

use heapless::Vec;

use crate::codec::{Codec, Stored};

/// The number of columns, and of rows.
pub const SIZE: u8 = 5;
const SIDE: usize = SIZE as usize;

/// A place on the grid. Column 0 is at the left, and row 0 at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// A set of squares: for each column, a bit for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub [u8; SIDE]);

impl Squares {
    /// The set of one square.
    pub fn only(square: Square) -> Self {
        let mut squares = Self::default();
        squares.insert(square);
        squares
    }

    /// Adds a square.
    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.column)] |= 1 << square.row;
    }

    /// Whether it has a square.
    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.column)] >> square.row & 1 != 0
    }
}

/// The letters in play, as upper-case characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid([Vec<u8, SIDE, u8>; SIDE]);

impl Grid {
    /// A column's letters, from the bottom up.
    pub fn column(&self, column: u8) -> &[u8] {
        self.0
            .get(usize::from(column))
            .map_or(&[], |letters| letters)
    }

    /// The letter on a square.
    pub fn letter(&self, square: Square) -> Option<u8> {
        self.column(square.column)
            .get(usize::from(square.row))
            .copied()
    }

    /// Where a letter dropped into a column would land.
    pub fn landing(&self, column: u8) -> Option<Square> {
        let row = self.column(column).len() as u8;
        (column < SIZE && row < SIZE).then_some(Square { column, row })
    }

    /// How many squares have no letter.
    pub fn free_squares(&self) -> u8 {
        self.0
            .iter()
            .map(|letters| SIZE - letters.len() as u8)
            .sum()
    }

    /// Puts a letter on a square of a column that has room, and lifts any that are in its way.
    pub fn insert(&mut self, square: Square, letter: u8) {
        self.0[usize::from(square.column)]
            .insert(square.row.into(), letter)
            .ok();
    }

    /// Takes letters away, and lets those above them fall.
    pub fn remove(&mut self, squares: &Squares) {
        for (letters, &rows) in self.0.iter_mut().zip(&squares.0) {
            for row in (0..letters.len()).rev().filter(|row| rows >> row & 1 != 0) {
                letters.remove(row);
            }
        }
    }
}

impl Stored for Square {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.up_to(&mut self.column, SIZE - 1);
        codec.up_to(&mut self.row, SIZE - 1);
    }
}

impl Stored for Grid {
    fn transfer(&mut self, codec: &mut Codec) {
        self.0
            .iter_mut()
            .for_each(|letters| codec.byte_list(letters));
    }
}
