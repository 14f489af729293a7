//! The player's options.

use super::rules::{CLASSIC_SIDE, SIDES};
use crate::codec::{Codec, Stored};

pub struct Options {
    pub sound: bool,
    pub timer: bool,
    pub turned: bool,
    /// For new games; a game keeps the two that it began with.
    pub endless: bool,
    pub side: u8,
    /// Whether the theme was chosen after the size, so that its preference wins.
    pub side_from_theme: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sound: true,
            timer: false,
            turned: false,
            endless: false,
            side: CLASSIC_SIDE,
            side_from_theme: false,
        }
    }
}

impl Stored for Options {
    fn transfer(&mut self, codec: &mut Codec) {
        for flag in [
            &mut self.sound,
            &mut self.timer,
            &mut self.turned,
            &mut self.endless,
            &mut self.side_from_theme,
        ] {
            codec.flag(flag);
        }
        codec.byte(&mut self.side);
        codec.require(SIDES.contains(&self.side));
    }
}
