//! A Behexed player. It always takes the swap that a hint would give.

use embedded_graphics::prelude::Point;
use games::behexed::rules::{Rules, Swap, best_swap};
use games::behexed::screen::layout::Layout;
use games::hex::Cell;

/// The swap to make next, unless there is none.
pub fn next_swap(game: &Rules) -> Option<Swap> {
    best_swap(game.board())
}

/// Where to tap a cell.
pub fn tap_for(game: &Rules, turned: bool, cell: Cell) -> Point {
    Layout::new(game.board().side(), turned)
        .bounds(cell)
        .center()
}
