//! Totals over all the games played, and the best scores of recent daily games.

use heapless::Vec;
use palm::{Date, Font, Platform, Text};

use super::context::Context;
use super::dialog::{Answer, Dialog};
use super::layout::Lines;
use super::session::{Origin, Session};
use super::store::STATISTICS;
use crate::codec::{Codec, Stored};
use crate::resources::shell::{alert, statistics as form};

/// How many days' best scores are kept.
pub const DAYS_KEPT: usize = 6;

/// The best single thing done in a game: a word and its points, or a sequence's length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feat {
    /// The word, if it is one.
    pub word: Text,
    /// The higher, the better.
    pub worth: u16,
}

/// The best score of one daily game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The game's number, which is its date as YYMMDD.
    pub number: u32,
    /// The best score.
    pub best: u32,
}

/// A game that has been counted, and could end again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    /// Its [serial](Session::serial).
    pub serial: u32,
    /// What it has added to the total.
    pub score: u32,
}

/// What is known of past games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Games finished.
    pub played: u32,
    /// The sum of their scores.
    pub total: u32,
    /// The best of them.
    pub best: u32,
    /// The best feat in any of them.
    pub feat: Feat,
    /// Daily games, the last played first.
    pub days: Vec<Day, DAYS_KEPT, u8>,
    /// The last game counted, which ends again if a reset comes before its end is saved.
    pub last: Counted,
    /// An earlier one that the player has kept, to resume.
    pub kept: Counted,
}

impl Statistics {
    /// Takes in a finished game. However often a game ends, it counts once, with its best score.
    /// `kept_serial` is that of the game that the player has kept, if any.
    pub fn count(&mut self, session: &Session, score: u32, feat: &Feat, kept_serial: Option<u32>) {
        let before = [&self.last, &self.kept]
            .into_iter()
            .find(|counted| counted.serial == session.serial)
            .map(|counted| counted.score);
        if before.is_none() {
            self.played = self.played.saturating_add(1);
        }
        let gain = score.saturating_sub(before.unwrap_or(0));
        self.total = self.total.saturating_add(gain);
        if kept_serial == Some(self.last.serial) {
            self.kept.clone_from(&self.last);
        }
        self.last = Counted {
            serial: session.serial,
            score: before.unwrap_or(0) + gain,
        };

        self.best = self.best.max(score);
        if feat.worth > self.feat.worth {
            self.feat.clone_from(feat);
        }
        if session.origin == Origin::Daily {
            if let Some(day) = self
                .days
                .iter_mut()
                .find(|day| day.number == session.number)
            {
                day.best = day.best.max(score);
            } else {
                self.days.truncate(DAYS_KEPT - 1);
                self.days
                    .insert(
                        0,
                        Day {
                            number: session.number,
                            best: score,
                        },
                    )
                    .ok();
            }
        }
    }

    /// The mean score, to the nearest point.
    pub fn mean(&self) -> u32 {
        self.total
            .saturating_add(self.played / 2)
            .checked_div(self.played)
            .unwrap_or(0)
    }

    fn paint(&self, os: impl Platform, feat_name: &[u8]) {
        let mut lines = Lines::new(os, &form::TABLE, Font::Standard);
        let mut label = Text::new();
        let mut value = Text::new();
        lines.row(b"Games played", value.number(self.played));
        lines.row(b"Best score", value.clear().number(self.best));
        lines.row(b"Mean score", value.clear().number(self.mean()));
        lines.row(
            feat_name,
            value
                .clear()
                .add(&self.feat.word)
                .push(b' ')
                .number(self.feat.worth.into()),
        );
        lines
            .font(Font::Bold)
            .row(b"Daily games", b"Best")
            .font(Font::Standard);
        for day in &self.days {
            os.write_date(day.date(), label.clear());
            lines.row(&label, value.clear().number(day.best));
        }
    }
}

impl Day {
    /// The date that its number spells. A Palm's clock ends in 2040, so later years are of the 1900s.
    pub fn date(&self) -> Date {
        let year = (self.number / 10_000) as u16 % 100;
        let month_and_day = (self.number % 10_000) as u16;
        let century = if year <= 40 { 2000 } else { 1900 };
        Date {
            year: century + year,
            month: (month_and_day / 100) as u8,
            day: (month_and_day % 100) as u8,
        }
    }
}

