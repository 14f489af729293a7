//! What the word games share: letters, the dictionary in use, and the player's added and struck words.

mod edit_store;
pub mod edits;
mod files;
mod letters;
mod lexicon;
mod word_set;

pub use files::File;
pub use letters::{CASE_BIT, Words, glyph, letter_of, spell};
pub use lexicon::{Lexicon, Needs};
pub use word_set::{Sorted, WordSet};
