//! The end of a game: its score is recorded at once, and named afterwards.

use palm::{Font, Platform, Text};

use super::context::Context;
use super::dialog::Dialog;
use super::layout::Lines;
use super::profile::NameForm;
use super::scores::{Entry, Table};
use super::session::Origin;
use super::statistics::{Feat, Statistics};
use super::store::{self, STATISTICS};

/// How a game ended.
pub struct Outcome {
    /// The final score.
    pub score: u32,
    /// The table that it may enter, if the game was a fresh one.
    pub table: Option<u8>,
    /// Its best word or move, or None to keep the game out of the statistics.
    pub feat: Option<Feat>,
    /// The serial of a game that the player has kept, and can resume after it has ended.
    pub kept_serial: Option<u32>,
}

/// Stores the score now, so that leaving any dialog cannot lose it.
pub fn record<P: Platform>(context: &mut Context<P>, outcome: &Outcome, table_length: u8) {
    let Context {
        os, store, session, ..
    } = context;
    let score = outcome.score;
    if let Some(feat) = &outcome.feat {
        let mut statistics: Statistics = store.read(STATISTICS);
        statistics.count(session, score, feat, outcome.kept_serial);
        store.save(STATISTICS, &mut statistics);
    }
    if let Some(index) = outcome
        .table
        .filter(|_| session.origin == Origin::Fresh && score > 0)
    {
        session.table = index;
        let mut table: Table = store.read(store::table(index));
        let entry = Entry {
            score,
            serial: session.serial,
            date: os.today(),
            name: session.name.clone(),
        };
        if table.offer(entry, table_length) {
            store.save(store::table(index), &mut table);
        }
    }
}

/// Asks whose score it was, and returns whether it has a place in its table.
pub fn name_score<P: Platform>(context: &mut Context<P>, name_form: Option<&NameForm>) -> bool {
    let os = context.os;
    let slot = store::table(context.session.table);
    let mut table: Table = context.store.read(slot);
    let Some(place) = table.place_of(context.session.serial) else {
        return false;
    };
    let Some(form) = name_form else {
        return true;
    };

    let entry = &mut table.entries[place];
    let mut news = Text::new();
    news.count(entry.score, b"point")
        .add(b": number ")
        .number(place as u32 + 1)
        .add(b" in the table");
    let mut dialog = Dialog::open(context, form.form);
    dialog.edit(form.field, &entry.name);
    dialog.wait(form.ok, || {
        _ = Lines::new(os, &form.place, Font::Standard).left(0, &news)
    });
    entry.name = os.field_text(form.field);
    drop(dialog);

    context.set_player(&entry.name);
    context.store.save(slot, &mut table);
    true
}
