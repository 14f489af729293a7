//! Which game is being played: its number, where that came from, and how far it has got.

use palm::{Date, Text};

use super::store::MAX_TABLES;
use crate::codec::{Codec, Stored};

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// There is no game in play.
    #[default]
    Title,
    /// It is in play, or paused.
    Playing,
    /// Its summary is on show.
    Over,
    /// Its score is being named, or shown in its table.
    Naming,
}

/// Where a game's number came from. Only a fresh game is one that the player cannot have seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Chance.
    #[default]
    Fresh,
    /// The date on which it began.
    Daily,
    /// The player.
    Replay,
}

/// The shell's half of a saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    /// How far the game has got.
    pub stage: Stage,
    /// Where its number came from.
    pub origin: Origin,
    /// The seed of its deal, from 1 to 999,999.
    pub number: u32,
    /// Tells this game from every other, so that it is counted once however often it ends.
    pub serial: u32,
    /// The score table that the last game belonged to.
    pub table: u8,
    /// The name last given to a score.
    pub name: Text,
}

impl Session {
    /// Says which game this is.
    pub fn describe(&self, line: &mut Text) {
        line.add(if self.origin == Origin::Daily {
            b"Daily game "
        } else {
            b"Game "
        })
        .number(self.number);
    }
}

impl Stored for Session {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.one_of(
            &mut self.stage,
            &[Stage::Title, Stage::Playing, Stage::Over, Stage::Naming],
        );
        codec.one_of(
            &mut self.origin,
            &[Origin::Fresh, Origin::Daily, Origin::Replay],
        );
        codec.long(&mut self.number);
        codec.long(&mut self.serial);
        codec.up_to(&mut self.table, MAX_TABLES - 1);
        codec.text(&mut self.name);
    }
}

/// The number of a day's game reads as its date: 270102 for 2 January 2027.
pub fn daily_number(date: Date) -> u32 {
    u32::from(date.year % 100) * 10_000
        + u32::from(u16::from(date.month) * 100 + u16::from(date.day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_number_reads_as_its_date() {
        assert_eq!(
            daily_number(Date {
                year: 2027,
                month: 1,
                day: 2
            }),
            270_102
        );
        assert_eq!(
            daily_number(Date {
                year: 2039,
                month: 12,
                day: 31
            }),
            391_231
        );
    }
}
