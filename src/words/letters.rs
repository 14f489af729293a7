//! The letters that the word games have, and spellings made of them.

use dictionary::{Dictionary, Records};
use palm::Text;
use palm::canvas::Sprite;

use crate::resources::words::art;

/// Set in a lower-case letter of Windows-1252, and clear in its capital.
pub const CASE_BIT: u8 = 0x20;
const N_WITH_TILDE: u8 = 0xD1;

/// Says which spellings are words. The rules of both word games need no more than this.
pub trait Words {
    /// Whether `word`, in upper-case Windows-1252, counts.
    fn contains(&self, word: &[u8]) -> bool;

    /// Which beginnings of `letters`, which are fewer than 8, count: bit n is for the first n.
    fn beginnings(&self, letters: &[u8]) -> u8 {
        (1..=letters.len())
            .map(|length| u8::from(self.contains(&letters[..length])) << length)
            .sum()
    }
}

impl<R: Records> Words for Dictionary<R> {
    fn contains(&self, word: &[u8]) -> bool {
        self.contains(&spell(self, word))
    }
}

/// A word's letters in a dictionary's alphabet. Where it has none, one that is in no word.
pub fn spell(dictionary: &Dictionary<impl Records>, word: &[u8]) -> Text {
    let mut letters = Text::new();
    for &character in word {
        letters.push(dictionary.letter(character).unwrap_or(u8::MAX));
    }
    letters
}

/// The upper-case letter that a character of either case is, if it is one that the games have.
pub fn letter_of(character: u8) -> Option<u8> {
    Some(character & !CASE_BIT).filter(|&upper| is_letter(upper))
}

/// Whether the games can draw this upper-case character.
pub fn is_letter(character: u8) -> bool {
    matches!(character, b'A'..=b'Z' | N_WITH_TILDE)
}

/// The large picture of a letter.
pub fn glyph(character: u8) -> Sprite<'static> {
    art::LETTERS.frame(if character == N_WITH_TILDE {
        26
    } else {
        character.wrapping_sub(b'A')
    })
}
