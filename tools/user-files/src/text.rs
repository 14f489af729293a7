//! From a file's bytes to its text.

use anyhow::{Result, bail, ensure};
use encoding_rs::Encoding;

/// Enough for the longest word list, with a blank line after each word.
const MAX_LINES: usize = 10_000_000;

const DOS_END_OF_FILE: char = '\x1A';
const LINE_ENDS: [char; 7] = [
    '\n',
    '\r',
    '\x0B',
    '\x0C',
    '\u{85}',
    '\u{2028}',
    DOS_END_OF_FILE,
];
/// Soft hyphens, zero-width spaces, direction marks, and the byte-order marks of joined files.
const INVISIBLE: [char; 6] = [
    '\u{AD}', '\u{200B}', '\u{200E}', '\u{200F}', '\u{2060}', '\u{FEFF}',
];

/// The text, with `\n` for every kind of line end. A byte-order mark overrides `encoding`.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    let (decoded, encoding, malformed) = encoding.decode(bytes);
    let mut text = String::with_capacity(decoded.len());
    let mut lines = 0;
    let mut previous = '\0';
    for character in decoded.chars() {
        match (std::mem::replace(&mut previous, character), character) {
            ('\r', '\n') => {}
            _ if INVISIBLE.contains(&character) => {}
            _ if LINE_ENDS.contains(&character) => {
                lines += 1;
                ensure!(
                    lines <= MAX_LINES,
                    "it is over the limit of {MAX_LINES} lines"
                );
                text.push('\n');
            }
            _ => text.push(character),
        }
    }

    let line_of = |character| {
        1 + text
            .split('\n')
            .take_while(|line| !line.contains(character))
            .count()
    };
    if text.contains('\0') || text.starts_with("{\\rtf") {
        bail!(
            "it is not plain text. Save it as text or CSV or, if it is UTF-16, \
             add --encoding utf-16le"
        );
    }
    ensure!(
        !malformed,
        "line {} is not {}. Name the file's encoding with --encoding, such as --encoding windows-1252",
        line_of(char::REPLACEMENT_CHARACTER),
        encoding.name()
    );
    Ok(text)
}

/// The number, from 1, of the first line that has more than `limit` bytes.
pub fn first_line_over(text: &str, limit: usize) -> Option<usize> {
    let index = text.split('\n').position(|line| line.len() > limit)?;
    Some(index + 1)
}

#[cfg(test)]
mod tests {
    use encoding_rs::UTF_8;

    use super::*;

    #[test]
    fn lines_are_counted_up_to_the_limit() {
        assert!(decode(&b"\r\n".repeat(MAX_LINES), UTF_8).is_ok());
        let error = decode(&b"\r".repeat(MAX_LINES + 1), UTF_8).unwrap_err();
        assert_eq!(error.to_string(), "it is over the limit of 10000000 lines");
    }
}
