//! Score tables. A row is known by the serial of its game.

use games::shell::scores::{Entry, Table};

use super::{Merge, Versions};
use crate::player_data::Game;
use crate::player_data::formats::unused_serial;
use crate::player_data::sheet::{date, name};

pub fn merge(merge: &mut Merge, tables: Versions<&Table>, game: Game, title: &str) -> Table {
    let room = game.0.table_length;
    let mut edited = identify_added_rows(tables);
    // A correction to a row that better scores have since pushed out has nothing left to correct.
    let lowest = tables.current.entries.get(usize::from(room) - 1);
    edited.retain(|entry| {
        tables.exported.place_of(entry.serial).is_none()
            || tables.current.place_of(entry.serial).is_some()
            || lowest.is_none_or(|lowest| entry.score > lowest.score)
    });

    let rows = merge.rows(
        Versions {
            edited: &edited[..],
            ..tables.map(|table| &table.entries[..])
        },
        |entry| entry.serial,
        |entry| format!("the {title} score {}", describe(entry)),
        describe,
        |merge, subject, entry| Entry {
            serial: entry.current.serial,
            score: merge.value(subject, entry.map(|entry| entry.score), u32::to_string),
            date: merge.value(subject, entry.map(|entry| entry.date), |&day| {
                date::write(day)
            }),
            name: merge
                .value(subject, entry.map(|entry| &entry.name), |text| {
                    name::quoted(text)
                })
                .clone(),
        },
    );

    let mut table = Table::default();
    for row in &rows {
        table.offer(row.clone(), room);
    }
    for row in rows
        .iter()
        .filter(|row| table.place_of(row.serial).is_none())
    {
        merge.notify(format!(
            "the {title} table holds the best {room} scores, which leaves out {}",
            describe(row)
        ));
    }
    table
}

/// The edited rows. One that was added becomes the current row that says the same, as after an earlier
/// import, or else gets a serial that no row has.
fn identify_added_rows(tables: Versions<&Table>) -> Vec<Entry> {
    let is_new = |entry: &Entry| tables.exported.place_of(entry.serial).is_none();
    let current = &tables.current.entries;
    let mut unmatched: Vec<_> = current.iter().filter(|entry| is_new(entry)).collect();
    let known = tables.exported.entries.iter().chain(current);
    let mut serials: Vec<_> = known.map(|entry| entry.serial).collect();
    let mut rows = tables.edited.entries.to_vec();
    for row in rows.iter_mut().filter(|row| is_new(row)) {
        let is_twin = |other: &&Entry| (other.score, &other.name) == (row.score, &row.name);
        match unmatched.iter().position(is_twin) {
            Some(twin) => row.clone_from(unmatched.remove(twin)),
            None => row.serial = unused_serial(&serials),
        }
        serials.push(row.serial);
    }
    rows
}

fn describe(entry: &Entry) -> String {
    format!("{} by {}", entry.score, name::quoted(&entry.name))
}
