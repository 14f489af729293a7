//! `GAME-scores.csv`: every score table of a game.

use anyhow::{Context, Result, ensure};
use games::shell::scores::{Entry, MAX_NAME_LENGTH, Table};
use palm::Date;
use palm::Text;

use crate::player_data::draft::Draft;
use crate::player_data::sheet::{self, Row, Rows, date, name, number};
use crate::player_data::{Game, Settings, Store};

const COLUMNS: [&str; 4] = ["Table", "Score", "Name", "Date"];

/// What a file says of an entry.
pub struct Line {
    pub score: u32,
    pub name: Text,
    pub date: Option<Date>,
}

impl Line {
    /// Reads a score and the name after it.
    pub fn read(row: &Row, column: usize) -> Result<Self> {
        Ok(Self {
            score: number::read(row.cell(column))?,
            name: Text::of(&name::read(row.untrimmed(column + 1), MAX_NAME_LENGTH)?),
            date: None,
        })
    }
}

pub fn write(game: Game, store: &Store) -> Rows {
    let mut rows = vec![super::header(&COLUMNS)];
    for (slot, table) in game.tables() {
        rows.extend(store.get::<Table>(slot).entries.iter().map(|entry| {
            let score = entry.score.to_string();
            let name = name::write(&entry.name);
            vec![table.into(), score, name, date::write(entry.date)]
        }));
    }
    rows
}

pub fn read(game: Game, rows: &[Row], draft: &mut Draft, settings: &Settings) -> Result<()> {
    let rows = sheet::under_header(rows, &COLUMNS)?;
    let (slots, names): (Vec<_>, Vec<_>) = game.tables().unzip();
    let room = usize::from(game.0.table_length);

    let mut lines: Vec<(usize, Line)> = Vec::new();
    for row in &rows {
        lines.push(row.parse(|| {
            let wanted = row.cell(0);
            let table = (names.iter().position(|name| sheet::same_name(name, wanted)))
                .with_context(|| {
                    format!("{wanted:?} is not one of the tables: {}", names.join(", "))
                })?;
            let above = lines.iter().filter(|(other, _)| *other == table).count();
            ensure!(
                above < room,
                "the table {} holds only {room} scores",
                names[table]
            );
            Ok((table, Line::read(row, 1)?))
        })?);
    }

    let known: Vec<Vec<Entry>> = (slots.iter())
        .map(|&slot| {
            draft
                .versions::<Table>(slot)
                .into_iter()
                .flat_map(|table| table.entries)
                .collect()
        })
        .collect();
    let dates = date::read_column(&rows, 3, |index, date| {
        let (table, line) = &lines[index];
        let that_day = known[*table].iter().filter(|entry| entry.date == date);
        (that_day
            .map(|entry| 1 + usize::from(entry.score == line.score))
            .max())
        .unwrap_or(0)
    })?;

    let mut by_table: Vec<Vec<Line>> = slots.iter().map(|_| Vec::new()).collect();
    for ((table, line), date) in lines.into_iter().zip(dates) {
        by_table[table].push(Line { date, ..line });
    }
    for (slot, lines) in slots.into_iter().zip(by_table) {
        let table = complete(game, &lines, &draft.exported.get(slot), settings);
        draft.update(slot, |old| *old = table)?;
    }
    Ok(())
}

/// Makes a table. A line takes its serial, and its date if it has none, from the `exported` entry
/// that it most resembles, so that correcting a name or a score loses neither.
pub fn complete(game: Game, lines: &[Line], exported: &Table, settings: &Settings) -> Table {
    const MATCH_RULES: [fn(&Line, &Entry) -> bool; 4] = [
        |line, entry| {
            (line.score, &line.name, line.date) == (entry.score, &entry.name, Some(entry.date))
        },
        |line, entry| (line.score, &line.name) == (entry.score, &entry.name),
        |line, entry| line.score == entry.score,
        |line, entry| line.name == entry.name,
    ];
    let mut known = exported.entries.to_vec();
    let mut serials: Vec<_> = known.iter().map(|entry| entry.serial).collect();
    let mut origins: Vec<Option<Entry>> = vec![None; lines.len()];
    for alike in MATCH_RULES {
        for (line, origin) in lines
            .iter()
            .zip(&mut origins)
            .filter(|(_, origin)| origin.is_none())
        {
            *origin = known.iter().find(|entry| alike(line, entry)).cloned();
            known.retain(|entry| {
                origin
                    .as_ref()
                    .is_none_or(|taken| taken.serial != entry.serial)
            });
        }
    }

    let mut table = Table::default();
    for (line, origin) in lines.iter().zip(origins) {
        let origin = origin.unwrap_or_else(|| Entry {
            serial: unused_serial(&serials),
            date: date::from_civil(settings.today),
            ..Entry::default()
        });
        serials.push(origin.serial);
        let entry = Entry {
            score: line.score,
            serial: origin.serial,
            date: line.date.unwrap_or(origin.date),
            name: line.name.clone(),
        };
        table.offer(entry, game.0.table_length);
    }
    table
}

/// A serial for a score that no game made.
pub fn unused_serial(used: &[u32]) -> u32 {
    (1..u32::MAX)
        .find(|serial| !used.contains(serial))
        .unwrap_or(0)
}
