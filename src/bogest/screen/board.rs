//! The cubes and their frame.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm::Platform;
use palm::canvas::{Canvas, Ink, rectangle};

use crate::bogest::solver::{SQUARES, Squares};
use crate::resources::bogest::{art, play};
use crate::words::glyph;

const PITCH: u8 = 24;
const GRID: Point = Point::new(play::BOARD.top_left.x + 8, play::BOARD.top_left.y + 8);
/// A dragging pen passes this much of a square's edge untouched, so that it can go diagonally.
const DRAG_MARGIN: u8 = 4;

/// How the cubes look.
pub struct Cubes<'a> {
    pub letters: &'a [u8; SQUARES],
    pub qu: bool,
    pub marks: Marks,
}

/// What can change about them during a round.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub lit: Squares,
    pub blank: Squares,
    pub focus: Squares,
}

/// The middle of a square.
pub fn centre_of(square: u8) -> Point {
    corner(square) + Point::new_equal((PITCH / 2).into())
}

/// The square under the pen.
pub fn square_at(point: Point, dragging: bool) -> Option<u8> {
    let margin = if dragging { DRAG_MARGIN } else { 0 };
    let along = |offset: i32| {
        let offset = u8::try_from(offset)
            .ok()
            .filter(|&offset| offset < 4 * PITCH)?;
        (margin..PITCH - margin)
            .contains(&(offset % PITCH))
            .then_some(offset / PITCH)
    };
    Some(along(point.y - GRID.y)? * 4 + along(point.x - GRID.x)?)
}

fn corner(square: u8) -> Point {
    GRID + Point::new((square % 4 * PITCH).into(), (square / 4 * PITCH).into())
}

/// The part of a cube that turns black when it is lit.
fn face(square: u8) -> Rectangle {
    let Point { x, y } = corner(square);
    rectangle(x + 3, y + 3, 18, 18)
}

impl Cubes<'_> {
    /// Draws the whole board, with the squares of `path` linked.
    pub fn paint_all(&self, os: impl Platform, path: &[u8]) {
        /// Its four sides, and their rounded ends.
        static FRAME: [[u8; 4]; 8] = [
            [3, 1, 107, 5],
            [3, 107, 107, 5],
            [1, 3, 5, 107],
            [107, 3, 5, 107],
            [2, 2, 5, 5],
            [106, 2, 5, 5],
            [2, 106, 5, 5],
            [106, 106, 5, 5],
        ];
        os.paint(&play::BOARD, |canvas| {
            for &[x, y, width, height] in &FRAME {
                let y = play::BOARD.top_left.y + i32::from(y);
                canvas.fill(
                    &rectangle(x.into(), y, width.into(), height.into()),
                    Ink::Black,
                );
            }
            for square in 0..SQUARES as u8 {
                canvas.draw(art::CUBE, corner(square) + Point::new(2, 2), Ink::Black);
                self.draw_face(canvas, square);
            }
            for link in path.windows(2) {
                // Squares 1, 3, 4 and 5 apart have a picture each.
                let picture = art::LINKS.frame(link[0].abs_diff(link[1]).saturating_sub(2));
                let Point { x, y } = corner(link[0]) + corner(link[1]);
                canvas.draw(picture, Point::new((x >> 1) + 8, (y >> 1) + 8), Ink::Black);
            }
        });
    }

    /// Draws the cubes whose marks are not as they were `drawn`.
    pub fn paint_changes(&self, os: impl Platform, drawn: Marks) {
        let mut redrawn = (drawn.blank ^ self.marks.blank) | (drawn.focus ^ self.marks.focus);
        let mut inverted = drawn.lit ^ self.marks.lit;
        let mut square = 0;
        while redrawn | inverted != 0 {
            if redrawn & 1 != 0 {
                os.paint(&face(square), |canvas| self.draw_face(canvas, square));
            } else if inverted & 1 != 0 {
                os.invert(&face(square));
            }
            redrawn >>= 1;
            inverted >>= 1;
            square += 1;
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, square: u8) {
        let face = face(square);
        let letter = self.letters[usize::from(square) % SQUARES];
        let Point { x, y } = face.top_left;
        let bit = 1 << square;
        if self.marks.blank & bit == 0 {
            let is_qu = self.qu && letter == b'Q';
            canvas.draw(
                glyph(letter),
                Point::new(if is_qu { x } else { x + 3 }, y + 1),
                Ink::Black,
            );
            if is_qu {
                canvas.draw(art::SMALL_U, Point::new(x + 12, y + 8), Ink::Black);
            }
        }
        if self.marks.focus & bit != 0 {
            canvas.draw(art::FOCUS, face.top_left, Ink::Black);
        }
        if self.marks.lit & bit != 0 {
            canvas.fill(&face, Ink::Invert);
        }
    }
}
