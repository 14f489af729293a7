//! Nothing crashes and nothing is lost, in any of the games. `docs/reliability.md` has the promises.

mod clocks;
mod damage;
mod life;
mod mishaps;
mod random_input;
mod real_roms;
mod samples;
mod story;
mod upgrade;

use anyhow::{Context, Result};
use games::codec::checksum;
use harness::autoplayer::shipped;
use harness::monkey::{GAMES, Game};
use palm_emulator::{Device, Model};
use palm_resources::database::{Contents, Database};

use crate::support::instant_model;

fn for_each_game(mut test: impl FnMut(&'static Game) -> Result<()>) -> Result<()> {
    GAMES
        .iter()
        .try_for_each(|game| test(game).context(game.name))
}

/// A device at its launcher, with a game's files and these besides.
fn device_with(game: &Game, databases: &[Database]) -> Result<Model> {
    let mut palm = instant_model();
    for name in game.files {
        palm.install(shipped::file(name)?)?;
    }
    databases
        .iter()
        .try_for_each(|database| palm.install(database))?;
    Ok(palm)
}

/// The databases that games have made.
fn stores(palm: &Model) -> Vec<Database> {
    let mut stores: Vec<_> = palm
        .databases()
        .filter(|database| &database.kind == b"Save")
        .cloned()
        .collect();
    stores.sort_by(|one, other| one.name.cmp(&other.name));
    stores
}

fn records_mut(database: &mut Database) -> &mut Vec<Vec<u8>> {
    match &mut database.contents {
        Contents::Records(records) => records,
        Contents::Resources(_) => panic!("{} has no records", database.name),
    }
}

/// Makes the checksum of a store's record right again.
fn reseal(record: &mut [u8]) {
    if let Some((body, sum)) = record.split_last_chunk_mut() {
        *sum = checksum(body).to_be_bytes();
    }
}
