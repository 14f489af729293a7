//! A picture of the display.

use std::fmt;
use std::path::Path;

use image::{GrayImage, ImageFormat, ImageResult, Luma};

const SIDE: usize = Screen::SIDE as usize;

/// 160 by 160 pixels, each black or white.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screen {
    rows: Box<[[bool; SIDE]; SIDE]>,
}

impl Screen {
    /// Its width, and its height.
    pub const SIDE: i16 = 160;

    /// The screen that is black wherever `is_black(x, y)` says so.
    pub fn from_fn(is_black: impl Fn(i16, i16) -> bool) -> Self {
        let row = |y| std::array::from_fn(|x| is_black(x as i16, y as i16));
        Self {
            rows: Box::new(std::array::from_fn(row)),
        }
    }

    /// Whether a pixel is black. Everything off the screen is white.
    pub fn is_black(&self, x: i16, y: i16) -> bool {
        let row = self.rows.get(y as usize);
        row.and_then(|row| row.get(x as usize)) == Some(&true)
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [bool; SIDE] {
        &mut self.rows[y]
    }

    /// Writes it as a PNG file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> ImageResult<()> {
        let shade = |x, y| {
            Luma([if self.is_black(x as i16, y as i16) {
                0
            } else {
                255
            }])
        };
        GrayImage::from_fn(SIDE as u32, SIDE as u32, shade).save_with_format(path, ImageFormat::Png)
    }

    /// Reads the top left 160 by 160 pixels of a PNG file, taking the darker shades as black.
    pub fn open_png(path: impl AsRef<Path>) -> ImageResult<Self> {
        let image = image::open(path)?.into_luma8();
        Ok(Self::from_fn(|x, y| {
            let pixel = image.get_pixel_checked(x as u32, y as u32);
            pixel.is_some_and(|&Luma([shade])| shade < 128)
        }))
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::from_fn(|_, _| false)
    }
}

/// Draws it in text, so that a failed comparison shows its pictures.
impl fmt::Debug for Screen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.chunks(2).try_for_each(|pair| {
            let cell =
                |x: usize| [[' ', '▄'], ['▀', '█']][pair[0][x] as usize][pair[1][x] as usize];
            write!(out, "\n{}", (0..SIDE).map(cell).collect::<String>())
        })
    }
}
