//! The play screen.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm::canvas::{Ink, rectangle};
use palm::{Platform, Text};

use super::rules::{Rules, SQUARES};
use crate::resources::template::play::{BOARD, SCORE};
use crate::shell::Drawn;
use crate::shell::layout::paint_counter;

const COLUMNS: u8 = 3;
const SIDE: u8 = BOARD.size.width as u8 / COLUMNS;

/// What is on the screen. The shell resets it whenever the screen is lost.
#[derive(Default)]
pub struct View {
    is_lit: [Drawn<bool>; SQUARES as usize],
    score: Drawn<u32>,
}

impl View {
    /// Paints what differs from `rules`.
    pub fn update(&mut self, os: impl Platform, rules: &Rules) {
        for (square, drawn) in (0..).zip(&mut self.is_lit) {
            let is_lit = square == rules.lit;
            if drawn.changes_to(is_lit) {
                paint_square(os, &bounds(square), is_lit);
            }
        }
        if self.score.changes_to(rules.score) {
            paint_counter(os, &SCORE, Text::new().number(rules.score));
        }
    }
}

/// Where a square is. They are numbered in reading order.
pub fn bounds(square: u8) -> Rectangle {
    let x = BOARD.top_left.x + i32::from(square % COLUMNS * SIDE);
    let y = BOARD.top_left.y + i32::from(square / COLUMNS * SIDE);
    rectangle(x, y, SIDE.into(), SIDE.into())
}

/// The square under the pen.
pub fn square_at(pen: Point) -> Option<u8> {
    (0..SQUARES).find(|&square| bounds(square).contains(pen))
}

fn paint_square(os: impl Platform, area: &Rectangle, is_lit: bool) {
    os.paint(area, |canvas| {
        canvas.fill(&area.offset(-2), Ink::Black);
        if !is_lit {
            canvas.fill(&area.offset(-3), Ink::White);
        }
    });
}
