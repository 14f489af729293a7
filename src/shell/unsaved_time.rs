//! Play time that has passed since the game was saved, so that a reset cannot give it back.
//!
//! Saving the game takes as long as three seconds of waiting do. So while only the clock changes,
//! the time is noted in the last field of the saved game, and is played again at the next launch.

use crate::codec::{Codec, Stored};
use crate::platform::TICKS_PER_SECOND;

/// How much time may go unnoted. A reset gives back this, and the wait for the game's next turn.
const INTERVAL: u16 = 10 * TICKS_PER_SECOND;
/// Past this the count could overflow, so the game is saved.
const LIMIT: u16 = 300 * TICKS_PER_SECOND;

/// What the time that has passed calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    /// Note these ticks in the saved game.
    Note(u16),
    Save,
}

#[derive(Debug, Default)]
pub struct UnsavedTime {
    ticks: u16,
    /// How many of them the saved game notes. None if it has no field for that, or is out of date.
    noted: Option<u16>,
}

impl UnsavedTime {
    /// No time at all, after a game has been saved.
    pub const SAVED: Self = Self {
        ticks: 0,
        noted: Some(0),
    };

    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    /// Counts more time. `has_changed` is whether more than the clock differs from the saved game.
    pub fn add(&mut self, ticks: u16, has_changed: bool) -> Due {
        self.ticks = self.ticks.saturating_add(ticks);
        if self.ticks - self.noted.unwrap_or(0) < INTERVAL {
            Due::Nothing
        } else if has_changed || self.noted.is_none() || self.ticks > LIMIT {
            Due::Save
        } else {
            self.noted = Some(self.ticks);
            Due::Note(self.ticks)
        }
    }
}

impl Stored for UnsavedTime {
    fn transfer(&mut self, codec: &mut Codec) {
        if codec.since(2) {
            codec.word(&mut self.ticks);
            codec.require(self.ticks <= LIMIT);
            self.noted = Some(self.ticks);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_is_noted_every_ten_seconds_and_saved_before_it_overflows() {
        let mut time = UnsavedTime::SAVED;
        assert_eq!(time.add(999, false), Due::Nothing);
        assert_eq!(time.add(1, false), Due::Note(1000));
        assert_eq!(time.add(999, false), Due::Nothing);
        assert_eq!(time.add(101, false), Due::Note(2100));
        assert_eq!(time.add(u16::MAX, false), Due::Save);
    }

    #[test]
    fn time_is_not_noted_in_a_saved_game_that_is_out_of_date_or_has_no_field_for_it() {
        let mut time = UnsavedTime::SAVED;
        assert_eq!(time.add(1000, true), Due::Save);
        assert_eq!(UnsavedTime::default().add(1000, false), Due::Save);
    }
}
