//! Lists, whether on a form or popped up.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm_resources::{Font, LINE_HEIGHT, overflow};

use super::display::{Ink, Painter, SQUARE};
use super::{parts, rectangle};
use crate::fault::{Checked, require};
use crate::memory::Memory;

const ARROW_WIDTH: i32 = 8;
const INDENT: i32 = 2;

#[derive(Clone)]
pub struct List {
    /// The address of the pointers to the items' texts, which are read at each redraw.
    pub items: u32,
    pub count: i32,
    /// The selected item, or -1.
    pub selection: i32,
    /// The first item in view.
    pub top: i32,
}

fn rows(bounds: Rectangle) -> i32 {
    bounds.size.height as i32 / LINE_HEIGHT
}

impl List {
    /// The address of an item's text.
    pub fn text(&self, item: i32, memory: &Memory) -> Checked<u32> {
        require((0..self.count).contains(&item), "the list has no such item")?;
        memory.long(self.items.wrapping_add(4 * item as u32))
    }

    fn scroll_to(&mut self, top: i32, bounds: Rectangle) {
        self.top = top.min(self.count - rows(bounds)).max(0);
    }

    pub fn scroll_to_selection(&mut self, bounds: Rectangle) {
        if self.selection >= 0 && !(self.top..self.top + rows(bounds)).contains(&self.selection) {
            self.scroll_to(self.selection, bounds);
        }
    }

    /// Scrolls by one row less than a page. `direction` is -1 for up and 1 for down.
    pub fn page(&mut self, direction: i32, bounds: Rectangle) {
        self.scroll_to(self.top + direction * (rows(bounds) - 1).max(1), bounds);
    }

    /// The direction of the scroll arrow at the end of a row, if it has one.
    fn arrow(&self, row: i32, bounds: Rectangle) -> Option<i32> {
        let more_below = self.top + rows(bounds) < self.count;
        match row {
            0 if self.top > 0 => Some(-1),
            _ => (row == rows(bounds) - 1 && more_below).then_some(1),
        }
    }

    pub fn arrow_at(&self, at: Point, bounds: Rectangle) -> Option<i32> {
        let [x, y, width, _] = parts(bounds);
        (self.arrow((at.y - y) / LINE_HEIGHT, bounds)).filter(|_| at.x >= x + width - ARROW_WIDTH)
    }

    pub fn item_at(&self, at: Point, bounds: Rectangle) -> Option<i32> {
        let item = self.top + (at.y - bounds.top_left.y) / LINE_HEIGHT;
        (bounds.contains(at) && item < self.count).then_some(item)
    }

    /// Inverts the selected row, if it is in view.
    pub fn invert_selection(&self, painter: &mut Painter, bounds: Rectangle) {
        let row = self.selection - self.top;
        if (0..rows(bounds).min(self.count - self.top)).contains(&row) {
            painter.fill(self.text_area(row, bounds), SQUARE, Ink::Invert);
        }
    }

    fn text_area(&self, row: i32, bounds: Rectangle) -> Rectangle {
        let [x, y, width, _] = parts(bounds);
        let arrow = self.arrow(row, bounds).map_or(0, |_| ARROW_WIDTH);
        rectangle(x, y + row * LINE_HEIGHT, width - arrow, LINE_HEIGHT)
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        bounds: Rectangle,
        font: Font,
        memory: &Memory,
    ) -> Checked {
        for (row, item) in (0..rows(bounds)).zip(self.top..self.count) {
            let [x, y, width, _] = parts(self.text_area(row, bounds));
            let text = memory.string(self.text(item, memory)?)?;
            let fitting = overflow(text, font, width - INDENT).unwrap_or(text.len());
            painter.text(&text[..fitting], font, x + INDENT, y, Ink::Black);
            if let Some(direction) = self.arrow(row, bounds) {
                painter.symbol(
                    if direction < 0 { '↑' } else { '↓' },
                    x + width,
                    y,
                    Ink::Black,
                );
            }
        }
        self.invert_selection(painter, bounds);
        Ok(())
    }
}
