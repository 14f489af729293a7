//! Our own letters, drawn to the widths of Palm's.
//!
//! A file in `glyphs/` is a series of strips: a line of characters, then their pictures side by
//! side. Bold letters are the standard ones thickened, except where that would fill in their gaps.

use std::collections::HashMap;
use std::sync::LazyLock;

use palm_resources::{Font, decode_text, text_width};
use unicode_normalization::UnicodeNormalization;

/// The rows of a line that lie above its capitals.
const ACCENT_ROWS: usize = 2;
const CEDILLA: char = '\u{327}';

/// Rows of pixels, where true is ink.
pub type Glyph = Vec<Vec<bool>>;
type Sheet = HashMap<char, Glyph>;

static STANDARD: LazyLock<Sheet> =
    LazyLock::new(|| sheet(include_str!("../../glyphs/standard.txt")));
static BOLD: LazyLock<Sheet> = LazyLock::new(|| sheet(include_str!("../../glyphs/bold.txt")));
static MARKS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_str!("../../glyphs/marks.txt")));
static SYMBOLS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_str!("../../glyphs/symbols.txt")));
static FONTS: LazyLock<[Vec<Glyph>; 2]> = LazyLock::new(|| {
    [Font::Standard, Font::Bold].map(|font| (0..=u8::MAX).map(|byte| compose(font, byte)).collect())
});

pub fn from_id(id: u8) -> Option<Font> {
    [Font::Standard, Font::Bold].get(usize::from(id)).copied()
}

pub fn glyph(font: Font, byte: u8) -> &'static Glyph {
    &FONTS[font as usize][usize::from(byte)]
}

pub fn symbol(character: char) -> &'static Glyph {
    &SYMBOLS[&character]
}

fn sheet(text: &str) -> Sheet {
    let mut glyphs = Sheet::new();
    let mut lines = text.lines();
    while let Some(header) = lines.next() {
        let names: Vec<char> = (header
            .split_whitespace()
            .filter_map(|name| name.chars().last()))
        .collect();
        for line in lines.by_ref().take_while(|line| !line.is_empty()) {
            for (&name, row) in names.iter().zip(line.split_whitespace()) {
                let row = row.chars().map(|pixel| pixel == '#').collect();
                glyphs.entry(name).or_default().push(row);
            }
        }
    }
    glyphs
}

fn compose(font: Font, byte: u8) -> Glyph {
    let text = decode_text(&[byte]);
    let mut parts = text.nfd();
    let Some(base) = parts
        .next()
        .filter(|base| !base.is_whitespace() && byte > b' ')
    else {
        return Glyph::new();
    };
    let accent = parts.next();
    let base = if base == 'i' && accent.is_some() {
        'ı'
    } else {
        base
    };
    let advance = text_width(font, &[byte]) as usize;
    let plain = STANDARD
        .get(&base)
        .unwrap_or(&STANDARD[&char::REPLACEMENT_CHARACTER]);
    let mut glyph = vec![Vec::new(); ACCENT_ROWS];
    glyph.extend(match font {
        Font::Standard => plain.clone(),
        Font::Bold => (BOLD.get(&base).cloned()).unwrap_or_else(|| thicken(plain, advance - 1)),
    });
    if let Some(accent) = accent {
        let inked = |row: &Vec<bool>| row.contains(&true);
        let top = match accent {
            CEDILLA => glyph.iter().rposition(inked).map(|last| last + 1),
            _ => (glyph.iter().position(inked)).map(|first| first.saturating_sub(ACCENT_ROWS + 1)),
        };
        let width = glyph[ACCENT_ROWS].len();
        for (row, mark) in glyph[top.unwrap_or(0)..].iter_mut().zip(&MARKS[&accent]) {
            *row = vec![false; width.saturating_sub(mark.len()) / 2];
            row.extend(mark);
        }
    }
    glyph
}

/// Doubles each upright stroke and stretches the middle to `width`, if there is room to.
fn thicken(glyph: &Glyph, width: usize) -> Glyph {
    let thicken_row = |row: &Vec<bool>| {
        let mut row = row.clone();
        if row.len() < width {
            let middle = row.len() / 2;
            row.splice(middle..middle, vec![row[middle]; width - 1 - row.len()]);
            row.push(false);
            (1..width).rev().for_each(|x| row[x] |= row[x - 1]);
        }
        row
    };
    glyph.iter().map(thicken_row).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn ascii_and_accented_letters_all_differ_and_fit() {
        for font in [Font::Standard, Font::Bold] {
            let mut seen = HashSet::new();
            for byte in (b'!'..=b'~')
                .chain(0xC0..=0xFF)
                .filter(|&byte| byte != b'I')
            {
                let glyph = glyph(font, byte);
                let name = char::from(byte);
                assert!(seen.insert(glyph), "{font:?} {name} repeats another");
                assert_eq!(glyph.len(), 11, "{font:?} {name}");
                // Accents may overhang a narrow letter.
                let width = glyph[8].len() as i32;
                assert!(width <= text_width(font, &[byte]), "{font:?} {name}");
            }
        }
    }
}
