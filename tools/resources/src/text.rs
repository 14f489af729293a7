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

/// Breaks text into lines of at most `room` pixels. It splits a word only if that is wider than a line.
pub fn wrap(text: &[u8], font: Font, room: i32) -> Vec<Vec<u8>> {
    let mut lines = Vec::new();
    for mut rest in text.split(|&byte| byte == b'\n') {
        while let Some(fitting) = overflow(rest, font, room) {
            let space = rest[..=fitting].iter().rposition(|&byte| byte == b' ');
            let (line, later) = rest.split_at(space.unwrap_or(fitting.max(1)));
            lines.push(line.to_vec());
            rest = later.trim_ascii_start();
        }
        lines.push(rest.to_vec());
    }
    lines
}

/// Like [`wrap`], but refuses a word that would have to be split.
pub(crate) fn wrap_whole_words(text: &[u8], font: Font, room: i32) -> Result<Vec<Vec<u8>>> {
    for word in text.split(u8::is_ascii_whitespace) {
        check_width(word, font, room)?;
    }
    Ok(wrap(text, font, room))
}

/// The position of the first character that does not fit in `room` pixels.
pub fn overflow(text: &[u8], font: Font, mut room: i32) -> Option<usize> {
    text.iter().position(|&byte| {
        room -= text_width(font, &[byte]);
        room < 0
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_then_within_words() {
        let lines = wrap(b"aa aa aa\n\naaaaaaa", Font::Standard, 25);
        assert_eq!(lines, [&b"aa aa"[..], b"aa", b"", b"aaaaa", b"aa"]);
    }
}
