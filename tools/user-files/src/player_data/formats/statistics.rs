//! `GAME-statistics.csv`, with one row of totals, and `GAME-daily.csv`, with a row for each day.

use anyhow::{Context, Result, bail, ensure};
use games::shell::daily_number;
use games::shell::statistics::{DAYS_KEPT, Day, Feat, Statistics};
use games::shell::store::STATISTICS;
use palm::Text;

use crate::player_data::draft::Draft;
use crate::player_data::sheet::{self, Row, Rows, date, name, number};
use crate::player_data::{Game, Store};

const DAY_COLUMNS: [&str; 2] = ["Date", "Best score"];

fn total_columns(game: Game) -> Vec<&'static str> {
    let feat: &[_] = if game.has_words() {
        &["Best word points", "Best word"]
    } else {
        &[game.0.feat]
    };
    [&["Games played", "Total score", "Best score"], feat].concat()
}

pub fn write_totals(game: Game, store: &Store) -> Rows {
    let Statistics {
        played,
        total,
        best,
        feat,
        ..
    } = store.get(STATISTICS);
    let mut row =
        Vec::from([played, total, best, feat.worth.into()].map(|number| number.to_string()));
    row.extend(game.has_words().then(|| name::write(&feat.word)));
    vec![super::header(&total_columns(game)), row]
}

pub fn read_totals(game: Game, rows: &[Row], draft: &mut Draft) -> Result<()> {
    let totals = sheet::under_header(rows, &total_columns(game))?;
    let [row] = &totals[..] else {
        let line = totals.get(1).or(rows.last()).map_or(1, |row| row.line);
        bail!("line {line}: there should be one row below the names of the columns");
    };
    let (played, total, best, feat) = row.parse(|| {
        let count = |column| number::read::<u32>(row.cell(column));
        let feat = Feat {
            worth: number::read(row.cell(3))?,
            word: Text::of(&name::read(row.untrimmed(4), Text::CAPACITY)?),
        };
        Ok((count(0)?, count(1)?, count(2)?, feat))
    })?;
    draft.update(STATISTICS, |old: &mut Statistics| {
        *old = Statistics {
            played,
            total,
            best,
            feat,
            ..old.clone()
        };
    })
}

pub fn write_days(store: &Store) -> Rows {
    let mut rows = vec![super::header(&DAY_COLUMNS)];
    for day in store.get::<Statistics>(STATISTICS).days {
        rows.push(vec![date::write(day.date()), day.best.to_string()]);
    }
    rows
}

pub fn read_days(rows: &[Row], draft: &mut Draft) -> Result<()> {
    let rows = sheet::under_header(rows, &DAY_COLUMNS)?;
    if let Some(extra) = rows.get(DAYS_KEPT) {
        bail!("line {}: only {DAYS_KEPT} days are kept", extra.line);
    }
    let versions = draft.versions::<Statistics>(STATISTICS).into_iter();
    let known: Vec<_> = versions.flat_map(|statistics| statistics.days).collect();
    let dates = date::read_column(&rows, 0, |index, date| {
        let best = number::read(rows[index].cell(1)).ok();
        let that_day = known.iter().filter(|day| day.date() == date);
        (that_day
            .map(|day| 1 + usize::from(Some(day.best) == best))
            .max())
        .unwrap_or(0)
    })?;

    let mut days: Vec<Day> = Vec::new();
    for (row, date) in rows.iter().zip(dates) {
        days.push(row.parse(|| {
            let number = daily_number(date.context("the date is missing")?);
            ensure!(
                days.iter().all(|day| day.number != number),
                "{} is in the list twice",
                row.cell(0)
            );
            Ok(Day {
                number,
                best: number::read(row.cell(1))?,
            })
        })?);
    }
    draft.update(STATISTICS, |old: &mut Statistics| {
        old.days = days.iter().cloned().collect()
    })
}
