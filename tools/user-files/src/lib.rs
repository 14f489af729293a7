//! The files that users bring and take away.

mod delimited;
pub mod input;
pub mod player_data;
mod text;
pub mod theme;
pub mod word_list;
