//! Which game is being played: its number, where that came from, and how far it has got.

use super::{Answer, Dialog, Game, Shell};
use crate::codec::{Codec, Stored};
use crate::platform::{Date, Platform};
use crate::random::Random;
use crate::resources::shell::{alert, number};
use crate::text::Text;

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
        codec.up_to(&mut self.table, super::store::MAX_TABLES - 1);
        codec.text(&mut self.name);
    }
}

/// The number of a day's game reads as its date: 270102 for 2 January 2027.
pub fn daily_number(date: Date) -> u32 {
    u32::from(date.year % 100) * 10_000
        + u32::from(u16::from(date.month) * 100 + u16::from(date.day))
}

impl<P: Platform> Shell<P> {
    /// Starts a game, asking first if one is in play. Returns whether it did.
    #[inline(never)]
    pub fn start<G: Game<P>>(&mut self, game: &mut G, origin: Origin) -> bool {
        if !self.may_abandon() {
            return false;
        }
        let serial = self.os.seconds()
            ^ self.os.ticks().rotate_left(16)
            ^ self.session.serial.rotate_left(7);
        let number = match origin {
            Origin::Fresh => Some(game.adapt_number(fresh_number(serial))),
            Origin::Daily => Some(daily_number(self.os.today())),
            Origin::Replay => self.ask_for_number(),
        };
        let Some(number) = number.filter(|&number| game.deal(self, number).is_ok()) else {
            // Dealing may have closed the files of the game in play.
            (self.paused, self.repaint) = (self.session.stage == Stage::Playing, true);
            return false;
        };
        let session = &mut self.session;
        (session.origin, session.number, session.serial) = (origin, number, serial);
        self.enter(Stage::Playing);
        true
    }

    /// Goes back to a game that was kept, with its session, apart from the one in play.
    pub fn resume(&mut self, kept: &Session) {
        let session = &mut self.session;
        (session.origin, session.number, session.serial) = (kept.origin, kept.number, kept.serial);
        self.enter(Stage::Playing);
    }

    /// Chooses the score table that is shown first.
    pub fn set_table(&mut self, table: u8) {
        self.session.table = table;
    }

    /// Whether there is no game in play, or the player agrees to give it up.
    pub fn may_abandon(&mut self) -> bool {
        self.session.stage != Stage::Playing || self.alert(alert::ABANDON, b"") == 0
    }

    /// Makes the game in play count as a replayed one, because the player has had help.
    pub fn keep_out_of_tables(&mut self) {
        if self.session.stage == Stage::Playing {
            (self.session.origin, self.unsaved) = (Origin::Replay, true);
        }
    }

    /// Moves on to another stage.
    #[inline(never)]
    pub fn enter(&mut self, stage: Stage) {
        self.session.stage = stage;
        (self.paused, self.unsaved) = (false, true);
        self.repaint |= stage == Stage::Playing;
        self.prepare_again();
        self.skip_time();
    }

    fn ask_for_number(&mut self) -> Option<u32> {
        let os = self.os;
        let mut dialog = Dialog::open(self, number::FORM);
        dialog.edit(number::NUMBER, b"");
        while dialog.wait(number::PLAY, || {}) == Answer::Ok {
            match parse_number(&os.field_text(number::NUMBER)) {
                Some(number) => return Some(number),
                None => _ = os.alert(alert::BAD_NUMBER, b""),
            }
        }
        None
    }
}

fn fresh_number(seed: u32) -> u32 {
    let mut random = Random::new(seed);
    (u32::from(random.below(1000)) * 1000 + u32::from(random.below(1000))).max(1)
}

fn parse_number(digits: &[u8]) -> Option<u32> {
    let add_digit = |number: u32, digit: &u8| {
        digit
            .is_ascii_digit()
            .then(|| number * 10 + u32::from(digit - b'0'))
    };
    digits
        .iter()
        .take(6)
        .try_fold(0, add_digit)
        .filter(|&number| number > 0)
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

    #[test]
    fn a_game_number_is_digits_and_not_zero() {
        let parsed = [&b"000042"[..], b"999999", b"", b"0", b"1.5"].map(parse_number);
        assert_eq!(parsed, [Some(42), Some(999_999), None, None, None]);
    }
}
