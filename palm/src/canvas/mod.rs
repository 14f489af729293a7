//! A patch of the screen, composed in memory and then shown in one call.
//!
//! A system call costs far more than its pixels, and a patch that appears whole cannot flicker.
//! Drawing uses screen coordinates and is clipped to the patch, so the code that draws a board
//! draws any part of it.

mod sprite;
#[cfg(test)]
mod tests;

use core::cell::Cell;
use core::convert::Infallible;
use core::mem::MaybeUninit;

use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel, PixelColor, Point, Size};
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle, StyledDrawable};
use heapless::Vec;

pub use sprite::{Sheet, Sprite};

/// The width and the height of the screen.
pub const SCREEN_SIZE: u32 = 160;

const HEADER_WORDS: usize = 8;
const MAX_WORDS: usize = HEADER_WORDS + (SCREEN_SIZE * (SCREEN_SIZE / 16 + 1)) as usize;

/// A rectangle, for the constants of a layout.
pub const fn rectangle(x: i32, y: i32, width: u32, height: u32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

/// What drawing does to the pixels that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Ink {
    Black,
    White,
    Invert,
}

/// A patch of the screen.
#[derive(Default)]
pub struct Canvas {
    left: i16,
    top: i16,
    width: i16,
    height: i16,
    /// Each row ends with a spare word. It takes whatever spills over the right of that row or the
    /// left of the next, so sprites need no clipping at the sides.
    row_words: u16,
    bitmap: Vec<u16, MAX_WORDS, u16>,
}

impl Canvas {
    /// Makes it a white patch over `area`, which is at most the size of the screen.
    pub fn cover(&mut self, area: &Rectangle) {
        const ONE_BIT_VERSION_1: u16 = 0x0101;
        let (width, height) = (area.size.width as u16, area.size.height as u16);
        self.left = area.top_left.x as i16;
        self.top = area.top_left.y as i16;
        self.width = width as i16;
        self.height = height as i16;
        self.row_words = width.div_ceil(16) + 1;

        self.bitmap.clear();
        let words = HEADER_WORDS + usize::from(self.row_words * height);
        // `resize` would push the words one by one, which takes a third of a frame's time.
        self.bitmap.spare_capacity_mut()[..words].fill(MaybeUninit::new(0));
        // SAFETY: that many words have just been written.
        unsafe { self.bitmap.set_len(words) };
        self.bitmap[0] = width;
        self.bitmap[1] = height;
        self.bitmap[2] = self.row_words * 2;
        self.bitmap[4] = ONE_BIT_VERSION_1;
    }

    /// The patch as a Palm OS bitmap, header and all.
    pub fn bitmap(&mut self) -> &[u16] {
        // The first row spills into the header's last word, which is reserved.
        if let Some(reserved) = self.bitmap.get_mut(HEADER_WORDS - 1) {
            *reserved = 0;
        }
        &self.bitmap
    }

    /// Whether the pixel at `point`, which is in the patch, is black.
    pub fn is_black(&self, point: Point) -> bool {
        let offset = point - self.bounding_box().top_left;
        let word =
            HEADER_WORDS + offset.y as usize * usize::from(self.row_words) + offset.x as usize / 16;
        self.bitmap[word] & (0x8000 >> (offset.x % 16)) != 0
    }

    /// Draws a sprite's set pixels, and leaves the others as they are.
    pub fn draw(&mut self, sprite: Sprite, top_left: Point, ink: Ink) {
        let (mut x, y) = (top_left.x as i16, top_left.y as i16);
        let right = x + i16::from(sprite.width());
        let mut words = sprite.words;
        while x < right
            && let Some(strip) = words.split_off(..usize::from(sprite.height()))
        {
            self.draw_strip(strip, x, y, ink);
            x += 16;
        }
    }

    /// Draws a strip 16 pixels wide in black.
    pub fn stamp(&mut self, rows: &[u16], x: i16, y: i16) {
        self.draw_strip(rows, x, y, Ink::Black);
    }

