//! The device's text in a cell, written so that a spreadsheet leaves it as text.

use anyhow::{Result, ensure};
use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

const ESCAPE: char = '\'';
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

pub fn write(name: &[u8]) -> String {
    let text = WINDOWS_1252.decode_without_bom_handling(name).0;
    let text: String = text.chars().map(visible).collect();
    if needs_escape(&text) {
        format!("{ESCAPE}{text}")
    } else {
        text
    }
}

/// A name for a message.
pub fn quoted(name: &[u8]) -> String {
    format!("{:?}", WINDOWS_1252.decode_without_bom_handling(name).0)
}

/// The name in a cell that has not been trimmed.
pub fn read(cell: &str, most: usize) -> Result<Vec<u8>> {
    let text = match cell.strip_prefix(ESCAPE) {
        Some(guarded) if needs_escape(guarded) => guarded,
        _ => cell.trim(),
    };
    let text: String = text.nfc().collect();
    let length = text.chars().count();
    ensure!(
        length <= most,
        "{text:?} has {length} characters, and the most is {most}"
    );

    let unseen = |character| ('\x01'..='\u{AD}').find(|&other| visible(other) == character);
    let plain: String = (text
        .chars()
        .map(|character| unseen(character).unwrap_or(character)))
    .collect();
    let (name, _, unmappable) = WINDOWS_1252.encode(&plain);
    ensure!(!unmappable, "{text:?} has a character that a Palm lacks");
    Ok(name.into())
}

/// A stand-in for a character that would end a line or be dropped as invisible.
fn visible(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or(character),
        '\u{AD}' => '\u{2010}',
        _ => character,
    }
}

/// Whether a spreadsheet could take it for a formula, a number, a date or a truth value, or we
/// would trim it or take it for a row of totals.
fn needs_escape(text: &str) -> bool {
    let lower = text.to_lowercase();
    let like_a_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && text.contains(|character: char| character.is_ascii_digit());
    text.starts_with(|first: char| !first.is_alphabetic())
        || text.ends_with(char::is_whitespace)
        || like_a_date
        || crate::delimited::is_totals_label(text)
        || lower.starts_with("sep=")
        || ["true", "false"].contains(&&*lower)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_escaped() {
        for name in [
            "=1+1", "+a", "-a", "@a", "007", "May 5", "True", "'tis", " a", "a ",
        ] {
            assert_eq!(write(name.as_bytes()), format!("'{name}"));
        }
        for name in ["Ann", "May", "R2D2", "O'Hara", "a=b", ""] {
            assert_eq!(write(name.as_bytes()), name);
        }
    }

    #[test]
    fn a_name_is_read_escaped_or_not() {
        for (cell, name) in [
            ("'=a", &b"=a"[..]),
            ("=a", b"=a"),
            ("'tis", b"'tis"),
            ("Zoe\u{308} ", b"Zo\xEB"),
        ] {
            assert_eq!(read(cell, 4).unwrap(), name);
        }
    }
}
