//! The tiles of a language: what they are worth, and the order in which a level deals them.

use dictionary::{CONSONANTS, MAX_LETTERS, Tile, VOWELS};
use fixed::types::U12F4;
use heapless::Vec;

use crate::codec::{Codec, Stored};
use crate::random::Random;

/// The letters in a level.
const BAG_SIZE: usize = (CONSONANTS + VOWELS) as usize;
/// A bag is dealt in groups, so that neither vowels nor consonants run dry for long.
const GROUP_CONSONANTS: usize = 4;
const GROUP_VOWELS: usize = 3;

/// The letters still to be played. The last is the one waiting.
pub type Bag = Vec<u8, BAG_SIZE, u8>;

/// The tiles that a game began with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tiles(Vec<Tile, MAX_LETTERS, u8>);

impl Tiles {
    /// Takes a copy of a dictionary's tiles.
    pub fn set(&mut self, tiles: &[Tile]) {
        self.0.clear();
        self.0.extend_from_slice(tiles).ok();
    }

    /// The tile of a letter.
    pub fn get(&self, letter: u8) -> Option<&Tile> {
        // Most alphabets start with A to Z, which saves the search.
        let likely = self.0.get(usize::from(letter.wrapping_sub(b'A')));
        likely
            .filter(|tile| tile.character == letter)
            .or_else(|| self.0.iter().find(|tile| tile.character == letter))
    }

    /// The sum of some letters' values.
    pub fn value(&self, letters: &[u8]) -> u16 {
        letters
            .iter()
            .filter_map(|&letter| self.get(letter))
            .map(|tile| u16::from(tile.value))
            .sum()
    }

    /// What a word scores.
    pub fn points(&self, word: &[u8]) -> u16 {
        const MULTIPLIERS: [U12F4; 3] = [U12F4::lit("1"), U12F4::lit("1.5"), U12F4::lit("2")];
        let multiplier = MULTIPLIERS
            .get(word.len().wrapping_sub(3))
            .unwrap_or(&U12F4::ZERO);
        (multiplier * self.value(word)).to_num()
    }

    /// Fills `bag` for a new level.
    pub fn deal(&self, random: &mut Random, bag: &mut Bag) {
        let mut piles = [Bag::new(), Bag::new()];
        for tile in &self.0 {
            let pile = &mut piles[usize::from(tile.vowel)];
            pile.resize(pile.len() + usize::from(tile.count), tile.character)
                .ok();
        }
        let [consonants, vowels] = &mut piles;
        random.shuffle(consonants);
        random.shuffle(vowels);

        bag.clear();
        while !consonants.is_empty() {
            let start = bag.len();
            for place in 0..GROUP_CONSONANTS + GROUP_VOWELS {
                if let Some(letter) = if place < GROUP_CONSONANTS {
                    consonants.pop()
                } else {
                    vowels.pop()
                } {
                    bag.push(letter).ok();
                }
            }
            random.shuffle(&mut bag[start..]);
        }
    }
}

impl Stored for Tiles {
    fn transfer(&mut self, codec: &mut Codec) {
        for tile in codec.length(&mut self.0) {
            // One transfer for the four, since this is saved with every move.
            let mut fields = [tile.character, tile.value, tile.count, tile.vowel.into()];
            codec.bytes(&mut fields);
            let [character, value, count, vowel] = fields;
            *tile = Tile {
                character,
                value,
                count,
                vowel: vowel != 0,
            };
        }
    }
}
