//! Finding the squares that spell a word.

use core::convert::Infallible;

use super::board::{Board, SQUARES, Squares, neighbours};

/// The squares that spell a word, in order.
pub type Path = heapless::Vec<u8, SQUARES>;

impl Board {
    /// One way to spell `word` with touching squares, each used once. The word may be unfinished,
    /// but not between the Q and the U of one square.
    pub fn path_of(&self, word: &[u8]) -> Option<Path> {
        let mut trace = Trace::default();
        trace.start(self, word);
        let Ok(found) = nb::block!(trace.advance());
        let squares = trace.chosen.iter().take(trace.reach.len());
        found.then(|| {
            squares
                .map(|square| square.trailing_zeros() as u8)
                .collect()
        })
    }
}

/// A search for a path, from the word's end to its start, that can stop after any step.
#[derive(Clone, Default)]
pub(super) struct Trace {
    /// For each square of the word, where it can lie if squares may be used twice.
    reach: heapless::Vec<Squares, SQUARES>,
    /// For each square of the word, the places not tried yet, and the one being tried.
    untried: [Squares; SQUARES],
    chosen: [Squares; SQUARES],
    used: Squares,
    index: usize,
}

impl Trace {
    pub(super) fn start(&mut self, board: &Board, word: &[u8]) {
        self.reach.clear();
        self.used = 0;
        let mut near = Squares::MAX;
        let mut letters = word.iter().copied();
        while let Some(letter) = letters.next() {
            let reach = near & board.squares_of(letter);
            let whole = board
                .second_letter(letter)
                .is_none_or(|second| letters.next() == Some(second));
            if !whole || self.reach.push(reach).is_err() {
                self.reach.clear();
                break;
            }
            near = neighbours(reach);
        }
        // Spares the longest search of all: one letter typed more often than the board has it.
        let anywhere = self.reach.iter().fold(0, |all, reach| all | reach);
        if (anywhere.count_ones() as usize) < self.reach.len() {
            self.reach.clear();
        }
        self.index = self.reach.len().saturating_sub(1) % SQUARES;
        self.untried[self.index] = self.reach.last().copied().unwrap_or(0);
    }

    /// Takes one step, and tells whether there is a path once that is known.
    pub(super) fn advance(&mut self) -> nb::Result<bool, Infallible> {
        let index = self.index % SQUARES;
        let untried = self.untried[index];
        if untried == 0 {
            self.index += 1;
            if self.index >= self.reach.len() {
                return Ok(false);
            }
            self.used ^= self.chosen[self.index % SQUARES];
            return Err(nb::Error::WouldBlock);
        }
        let square = untried & untried.wrapping_neg();
        self.untried[index] ^= square;
        self.chosen[index] = square;
        self.used |= square;
        let Some(before) = index.checked_sub(1) else {
            return Ok(true);
        };
        self.untried[before] = self.reach[before] & neighbours(square) & !self.used;
        self.index = before;
        Err(nb::Error::WouldBlock)
    }
}
