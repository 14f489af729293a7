//! Tables of best scores.

use embedded_graphics::primitives::Rectangle;
use heapless::Vec;
use palm::{Date, Font, Platform, Text};

use super::context::Context;
use super::dialog::{Answer, Dialog};
use super::forms::Damage;
use super::layout::Lines;
use super::store;
use crate::codec::{Codec, Stored};
use crate::resources::shell::{alert, scores as form};

/// The most scores in a table.
pub const MAX_ENTRIES: usize = 10;
/// The most characters in a name, in any game.
pub const MAX_NAME_LENGTH: usize = 12;

/// One line of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The final score.
    pub score: u32,
    /// The game's [serial](super::Session::serial).
    pub serial: u32,
    /// When it ended.
    pub date: Date,
    /// Who played it.
    pub name: Text,
}

/// Scores, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// Its lines.
    pub entries: Vec<Entry, MAX_ENTRIES, u8>,
}

impl Table {
    /// Adds an entry if it is among the best `length`, below any equal score. A game has one line
    /// at most, with its best score. Returns whether the table changed.
    pub fn offer(&mut self, entry: Entry, length: u8) -> bool {
        let place = self
            .entries
            .iter()
            .take_while(|above| above.score >= entry.score)
            .count();
        let last = usize::from(length).min(MAX_ENTRIES) - 1;
        let displaced = self.place_of(entry.serial).unwrap_or(last);
        if place > displaced {
            return false;
        }
        if displaced < self.entries.len() {
            self.entries.remove(displaced);
        }
        self.entries.insert(place, entry).is_ok()
    }

    /// The line that a game has, counting from 0.
    pub fn place_of(&self, serial: u32) -> Option<usize> {
        self.entries.iter().position(|entry| entry.serial == serial)
    }

    /// Writes the table in `area`, with one line picked out.
    pub fn paint(&self, os: impl Platform, area: &Rectangle, picked: Option<usize>) {
        let mut lines = Lines::new(os, area, Font::Standard);
        let mut text = Text::new();
        if self.entries.is_empty() {
            lines.down().centre(b"No scores yet");
        }
        for (place, entry) in self.entries.iter().enumerate() {
            lines.right(
                area.size.width as i32 - 11,
                text.clear().number(place as u32 + 1),
            );
            lines.left(15, &entry.name);
            os.write_date(entry.date, text.clear());
            lines.right(1, &text);
            lines
                .font(Font::Bold)
                .right(44, text.clear().number(entry.score))
                .font(Font::Standard);
            if picked == Some(place) {
                lines.highlight();
            }
            lines.down();
        }
    }
}

impl Stored for Entry {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.long(&mut self.score);
        codec.long(&mut self.serial);
        codec.word(&mut self.date.year);
        codec.up_to(&mut self.date.month, 12);
        codec.up_to(&mut self.date.day, 31);
        codec.text(&mut self.name);
    }
}

impl Stored for Table {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.list(&mut self.entries);
    }
}

/// Shows a game's `tables`, starting at `index`, with the line of the game `serial` picked out.
pub(super) fn show<P: Platform>(
    context: &mut Context<P>,
    tables: u8,
    name_table: impl Fn(u8, &mut Text),
    mut index: u8,
    serial: Option<u32>,
) {
    let os = context.os;
    let mut dialog = Dialog::open(context, form::FORM);
    loop {
        let table: Table = dialog.context.store.read(store::table(index));
        let mut name = Text::new();
        name_table(index, &mut name);
        let paint = || {
            Lines::new(os, &form::HEADING, Font::Bold).centre(&name);
            table.paint(
                os,
                &form::TABLE,
                serial.and_then(|serial| table.place_of(serial)),
            );
        };
        match dialog.wait(form::OK, paint) {
            Answer::Pressed(form::NEXT) => index = if index + 1 < tables { index + 1 } else { 0 },
            Answer::Pressed(_) => {
                if os.alert(alert::CLEAR, b"this score table") == alert::Clear::Clear {
                    dialog.context.store.erase(store::table(index));
                    // The screen behind may show the table too.
                    dialog.context.forms.invalidate(Damage::Drawing);
                }
            }
            _ => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table_after(games: &[(u32, u32)], length: u8) -> std::vec::Vec<(u32, u32)> {
        let mut table = Table::default();
        for &(serial, score) in games {
            table.offer(
                Entry {
                    score,
                    serial,
                    ..Entry::default()
                },
                length,
            );
        }
        table
            .entries
            .iter()
            .map(|entry| (entry.serial, entry.score))
            .collect()
    }

    #[test]
    fn of_equal_scores_the_older_stays_above() {
        assert_eq!(
            table_after(&[(1, 50), (2, 70), (3, 50), (4, 50)], 3),
            [(2, 70), (1, 50), (3, 50)]
        );
    }

    #[test]
    fn a_game_has_one_line_with_its_best_score() {
        assert_eq!(
            table_after(&[(1, 50), (2, 60), (1, 70), (1, 70), (2, 10)], 10),
            [(1, 70), (2, 60)]
        );
    }

    proptest::proptest! {
        #[test]
        fn a_table_is_the_top_of_a_stable_sort(scores in proptest::collection::vec(0..20u32, 0..40), length in 1..=10u8) {
            let games: std::vec::Vec<_> = (0..).zip(scores).collect();
            let mut sorted = games.clone();
            sorted.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
            sorted.truncate(length.into());
            assert_eq!(table_after(&games, length), sorted);
        }
    }
}
