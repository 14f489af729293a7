//! The end of a game: its score is recorded at once, then summed up, named and shown.

use embedded_graphics::primitives::Rectangle;

use super::layout::Lines;
use super::scores::{self, Entry, Table};
use super::statistics::{Feat, Statistics};
use super::store::{self, STATISTICS};
use super::{Dialog, Game, Origin, Shell, Stage, sound};
use crate::platform::{Font, FormId, ObjectId, Platform};
use crate::text::Text;

/// The parts of a dialog that asks whose score it was.
#[expect(missing_docs)]
pub struct NameForm {
    pub form: FormId,
    /// Where to say which place the score has.
    pub place: Rectangle,
    pub field: ObjectId,
    pub ok: ObjectId,
}

/// How a game ended.
pub struct Outcome {
    /// The final score.
    pub score: u32,
    /// The table that it may enter, if the game was a fresh one.
    pub table: Option<u8>,
    /// Its best feat, or None to keep the game out of the statistics.
    pub feat: Option<Feat>,
    /// The serial of a game that the player has kept, and can resume after it has ended.
    pub kept_serial: Option<u32>,
}

impl<P: Platform> Shell<P> {
    /// Names the player, for a game that knows.
    pub fn set_player(&mut self, name: &[u8]) {
        self.session.name.clear().add(name);
    }

    /// Ends the game in play. The score is stored now, so that leaving any dialog cannot lose it.
    #[inline(never)]
    pub fn finish<G: Game<P>>(&mut self, outcome: &Outcome) {
        let &Outcome {
            score,
            table,
            ref feat,
            kept_serial,
        } = outcome;
        if let Some(feat) = feat {
            let mut statistics: Statistics = self.store.read(STATISTICS);
            statistics.count(&self.session, score, feat, kept_serial);
            self.store.save(STATISTICS, &mut statistics);
        }
        if let Some(index) = table.filter(|_| self.session.origin == Origin::Fresh && score > 0) {
            self.session.table = index;
            let mut table: Table = self.store.read(store::table(index));
            let entry = Entry {
                score,
                serial: self.session.serial,
                date: self.os.today(),
                name: self.session.name.clone(),
            };
            if table.offer(entry, G::PROFILE.table_length) {
                self.store.save(store::table(index), &mut table);
            }
        }
        self.play(sound::GAME_OVER);
        self.enter(Stage::Over);
    }

    /// Takes a finished game one stage further, unless the user leaves.
    pub(super) fn wind_up<G: Game<P>>(&mut self, game: &mut G) {
        self.save(game);
        self.covered = false;
        let next = if self.session.stage == Stage::Over {
            game.summarise(self);
            Stage::Naming
        } else {
            if self.name_score(G::PROFILE.name_form) && !self.quitting {
                self.enter(Stage::Title);
                self.save(game);
                scores::show::<P, G>(self, self.session.table, Some(self.session.serial));
            }
            Stage::Title
        };
        if !self.quitting {
            self.enter(next);
        }
    }

    /// Asks whose score it was, and returns whether it has a place in its table.
    #[inline(never)]
    fn name_score(&mut self, naming: Option<&NameForm>) -> bool {
        let (os, slot) = (self.os, store::table(self.session.table));
        let mut table: Table = self.store.read(slot);
        let Some(place) = table.place_of(self.session.serial) else {
            return false;
        };
        let Some(asking) = naming else {
            return true;
        };

        let entry = &mut table.entries[place];
        let mut news = Text::new();
        news.count(entry.score, b"point")
            .add(b": number ")
            .number(place as u32 + 1)
            .add(b" in the table");
        let mut dialog = Dialog::open(self, asking.form);
        dialog.edit(asking.field, &entry.name);
        dialog.wait(asking.ok, || {
            _ = Lines::new(os, &asking.place, Font::Standard).left(0, &news)
        });
        entry.name = os.field_text(asking.field);
        drop(dialog);

        self.set_player(&entry.name);
        self.store.save(slot, &mut table);
        true
    }
}
