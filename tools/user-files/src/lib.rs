//! The files that users bring and take away.

pub mod player_data;
pub mod theme;
pub mod word_list;