    /// Draws a strip 16 pixels wide in the opposite of what is under it.
    pub fn flip(&mut self, rows: &[u16], x: i16, y: i16) {
        self.draw_strip(rows, x, y, Ink::Invert);
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: &Rectangle, ink: Ink) {
        let (x, y) = (
            area.top_left.x as i16 - self.left,
            area.top_left.y as i16 - self.top,
        );
        let mut left = x.max(0);
        let right = (x + area.size.width as i16).min(self.width);
        let row_start =
            |y: i16| HEADER_WORDS as u16 + y.max(0).min(self.height) as u16 * self.row_words;
        let (start, end) = (row_start(y), row_start(y + area.size.height as i16));
        let words = &mut self.bitmap[..end.into()];
        while left < right {
            let last = (left | 15).min(right - 1);
            let mask = u16::MAX >> (left & 15) & !(0x7FFF >> (last & 15));
            let keep = if ink == Ink::Invert { u16::MAX } else { !mask };
            let toggle = if ink == Ink::White { 0 } else { mask };
            let mut index = usize::from(start + left as u16 / 16);
            while let Some(word) = words.get_mut(index) {
                *word = *word & keep ^ toggle;
                index += usize::from(self.row_words);
            }
            left = last + 1;
        }
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: &Rectangle, ink: Ink) {
        let Ok(()) = area.draw_styled(&PrimitiveStyle::with_stroke(ink, 1), self);
    }

    fn draw_strip(&mut self, mut rows: &[u16], x: i16, y: i16, ink: Ink) {
        // Columns count from the spare word that comes before the row.
        let (across, mut down) = ((x - self.left + 16) as u16, y - self.top);
        let column = across / 16;
        let shift = across % 16;
        if column >= self.row_words {
            return;
        }
        if down < 0 {
            let Some(visible) = rows.get(-down as u16 as usize..) else {
                return;
            };
            rows = visible;
            down = 0;
        }
        // Rows below the patch are past the end of the bitmap.
        let start = HEADER_WORDS as u16 - 1 + down as u16 * self.row_words + column;
        let words = Cell::from_mut(&mut self.bitmap[..]).as_slice_of_cells();
        let Some(([lefts @ .., _], [_, rights @ ..])) =
            words.get(start.into()..).map(|words| (words, words))
        else {
            return;
        };
        // As the two are equally long, one bounds test serves both.
        let pair = |index| lefts.get(index).zip(rights.get(index));
        let stride = usize::from(self.row_words);
        match ink {
            Ink::Black if shift == 0 => {
                for_each_row(rows, stride, pair, |(left, _), row| {
                    left.update(|word| word | row)
                });
            }
            Ink::Black => {
                for_each_row(rows, stride, pair, shifted(shift, |word, bits| word | bits))
            }
            Ink::White => for_each_row(
                rows,
                stride,
                pair,
                shifted(shift, |word, bits| word & !bits),
            ),
            Ink::Invert => {
                for_each_row(rows, stride, pair, shifted(shift, |word, bits| word ^ bits))
            }
        }
    }
}

/// Inks a row into the two words that it straddles.
#[inline(always)]
fn shifted(shift: u16, ink: impl Fn(u16, u16) -> u16) -> impl Fn((&Cell<u16>, &Cell<u16>), u16) {
    move |(left, right), row| {
        let bits = u32::from(row) << (16 - shift);
        right.update(|word| ink(word, bits as u16));
        left.update(|word| ink(word, (bits >> 16) as u16));
    }
}

/// The loop that every sprite goes through: each of `rows` meets its words, a `stride` apart.
#[inline(always)]
fn for_each_row<T>(
    rows: &[u16],
    stride: usize,
    words: impl Fn(usize) -> Option<T>,
    draw: impl Fn(T, u16),
) {
    let mut index = 0;
    for &row in rows {
        let Some(words) = words(index) else { return };
        draw(words, row);
        index += stride;
    }
}

impl Dimensions for Canvas {
    fn bounding_box(&self) -> Rectangle {
        rectangle(
            self.left.into(),
            self.top.into(),
            self.width as u32,
            self.height as u32,
        )
    }
}

impl PixelColor for Ink {
    type Raw = ();
}

impl DrawTarget for Canvas {
    type Color = Ink;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Ink>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            self.fill(&Rectangle::new(point, Size::new(1, 1)), ink);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, ink: Ink) -> Result<(), Infallible> {
        self.fill(area, ink);
        Ok(())
    }
}
