//! The check that a game never gives time back. It goes by what the screen shows, and needs the
//! saved game only to know which level or round that belongs to.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::monkey::account::GameId;
use crate::monkey::dial::Dial;

/// The most play time that a reset may give back.
const RESET_SECONDS: u32 = 15;
/// A dial may be this many steps ahead of the time, by rounding and by drawing late.
const SLACK: u32 = 2;

/// A part of a game in which its dial may only fall.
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

pub struct Timekeeper {
    dial: Dial,
    /// That of the saved game.
    period: Option<Period>,
    /// The lowest reading in it.
    lowest: Option<u32>,
    /// What has happened since the last reading.
    stop: Option<Stop>,
    /// Whether the screen may show a game or a move that is not saved yet.
    is_ahead: bool,
    /// How many readings after a stop have been compared with the one before it.
    pub returns_checked: u64,
}

impl Timekeeper {
    pub fn new(dial: Dial) -> Self {
        Self {
            dial,
            period: None,
            lowest: None,
            stop: None,
            is_ahead: false,
            returns_checked: 0,
        }
    }

    /// The saved game has changed.
    pub fn saved(&mut self, period: Option<Period>) {
        if std::mem::take(&mut self.is_ahead) || period != self.period {
            self.lowest = None;
        }
        self.period = period;
    }

    /// The player may be giving the game up for another, or for an earlier state of it.
    pub fn may_abandon(&mut self) {
        self.is_ahead = true;
    }

    pub fn stopped(&mut self, stop: Stop) {
        self.stop = self.stop.max(Some(stop));
        self.is_ahead = false;
    }

    /// Takes what the dial shows after an input or a wait that took this long.
    pub fn read(&mut self, reading: u32, taken: Duration) -> Result<()> {
        let stop = self.stop.take();
        if self.period.is_none() || self.is_ahead {
            return Ok(());
        }
        let Some(lowest) = self.lowest else {
            self.lowest = Some(reading);
            return Ok(());
        };
        let steps = |seconds: u32| seconds.div_ceil(self.dial.seconds_a_step());
        let is_too_fast = reading + steps(taken.as_secs() as u32) + SLACK < lowest;
        let (refund, occasion) = match stop {
            Some(Stop::Reset) => (steps(RESET_SECONDS), "after a reset"),
            Some(Stop::Left) => (0, "after the app was left"),
            None if is_too_fast || (reading > lowest && self.dial.is_moved_by_play()) => {
                // A move did that, and a reset may lose one move.
                self.is_ahead = true;
                return Ok(());
            }
            None => (0, "in play"),
        };
        ensure!(
            reading <= lowest + refund,
            "{} {occasion}",
            self.dial.describe_rise(lowest, reading)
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

    const CLOCK: Dial = Dial::Clock(Rectangle::zero());
    const SCORE: Dial = Dial::TimedScore(Rectangle::zero());

    fn round(number: u8) -> Option<Period> {
        Some(Period {
            game: GameId {
                serial: 1,
                number: 1,
            },
            part: vec![number],
        })
    }

    /// One that has seen its dial fall from 180 to 80.
    fn after_waiting(dial: Dial) -> Timekeeper {
        let mut keeper = Timekeeper::new(dial);
        keeper.saved(round(1));
        keeper.read(180, Duration::ZERO).unwrap();
        keeper.read(80, Duration::from_secs(200)).unwrap();
        keeper
    }

    #[test]
    fn only_a_reset_gives_time_back_and_15_seconds_at_most() {
        for (dial, stop, highest) in [
            (CLOCK, None, 80),
            (CLOCK, Some(Stop::Left), 80),
            (CLOCK, Some(Stop::Reset), 95),
            (SCORE, Some(Stop::Left), 80),
            (SCORE, Some(Stop::Reset), 88),
        ] {
            let accepts = |reading| {
                let mut keeper = after_waiting(dial);
                keeper.saved(round(1));
                stop.into_iter().for_each(|stop| keeper.stopped(stop));
                keeper.read(reading, Duration::ZERO).is_ok()
            };
            assert!(
                accepts(highest) && !accepts(highest + 1),
                "{dial:?} {stop:?}"
            );
        }
    }

    #[test]
    fn a_question_that_is_cancelled_excuses_nothing() {
        let mut keeper = after_waiting(CLOCK);
        keeper.may_abandon();
        keeper.stopped(Stop::Left);
        assert_eq!(
            keeper.read(180, Duration::ZERO).unwrap_err().to_string(),
            "the clock rose from 1:20 to 3:00 after the app was left"
        );
    }

    #[test]
    fn a_new_round_or_a_resumed_game_starts_higher() -> Result<()> {
        let mut keeper = after_waiting(CLOCK);
        keeper.saved(round(2));
        keeper.read(180, Duration::ZERO)?;

        let mut keeper = after_waiting(SCORE);
        keeper.may_abandon();
        keeper.saved(round(1));
        keeper.stopped(Stop::Left);
        keeper.read(180, Duration::ZERO)
    }

    #[test]
    fn the_price_of_a_hint_that_a_reset_lost_is_no_refund() -> Result<()> {
        let mut keeper = after_waiting(SCORE);
        keeper.read(60, Duration::ZERO)?;
        keeper.stopped(Stop::Reset);
        keeper.read(80, Duration::ZERO)
    }
}
