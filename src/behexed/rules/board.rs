//! Dealing a board, shuffling it, and searching it for swaps.

use super::sequences::points_through;
use crate::hex::{Cell, Grid, Step};
use crate::random::Random;

/// How many kinds of icon a board of this side holds.
pub const fn kinds(side: u8) -> u8 {
    side + 2
}

pub(super) fn random_icon(side: u8, random: &mut Random) -> u8 {
    random.below(kinds(side).into()) as u8
}

/// Fills a board so that it has no sequence and at least one swap.
pub(super) fn deal(board: &mut Grid, random: &mut Random) {
    let side = board.side();
    // A kind that is never dealt keeps the cells still to fill from matching a dealt one.
    for column in 0..side {
        board.column_mut(column).fill(kinds(side));
    }
    for cell in board.cells() {
        loop {
            board.set(cell, random_icon(side, random));
            if points_through(board, cell) == 0 {
                break;
            }
        }
    }
    while best_swap(board).is_none() {
        shuffle(board, random);
    }
}

/// Shuffles the icons of a board at rest, without making a sequence.
pub(super) fn shuffle(board: &mut Grid, random: &mut Random) {
    let side = u16::from(board.side());
    for cell in board.cells() {
        let other = Cell::at(random.below(side) as u8, random.below(side) as u8);
        board.exchange(cell, other);
        if points_through(board, cell) > 0 || points_through(board, other) > 0 {
            board.exchange(cell, other);
        }
    }
}

/// A swap that makes a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The icon that moves into the sequence.
    pub from: Cell,
    /// The neighbour that it changes places with.
    pub to: Cell,
    /// What the sequences in view are then worth.
    pub points: u16,
}

impl Swap {
    fn beats(self, other: Self) -> bool {
        let reading_order = |swap: Self| {
            let (column, row) = swap.from.position();
            (row, column)
        };
        self.points > other.points
            || self.points == other.points && reading_order(self) < reading_order(other)
    }
}

/// The swap that scores most on a board at rest; of equals, the first icon in reading order.
pub fn best_swap(board: &Grid) -> Option<Swap> {
    // Every sequence that a swap can make holds two equal icons already.
    let mut search = Search {
        board: board.clone(),
        best: None,
    };
    board.find_pairs::<1>(|first, axis| search.extend(first, axis));
    board.find_pairs::<2>(|first, axis| search.bridge(first, axis));
    search.best
}

struct Search {
    /// A copy, to try swaps on.
    board: Grid,
    best: Option<Swap>,
}

impl Search {
    /// Tries to add a third icon at either end of two.
    fn extend(&mut self, first: Cell, axis: Step) {
        let second = first.step(axis);
        self.bring(first.step(axis.reversed()), first, second);
        self.bring(second.step(axis), first, second);
    }

    /// Tries to fill the gap between two icons, or to close a ring round it.
    fn bridge(&mut self, first: Cell, axis: Step) {
        let gap = first.step(axis);
        let last = gap.step(axis);
        if self.bring(gap, first, last) == 3 {
            for &step in &Step::AROUND {
                self.bring(gap.step(step), first, last);
            }
        }
    }

    /// Tries moving into `to` each neighbour that matches two icons which stay, and counts those.
    fn bring(&mut self, to: Cell, one: Cell, other: Cell) -> u8 {
        let kind = self.board.get(one);
        let mut tried = 0;
        if self.board.contains(to) {
            for &step in &Step::AROUND {
                let from = to.step(step);
                if self.board.get(from) == kind && from != one && from != other {
                    self.try_swap(from, to);
                    tried += 1;
                }
            }
        }
        tried
    }

    // Never inlined: it is rarely called, and would crowd its caller's loop out of the registers.
    #[inline(never)]
    fn try_swap(&mut self, from: Cell, to: Cell) {
        self.board.exchange(from, to);
        let made = points_through(&self.board, to);
        let swap = Swap {
            from,
            to,
            points: made + points_through(&self.board, from),
        };
        if made > 0 && self.best.is_none_or(|best| swap.beats(best)) {
            self.best = Some(swap);
        }
        self.board.exchange(from, to);
    }
}
