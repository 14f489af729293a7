//! All that a player has stored, and the check that none of it is lost.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use games::bogest::players::Players;
use games::shell::scores::Table;
use games::shell::statistics::Statistics;
use games::shell::store::{self, STATISTICS, is_vacant};
use games::words::{WordSet, edits};
use palm_emulator::{Device, Error};
use user_files::player_data::envelope;

use super::game::{Game, GameState};
use crate::stored::{self, start_of};

/// All that a game has stored, checked for damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerData {
    /// The saved game.
    pub state: GameState,
    /// The score tables.
    pub tables: Vec<Table>,
    /// The statistics.
    pub statistics: Statistics,
    /// Bogest's players.
    pub players: Players,
    /// The added and struck words.
    pub edits: WordSet,
}

impl PlayerData {
    /// Reads and checks them. The game must have made its store.
    pub fn read(palm: &mut dyn Device, game: &Game) -> Result<Self> {
        let profile = game.profile;
        let store = stored::export(palm, profile)?;
        for (index, record) in store.records().iter().enumerate() {
            ensure!(
                is_vacant(record) || envelope::check(record).is_ok(),
                "record {index} of the store is damaged"
            );
        }
        let tables = (0..profile.manifest.tables.len() as u8)
            .map(|index| start_of(&store, store::table(index)));
        let data = Self {
            tables: tables.collect::<Result<_>>()?,
            state: (game.state)(palm)?,
            statistics: start_of(&store, STATISTICS)?,
            players: if profile.manifest.creator == games::bogest::PROFILE.manifest.creator {
                start_of(&store, games::bogest::PLAYERS)?
            } else {
                Players::default()
            },
            edits: read_edits(palm)?,
        };
        data.check(game)?;
        Ok(data)
    }

    fn check(&self, game: &Game) -> Result<()> {
        for Table { entries } in &self.tables {
            let serials: BTreeSet<_> = entries.iter().map(|entry| entry.serial).collect();
            ensure!(serials.len() == entries.len(), "a game is in a table twice");
            ensure!(
                entries.len() <= usize::from(game.manifest().table_length),
                "a table is too long"
            );
            ensure!(
                entries.is_sorted_by(|above, below| above.score >= below.score),
                "a table is out of order"
            );
        }
        let names: BTreeSet<_> = self.players.0.iter().map(|player| &player.name).collect();
        ensure!(
            names.len() == self.players.0.len(),
            "a player is listed twice"
        );
        ensure!(
            self.edits.words().is_sorted_by(|one, next| one < next),
            "the added and struck words are out of order"
        );
        Ok(())
    }

    /// Fails if anything of `earlier` has gone, other than a score that a better one has displaced.
    pub fn check_nothing_lost(&self, earlier: &Self) -> Result<()> {
        for (table, old) in self.tables.iter().zip(&earlier.tables) {
            let lowest = table
                .entries
                .last()
                .filter(|_| table.entries.len() >= old.entries.len());
            for entry in &old.entries {
                let successor = table
                    .place_of(entry.serial)
                    .map(|place| &table.entries[place]);
                ensure!(
                    successor
                        .or(lowest)
                        .is_some_and(|successor| successor.score >= entry.score),
                    "a score of {} was lost",
                    entry.score
                );
            }
        }
        let (now, before) = (&self.statistics, &earlier.statistics);
        ensure!(
            now.played >= before.played && now.best >= before.best,
            "statistics were lost"
        );
        for old in &earlier.players.0 {
            let player = self.players.0.get(self.players.place_of(&old.name));
            ensure!(
                player.is_some_and(|player| player
                    .best
                    .iter()
                    .zip(old.best)
                    .all(|(&best, old)| best >= old)),
                "a player or a best score was lost"
            );
        }
        // A word's first byte is its mark, which may have changed.
        let words: BTreeSet<_> = self.edits.words().map(|line| line.get(1..)).collect();
        ensure!(
            earlier
                .edits
                .words()
                .all(|line| words.contains(&line.get(1..))),
            "an added or struck word was lost"
        );
        Ok(())
    }
}

fn read_edits(palm: &mut dyn Device) -> Result<WordSet> {
    let store = match palm.export(edits::STORE_NAME) {
        Err(Error::NoDatabase(_)) => return Ok(WordSet::default()),
        database => stored::parse(&database?)?,
    };
    (store.try_get(edits::SLOT))
        .map_err(|why| anyhow!("the stored {} is {why:?}", edits::SLOT.noun))
}
