//! Drawing on the screen, which also records its cost in cycles and the visible text.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_resources::{Font, LINE_HEIGHT, text_width};

use super::font::{self, Glyph};
use super::{SCREEN, parts, rectangle};
use crate::{Screen, prices};

#[derive(Clone, Default)]
pub struct Display {
    pub screen: Screen,
    /// The text that is still visible.
    pub texts: Vec<(Rectangle, Vec<u8>)>,
    /// The cycles of drawing that have not yet been added to the clock.
    pub pending_cycles: u32,
}

/// The pixels and text of an area, saved before it was covered.
pub struct SavedArea {
    pub area: Rectangle,
    display: Display,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Black,
    White,
    Invert,
}

/// Rounded corners, as the inset of each row from a shape's top or bottom edge.
pub type Corners = &'static [i32];
pub const SQUARE: Corners = &[];
pub const BUTTON_CORNERS: Corners = &[2, 1];

/// A border, which lies outside the area that it frames.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    None,
    Square,
    Round,
    Bold,
    Dialog,
    SquareDialog,
    /// Thin, with a shadow.
    Popup,
}

impl Frame {
    /// The framed area together with the frame.
    pub fn around(self, area: Rectangle) -> Rectangle {
        match self {
            Self::None => area,
            Self::Square | Self::Round => area.offset(1),
            Self::Bold | Self::Dialog | Self::SquareDialog => area.offset(2),
            Self::Popup => Rectangle::new(area.offset(1).top_left, area.size + Size::new(3, 3)),
        }
    }
}

impl Display {
    /// Draws relative to a window, and only within it.
    pub fn within(&mut self, window: Rectangle) -> Painter<'_> {
        Painter {
            display: self,
            origin: window.top_left,
            clip: window.intersection(&SCREEN),
        }
    }

    pub fn save(&mut self, area: Rectangle) -> SavedArea {
        let area = area.intersection(&SCREEN);
        self.pending_cycles += prices::blit(area);
        SavedArea {
            area,
            display: self.clone(),
        }
    }

    pub fn restore(&mut self, SavedArea { area, display }: SavedArea) {
        let old = |at: Point| {
            display.screen.is_black(
                (area.top_left.x + at.x) as i16,
                (area.top_left.y + at.y) as i16,
            )
        };
        self.within(SCREEN).blit(area, old);
        let texts = display.texts.into_iter();
        self.texts
            .extend(texts.filter(|(place, _)| overlap(place, &area)));
    }
}

fn overlap(one: &Rectangle, other: &Rectangle) -> bool {
    !one.intersection(other).is_zero_sized()
}

pub struct Painter<'a> {
    display: &'a mut Display,
    origin: Point,
    clip: Rectangle,
}

impl Painter<'_> {
    fn on_screen(&self, area: Rectangle) -> Rectangle {
        area.translate(self.origin).intersection(&self.clip)
    }

    /// Sets each pixel from its place in `area` and its old colour.
    fn paint(&mut self, area: Rectangle, colour: impl Fn(Point, bool) -> bool) {
        let visible = self.on_screen(area);
        let corner = area.top_left + self.origin;
        for y in visible.rows() {
            let row = self.display.screen.row_mut(y as usize);
            for x in visible.columns() {
                row[x as usize] = colour(Point::new(x, y) - corner, row[x as usize]);
            }
        }
    }

    fn forget_text(&mut self, area: Rectangle) {
        let area = self.on_screen(area);
        self.display
            .texts
            .retain(|(place, _)| !overlap(place, &area));
    }

    fn shape(&mut self, area: Rectangle, corners: Corners, ink: Ink) {
        let [x, y, width, height] = parts(area);
        for row in 0..height {
            let cut = corners
                .get(row.min(height - 1 - row) as usize)
                .unwrap_or(&0);
            self.paint(
                rectangle(x + cut, y + row, width - 2 * cut, 1),
                |_, old| match ink {
                    Ink::Black => true,
                    Ink::White => false,
                    Ink::Invert => !old,
                },
            );
        }
    }

    pub fn fill(&mut self, area: Rectangle, corners: Corners, ink: Ink) {
        self.display.pending_cycles += prices::fill(self.on_screen(area));
        if ink != Ink::Invert {
            self.forget_text(area);
        }
        self.shape(area, corners, ink);
    }

    pub fn erase(&mut self, area: Rectangle) {
        self.fill(area, SQUARE, Ink::White);
    }

    /// Draws a frame, and clears what it surrounds.
    pub fn frame(&mut self, area: Rectangle, frame: Frame) {
        let (outer, inner, price): (Corners, Corners, _) = match frame {
            Frame::None => return self.erase(area),
            Frame::Square => (SQUARE, SQUARE, prices::SQUARE_FRAME),
            Frame::Round => (&[3, 1, 1], BUTTON_CORNERS, prices::ROUND_FRAME),
            Frame::Bold => (&[5, 3, 2, 1, 1], &[3, 2, 1], prices::ROUND_FRAME),
            Frame::Dialog => (&[2, 1], &[1], prices::DIALOG_FRAME),
            Frame::SquareDialog => (SQUARE, SQUARE, prices::SQUARE_DIALOG_FRAME),
            Frame::Popup => (&[1], SQUARE, prices::SQUARE_FRAME),
        };
        self.display.pending_cycles += price;
        self.shape(frame.around(area), outer, Ink::Black);
        self.fill(area, inner, Ink::White);
    }

    pub fn blit(&mut self, area: Rectangle, is_black: impl Fn(Point) -> bool) {
        self.display.pending_cycles += prices::blit(self.on_screen(area));
        self.forget_text(area);
        self.paint(area, |at, _| is_black(at));
    }

    pub fn dotted_line(&mut self, x: i32, y: i32, width: i32) {
        let line = rectangle(x, y, width, 1);
        self.display.pending_cycles += prices::fill(line);
        self.paint(line, |at, _| at.x % 2 == 0);
    }

    fn glyph(&mut self, glyph: &Glyph, x: i32, y: i32, ink: Ink) {
        for (row, y) in glyph.iter().zip(y..) {
            let area = rectangle(x, y, row.len() as i32, 1);
            self.paint(area, |at, old| {
                if row[at.x as usize] {
                    ink == Ink::Black
                } else {
                    old
                }
            });
        }
    }

    pub fn symbol(&mut self, character: char, x: i32, y: i32, ink: Ink) {
        self.display.pending_cycles += prices::text(1);
        self.glyph(font::symbol(character), x, y, ink);
    }

    /// Draws a line of text on a background of the other colour.
    pub fn text(&mut self, text: &[u8], font: Font, mut x: i32, y: i32, ink: Ink) {
        let area = rectangle(x, y, text_width(font, text), LINE_HEIGHT);
        self.display.pending_cycles += prices::text(text.len());
        self.forget_text(area);
        self.paint(area, |_, _| ink == Ink::White);
        for &byte in text {
            self.glyph(font::glyph(font, byte), x, y, ink);
            x += text_width(font, &[byte]);
        }
        let place = self.on_screen(area);
        if !place.is_zero_sized() {
            self.display.texts.push((place, text.to_vec()));
        }
    }

    pub fn centred_text(&mut self, text: &[u8], font: Font, area: Rectangle, ink: Ink) {
        let [x, y, width, height] = parts(area);
        let x = x + (width - text_width(font, text) + 1) / 2;
        self.text(text, font, x, y + (height - LINE_HEIGHT) / 2, ink);
    }
}
