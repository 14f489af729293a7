//! Dealing a board, stirring it, and searching it for swaps.

use super::sequences::points_through;
use crate::hex::{Cell, Grid, OUTSIDE, Step};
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
    for cell in board.cells() {
        board.set(cell, kinds(side));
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
        stir(board, random);
    }
}

/// Shuffles the icons of a board at rest, without making a sequence.
pub(super) fn stir(board: &mut Grid, random: &mut Random) {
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
///
/// Swaps are tried on the board itself, which ends up as it was.
pub fn best_swap(board: &mut Grid) -> Option<Swap> {
    let mut best: Option<Swap> = None;
    for to in board.cells() {
        // An icon can only make a sequence here if it leaves an equal one next door.
        let repeated = kinds_repeated_around(board, to);
        if repeated == 0 {
            continue;
        }
        for &step in &Step::AROUND {
            let from = to.step(step);
            if repeated & kind_bit(board.get(from)) == 0 {
                continue;
            }
            board.exchange(from, to);
            let made = points_through(board, to);
            if made > 0 {
                let points = made + points_through(board, from);
                let swap = Swap { from, to, points };
                if best.is_none_or(|best| swap.beats(best)) {
                    best = Some(swap);
                }
            }
            board.exchange(from, to);
        }
    }
    best
}

/// The set of kinds that two or more of a cell's neighbours hold.
fn kinds_repeated_around(board: &Grid, cell: Cell) -> u16 {
    let (mut seen, mut repeated) = (0, 0);
    for &step in &Step::AROUND {
        let kind = kind_bit(board.get(cell.step(step)));
        repeated |= seen & kind;
        seen |= kind;
    }
    repeated & !kind_bit(OUTSIDE)
}

fn kind_bit(kind: u8) -> u16 {
    1 << (kind % 16)
}
