//! The picture of a tile.

use embedded_graphics::prelude::Point;
use palm::Text;
use palm::canvas::{Canvas, Ink, rectangle};

use crate::resources::wordtris::art;
use crate::shell::layout::draw_digits;
use crate::words::glyph;

/// The width of a square, with its gap.
pub const WIDTH: u8 = 24;
/// The height of a square, with its gap.
pub const HEIGHT: u8 = 21;

/// The frames of [`art::SQUARES`].
pub enum Face {
    Plain,
    Lit,
    Cursor,
}

/// Marks a square that has no letter.
pub fn draw_dot(canvas: &mut Canvas, Point { x, y }: Point) {
    canvas.fill(&rectangle(x + 10, y + 9, 2, 2), Ink::Black);
}

pub fn draw_face(canvas: &mut Canvas, face: Face, top_left: Point) {
    canvas.draw(art::SQUARES.frame(face as u8), top_left, Ink::Black);
}

pub fn draw(canvas: &mut Canvas, letter: u8, value: u16, top_left: Point, lit: bool) {
    draw_face(canvas, if lit { Face::Lit } else { Face::Plain }, top_left);
    let (x, y) = (top_left.x as i16, top_left.y as i16);
    canvas.flip(glyph(letter).words(), x + 2, y + 1);
    draw_digits(
        canvas,
        &art::VALUES,
        Text::new().number(value.into()),
        x + 21,
        y + 12,
    );
}
