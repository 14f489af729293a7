//! BMP files, as sprites for the canvas and as icons for the launcher.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use tinybmp::Bmp;

use crate::block::Block;
use crate::constants::Module;
use crate::layout::bitmap;

const STRIP_WIDTH: u32 = u16::BITS;

/// The size of an icon's art, and the blank columns that the launcher wants on each side of it.
pub struct IconShape {
    size: Size,
    margin: u32,
}

pub const LARGE_ICON: IconShape = IconShape {
    size: Size::new(22, 22),
    margin: 5,
};
pub const SMALL_ICON: IconShape = IconShape {
    size: Size::new(15, 9),
    margin: 0,
};

/// Packs a picture as the canvas draws it: strips 16 pixels wide from the left, each from top to
/// bottom, with the leftmost pixel in the top bit and 1 for ink.
///
/// ```
/// let diagonal = palm_resources::pack_sprite(17, 2, |x, y| x == y || x == 16);
/// assert_eq!(diagonal, [0x8000, 0x4000, 0x8000, 0x8000]);
/// ```
pub fn pack_sprite(width: u32, height: u32, is_ink: impl Fn(u32, u32) -> bool) -> Vec<u16> {
    let word = |left: u32, y: u32| {
        (left..left + STRIP_WIDTH).fold(0, |word, x| {
            word << 1 | u16::from(x < width && is_ink(x, y))
        })
    };
    (0..width)
        .step_by(STRIP_WIDTH as usize)
        .flat_map(|left| (0..height).map(move |y| word(left, y)))
        .collect()
}

struct Picture {
    size: Size,
    ink: HashSet<Point>,
}

impl Picture {
    fn read(file: &Path) -> Result<Self> {
        let bytes = fs::read(file)?;
        let bmp = Bmp::<Rgb888>::from_slice(&bytes)
            .map_err(|cause| anyhow!("not a readable BMP file: {cause:?}"))?;
        let mut ink = HashSet::new();
        // Not `pixels()`, which turns bottom-up files over in tinybmp 0.7.0.
        for point in bmp.bounding_box().points() {
            let colour = bmp.pixel(point).context("save it without compression")?;
            if BinaryColor::from(colour).is_off() {
                ink.insert(point);
            }
        }
        Ok(Self {
            size: bmp.size(),
            ink,
        })
    }

    /// Packs the `width` columns from `left`. Those outside the picture are blank.
    fn columns(&self, left: i32, width: u32) -> Vec<u16> {
        pack_sprite(width, self.size.height, |x, y| {
            self.ink.contains(&Point::new(left + x as i32, y as i32))
        })
    }
}

/// Adds the sprite `NAME.bmp`, or the sheet `NAME-WxH.bmp`.
pub fn add(module: &mut Module, file: &Path) -> Result<()> {
    let picture = Picture::read(file)?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let (name, kind, frame) = match sheet_name(&stem) {
        Some((name, frame)) => (name, "Sheet", frame),
        None => (&*stem, "Sprite", picture.size),
    };
    ensure!(
        picture.size.height == frame.height && picture.size.width.is_multiple_of(frame.width),
        "it is {}, which is not a row of frames of {frame}",
        picture.size
    );
    let side = |pixels| u8::try_from(pixels).context("a sprite is at most 255 pixels a side");
    let size = [side(frame.width)?, side(frame.height)?];
    let words: Vec<u16> = (0..picture.size.width as i32)
        .step_by(frame.width as usize)
        .flat_map(|left| picture.columns(left, frame.width))
        .collect();
    module.art(name, kind, size, &words)
}

fn sheet_name(stem: &str) -> Option<(&str, Size)> {
    let (name, size) = stem.rsplit_once('-')?;
    let (width, height) = size.split_once('x')?;
    Some((name, Size::new(width.parse().ok()?, height.parse().ok()?)))
}

/// A `tAIB` resource.
pub fn icon(file: &Path, IconShape { size, margin }: IconShape) -> Result<Vec<u8>> {
    const DEPTH: u8 = 1;
    const VERSION: u8 = 1;
    let picture = Picture::read(file).with_context(|| file.display().to_string())?;
    ensure!(
        picture.size == size,
        "{}: it is {}, and must be {size}",
        file.display(),
        picture.size
    );
    let (width, height) = (size.width + 2 * margin, size.height as usize);
    let strips = picture.columns(-(margin as i32), width);
    let pixels: Vec<u8> = (0..height)
        .flat_map(|y| strips[y..].iter().step_by(height))
        .flat_map(|word| word.to_be_bytes())
        .collect();
    let header = Block::zeroed(bitmap::SIZE)
        .word(bitmap::WIDTH, width as u16)
        .word(bitmap::HEIGHT, height as u16)
        .word(bitmap::ROW_BYTES, (pixels.len() / height) as u16)
        .byte(bitmap::DEPTH, DEPTH)
        .byte(bitmap::VERSION, VERSION);
    Ok(header.then(&pixels).0)
}
