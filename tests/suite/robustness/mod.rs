//! Nothing crashes and nothing is lost, in any of the games. `docs/reliability.md` has the promises.

mod clocks;
mod damage;
mod fault_injection;
mod lifecycle;
mod monkey;
mod real_roms;
mod recordings;
mod samples;
mod upgrade;

use anyhow::{Context, Result};
use harness::built;
use harness::games::GAMES;
use harness::monkey::{Clock, Game};
use palm_emulator::{Device, Model};
use palm_resources::database::{Contents, Database};
use user_files::player_data::envelope;

use crate::support::instant_model;

fn for_each_game(mut test: impl FnMut(&'static Game) -> Result<()>) -> Result<()> {
    GAMES
        .iter()
        .try_for_each(|game| test(game).context(game.name()))
}

/// Runs a test on each game that has a clock.
fn for_each_timed_game(mut test: impl FnMut(&'static Game, &Clock) -> Result<()>) -> Result<()> {
    for_each_game(|game| {
        game.clock
            .as_ref()
            .map_or(Ok(()), |clock| test(game, clock))
    })
}

/// Runs a test on each game that comes with a dictionary or a theme.
fn for_each_game_with_data(mut test: impl FnMut(&'static Game) -> Result<()>) -> Result<()> {
    for_each_game(|game| match game.manifest().data_files().next() {
        Some(_) => test(game),
        None => Ok(()),
    })
}

/// A device at its launcher, with a game's files and these databases.
fn device_with(game: &Game, databases: &[Database]) -> Result<Model> {
    let mut palm = instant_model();
    built::install(&mut palm, game.manifest())?;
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
fn reseal(record: &mut Vec<u8>) {
    if let Some(&version) = record.first() {
        *record = envelope::seal(version, envelope::fields(record));
    }
}
