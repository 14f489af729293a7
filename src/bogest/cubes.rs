//! The five sets of cubes. Four come from `resources/bogest/cubes.txt`, and the last follows the
//! dictionary's letters. The player can replace any of them.

use dictionary::Tile;

use super::solver::SQUARES;
use crate::codec::{Codec, Stored};
use crate::random::Random;
use crate::words::letter_of;

/// How many sets there are.
pub const SETS: usize = 5;
/// The set that follows the dictionary, counted from 0.
pub const FOLLOWING: usize = SETS - 1;
/// How many faces a cube has.
pub const FACES: usize = 6;

/// Sixteen cubes, one after another, in upper-case Windows-1252.
pub type CubeSet = [u8; SQUARES * FACES];

static SUPPLIED: [CubeSet; FOLLOWING] = {
    let text = include_bytes!("../../resources/bogest/cubes.txt");
    let mut sets = [[0; size_of::<CubeSet>()]; FOLLOWING];
    let mut read = 0;
    let mut faces = 0;
    while read < text.len() {
        if text[read].is_ascii_uppercase() {
            sets.as_flattened_mut()[faces] = text[read];
            faces += 1;
        }
        read += 1;
    }
    assert!(faces == size_of_val(&sets));
    sets
};

/// The player's own sets. One that is all zeros has not been replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CubeSets(pub [CubeSet; SETS]);

impl CubeSets {
    /// A set, counted from 0, for a dictionary with these tiles.
    pub fn get(&self, set: usize, tiles: &[Tile]) -> CubeSet {
        let own = &self.0[set];
        match if own[0] == 0 {
            SUPPLIED.get(set)
        } else {
            Some(own)
        } {
            Some(cubes) => *cubes,
            None => follow(tiles),
        }
    }
}

impl Default for CubeSets {
    fn default() -> Self {
        Self([[0; size_of::<CubeSet>()]; SETS])
    }
}

impl Stored for CubeSets {
    fn transfer(&mut self, codec: &mut Codec) {
        for set in &mut self.0 {
            codec.bytes(set);
            codec.require(set[0] == 0 || set.iter().all(|&face| letter_of(face) == Some(face)));
        }
    }
}

/// Spreads a bag's 42 vowels over seven cubes, so that no board lacks them, and its 56 consonants
/// over the other nine, less one each of the first two common ones.
fn follow(tiles: &[Tile]) -> CubeSet {
    const VOWEL_CUBES: u8 = dictionary::VOWELS / FACES as u8;
    const CUBES: [u8; 2] = [SQUARES as u8 - VOWEL_CUBES, VOWEL_CUBES];
    let mut cubes = [0; size_of::<CubeSet>()];
    let mut dealt = [0, 0];
    let mut spare = 2;
    for tile in tiles {
        let kind = usize::from(tile.vowel);
        let mut count = tile.count;
        if !tile.vowel && count > 3 && spare > 0 {
            count -= 1;
            spare -= 1;
        }
        for _ in 0..count {
            let cube = dealt[kind] % CUBES[kind] + if tile.vowel { CUBES[0] } else { 0 };
            let face = dealt[kind] / CUBES[kind] % FACES as u8;
            cubes[usize::from(cube * FACES as u8 + face)] = tile.character;
            dealt[kind] += 1;
        }
    }
    cubes
}

/// Drops the cubes at random places, each with a random face up.
pub fn shake(cubes: &CubeSet, random: &mut Random) -> [u8; SQUARES] {
    let mut letters = [0; SQUARES];
    for (letter, cube) in letters.iter_mut().zip(cubes.as_chunks::<FACES>().0) {
        *letter = cube[usize::from(random.below(FACES as u16))];
    }
    random.shuffle(&mut letters);
    letters
}

#[cfg(test)]
mod tests {
    use dictionary::english::TILES;

    use super::*;

    #[test]
    fn the_last_set_is_the_dictionarys_bag_less_two_common_tiles() {
        let cubes = CubeSets::default().get(FOLLOWING, &TILES);
        for tile in TILES {
            let faces = cubes.iter().filter(|&&face| face == tile.character).count() as u8;
            assert_eq!(
                faces + u8::from(b"DL".contains(&tile.character)),
                tile.count
            );
        }
    }

    #[test]
    fn a_replaced_set_is_used_and_the_others_stay() {
        let mut sets = CubeSets::default();
        sets.0[1].fill(b'X');
        assert!(sets.get(0, &TILES).starts_with(b"AACIOTABILTY"));
        assert!(sets.get(1, &TILES).starts_with(b"XXXXXX"));
    }

    #[test]
    fn every_face_lands_on_every_square_equally_often() {
        let cubes: CubeSet = core::array::from_fn(|face| face as u8);
        let mut times = [[0; size_of::<CubeSet>()]; SQUARES];
        for seed in 0..48_000 {
            let letters = shake(&cubes, &mut Random::new(seed));
            assert_eq!(
                letters
                    .iter()
                    .fold(0, |cubes, face| cubes | 1 << (face / 6)),
                u16::MAX
            );
            (0..SQUARES).for_each(|square| times[square][usize::from(letters[square])] += 1);
        }
        assert!(
            times
                .as_flattened()
                .iter()
                .all(|times| (400..600).contains(times))
        );
    }
}
