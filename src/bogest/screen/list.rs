//! The list of words beside the board, and its arrows.

use embedded_graphics::prelude::Point;
use palm::canvas::{Ink, rectangle};
use palm::{Font, Platform, Text};

use crate::bogest::listing::{Listing, ROWS};
use crate::resources::bogest::{art, play};
use crate::shell::Drawn;
use crate::shell::layout::Lines;
use crate::words::CASE_BIT;

const ROW_HEIGHT: u16 = Font::HEIGHT as u16;

/// The list as it is on the screen.
#[derive(Default)]
pub struct ListView {
    /// The listing's revision when the page was last whole, and that of each row.
    page: Drawn<u16>,
    rows: [Drawn<u16>; ROWS as usize],
    has_up_arrow: Drawn<bool>,
    has_down_arrow: Drawn<bool>,
}

impl ListView {
    /// Paints one row that has changed, and returns whether there was one.
    pub fn update(&mut self, os: impl Platform, listing: &Listing) -> bool {
        if self.page.get() != Some(&listing.revision) {
            for (row, (drawn, &revision)) in
                (0..).zip(self.rows.iter_mut().zip(&listing.changed_at))
            {
                if drawn.changes_to(revision) {
                    paint_row(os, listing, row);
                    return true;
                }
            }
            self.page.replace(listing.revision);
        }

        let has_up = listing.cursor >= ROWS;
        let has_down = listing.first() + ROWS < listing.total.0;
        if self.has_up_arrow.changes_to(has_up) | self.has_down_arrow.changes_to(has_down) {
            os.paint(&play::ARROWS, |canvas| {
                let Point { x, y } = play::ARROWS.top_left;
                if has_up {
                    canvas.draw(art::UP, Point::new(x + 7, y + 3), Ink::Black);
                }
                if has_down {
                    canvas.draw(art::DOWN, Point::new(x + 30, y + 3), Ink::Black);
                }
            });
        }
        false
    }
}

fn paint_row(os: impl Platform, listing: &Listing, row: u16) {
    let mut word = Text::new();
    for &letter in listing.rows[usize::from(row)].iter() {
        word.push(letter | CASE_BIT);
    }
    let Point { x, y } = play::LIST.top_left;
    let area = rectangle(
        x,
        y + i32::from(row * ROW_HEIGHT),
        play::LIST.size.width,
        Font::HEIGHT,
    );
    let mut line = Lines::new(os, &area, Font::Standard);
    line.left(2, &word);
    if row == listing.row() && !word.is_empty() {
        line.highlight();
    }
}

/// The row of the list under the pen. The arrows are the row after the last.
pub fn row_at(point: Point) -> Option<u16> {
    let row = u16::try_from(point.y - play::LIST.top_left.y).ok()? / ROW_HEIGHT;
    (point.x >= play::LIST.top_left.x && row <= ROWS).then_some(row)
}
