//! A packed word list that a 68000 searches in place. `docs/dictionary-format.md` describes the bytes.
//!
//! A letter is an index into the dictionary's own alphabet, and a word is a slice of letters.
//!
//! ```
//! use dictionary::{Dictionary, Usage, builder, english};
//!
//! let words = ["CAT", "CATS"].map(|word| (english::spell(word), Usage::Plain));
//! let records = builder::build(&english::TILES, "en", words).unwrap();
//!
//! let mut dictionary = Dictionary::open(records).unwrap();
//! nb::block!(dictionary.check()).unwrap();
//! assert!(dictionary.contains(&english::spell("CAT")));
//! assert!(!dictionary.contains(&english::spell("CA")));
//! ```

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

mod aligned;
#[cfg(feature = "std")]
pub mod builder;
mod checksum;
mod code;
pub mod database;
#[cfg(feature = "std")]
pub mod english;
mod graph;
mod header;
mod lookup;
mod reader;
mod records;
mod tile;
mod usage;
#[cfg(feature = "std")]
mod words;

pub use graph::{Branches, Graph, Prefix};
pub use reader::{Dictionary, Error};
pub use records::Records;
pub use tile::{CONSONANTS, Tile, VOWELS};
pub use usage::Usage;
#[cfg(feature = "std")]
pub use words::Word;

/// The most letters in an alphabet.
pub const MAX_LETTERS: usize = 32;
/// The most letters in a word.
pub const MAX_WORD_LENGTH: usize = 24;
/// The most records in a dictionary.
pub const MAX_RECORDS: usize = 64;
/// The most bytes in a language's code.
const MAX_LANGUAGE_LENGTH: usize = 8;
