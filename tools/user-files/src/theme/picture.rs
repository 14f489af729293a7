//! From colour images to the Palm's black and white.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageReader, Limits, Luma, Pixel, RgbaImage};

use crate::theme::source::SourceFile;

const MAX_DECODED_BYTES: u64 = 64 << 20;
/// A pixel stays clear if the shape covers less than this share of it, out of 255. It is under a
/// half, so that thin lines survive.
const MIN_COVERAGE: u8 = 100;
/// The darkness at which each pixel of a 2 by 2 tile turns black. A few coarse tones tell
/// colours apart in a small icon, where finer ones would be noise.
const TONES: [[u8; 2]; 2] = [[70, 190], [150, 110]];

/// Decodes an image, unless its header says that a side is longer than `limit`.
pub fn decode(file: &SourceFile, limit: u32) -> Result<RgbaImage> {
    let reader = || ImageReader::new(Cursor::new(&file.bytes)).with_guessed_format();
    let unreadable = || format!("{} is not a readable GIF, PNG or BMP image", file.name);
    let (width, height) = reader()?.into_dimensions().with_context(unreadable)?;
    ensure!(
        (1..=limit).contains(&width) && (1..=limit).contains(&height),
        "{} is {width}x{height} pixels, and may be at most {limit}x{limit}",
        file.name
    );
    // A GIF's frame can claim to be larger than its header says.
    let mut reader = reader()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    Ok(reader.decode().with_context(unreadable)?.into_rgba8())
}

/// Clears every pixel that has the colour of the top left one.
pub fn apply_colour_key(mut image: RgbaImage) -> RgbaImage {
    let key = image[(0, 0)];
    for pixel in image.pixels_mut().filter(|pixel| **pixel == key) {
        pixel[3] = 0;
    }
    image
}

/// What a pixel of a [`Picture`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dot {
    Clear,
    White,
    Black,
}

/// An image as the device shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    dots: Vec<Dot>,
}

impl Picture {
    fn from_fn(width: u32, height: u32, dot: impl Fn(u32, u32) -> Dot) -> Self {
        let dots = (0..width * height).map(|index| dot(index % width, index / width));
        Self {
            width,
            height,
            dots: dots.collect(),
        }
    }

    /// A shape with a black outline, so that a pale one still shows, filled with its tones.
    pub fn shape(image: &RgbaImage, side: u32) -> Self {
        let tones = Tones::fitted(image, side, side);
        Self::from_fn(side, side, |x, y| {
            let beside = [
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ];
            let on_edge = beside.iter().any(|&(x, y)| tones.darkness(x, y).is_none());
            let tone = TONES[y as usize % 2][x as usize % 2];
            dot(tones
                .darkness(x, y)
                .map(|darkness| on_edge || darkness >= tone))
        })
    }

    /// Plain black and white, split at the image's middle tone, which keeps lettering sharpest.
    pub fn lettering(image: &RgbaImage, width: u32, height: u32) -> Self {
        let tones = Tones::fitted(image, width, height);
        let all = || (0..width * height).filter_map(|at| tones.darkness(at % width, at / width));
        let middle = all().min().unwrap_or(0).midpoint(all().max().unwrap_or(0));
        Self::from_fn(width, height, |x, y| {
            dot(tones.darkness(x, y).map(|darkness| darkness >= middle))
        })
    }

    /// The middle of an image, filling a square and finely dithered.
    pub fn backdrop(image: &RgbaImage, side: u32) -> Self {
        let ink = DynamicImage::from(channel(image, ink_of));
        let mut ink = ink
            .resize_to_fill(side, side, FilterType::Triangle)
            .into_luma8();
        imageops::dither(&mut ink, &imageops::BiLevel);
        Self::from_fn(side, side, |x, y| dot(Some(ink[(x, y)][0] > 0)))
    }

    pub fn is_ink(&self, x: u32, y: u32) -> bool {
        self.dot(x, y) == Dot::Black
    }

    pub fn is_blank(&self) -> bool {
        !self.dots.contains(&Dot::Black)
    }

    /// Whether the picture hides what is behind this pixel. The mask is one pixel wider than
    /// the picture all round, so that it stands out from any background.
    pub fn hides(&self, x: u32, y: u32) -> bool {
        around(x, y).any(|(x, y)| self.dot(x, y) != Dot::Clear)
    }

    /// How unlike two pictures of one size look at a glance, from 0 to 100. Each is blurred first,
    /// so that a shift of a pixel, or the same grey in another pattern, counts for little.
    pub fn difference(&self, other: &Self) -> u32 {
        let blurred =
            |picture: &Self, x, y| around(x, y).filter(|&(x, y)| picture.is_ink(x, y)).count();
        let mut apart = 0;
        let mut together = 0;
        for (x, y) in (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))) {
            let ours = blurred(self, x, y);
            let theirs = blurred(other, x, y);
            apart += ours.abs_diff(theirs);
            together += ours.max(theirs);
        }
        (100 * apart / together.max(1)) as u32
    }

    fn dot(&self, x: u32, y: u32) -> Dot {
        match x < self.width && y < self.height {
            true => self.dots[(y * self.width + x) as usize],
            false => Dot::Clear,
        }
    }
}

fn dot(is_black: Option<bool>) -> Dot {
    match is_black {
        None => Dot::Clear,
        Some(false) => Dot::White,
        Some(true) => Dot::Black,
    }
}

/// A pixel and the eight next to it. Those before the first row or column wrap far out of range.
fn around(x: u32, y: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..9).map(move |at| ((x + at % 3).wrapping_sub(1), (y + at / 3).wrapping_sub(1)))
}

/// An image scaled to fit a box, and centred in it.
struct Tones {
    cover: GrayImage,
    ink: GrayImage,
}

impl Tones {
    fn fitted(image: &RgbaImage, width: u32, height: u32) -> Self {
        // Scaled separately, so that the transparent colour does not bleed into the edges.
        let fit = |channel: GrayImage| {
            let scaled = match channel.dimensions() == (width, height) {
                true => channel,
                false => DynamicImage::from(channel)
                    .thumbnail(width, height)
                    .into_luma8(),
            };
            let mut fitted = GrayImage::new(width, height);
            let (left, top) = ((width - scaled.width()) / 2, (height - scaled.height()) / 2);
            imageops::replace(&mut fitted, &scaled, left.into(), top.into());
            fitted
        };
        Self {
            cover: fit(channel(image, |pixel| pixel[3])),
            ink: fit(channel(image, ink_of)),
        }
    }

    /// From 0 for white to 255 for black, or nothing where the image is clear.
    fn darkness(&self, x: u32, y: u32) -> Option<u8> {
        let cover = self.cover.get_pixel_checked(x, y)?[0];
        let ink = u32::from(self.ink[(x, y)][0]);
        (cover >= MIN_COVERAGE).then(|| (255 * ink / u32::from(cover)).min(255) as u8)
    }
}

fn channel(image: &RgbaImage, value: impl Fn(&image::Rgba<u8>) -> u8) -> GrayImage {
    GrayImage::from_fn(image.width(), image.height(), |x, y| {
        Luma([value(&image[(x, y)])])
    })
}

/// How much a pixel would darken white paper.
fn ink_of(pixel: &image::Rgba<u8>) -> u8 {
    (u32::from(255 - pixel.to_luma()[0]) * u32::from(pixel[3]) / 255) as u8
}
