//! Plays the built games on an emulated Palm: as a player would, at random, and to measure them.

pub mod autoplayer;
pub mod bench;
pub mod monkey;
pub mod search_bench;
