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

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel, Point, Size};
use embedded_graphics::primitives::Rectangle;
use heapless::Vec;

pub use sprite::{Sheet, Sprite};

use crate::platform::Platform;

/// The width and the height of the screen.
pub const SCREEN_SIZE: u32 = 160;

const HEADER_WORDS: usize = 8;
const MAX_WORDS: usize = HEADER_WORDS + (SCREEN_SIZE * SCREEN_SIZE / 16) as usize;
static SOLID: [u16; 32] = [u16::MAX; 32];

/// Composes `area` of the screen with `draw`, starting from white, and shows it.
// Never inlined, so that the pixels are on the stack only for this long.
#[inline(never)]
pub fn paint(os: impl Platform, area: &Rectangle, draw: impl FnOnce(&mut Canvas)) {
    let mut canvas = Canvas::default();
    canvas.cover(area);
    draw(&mut canvas);
    os.blit(&canvas);
}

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
    row_words: u16,
    bitmap: Vec<u16, MAX_WORDS, u16>,
}

impl Canvas {
    /// Makes it a white patch over `area`, which is at most the size of the screen.
    #[inline(never)]
    pub fn cover(&mut self, area: &Rectangle) {
        const ONE_BIT_VERSION_1: u16 = 0x0101;
        let (width, height) = (area.size.width as u16, area.size.height as u16);
        (self.left, self.top) = (area.top_left.x as i16, area.top_left.y as i16);
        (self.width, self.height) = (width as i16, height as i16);
        self.row_words = width.div_ceil(16);

        self.bitmap.clear();
        let words = HEADER_WORDS + usize::from(self.row_words * height);
        assert!(self.bitmap.resize(words, 0).is_ok());
        self.bitmap[0] = width;
        self.bitmap[1] = height;
        self.bitmap[2] = self.row_words * 2;
        self.bitmap[4] = ONE_BIT_VERSION_1;
    }

    /// The patch as a Palm OS bitmap, header and all.
    pub fn bitmap(&self) -> &[u16] {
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
    #[inline(never)]
    pub fn draw(&mut self, sprite: Sprite, top_left: Point, ink: Ink) {
        let (mut x, y) = (top_left.x as i16, top_left.y as i16);
        let (mut width, mut words) = (i16::from(sprite.width()), sprite.words);
        while width > 0
            && let Some(strip) = words.split_off(..usize::from(sprite.height()))
        {
            self.draw_strip(strip, x, y, width.min(16), ink);
            (x, width) = (x + 16, width - 16);
        }
    }

    /// Draws a strip 16 pixels wide in black. It is about twice as quick as [`Canvas::draw`]
    /// wherever the sides of the patch do not cut it.
    #[inline(never)]
    pub fn stamp(&mut self, mut rows: &[u16], x: i16, y: i16) {
        let (across, mut down) = ((x - self.left) as u16, y - self.top);
        let (column, shift) = (across / 16, across % 16);
        if column + u16::from(shift > 0) >= self.row_words {
            return self.draw_strip(rows, x, y, 16, Ink::Black);
        }
        if down < 0 {
            (rows, down) = (rows.get(-down as u16 as usize..).unwrap_or_default(), 0);
        }
        // Rows below the patch are past the end of the bitmap.
        let start = HEADER_WORDS as u16 + down as u16 * self.row_words + column;
        let Some(words) = self.bitmap.get_mut(start.into()..) else {
            return;
        };
        let (words, stride) = (
            Cell::from_mut(words).as_slice_of_cells(),
            usize::from(self.row_words),
        );
        let blacken = |word: &Cell<u16>, bits: u16| word.set(word.get() | bits);
        if shift == 0 {
            for_each_row(rows, stride, |index| words.get(index), blacken);
        } else if let ([lefts @ .., _], [_, rights @ ..]) = (words, words) {
            // As the two are equally long, one bounds test serves both.
            let pair = |index| lefts.get(index).zip(rights.get(index));
            for_each_row(rows, stride, pair, |(left, right), row| {
                let bits = u32::from(row) << (16 - shift);
                blacken(right, bits as u16);
                blacken(left, (bits >> 16) as u16);
            });
        }
    }

    /// Fills a rectangle.
    #[inline(never)]
    pub fn fill(&mut self, area: &Rectangle, ink: Ink) {
        let (mut y, mut height) = (area.top_left.y as i16, area.size.height as u16);
        while height > 0 {
            let rows = height.min(SOLID.len() as u16);
            let (mut x, mut width) = (area.top_left.x as i16, area.size.width as i16);
            while width > 0 {
                // Strips end where the patch's words do, so that each word is touched once.
                let columns = width.min(16 - ((x - self.left) & 15));
                self.draw_strip(&SOLID[..usize::from(rows)], x, y, columns, ink);
                (x, width) = (x + columns, width - columns);
            }
            (y, height) = (y + rows as i16, height - rows);
        }
    }

    /// Draws the leftmost `width` pixels of each of `rows`.
    #[inline(never)]
    fn draw_strip(&mut self, rows: &[u16], x: i16, y: i16, width: i16, ink: Ink) {
        let (x, y) = (x - self.left, y - self.top);
        let (first, end) = ((-y).max(0), (self.height - y).min(rows.len() as i16));
        if first >= end {
            return;
        }
        let rows = &rows[first as usize..end as usize];
        let row_start = HEADER_WORDS as u16 + (y + first) as u16 * self.row_words;

        // The strip straddles two words of each row, at most.
        let shift = (x & 15) as u16;
        let straddle = (0xFFFF_0000_u32 << (16 - width)) >> shift;
        let halves = [
            (x >> 4, (straddle >> 16) as u16, shift),
            ((x >> 4) + 1, straddle as u16, shift + 16),
        ];
        for (column, mask, shift) in halves {
            if mask != 0 && (column as u16) < self.row_words {
                let words = &mut self.bitmap[usize::from(row_start + column as u16)..];
                merge(words, self.row_words.into(), rows, shift, mask, ink);
            }
        }
    }
}

/// Inks one column of words with `rows`, moved right by `shift`; from 16 up, with what spills over.
#[inline(never)]
fn merge(words: &mut [u16], stride: usize, rows: &[u16], shift: u16, mask: u16, ink: Ink) {
    let clear = if ink == Ink::Invert { 0 } else { mask };
    let toggle = if ink == Ink::White { 0 } else { mask };
    let words = Cell::from_mut(words).as_slice_of_cells();
    let word = |index| words.get(index);
    let apply =
        |word: &Cell<u16>, bits: u16| word.set((word.get() & !(bits & clear)) ^ (bits & toggle));
    // Two plain shifts, because gcc takes 100 cycles over a rotation by a variable.
    if shift < 16 {
        for_each_row(rows, stride, word, |word, row| apply(word, row >> shift));
    } else {
        for_each_row(rows, stride, word, |word, row| {
            apply(word, row << (32 - shift))
        });
    }
}

/// The one loop that every pixel goes through: each of `rows` meets its word, a `stride` apart.
#[inline(always)]
fn for_each_row<T>(
    rows: &[u16],
    stride: usize,
    word: impl Fn(usize) -> Option<T>,
    draw: impl Fn(T, u16),
) {
    let mut index = 0;
    for &row in rows {
        let Some(word) = word(index) else { return };
        draw(word, row);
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

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().try_for_each(|Pixel(point, color)| {
            self.fill_solid(&Rectangle::new(point, Size::new(1, 1)), color)
        })
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        self.fill(
            area,
            if color.is_on() {
                Ink::Black
            } else {
                Ink::White
            },
        );
        Ok(())
    }
}
