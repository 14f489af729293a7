//! From typed text to the letters that the word games have.

use anyhow::{Context, Result, ensure};
use games::words::letter_of;
use unicode_normalization::UnicodeNormalization;

/// Letters of either case, as upper-case Windows-1252.
pub fn letters(text: &str) -> Result<Vec<u8>> {
    let letter = |character: char| {
        (u8::try_from(character).ok().and_then(letter_of))
            .with_context(|| format!("{character:?} is not one of the letters A to Z and Ñ"))
    };
    text.nfc().map(letter).collect()
}

/// The `count` faces of a cube or a board, in upper-case Windows-1252. The Qu face is `Q`, and may
/// be typed with its u.
///
/// ```
/// assert_eq!(user_files::player_data::faces("himnqu", 6)?, b"HIMNQU");
/// assert_eq!(user_files::player_data::faces("himnQuu", 6)?, b"HIMNQU");
/// # anyhow::Ok(())
/// ```
pub fn faces(text: &str, count: usize) -> Result<Vec<u8>> {
    let typed = letters(text)?;
    let mut faces = typed.clone();
    if typed.len() > count {
        let mut before = 0;
        faces.retain(|&letter| [std::mem::replace(&mut before, letter), letter] != *b"QU");
    }
    ensure!(
        faces.len() == count,
        "{text:?} should have {count} letters, not {}",
        typed.len()
    );
    Ok(faces)
}
