//! Small English dictionaries in one call, for examples and tests.

use crate::{Dictionary, Tile, builder};

/// The standard English tiles, A to Z.
pub const TILES: [Tile; 26] = {
    let values = [
        1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
    ];
    let counts = [
        9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1,
    ];
    let mut tiles = [Tile {
        character: 0,
        value: 0,
        count: 0,
        vowel: false,
    }; 26];
    let mut letter = 0;
    while letter < tiles.len() {
        let character = b'A' + letter as u8;
        tiles[letter] = Tile {
            character,
            value: values[letter],
            count: counts[letter],
            vowel: matches!(character, b'A' | b'E' | b'I' | b'O' | b'U'),
        };
        letter += 1;
    }
    tiles
};

/// The letters of a word written with A to Z in either case.
pub fn spell(word: &str) -> Vec<u8> {
    word.bytes()
        .map(|character| character.to_ascii_uppercase().wrapping_sub(b'A'))
        .collect()
}

/// A dictionary of the words in `text`. Those in upper case are familiar.
///
/// # Panics
///
/// If there is no word, or one has anything but A to Z in it.
pub fn dictionary(text: &str) -> Dictionary<Vec<Vec<u8>>> {
    let words = text
        .split_whitespace()
        .map(|word| (spell(word), !word.contains(char::is_lowercase)));
    let records = builder::build(&TILES, "en", words).expect("the words are English");
    Dictionary::open(records).expect("the builder's records open")
}
