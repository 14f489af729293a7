//! Text as the device stores and measures it.

use anyhow::{Result, ensure};
use encoding_rs::WINDOWS_1252;
use serde::Deserialize;

/// The height of a line in either font.
pub const LINE_HEIGHT: i32 = 11;

/// A system font. The discriminant is its id on the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Font {
    /// For buttons, lists and running text.
    #[default]
    Standard = 0,
    /// For titles, menus and alerts.
    Bold = 1,
}

/// The width in pixels of one line of encoded text. Control characters take no room.
pub fn text_width(font: Font, text: &[u8]) -> i32 {
    let widths = match font {
        Font::Standard => &STANDARD_WIDTHS,
        Font::Bold => &BOLD_WIDTHS,
    };
    text.iter()
        .filter_map(|byte| byte.checked_sub(b' '))
        .map(|index| i32::from(widths[usize::from(index)]))
        .sum()
}

/// Encodes text as Windows-1252, refusing what some version of Palm OS would draw wrongly.
pub fn encode_text(text: &str) -> Result<Vec<u8>> {
    text.chars().map(encode_character).collect()
}

fn encode_character(character: char) -> Result<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, unmappable) = WINDOWS_1252.encode(character.encode_utf8(&mut buffer));
    let missing = unmappable
        || (character.is_control() && character != '\n')
        || matches!(character, '€' | 'Ž' | 'ž');
    ensure!(!missing, "Palm OS 3.0 has no character {character:?}");
    Ok(bytes[0])
}

/// The text that the device's bytes stand for.
pub fn decode_text(bytes: &[u8]) -> String {
    WINDOWS_1252.decode_without_bom_handling(bytes).0.into()
}

/// Encodes a resource's text, filling in `{version}`.
pub(crate) fn expand(text: &str) -> Result<Vec<u8>> {
    encode_text(&text.replace("{version}", crate::VERSION))
}

/// Encodes text that has to fit on one line of `room` pixels.
pub(crate) fn fit(text: &str, font: Font, room: i32) -> Result<Vec<u8>> {
    ensure!(!text.contains('\n'), "{text:?} must be a single line");
    let line = expand(text)?;
    check_width(&line, font, room)?;
    Ok(line)
}

/// Breaks text at spaces into lines of at most `room` pixels.
pub(crate) fn wrap(text: &[u8], font: Font, room: i32) -> Result<Vec<Vec<u8>>> {
    let mut lines = Vec::new();
    for paragraph in text.split(|&byte| byte == b'\n') {
        let mut line: Option<Vec<u8>> = None;
        for word in paragraph.split(|&byte| byte == b' ') {
            check_width(word, font, room)?;
            match line.as_deref().map(|line| [line, word].join(&b' ')) {
                Some(longer) if text_width(font, &longer) <= room => line = Some(longer),
                _ => lines.extend(line.replace(word.to_vec())),
            }
        }
        lines.extend(line);
    }
    Ok(lines)
}

fn check_width(line: &[u8], font: Font, room: i32) -> Result<()> {
    let width = text_width(font, line);
    ensure!(
        width <= room,
        "{:?} is {width} pixels wide, and there is room for {room}",
        decode_text(line)
    );
    Ok(())
}

/// By character, from the space up.
#[rustfmt::skip]
const STANDARD_WIDTHS: [u8; 224] = [
    2, 2, 4, 8, 6, 8, 7, 2, 4, 4, 6, 6, 3, 4, 2, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 2, 3, 6, 6, 6, 5,
    8, 5, 5, 5, 6, 4, 4, 6, 6, 2, 4, 6, 5, 8, 6, 7, 5, 7, 5, 5, 6, 6, 6, 8, 6, 6, 6, 3, 5, 3, 6, 4,
    3, 5, 5, 4, 5, 5, 4, 5, 5, 2, 3, 5, 2, 8, 5, 5, 5, 5, 4, 4, 4, 5, 5, 6, 6, 6, 4, 4, 2, 4, 7, 5,
    8, 5, 3, 8, 5, 6, 6, 6, 4, 11, 5, 4, 8, 10, 10, 10, 10, 3, 3, 5, 5, 4, 4, 7, 7, 10, 4, 4, 8, 5, 5, 6,
    2, 2, 6, 6, 8, 6, 2, 5, 4, 8, 5, 6, 6, 4, 8, 6, 5, 6, 4, 4, 3, 5, 6, 2, 4, 2, 5, 6, 8, 8, 8, 5,
    5, 5, 5, 5, 5, 5, 7, 5, 4, 4, 4, 4, 3, 2, 3, 3, 7, 6, 7, 7, 7, 7, 7, 5, 8, 6, 6, 6, 6, 6, 6, 6,
    5, 5, 5, 5, 5, 5, 8, 4, 5, 5, 5, 5, 2, 2, 3, 3, 5, 5, 5, 5, 5, 5, 5, 6, 7, 5, 5, 5, 5, 6, 5, 6,
];

#[rustfmt::skip]
const BOLD_WIDTHS: [u8; 224] = [
    2, 3, 6, 10, 6, 13, 9, 3, 5, 5, 6, 6, 3, 5, 3, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 3, 3, 6, 6, 6, 6,
    10, 7, 7, 6, 7, 5, 5, 8, 8, 3, 5, 7, 6, 10, 7, 8, 7, 8, 8, 6, 7, 7, 8, 11, 7, 7, 7, 4, 6, 4, 6, 5,
    4, 6, 6, 5, 6, 6, 5, 6, 6, 3, 4, 6, 3, 9, 6, 6, 6, 6, 5, 5, 6, 6, 6, 9, 6, 6, 5, 5, 3, 5, 7, 5,
    9, 5, 3, 9, 5, 6, 5, 5, 4, 17, 6, 5, 10, 10, 10, 10, 10, 3, 3, 5, 5, 4, 4, 6, 7, 10, 5, 5, 10, 5, 5, 7,
    2, 3, 6, 7, 8, 7, 3, 6, 4, 8, 6, 8, 6, 5, 8, 6, 5, 6, 4, 4, 4, 6, 7, 2, 4, 2, 6, 8, 9, 9, 9, 6,
    7, 7, 7, 7, 7, 7, 9, 6, 5, 5, 5, 5, 3, 3, 3, 3, 8, 7, 8, 8, 8, 8, 8, 6, 8, 7, 7, 7, 7, 7, 7, 8,
    6, 6, 6, 6, 6, 6, 9, 5, 6, 6, 6, 6, 3, 3, 3, 3, 6, 6, 6, 6, 6, 6, 6, 7, 8, 6, 6, 6, 6, 6, 6, 6,
];
