//! Finds a theme's images by name, and turns each into the words that the device draws.

use anyhow::{Result, bail, ensure};
use games::behexed::theme::{
    BUTTON_HEIGHT, BUTTON_WIDTH, EXPLOSION_SIZE, Face, ICONS, IconSize, Part,
};
use image::{RgbaImage, imageops};
use palm::canvas::SCREEN_SIZE;
use palm_resources::pack_sprite;

use crate::theme::picture::{Picture, apply_colour_key, decode};
use crate::theme::record::Parts;
use crate::theme::source::{IMAGE_EXTENSIONS, Source};

const MAX_BACKGROUND_PIXELS: u32 = 2048;
const MAX_SHEET_PIXELS: u32 = 512;
const MAX_PIXELS: u32 = 256;
/// `icon0`, then `icon0A` to `icon0Z`.
const FRAME_LETTERS: std::ops::RangeInclusive<char> = 'A'..='Z';
const MAX_FRAMES: u32 = 27;
/// The eleventh is optional.
const REQUIRED_ICONS: usize = 10;
/// Icons that differ by less than this, out of 100, are hard to tell apart.
const MIN_DIFFERENCE: u32 = 15;

const BUTTONS: [(&str, Face); 6] = [
    ("new", Face::New),
    ("save", Face::Save),
    ("saved", Face::Saved),
    ("hint", Face::Hint),
    ("endgame", Face::EndGame),
    ("gameover", Face::GameOver),
];

/// For each kind of icon, its frames.
type Icons = Vec<Vec<Picture>>;

/// Adds the background, the explosion and the buttons, where the theme has them.
pub fn add_optional_images(source: &mut Source, parts: &mut Parts) -> Result<()> {
    if let Some(image) = read(source, "behexed", MAX_BACKGROUND_PIXELS)? {
        parts.set(
            Part::Background,
            ink(&Picture::backdrop(&image, SCREEN_SIZE)),
        );
    }
    if let Some(image) = read(source, "explosion", MAX_PIXELS)? {
        let picture = Picture::shape(&apply_colour_key(image), EXPLOSION_SIZE.into());
        parts.set(Part::Explosion, cutout(&picture));
    }
    for (name, face) in BUTTONS {
        if let Some(image) = read(source, name, MAX_PIXELS)? {
            let picture = Picture::lettering(
                &apply_colour_key(image),
                BUTTON_WIDTH.into(),
                BUTTON_HEIGHT.into(),
            );
            parts.set(Part::Button(face), cutout(&picture));
        }
    }
    Ok(())
}

/// Adds the icons in both sizes, and returns warnings about them.
pub fn add_icons(source: &mut Source, parts: &mut Parts) -> Result<Vec<String>> {
    let [large, small] = match read_sheet(source, IconSize::Large)? {
        Some(sheet) => {
            let small = read_sheet(source, IconSize::Small)?;
            [
                shapes(&sheet, IconSize::Large),
                shapes(small.as_ref().unwrap_or(&sheet), IconSize::Small),
            ]
        }
        None => {
            let files = read_icon_files(source)?;
            [
                shapes(&files, IconSize::Large),
                shapes(&files, IconSize::Small),
            ]
        }
    };
    for (size, icons) in [(IconSize::Large, &large), (IconSize::Small, &small)] {
        for (kind, frames) in (0..).zip(icons) {
            // Frames that all come out the same would hide the selection. With only one, the
            // device flashes its negative.
            let moves = frames.iter().any(|frame| ink(frame) != ink(&frames[0]));
            let frames = if moves { &frames[..] } else { &frames[..1] };
            parts.set(
                Part::Icon(size, kind),
                frames.iter().flat_map(ink).collect(),
            );
        }
    }
    Ok(warnings(&large, &small))
}

fn shapes(images: &[Vec<RgbaImage>], size: IconSize) -> Icons {
    let shape = |image: &RgbaImage| Picture::shape(image, size as u32);
    images
        .iter()
        .map(|frames| frames.iter().map(shape).collect())
        .collect()
}

fn read(source: &mut Source, name: &str, limit: u32) -> Result<Option<RgbaImage>> {
    let file = source.read(name, IMAGE_EXTENSIONS)?;
    file.map(|file| decode(&file, limit)).transpose()
}

fn read_icon_files(source: &mut Source) -> Result<Vec<Vec<RgbaImage>>> {
    let mut icons = Vec::new();
    let mut missing = Vec::new();
    for kind in 0..usize::from(ICONS) {
        let name = format!("icon{kind}");
        let Some(at_rest) = read(source, &name, MAX_PIXELS)? else {
            missing.extend((kind < REQUIRED_ICONS).then_some(name));
            continue;
        };
        let mut frames = vec![apply_colour_key(at_rest)];
        for letter in FRAME_LETTERS {
            frames.extend(
                read(source, &format!("{name}{letter}"), MAX_PIXELS)?.map(apply_colour_key),
            );
        }
        icons.push(frames);
    }
    match missing.len() {
        0 => Ok(icons),
        1 => bail!("{} is missing (as .gif, .png or .bmp)", missing[0]),
        _ => bail!("{} are missing (as .gif, .png or .bmp)", missing.join(", ")),
    }
}

/// Icons drawn for the Palm: a column for each kind and a row for each frame, black on white.
fn read_sheet(source: &mut Source, size: IconSize) -> Result<Option<Vec<Vec<RgbaImage>>>> {
    let side = size as u32;
    let name = format!("sheet{side}");
    let Some(mut sheet) = read(source, &name, MAX_SHEET_PIXELS)? else {
        return Ok(None);
    };
    let (width, height) = sheet.dimensions();
    let widths = [REQUIRED_ICONS as u32 * side, u32::from(ICONS) * side];
    ensure!(
        widths.contains(&width) && height.is_multiple_of(side) && height <= MAX_FRAMES * side,
        "{name} is {width}x{height} pixels, and must be 10 or 11 icons wide and 1 to {MAX_FRAMES} \
         high, at {side} pixels each"
    );
    for pixel in sheet.pixels_mut().filter(|pixel| pixel.0 == [u8::MAX; 4]) {
        pixel[3] = 0;
    }
    let frames = |x| {
        let frame = |y| imageops::crop_imm(&sheet, x, y, side, side).to_image();
        (0..height).step_by(side as usize).map(frame).collect()
    };
    Ok(Some(
        (0..width).step_by(side as usize).map(frames).collect(),
    ))
}

fn warnings(large: &Icons, small: &Icons) -> Vec<String> {
    let mut warnings = Vec::new();
    for kind in 0..large.len() {
        if large[kind][0].is_blank() {
            warnings.push(format!(
                "icon{kind} comes out blank: the colour of its top left pixel is transparent"
            ));
            continue;
        }
        let alike = |earlier: &usize| {
            [large, small].iter().any(|icons| {
                let pair = icons.get(kind).zip(icons.get(*earlier));
                pair.is_some_and(|(one, other)| one[0].difference(&other[0]) < MIN_DIFFERENCE)
            })
        };
        warnings.extend((0..kind).find(alike).map(|earlier| {
            format!(
                "icon{earlier} and icon{kind} come out nearly alike in black and white: \
                 give them different outlines or tones"
            )
        }));
    }
    warnings
}

fn ink(picture: &Picture) -> Vec<u16> {
    pack_sprite(picture.width, picture.height, |x, y| picture.is_ink(x, y))
}

fn cutout(picture: &Picture) -> Vec<u16> {
    let mask = pack_sprite(picture.width, picture.height, |x, y| picture.hides(x, y));
    [ink(picture), mask].concat()
}
