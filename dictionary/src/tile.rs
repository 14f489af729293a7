//! The letters of an alphabet, as the games' tiles.

/// How many consonants a bag of tiles holds.
pub const CONSONANTS: u8 = 56;
/// How many vowels a bag of tiles holds.
pub const VOWELS: u8 = 42;

/// One letter of the alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// The letter in upper case, in Windows-1252.
    pub character: u8,
    /// What the tile scores.
    pub value: u8,
    /// How many of the tile a bag holds, which may be none.
    pub count: u8,
    /// Whether the letter is a vowel.
    pub vowel: bool,
}

/// Whether the tiles make exactly one bag.
pub(crate) fn fill_a_bag(tiles: &[Tile]) -> bool {
    let mut totals = [0u16; 2];
    for tile in tiles {
        totals[usize::from(tile.vowel)] += u16::from(tile.count);
    }
    totals[0] == CONSONANTS.into() && totals[1] == VOWELS.into()
}
