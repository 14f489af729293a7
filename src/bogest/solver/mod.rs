//! Finds every word of a board, in alphabetical order, without storing any.
//!
//! The solver walks the dictionary, not the board. For each prefix it keeps the set of squares on
//! which that prefix can end, so it visits a prefix once however many paths spell it. The sets do
//! not say which path used which square, so the few words that may use one twice are traced.
//!
//! ```
//! use dictionary::english;
//! use games::bogest::solver::{Board, Solver};
//!
//! let dictionary = english::dictionary("act cat cats tact");
//! let board = Board::new(english::spell("CATSXXXXXXXXXXXX").try_into().unwrap());
//!
//! let mut solver = Solver::new(&board);
//! let mut points = 0;
//! while let Ok(Some(found)) = nb::block!(solver.next_word(&dictionary)) {
//!     points += found.points();
//! }
//! assert_eq!(points, 1 + 2);
//! ```

mod board;
#[cfg(test)]
mod tests;
mod trace;

use core::convert::Infallible;

use dictionary::{Branches, Dictionary, Graph, MAX_WORD_LENGTH, Prefix, Records};

pub use board::{Board, SQUARES, Squares, neighbours};
pub use trace::Path;
use trace::Trace;

/// The fewest letters in a word.
pub const MIN_WORD_LENGTH: usize = 3;

/// Steps between two chances to look at the pen.
const STEPS_PER_SLICE: u8 = 64;

/// What a word of `length` letters scores.
pub fn points(length: usize) -> u16 {
    length.saturating_sub(MIN_WORD_LENGTH - 1) as u16
}

/// A word on the board. [`Solver::word`] has its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// How many letters it has.
    pub length: u8,
    /// Whether most people know it.
    pub familiar: bool,
}

impl Found {
    /// What the word scores.
    pub fn points(self) -> u16 {
        points(self.length.into())
    }
}

/// A prefix that can be spelled, and the ways on from it.
#[derive(Clone, Copy, Default)]
struct Frame {
    branches: Branches,
    /// The letters still to try, as a bit each.
    wanted: u32,
    /// Where the next letter can lie.
    near: Squares,
    /// The squares that every path uses.
    used: Squares,
    /// The squares that any path uses, or all squares once one may have been used twice.
    touched: Squares,
    length: u8,
}

/// A search of one board. Use one dictionary from start to end.
#[derive(Clone)]
pub struct Solver {
    board: Board,
    /// For each row and each set of its squares, their letters as a bit each.
    letters_by_row: [[u32; 16]; 4],
    /// A frame for each square of the prefix, after one for the empty prefix.
    frames: [Frame; SQUARES],
    depth: u8,
    letters: [u8; MAX_WORD_LENGTH],
    latest: Found,
    /// Whether `latest` still has to be traced.
    in_doubt: bool,
    trace: Trace,
    steps_left: u8,
}

