//! `BOGSCORE.TXT`: five scores for one round, five for four, and two lines of options.

use anyhow::{Result, bail, ensure};
use games::shell::scores::Table;

use super::scores::{self, Line};
use super::{Format, options};
use crate::player_data::draft::Draft;
use crate::player_data::sheet::{Row, Rows, name};
use crate::player_data::{Game, Settings, Store};

const PLACES: usize = Game::BOGEST.0.table_length as usize;
const SCORE_LINES: usize = PLACES * Game::BOGEST.0.tables.len();

pub fn write(store: &Store) -> Rows {
    let mut rows = Rows::new();
    for (slot, _) in Game::BOGEST.tables() {
        let table: Table = store.get(slot);
        rows.extend((0..PLACES).map(|place| {
            let entry = table.entries.get(place).cloned().unwrap_or_default();
            vec![entry.score.to_string(), name::write(&entry.name)]
        }));
    }
    rows.extend(options::write(store));
    rows
}

pub fn read(rows: &[Row], draft: &mut Draft, settings: &Settings) -> Result<()> {
    let (score_rows, option_rows) = split(rows)?;
    for ((slot, _), rows) in Game::BOGEST.tables().zip(score_rows.chunks(PLACES)) {
        let mut lines = Vec::new();
        for row in rows {
            lines.push(row.parse(|| row.expect_at_most(2).and_then(|()| Line::read(row, 0)))?);
        }
        // A 0 is an empty place, unless it was exported as a score.
        let exported: Table = draft.exported.get(slot);
        let mut zeros: Vec<_> = exported
            .entries
            .iter()
            .filter(|entry| entry.score == 0)
            .collect();
        lines.retain(|line| {
            let zero = zeros
                .iter()
                .position(|entry| (0, &entry.name) == (line.score, &line.name));
            zero.map(|place| zeros.remove(place)).is_some() || line.score > 0
        });
        let table = scores::complete(Game::BOGEST, &lines, &exported, settings);
        draft.update(slot, |old| *old = table)?;
    }
    options::read(option_rows, draft)
}

/// With no export to compare them with, nothing says which of the two files of scores is right.
pub fn check_agreement(from_here: &Store, from_csv: &Store) -> Result<()> {
    for (slot, title) in Game::BOGEST.tables() {
        let here: Table = from_here.get(slot);
        let there: Table = from_csv.get(slot);
        ensure!(
            here.entries.is_empty() || there.entries.is_empty() || same_scores(&here, &there),
            "its {title} scores are not those of {}. Make them agree, or delete one file",
            Format::Scores(Game::BOGEST).file_name()
        );
    }
    Ok(())
}

/// Only a score's line number says which table it is in, so a line too many or too few is refused.
fn split(rows: &[Row]) -> Result<(&[Row], &[Row])> {
    let layout = format!(
        "there should be {SCORE_LINES} lines of scores, with 0 for an empty place, and then {} of options",
        options::LINES.len()
    );
    let scores = rows
        .iter()
        .take_while(|row| row.width() < options::PER_LINE)
        .count();
    if scores < SCORE_LINES {
        let line = rows.get(scores).or(rows.last()).map_or(1, |row| row.line);
        bail!("line {line}: the scores end after {scores}; {layout}");
    }
    if let Some(extra) = rows.get(SCORE_LINES + options::LINES.len()) {
        bail!("line {} is one too many; {layout}", extra.line);
    }
    if let [extra, _] = &rows[SCORE_LINES..]
        && extra.width() == 2
    {
        bail!("line {} is one score too many; {layout}", extra.line);
    }
    Ok(rows.split_at(SCORE_LINES))
}

fn same_scores(one: &Table, other: &Table) -> bool {
    let [one, other] = [one, other].map(|table| {
        let scored = table.entries.iter().filter(|entry| entry.score > 0);
        scored.map(|entry| (entry.score, &entry.name))
    });
    one.eq(other)
}
