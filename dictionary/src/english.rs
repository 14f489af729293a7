//! The standard English tiles, and English dictionaries in one call for examples and tests.

use crate::{Dictionary, MAX_WORD_LENGTH, Tile, Usage, builder};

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

/// A dictionary of the words in `text`. Those in upper case are familiar, and those after a `*` are rude.
///
/// # Panics
///
/// If there is no word, or one has anything but A to Z in it.
pub fn dictionary(text: &str) -> Dictionary<Vec<Vec<u8>>> {
    let words = text
        .split_whitespace()
        .map(|word| match word.strip_prefix('*') {
            Some(word) => (spell(word), Usage::Rude),
            None if word.contains(char::is_lowercase) => (spell(word), Usage::Plain),
            None => (spell(word), Usage::Familiar),
        });
    let records = builder::build(&TILES, "en", words).expect("the words are English");
    Dictionary::open(records).expect("the builder's records open")
}

/// Boards by rows, with Q read as QU, and the words and points that ENABLE2K gives them in Bogest.
/// The second count of words is also published by Dan Vanderkam's hybrid-boggle.
pub const ENABLE2K_BOARDS: [(&str, u16, u16); 3] = [
    ("perslatgsineters", 1045, 3734),
    ("gesorntreaieslps", 1158, 3926),
    ("qaicdrneetasnnil", 456, 1518),
];

/// The words of ENABLE2K, from the file that the environment variable of that name gives.
///
/// # Panics
///
/// If the variable is not set, or the file cannot be read.
pub fn enable2k_words() -> Vec<String> {
    let path = std::env::var_os("ENABLE2K").expect("set ENABLE2K to the path of that word list");
    let list = std::fs::read_to_string(path).expect("ENABLE2K names a text file");
    list.split_whitespace().map(str::to_owned).collect()
}

/// A dictionary of those [`enable2k_words`] that fit in one.
pub fn enable2k() -> Dictionary<Vec<Vec<u8>>> {
    let mut words = enable2k_words();
    words.retain(|word| word.len() <= MAX_WORD_LENGTH);
    dictionary(&words.join(" "))
}
