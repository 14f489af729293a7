//! Bogest: find words in a grid of sixteen letters.

pub mod cubes;
pub mod options;
pub mod players;
pub mod solver;

use crate::shell::store::{FIRST_FREE_INDEX, Slot};

/// The record that holds the [`Options`](options::Options).
pub const OPTIONS: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "options",
};
/// The record that holds the [`Players`](players::Players).
pub const PLAYERS: Slot = Slot {
    index: FIRST_FREE_INDEX + 1,
    noun: "list of players",
};
/// The record that holds the [`CubeSets`](cubes::CubeSets).
pub const CUBES: Slot = Slot {
    index: FIRST_FREE_INDEX + 2,
    noun: "cube sets",
};
