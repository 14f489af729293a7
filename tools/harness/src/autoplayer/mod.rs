//! Plays the built games as a person would, on any [`Device`](palm_emulator::Device).
//!
//! The host runs the same rules as the device, so a bot can plan there and tap here.

pub mod behexed;
pub mod bogest;
pub mod shipped;
mod stored;
mod stylus;
pub mod wordtris;

pub use stored::{TimedGame, amend, dictionary_in_play, read_record, replace_rules, saved_game};
pub use stylus::{Stylus, tap_text};
