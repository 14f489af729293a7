//! The check that a game never gives time back. It goes by what the screen shows, and needs the
//! saved game only to know which level or round that belongs to.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::clock_display::ClockDisplay;
use super::statistics_oracle::GameId;

/// The most play time that a reset may give back.
const RESET_SECONDS: u32 = 15;
/// Rounding and late drawing can put the display this many steps ahead of the time.
const SLACK: u32 = 2;

/// A part of a game in which its clock may only fall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    pub game: GameId,
    /// The level, the round or the board.
    pub part: Vec<u8>,
}

/// How the app stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    Left,
    Reset,
}

pub struct ClockOracle {
    pub display: ClockDisplay,
    /// The period that the saved game is in.
    period: Option<Period>,
    /// The lowest reading in it.
    lowest: Option<u32>,
    /// What has happened since the last reading.
    stop: Option<Stop>,
    /// Whether the screen may show a game or a move that is not saved yet.
    has_unsaved_change: bool,
    /// How many readings after a stop have been compared with the one before it.
    pub returns_checked: u64,
}

impl ClockOracle {
    pub fn new(display: ClockDisplay) -> Self {
        Self {
            display,
            period: None,
            lowest: None,
            stop: None,
            has_unsaved_change: false,
            returns_checked: 0,
        }
    }

    /// The saved game has changed.
    pub fn saved(&mut self, period: Option<Period>) {
        if std::mem::take(&mut self.has_unsaved_change) || period != self.period {
            self.lowest = None;
        }
        self.period = period;
    }

    /// The player may be giving the game up for another, or for an earlier state of it.
    pub fn may_abandon(&mut self) {
        self.has_unsaved_change = true;
    }

    pub fn stopped(&mut self, stop: Stop) {
        self.stop = self.stop.max(Some(stop));
        self.has_unsaved_change = false;
    }

    /// Takes what the display shows after an input or a wait that took this long.
    pub fn read(&mut self, reading: u32, taken: Duration) -> Result<()> {
        let stop = self.stop.take();
        if self.period.is_none() || self.has_unsaved_change {
            return Ok(());
        }
        let Some(lowest) = self.lowest else {
            self.lowest = Some(reading);
            return Ok(());
        };
        let steps = |seconds: u32| seconds.div_ceil(self.display.seconds_per_step());
        let is_too_fast = reading + steps(taken.as_secs() as u32) + SLACK < lowest;
        let (refund, occasion) = match stop {
            Some(Stop::Reset) => (steps(RESET_SECONDS), "after a reset"),
            Some(Stop::Left) => (0, "after the app was left"),
            None if is_too_fast || (reading > lowest && self.display.is_moved_by_play()) => {
                // A move changed the reading. It may be unsaved, and a reset may undo it.
                self.has_unsaved_change = true;
                return Ok(());
            }
            None => (0, "in play"),
        };
        ensure!(
            reading <= lowest + refund,
            "{} {occasion}",
            self.display.describe_rise(lowest, reading)
        );
        self.returns_checked += u64::from(stop.is_some());
        self.lowest = Some(reading);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::primitives::Rectangle;

    use super::*;

    const CLOCK: ClockDisplay = ClockDisplay::Clock(Rectangle::zero());
    const SCORE: ClockDisplay = ClockDisplay::TimedScore(Rectangle::zero());

    fn round(number: u8) -> Option<Period> {
        Some(Period {
            game: GameId {
                serial: 1,
                number: 1,
            },
            part: vec![number],
        })
    }

    /// An oracle that has seen its clock fall from 180 to 80.
    fn after_waiting(display: ClockDisplay) -> ClockOracle {
        let mut oracle = ClockOracle::new(display);
        oracle.saved(round(1));
        oracle.read(180, Duration::ZERO).unwrap();
        oracle.read(80, Duration::from_secs(200)).unwrap();
        oracle
    }

    #[test]
    fn only_a_reset_gives_time_back_and_15_seconds_at_most() {
        for (display, stop, highest) in [
            (CLOCK, None, 80),
            (CLOCK, Some(Stop::Left), 80),
            (CLOCK, Some(Stop::Reset), 95),
            (SCORE, Some(Stop::Left), 80),
            (SCORE, Some(Stop::Reset), 88),
        ] {
            let accepts = |reading| {
                let mut oracle = after_waiting(display);
                oracle.saved(round(1));
                stop.into_iter().for_each(|stop| oracle.stopped(stop));
                oracle.read(reading, Duration::ZERO).is_ok()
            };
            assert!(
                accepts(highest) && !accepts(highest + 1),
                "{display:?} {stop:?}"
            );
        }
    }

    #[test]
    fn a_question_that_is_cancelled_excuses_nothing() {
        let mut oracle = after_waiting(CLOCK);
        oracle.may_abandon();
        oracle.stopped(Stop::Left);
        assert_eq!(
            oracle.read(180, Duration::ZERO).unwrap_err().to_string(),
            "the clock rose from 1:20 to 3:00 after the app was left"
        );
    }

    #[test]
    fn a_new_round_or_a_resumed_game_starts_higher() -> Result<()> {
        let mut oracle = after_waiting(CLOCK);
        oracle.saved(round(2));
        oracle.read(180, Duration::ZERO)?;

        let mut oracle = after_waiting(SCORE);
        oracle.may_abandon();
        oracle.saved(round(1));
        oracle.stopped(Stop::Left);
        oracle.read(180, Duration::ZERO)
    }

    #[test]
    fn the_price_of_a_hint_that_a_reset_lost_is_no_refund() -> Result<()> {
        let mut oracle = after_waiting(SCORE);
        oracle.read(60, Duration::ZERO)?;
        oracle.stopped(Stop::Reset);
        oracle.read(80, Duration::ZERO)
    }
}
