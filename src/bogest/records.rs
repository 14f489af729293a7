//! The records that Bogest keeps beside its saved game and its scores.

use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::words::edits;

/// The record that holds the options.
pub const OPTIONS: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "options",
};
/// The record that holds the players.
pub const PLAYERS: Slot = Slot {
    index: FIRST_FREE_INDEX + 1,
    noun: "list of players",
};
/// The record that holds the sets of cubes.
pub const CUBES: Slot = Slot {
    index: FIRST_FREE_INDEX + 2,
    noun: "cube sets",
};
/// The record that holds the added and struck words that the game in play began with.
pub const EDITS_AT_START: Slot = edits::slot_at_start(FIRST_FREE_INDEX + 3);
