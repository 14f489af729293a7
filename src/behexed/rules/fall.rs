//! What becomes of a board when its sequences explode.

use super::board::random_icon;
use super::sequences::Sequences;
use crate::hex::{Cell, Grid, MAX_SIDE, Step};
use crate::random::Random;

/// No kind of icon.
const EXPLODED: u8 = 0x80;

/// One explosion and the fall after it, worked out without touching the game.
#[derive(Clone, Debug)]
pub struct Fall {
    /// What explodes.
    pub sequences: Sequences,
    /// The board once everything has landed.
    pub landed: Grid,
    /// For each cell of `landed`, how many rows its icon fell.
    pub drops: Grid,
    /// The most rows that any icon fell.
    pub depth: u8,
    /// The generator, once the new icons are drawn from it.
    pub(super) random: Random,
}

impl Fall {
    pub(super) fn on(board: &Grid, random: Random) -> Self {
        let side = board.side();
        let mut fall = Self {
            sequences: Sequences::on(board),
            landed: board.clone(),
            drops: board.clone(),
            depth: 0,
            random,
        };
        for &cell in &fall.sequences.cells {
            fall.landed.set(cell, EXPLODED);
        }
        let mut gaps = [0; MAX_SIDE as usize];
        for (column, gap) in (0..side).zip(&mut gaps) {
            *gap = fall.close_up(Cell::at(column, side - 1));
            fall.depth = fall.depth.max(*gap);
        }
        // Whole rows are drawn, used or not, so that the icons waiting above one column do not
        // depend on what explodes in the others.
        for waiting_row in 0..fall.depth {
            for (column, &gap) in (0..side).zip(&gaps) {
                let kind = random_icon(side, &mut fall.random);
                if waiting_row < gap {
                    let cell = Cell::at(column, gap - 1 - waiting_row);
                    fall.landed.set(cell, kind);
                    fall.drops.set(cell, gap);
                }
            }
        }
        fall
    }

    /// Drops a column's icons over those that explode, and returns the gap left at its top.
    fn close_up(&mut self, bottom: Cell) -> u8 {
        let (mut from, mut to) = (bottom, bottom);
        let mut gap = 0;
        while self.landed.contains(from) {
            if self.landed.get(from) == EXPLODED {
                gap += 1;
            } else {
                self.landed.set(to, self.landed.get(from));
                self.drops.set(to, gap);
                to = to.step(Step::UP);
            }
            from = from.step(Step::UP);
        }
        gap
    }
}
