//! `BOGPLAYR.TXT`: a name and its best scores in one round and in four.

use anyhow::{Context, Result, ensure};
use games::bogest::PLAYERS;
use games::bogest::players::{MAX_NAME_LENGTH, MAX_PLAYERS, Player, Players};

use crate::delimited::is_totals_label;
use crate::player_data::Store;
use crate::player_data::draft::Draft;
use crate::player_data::sheet::{Row, Rows, name, number};

pub fn write(store: &Store) -> Rows {
    let row = |Player { name, best }: &Player| {
        vec![name::write(name), best[0].to_string(), best[1].to_string()]
    };
    store.get::<Players>(PLAYERS).0.iter().map(row).collect()
}

pub fn read(mut rows: &[Row], draft: &mut Draft) -> Result<()> {
    if let [above @ .., last] = rows
        && is_totals_label(last.cell(0))
    {
        let line = last.line;
        let label = last.cell(0);
        draft.notices.push(format!(
            "line {line} is skipped as a row of totals. For a player of that name, write '{label}"
        ));
        rows = above;
    }
    let mut players = Players::default();
    for row in rows {
        row.parse(|| {
            row.expect_at_most(3)?;
            let name = name::read(row.untrimmed(0), MAX_NAME_LENGTH)?;
            let best = [
                number::read_or_zero(row.cell(1))?,
                number::read_or_zero(row.cell(2))?,
            ];
            if name.is_empty() {
                ensure!(best == [0, 0], "the name is missing");
                return Ok(());
            }
            let is_new = players.0.iter().all(|player| player.name != name[..]);
            ensure!(is_new, "{:?} is in the list twice", row.cell(0));
            let player = (players.enrol(&name))
                .with_context(|| format!("there is room for only {MAX_PLAYERS} players"))?;
            player.best = best;
            if row.width() == 1 {
                let line = row.line;
                let name = row.cell(0);
                draft.notices.push(format!(
                    "line {line}: {name:?} is taken for a player with no scores"
                ));
            }
            Ok(())
        })?;
    }
    draft.update(PLAYERS, |old: &mut Players| old.clone_from(&players))
}
