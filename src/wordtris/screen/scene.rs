//! All that the play screen shows.

use super::motion::Motion;
use crate::wordtris::rules::Rules;

pub struct Scene<'a> {
    pub rules: &'a Rules,
    pub motion: &'a Motion,
    /// The clock, if there is one.
    pub seconds: Option<u16>,
    /// The column to point at.
    pub cursor: Option<u8>,
    /// Whether to mark Claim as sure to find a word.
    pub word_mark: bool,
}