impl Stored for Statistics {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.long(&mut self.played);
        codec.long(&mut self.total);
        codec.long(&mut self.best);
        codec.text(&mut self.feat.word);
        codec.word(&mut self.feat.worth);
        for day in codec.length(&mut self.days) {
            codec.long(&mut day.number);
            codec.long(&mut day.best);
        }
        codec.long(&mut self.last.serial);
        if codec.since(2) {
            codec.long(&mut self.last.score);
            codec.long(&mut self.kept.serial);
            codec.long(&mut self.kept.score);
        } else {
            // This is the most that it can have added.
            self.last.score = self.best.min(self.total);
        }
    }
}

pub(super) fn show<P: Platform>(context: &mut Context<P>, feat_name: &[u8]) {
    let os = context.os;
    let mut dialog = Dialog::open(context, form::FORM);
    loop {
        let statistics: Statistics = dialog.context.store.read(STATISTICS);
        if dialog.wait(form::OK, || statistics.paint(os, feat_name)) != Answer::Pressed(form::CLEAR)
        {
            return;
        }
        if os.alert(alert::CLEAR, b"the statistics") == alert::Clear::Clear {
            dialog.context.store.erase(STATISTICS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEPT: u32 = 77;

    fn after(games: &[(u32, Origin, u32, u32)]) -> Statistics {
        let mut statistics = Statistics::default();
        for &(serial, origin, number, score) in games {
            let session = Session {
                serial,
                origin,
                number,
                ..Session::default()
            };
            statistics.count(
                &session,
                score,
                &Feat {
                    word: Text::new(),
                    worth: score as u16,
                },
                Some(KEPT),
            );
        }
        statistics
    }

    #[test]
    fn a_game_that_ends_twice_counts_once() {
        let statistics = after(&[
            (1, Origin::Fresh, 5, 10),
            (2, Origin::Fresh, 6, 21),
            (2, Origin::Fresh, 6, 21),
        ]);
        assert_eq!(
            (
                statistics.played,
                statistics.best,
                statistics.mean(),
                statistics.feat.worth
            ),
            (2, 21, 16, 21)
        );
    }

    #[test]
    fn a_kept_game_counts_once_with_its_best_score_whatever_is_played_between() {
        let games = [
            (KEPT, 0),
            (KEPT, 70),
            (1, 5),
            (2, 6),
            (KEPT, 30),
            (3, 7),
            (KEPT, 100),
            (4, 8),
        ];
        let statistics = after(&games.map(|(serial, score)| (serial, Origin::Fresh, 1, score)));
        assert_eq!(
            (statistics.played, statistics.total),
            (5, 100 + 5 + 6 + 7 + 8)
        );
    }

    #[test]
    fn version_1_is_read_and_its_last_game_still_counts_once() {
        // One game, of serial 9, that ended at 0.
        let body = b"\x01\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x09";
        let record = [&body[..], &crate::codec::checksum(body).to_be_bytes()].concat();
        let mut statistics = Statistics::default();
        assert_eq!(Codec::decode(&mut statistics, &record), Ok(()));
        let session = Session {
            serial: 9,
            ..Session::default()
        };
        statistics.count(&session, 70, &Feat::default(), None);
        assert_eq!(
            (statistics.played, statistics.total, statistics.best),
            (1, 70, 70)
        );
    }

    #[test]
    fn each_day_keeps_its_best_daily_score() {
        let statistics = after(&[
            (1, Origin::Daily, 270_101, 40),
            (2, Origin::Daily, 270_101, 30),
            (3, Origin::Replay, 270_101, 90),
            (4, Origin::Daily, 270_102, 5),
        ]);
        assert_eq!(
            statistics.days,
            [
                Day {
                    number: 270_102,
                    best: 5
                },
                Day {
                    number: 270_101,
                    best: 40
                }
            ]
        );
        assert_eq!(
            statistics.days[0].date(),
            Date {
                year: 2027,
                month: 1,
                day: 2
            }
        );
    }
}
