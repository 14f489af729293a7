//! Plays the built games on an emulated Palm: as a player would, at random, and to measure them.
//!
//! Each game's bot, monkey and benchmark are in [`games`]. The other modules never import that one.

pub mod bench;
pub mod built;
pub mod games;
pub mod monkey;
pub mod search_bench;
pub mod stored;
pub mod stylus;
