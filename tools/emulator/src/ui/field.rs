//! Text fields of one line.

use std::ops::Range;

use embedded_graphics::primitives::Rectangle;
use palm_abi::event::key;
use palm_resources::{Font, LINE_HEIGHT, overflow, text_width};

use super::display::{Ink, Painter, SQUARE};
use super::{parts, rectangle};
use crate::fault::Checked;
use crate::memory::{Access, Memory};

#[derive(Default)]
pub struct Field {
    pub text: Vec<u8>,
    /// The address of the app's copy of the text. It moves at each change, and is 0 before the first.
    pub address: u32,
    pub limit: usize,
    pub digits_only: bool,
    /// Empty for a plain cursor.
    pub selection: Range<usize>,
}

impl Field {
    pub fn select(&mut self, from: usize, to: usize) {
        let to = to.min(self.text.len());
        self.selection = from.min(to)..to;
    }

    /// Puts text in place of the selection, unless that would make it too long.
    pub fn insert(&mut self, text: &[u8], memory: &mut Memory) -> Checked<bool> {
        if self.text.len() - self.selection.len() + text.len() > self.limit {
            return Ok(false);
        }
        self.text
            .splice(self.selection.clone(), text.iter().copied());
        let cursor = self.selection.start + text.len();
        self.select(cursor, cursor);
        memory.free(self.address);
        self.address = memory.allocate(&[&self.text[..], &[0]].concat(), Access::Read)?;
        Ok(true)
    }

    pub fn type_key(&mut self, character: u16, memory: &mut Memory) -> Checked {
        let Range { start, end } = self.selection;
        match (character, u8::try_from(character)) {
            (key::LEFT, _) => self.select(start, start.saturating_sub(1)),
            (key::RIGHT, _) => self.select(end + 1, end + 1),
            (key::BACKSPACE, _) => {
                self.select(start.saturating_sub(usize::from(start == end)), end);
                self.insert(&[], memory)?;
            }
            (_, Ok(byte @ b' '..)) if !self.digits_only || byte.is_ascii_digit() => {
                self.insert(&[byte], memory)?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn place_cursor(&mut self, pixels_in: i32, font: Font) {
        let cursor = overflow(&self.text, font, pixels_in).unwrap_or(self.text.len());
        self.select(cursor, cursor);
    }

    pub fn draw(&self, painter: &mut Painter, bounds: Rectangle, font: Font, focused: bool) {
        let [x, y, width, _] = parts(bounds);
        let Range { start, end } = self.selection;
        let span = |from: usize, to: usize| text_width(font, &self.text[from.min(to)..to]);
        // The text scrolls to keep the cursor in view.
        let first = (0..end)
            .find(|&first| span(first, end) < width)
            .unwrap_or(end);
        let shown = &self.text[first..];
        let fitting = overflow(shown, font, width).unwrap_or(shown.len());
        painter.erase(bounds);
        painter.dotted_line(x, y + LINE_HEIGHT - 1, width);
        painter.text(&shown[..fitting], font, x, y, Ink::Black);
        if focused {
            let mark = rectangle(
                x + span(first, start),
                y,
                span(start.max(first), end).max(1),
                LINE_HEIGHT,
            );
            painter.fill(mark, SQUARE, Ink::Invert);
        }
    }
}
