//! The first screen.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm::Platform;
use palm::canvas::{Ink, rectangle};

use super::tile;
use crate::resources::wordtris::title;
use crate::shell::{Backdrop, Frame};

/// Each letter with its value and its place. The last is still falling.
const LOGO: [(u8, u8, u8, u8); 8] = [
    (b'W', 4, 20, 39),
    (b'O', 1, 44, 39),
    (b'R', 1, 68, 39),
    (b'D', 2, 92, 39),
    (b'T', 1, 44, 60),
    (b'R', 1, 68, 60),
    (b'I', 1, 92, 60),
    (b'S', 1, 116, 52),
];
static RULES: [Rectangle; 4] = [
    rectangle(14, 82, 132, 3),
    rectangle(121, 34, 1, 14),
    rectangle(127, 22, 1, 26),
    rectangle(133, 30, 1, 18),
];

pub fn draw<P: Platform>(frame: &Frame<P>) {
    if frame.backdrop != Backdrop::Current {
        frame.os.paint(&title::LOGO, |canvas| {
            for (index, &(letter, value, x, y)) in LOGO.iter().enumerate() {
                tile::draw(
                    canvas,
                    letter,
                    value.into(),
                    Point::new(x.into(), y.into()),
                    index >= 4,
                );
            }
            RULES.iter().for_each(|line| canvas.fill(line, Ink::Black));
        });
    }
}
