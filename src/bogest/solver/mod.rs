//! Finds every word of a board, in alphabetical order, without storing any.
//!
//! The solver walks the dictionary, not the board. For each prefix it keeps the set of squares on
//! which that prefix can end, so it visits a prefix once however many paths spell it. The sets do
//! not say which path used which square, so the few words that may use one twice are traced.
//! Between slices it remembers only the last prefix, and walks down to that again.
//!
//! ```
//! use core::ops::ControlFlow;
//! use dictionary::english;
//! use games::bogest::solver::{Board, Solver};
//!
//! let dictionary = english::dictionary("act cat cats tact");
//! let board = Board::new(english::spell("CATSXXXXXXXXXXXX").try_into().unwrap());
//!
//! let mut solver = Solver::new(&board);
//! let mut points = 0;
//! let _ = nb::block!(solver.run(&dictionary, &mut |found, _letters| {
//!     points += found.points();
//!     ControlFlow::Continue(())
//! }));
//! assert_eq!(points, 1 + 2);
//! ```

mod board;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

use core::convert::Infallible;
use core::ops::ControlFlow;

use dictionary::{Dictionary, MAX_WORD_LENGTH, Records, Usage};

pub use board::{Board, SQUARES, Squares, neighbours};
pub use trace::Path;
use trace::Trace;
use walk::Walk;

/// The fewest letters in a word.
pub const MIN_WORD_LENGTH: usize = 3;

/// What a word of `length` letters scores.
pub fn points(length: usize) -> u16 {
    length.saturating_sub(MIN_WORD_LENGTH - 1) as u16
}

/// A word on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// How many letters it has.
    pub length: u8,
    /// Who uses it.
    pub usage: Usage,
}

impl Found {
    /// What the word scores.
    pub fn points(self) -> u16 {
        points(self.length.into())
    }
}

/// Is given each word and its letters, and can end the slice.
pub type Visitor<'a> = dyn FnMut(Found, &[u8]) -> ControlFlow<()> + 'a;

/// A search of one board. Use one dictionary from start to end.
#[derive(Clone)]
pub struct Solver {
    board: Board,
    /// For each row and each set of its squares, their letters as a bit each.
    letters_by_row: [[u32; 16]; 4],
    /// The search goes on after the first `place` of these letters.
    letters: [u8; MAX_WORD_LENGTH],
    place: u8,
    /// The word that is being traced.
    in_doubt: Option<Found>,
    trace: Trace,
    finished: bool,
}

impl Solver {
    /// A search that starts before the first word.
    pub fn new(board: &Board) -> Self {
        let mut solver = Self {
            board: board.clone(),
            letters_by_row: Default::default(),
            letters: Default::default(),
            place: 0,
            in_doubt: None,
            trace: Trace::default(),
            finished: false,
        };
        for (sets, row) in solver
            .letters_by_row
            .iter_mut()
            .zip(board.letters().as_chunks::<4>().0)
        {
            for (column, &letter) in row.iter().enumerate() {
                let bit = 1u32.checked_shl(letter.into()).unwrap_or(0);
                for without in 0..1 << column {
                    sets[(without | 1 << column) % 16] = sets[without % 16] | bit;
                }
            }
        }
        solver
    }

    /// Gives `visitor` the words that one slice of work finds. Blocks until there are no more.
    pub fn run(
        &mut self,
        dictionary: &Dictionary<impl Records>,
        visitor: &mut Visitor,
    ) -> nb::Result<(), Infallible> {
        if !self.finished {
            self.finished = dictionary
                .graph()
                .is_none_or(|graph| Walk::slice(self, graph, visitor).is_continue());
        }
        if self.finished {
            Ok(())
        } else {
            Err(nb::Error::WouldBlock)
        }
    }

    /// The prefix at which the last slice ended.
    fn word(&self) -> &[u8] {
        self.letters.get(..self.place.into()).unwrap_or_default()
    }

    fn doubt(&mut self, found: Found) {
        self.in_doubt = Some(found);
        self.trace.start(
            &self.board,
            self.letters.get(..found.length.into()).unwrap_or_default(),
        );
    }

    #[inline(always)]
    fn letters_on(&self, squares: Squares) -> u32 {
        let row = |row: usize| self.letters_by_row[row][usize::from(squares >> (4 * row) & 15)];
        row(0) | row(1) | row(2) | row(3)
    }
}