impl Solver {
    /// A search that starts before the first word.
    pub fn new(board: &Board) -> Self {
        let mut solver = Self {
            board: board.clone(),
            letters_by_row: Default::default(),
            frames: Default::default(),
            depth: 0,
            letters: Default::default(),
            latest: Found {
                length: 0,
                familiar: false,
            },
            in_doubt: false,
            trace: Trace::default(),
            steps_left: 0,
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
        solver.rewind();
        solver
    }

    /// The board that is searched.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Goes back to before the first word.
    pub fn rewind(&mut self) {
        self.frames[0] = Frame {
            wanted: self.letters_on(Squares::MAX),
            near: Squares::MAX,
            ..Frame::default()
        };
        self.depth = 0;
        self.in_doubt = false;
        self.steps_left = STEPS_PER_SLICE;
    }

    /// Goes to just after `word`, which need not be a word, in a step for each of its letters.
    /// With the last word of a page, this starts the next.
    pub fn resume_after(&mut self, dictionary: &Dictionary<impl Records>, word: &[u8]) {
        self.rewind();
        let Some(graph) = dictionary.graph() else {
            return;
        };
        loop {
            let depth = self.depth;
            let frame = &mut self.frames[usize::from(depth) % SQUARES];
            let Some(&[letter, ref rest @ ..]) = word.get(frame.length.into()..) else {
                return;
            };
            let bit = 1u32.checked_shl(letter.into()).unwrap_or(0);
            frame.wanted &= bit.wrapping_neg();
            if let Some(second) = self.board.second_letter(letter) {
                match rest.first() {
                    Some(&next) if next == second => {}
                    Some(&next) if next > second => frame.wanted &= !bit,
                    _ => return,
                }
            }
            if frame.wanted & bit == 0 {
                return;
            }
            self.step(&graph);
            self.in_doubt = false;
            if self.depth == depth {
                return;
            }
        }
    }

    /// The next word, or none after the last. However many words a slice of work finds,
    /// it ends with `WouldBlock`, so a caller can take words until then.
    pub fn next_word(
        &mut self,
        dictionary: &Dictionary<impl Records>,
    ) -> nb::Result<Option<Found>, Infallible> {
        let Some(graph) = dictionary.graph() else {
            return Ok(None);
        };
        while self.steps_left > 0 {
            self.steps_left -= 1;
            if self.in_doubt {
                let Ok(has_path) = self.trace.advance() else {
                    continue;
                };
                self.in_doubt = false;
                if has_path {
                    return Ok(Some(self.latest));
                }
            }
            while self.frames[usize::from(self.depth) % SQUARES].wanted == 0 {
                let Some(parent) = self.depth.checked_sub(1) else {
                    return Ok(None);
                };
                self.depth = parent;
            }
            if self.step(&graph) {
                return Ok(Some(self.latest));
            }
        }
        self.steps_left = STEPS_PER_SLICE;
        Err(nb::Error::WouldBlock)
    }

    /// The letters of the word that [`next_word`](Self::next_word) has just given.
    pub fn word(&self) -> &[u8] {
        self.letters
            .get(..self.latest.length.into())
            .unwrap_or_default()
    }

    /// Tries the top frame's next letter, and tells whether that surely makes a word.
    #[inline(never)]
    fn step(&mut self, graph: &Graph<impl Records>) -> bool {
        let frame = &mut self.frames[usize::from(self.depth) % SQUARES];
        let letter = frame.wanted.trailing_zeros() as u8;
        frame.wanted &= frame.wanted.wrapping_sub(1);
        let mut length = frame.length;
        let mut prefix = if length == 0 {
            graph.first(letter)
        } else {
            graph.follow(&mut frame.branches, letter)
        };
        let ends = frame.near & self.board.squares_of(letter);
        let used = if ends & ends.wrapping_sub(1) == 0 {
            frame.used | ends
        } else {
            frame.used
        };
        let touched = if frame.touched & ends == 0 {
            frame.touched | ends
        } else {
            Squares::MAX
        };

        let mut append = |letter| {
            *self.letters.get_mut(usize::from(length))? = letter;
            length += 1;
            Some(())
        };
        prefix = append(letter).and(prefix);
        if let Some(second) = self.board.second_letter(letter) {
            prefix = append(second)
                .and(prefix)
                .and_then(|prefix| graph.step(prefix, second));
        }
        let Some(prefix) = prefix else { return false };

        if prefix.continues() {
            self.descend(
                graph,
                prefix,
                Frame {
                    near: neighbours(ends) & !used,
                    used,
                    touched,
                    length,
                    ..Frame::default()
                },
            );
        }
        if !prefix.is_word() || usize::from(length) < MIN_WORD_LENGTH {
            return false;
        }
        self.latest = Found {
            length,
            familiar: prefix.is_familiar(),
        };
        if touched == Squares::MAX {
            self.in_doubt = true;
            self.trace.start(
                &self.board,
                self.letters.get(..length.into()).unwrap_or_default(),
            );
        }
        !self.in_doubt
    }

    #[inline(always)]
    fn descend(&mut self, graph: &Graph<impl Records>, prefix: Prefix, frame: Frame) {
        let branches = graph.branches(prefix);
        let wanted = branches.letters() & self.letters_on(frame.near);
        if wanted != 0
            && let Some(next) = self.frames.get_mut(usize::from(self.depth) + 1)
        {
            *next = Frame {
                branches,
                wanted,
                ..frame
            };
            self.depth += 1;
        }
    }

    #[inline(always)]
    fn letters_on(&self, squares: Squares) -> u32 {
        let row = |row: usize| self.letters_by_row[row][usize::from(squares >> (4 * row) & 15)];
        row(0) | row(1) | row(2) | row(3)
    }
}
