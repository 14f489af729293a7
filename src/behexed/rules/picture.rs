//! Positions written as text, for the tests of the rules and of the built app.

use super::{CLASSIC_SIDE, Rules, kinds};
use crate::hex::Grid;

/// Swapping (3, 4) left makes three in column 2. Swapping (3, 5) left as well makes five.
pub const THREE_THEN_FIVE: [&str; 7] = [
    "", "", ". . A .", ". . A .", ". . . A", ". . . A", ". . A .",
];

/// A board from its rows; odd columns are understood to sit half a cell lower.
///
/// `A` and `B` are two kinds of icon. Dots, and the cells not written, hold other kinds in a
/// pattern that has no sequence and no swap of its own.
pub fn board(side: u8, rows: &[&str]) -> Grid {
    let mut board = Grid::new(side);
    for cell in board.cells() {
        let (column, row) = cell.position();
        let written = rows
            .get(usize::from(row))
            .and_then(|text| text.split(' ').nth(column.into()));
        let kind = match written {
            Some("A") => kinds(side) - 1,
            Some("B") => kinds(side) - 2,
            // Equal icons are then never less than three steps apart.
            _ => (row + 3 * column - column / 2) % 7,
        };
        board.set(cell, kind);
    }
    board
}

/// A game at rest on a [`board`], which is 8 by 8 unless there are more rows.
pub fn game(rows: &[&str]) -> Rules {
    let side = CLASSIC_SIDE.max(rows.len() as u8);
    Rules {
        board: board(side, rows),
        ..Rules::new(1, side, false)
    }
}
