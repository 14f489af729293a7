//! Placing text, and the few things that every game draws.

use embedded_graphics::prelude::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;
use palm::canvas::{Canvas, Ink, Sheet, rectangle};
use palm::{Font, Platform, TICKS_PER_SECOND, Text};

use super::drawn::Drawn;
use crate::resources::shell::art;

const LINE: i32 = Font::HEIGHT as i32;

/// Lines of text, written from the top of an area down.
pub struct Lines<P> {
    os: P,
    left: i32,
    right: i32,
    top: i32,
    /// The font of what is written next.
    pub font: Font,
}

impl<P: Platform> Lines<P> {
    /// Erases `area` and starts at its top.
    pub fn new(os: P, area: &Rectangle, font: Font) -> Self {
        os.erase(area);
        Self::over(os, area, font)
    }

    /// Starts at the top of `area` without erasing it, for text that covers what was there.
    pub fn over(os: P, area: &Rectangle, font: Font) -> Self {
        let Point { x, y } = area.top_left;
        Self {
            os,
            left: x,
            right: x + area.size.width as i32,
            top: y,
            font,
        }
    }

    /// Writes on this line, starting `indent` pixels from the left.
    pub fn left(&mut self, indent: i32, text: &[u8]) -> &mut Self {
        self.os
            .draw_text(text, Point::new(self.left + indent, self.top), self.font);
        self
    }

    /// Writes on this line, ending `indent` pixels from the right.
    pub fn right(&mut self, indent: i32, text: &[u8]) -> &mut Self {
        self.left(self.room_beside(text) - indent, text)
    }

    /// Writes in the middle of this line.
    pub fn centre(&mut self, text: &[u8]) -> &mut Self {
        self.left(self.room_beside(text) >> 1, text)
    }

    /// Writes a label and its value at the two ends of this line, and moves down.
    pub fn row(&mut self, label: &[u8], value: &[u8]) -> &mut Self {
        self.left(0, label).right(0, value).down()
    }

    /// Swaps black and white on this line.
    pub fn highlight(&mut self) -> &mut Self {
        self.os.invert(&rectangle(
            self.left,
            self.top,
            (self.right - self.left) as u32,
            Font::HEIGHT,
        ));
        self
    }

    /// Moves to the next line.
    pub fn down(&mut self) -> &mut Self {
        self.top += LINE;
        self
    }

    /// Changes the font.
    pub fn font(&mut self, font: Font) -> &mut Self {
        self.font = font;
        self
    }

    fn room_beside(&self, text: &[u8]) -> i32 {
        self.right - self.left - self.os.text_width(text, self.font)
    }
}

/// Draws digits from a sheet that starts at 0, ending just left of `right`, in the opposite of
/// what is under them.
pub fn draw_digits(canvas: &mut Canvas, sheet: &Sheet, digits: &[u8], mut right: i16, top: i16) {
    for digit in digits.iter().rev() {
        right -= i16::from(sheet.width());
        canvas.flip(sheet.frame(digit.wrapping_sub(b'0')).words(), right, top);
    }
}

/// Shows a number or a time in large digits at the right of `area`. It is far quicker than text.
pub fn paint_counter(os: impl Platform, area: &Rectangle, digits: &[u8]) {
    os.paint(area, |canvas| draw_counter(canvas, area, digits));
}

/// Makes a clock at the right of `area` show `seconds`.
pub fn update_clock(os: impl Platform, area: &Rectangle, drawn: &mut Drawn<u16>, seconds: u16) {
    /// One word of the screen, which holds two digits.
    const SECONDS_WIDTH: u32 = 16;
    match drawn.replace(seconds) {
        Some(before) if before == seconds => {}
        // This is most of a waiting game's work, so the minutes are painted only when they change.
        Some(before) if before / 60 == seconds / 60 => {
            let Point { x, y } = area.top_left;
            let left = x + (area.size.width - SECONDS_WIDTH) as i32;
            let digits = [seconds % 60 / 10, seconds % 10].map(|digit| b'0' + digit as u8);
            paint_counter(
                os,
                &rectangle(left, y, SECONDS_WIDTH, area.size.height),
                &digits,
            );
        }
        _ => paint_counter(os, area, Text::new().minutes(seconds)),
    }
}

/// Draws the same as [`paint_counter`] on a canvas that may cover more.
pub fn draw_counter(canvas: &mut Canvas, area: &Rectangle, digits: &[u8]) {
    let Point { x, y } = area.top_left + area.size.x_axis();
    draw_digits(canvas, &art::DIGITS, digits, x as i16, y as i16);
}

/// The band across the middle of `area` that holds the notice of a pause.
pub fn pause_notice(area: &Rectangle) -> Rectangle {
    let Point { x, y } = area.top_left;
    let height = art::PAUSED.height().into();
    let margin = (area.size.height - height) / 2;
    rectangle(x, y + margin as i32, area.size.width, height)
}

/// Says that the game is paused, in an `area` that is blank. As text it would take five times as long.
pub fn paint_pause(os: impl Platform, area: &Rectangle) {
    os.paint(&pause_notice(area), draw_pause);
}

/// Draws the notice on a canvas that covers its band.
pub fn draw_pause(canvas: &mut Canvas) {
    let band = canvas.bounding_box();
    let margin = (band.size.width - u32::from(art::PAUSED.width())) / 2;
    canvas.draw(
        art::PAUSED,
        band.top_left + Point::new(margin as i32, 0),
        Ink::Black,
    );
}

/// The ticks until a clock that counts down and shows whole seconds, rounded up, next changes.
pub fn ticks_to_next_second(ticks_left: u16) -> u16 {
    ticks_left.saturating_sub(1) % TICKS_PER_SECOND + 1
}
