//! When to save the game, so that a reset loses at most a move and gives back little time.
//!
//! A save costs as much as three seconds of waiting. So while only the clock changes, the time since
//! the save is noted in the saved game's last field, and the next launch plays that time again.

use palm::TICKS_PER_SECOND;

use crate::codec::{Codec, Stored};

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

/// How the saved game compares with the game in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Record {
    /// It has no field for the time, because it is missing or older, or could not be written.
    #[default]
    Unfit,
    /// Only time has passed.
    Current,
    /// The game has changed.
    Stale,
}

#[derive(Debug, Default)]
pub struct Autosave {
    record: Record,
    /// Play time since the last save, and how much of it the record notes.
    ticks: u16,
    noted: u16,
}

impl Autosave {
    /// The state in which a game is saved.
    pub const SAVED: Self = Self {
        record: Record::Current,
        ticks: 0,
        noted: 0,
    };

    /// Play time since the last save.
    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    pub fn has_changed(&self) -> bool {
        self.record == Record::Stale
    }

    pub fn mark_changed(&mut self) {
        self.record = Record::Stale;
    }

    /// Counts time on a running clock.
    pub fn elapse(&mut self, ticks: u16) -> Due {
        self.ticks = self.ticks.saturating_add(ticks);
        if self.ticks - self.noted < INTERVAL {
            Due::Nothing
        } else if self.record == Record::Current && self.ticks <= LIMIT {
            self.noted = self.ticks;
            Due::Note(self.ticks)
        } else {
            Due::Save
        }
    }
}

impl Stored for Autosave {
    fn transfer(&mut self, codec: &mut Codec) {
        if codec.since(2) {
            codec.word(&mut self.ticks);
            codec.require(self.ticks <= LIMIT);
            self.noted = self.ticks;
            self.record = Record::Current;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_is_noted_every_ten_seconds_and_saved_before_it_overflows() {
        let mut autosave = Autosave::SAVED;
        assert_eq!(autosave.elapse(999), Due::Nothing);
        assert_eq!(autosave.elapse(1), Due::Note(1000));
        assert_eq!(autosave.elapse(999), Due::Nothing);
        assert_eq!(autosave.elapse(101), Due::Note(2100));
        assert_eq!(autosave.elapse(u16::MAX), Due::Save);
    }

    #[test]
    fn time_is_not_noted_in_a_record_that_is_stale_or_has_no_field_for_it() {
        let mut autosave = Autosave::SAVED;
        autosave.mark_changed();
        assert_eq!(autosave.elapse(1000), Due::Save);
        assert_eq!(Autosave::default().elapse(1000), Due::Save);
    }
}
