//! Chooses the bag of tiles that suits a list.

use std::cmp::Reverse;

use dictionary::{CONSONANTS, Tile, VOWELS, english};

use crate::word_list::{Language, Word};

/// Only WordTris uses the tiles, so they are based on the words that fit its grid, if there are enough.
pub const LONGEST_GRID_WORD: usize = 5;
const ENOUGH_GRID_WORDS: usize = 500;

/// A letter's value, by how often it occurs in a thousand letters. Modelled on the English tiles.
const VALUES: [(usize, u8); 7] = [(45, 1), (30, 2), (20, 3), (10, 4), (6, 5), (2, 8), (0, 10)];

pub fn choose(language: &Language, words: &[Word]) -> Vec<Tile> {
    let uses = letter_uses(language, words);
    let total: usize = uses.iter().sum();
    let mut tiles = if language.standard_tiles {
        english::TILES.to_vec()
    } else {
        let tile = |(character, &uses): (char, &usize)| Tile {
            character: character as u8,
            value: (VALUES
                .iter()
                .find(|&&(least, _)| 1000 * uses >= least * total))
            .map_or(0, |&(_, value)| value),
            count: 1,
            vowel: language.vowels.contains(character),
        };
        language.alphabet.chars().zip(&uses).map(tile).collect()
    };
    fill(&mut tiles, &uses, true, VOWELS);
    fill(&mut tiles, &uses, false, CONSONANTS);
    tiles
}

/// How much each letter is used. It is 0 only if no word has the letter.
fn letter_uses(language: &Language, words: &[Word]) -> Vec<usize> {
    let fits_grid = |word: &Word| word.len() <= LONGEST_GRID_WORD;
    let count_all = words.iter().filter(|word| fits_grid(word)).count() < ENOUGH_GRID_WORDS;
    let mut uses = vec![0; language.alphabet.chars().count()];
    for word in words {
        let weight = usize::from(count_all || fits_grid(word));
        for &letter in word {
            let count = &mut uses[usize::from(letter)];
            *count = (*count + weight).max(1);
        }
    }
    uses
}

/// Drops the unused vowels or consonants, and shares the free places by Sainte-Laguë's method.
fn fill(tiles: &mut [Tile], uses: &[usize], vowel: bool, places: u8) {
    let mut class: Vec<_> = (tiles.iter_mut().zip(uses.iter().copied()))
        .filter(|(tile, _)| tile.vowel == vowel)
        .collect();
    // A bag needs both classes, even for a list that does not.
    let any_used = class.iter().any(|&(_, uses)| uses > 0);
    for (tile, uses) in &mut class {
        match (*uses, any_used) {
            (0, true) => tile.count = 0,
            (0, false) => *uses = 1,
            _ => {}
        }
    }
    let taken: u8 = class.iter().map(|(tile, _)| tile.count).sum();
    for _ in taken..places {
        let neediest = (class.iter_mut()).min_by_key(|(tile, uses)| {
            Reverse(1000 * *uses as u64 / (2 * u64::from(tile.count) + 1))
        });
        if let Some((tile, _)) = neediest {
            tile.count += 1;
        }
    }
}
