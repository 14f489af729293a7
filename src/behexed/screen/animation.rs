//! An explosion and its fall, timed in ticks so that they take as long on any device.

use fixed::types::{U8F8, U16F16};

use super::scene::Motion;
use crate::behexed::rules::{Fall, Phase, Rules};

/// How long an explosion shows before a fall that a swap can still join.
const EXPLOSION_TICKS: u16 = 24;
/// Pixels a tick, and the gain in that mean speed each tick. With the explosion, a drop of one row
/// leaves 0.8 seconds for another swap, and one of three rows 1.4.
const FIRST_SPEED: U8F8 = U8F8::lit("0.1875");
const GAIN: U16F16 = U16F16::lit("0.001953125");
/// A closed fall gives the player nothing to do, so its clock runs this much faster.
const HURRY: u16 = 2;
/// Longer than the deepest fall.
const LONGEST_TICKS: u16 = 300;
/// The pause between two frames.
const FRAME_TICKS: u16 = 2;

pub struct Animation {
    pub fall: Fall,
    pace: u16,
    ticks: u16,
}

impl Animation {
    /// Starts what the game has under way.
    pub fn of(rules: &Rules) -> Self {
        let pace = if rules.phase() == Phase::OpenFall {
            1
        } else {
            HURRY
        };
        Self {
            fall: rules.fall(),
            pace,
            ticks: 0,
        }
    }

    pub fn elapse(&mut self, ticks: u16) {
        self.ticks = (self.ticks + ticks.min(LONGEST_TICKS) * self.pace).min(LONGEST_TICKS);
    }

    /// How many pixels the icons have fallen, once the explosion is over.
    pub fn travelled(&self) -> Option<i16> {
        let ticks = self.ticks.checked_sub(EXPLOSION_TICKS)?;
        let mean_speed = FIRST_SPEED + U8F8::from_num(GAIN * u32::from(ticks));
        Some((mean_speed * ticks).to_num())
    }

    pub fn has_landed(&self, pitch: i16) -> bool {
        self.travelled() >= Some(i16::from(self.fall.depth) * pitch)
    }

    pub fn motion(&self) -> Motion<'_> {
        match self.travelled() {
            Some(travelled) => Motion::Falling(&self.fall, travelled),
            None => Motion::Exploding(&self.fall),
        }
    }

    /// The ticks until it looks different.
    pub fn timeout(&self) -> u16 {
        (EXPLOSION_TICKS.saturating_sub(self.ticks) / self.pace).max(FRAME_TICKS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_fall_lands_and_no_icon_ever_rises_or_jumps() {
        let mut animation = Animation {
            pace: 1,
            ..Animation::of(&Rules::new(1, 9, false))
        };
        animation.fall.depth = 9;
        let mut before = 0;
        for _ in 0..LONGEST_TICKS {
            animation.elapse(1);
            let travelled = animation.travelled().unwrap_or(0);
            assert!((0..=2).contains(&(travelled - before)));
            before = travelled;
        }
        assert!(animation.has_landed(16));
    }
}
