//! A module for each game. It has a `GAME` for the monkey and the tests, and a `BENCHMARK`.
//!
//! The host runs the same rules as the device, so a game's bot can plan on the host and then tap.

pub mod behexed;
pub mod bogest;
pub mod template;
pub mod wordtris;

#[cfg(test)]
mod tests;
mod word_dialogs;

use anyhow::Result;

use crate::bench::Benchmark;
use crate::monkey::Game;

include!(concat!(env!("OUT_DIR"), "/game_modules.rs"));

macro_rules! list_games {
    ($($module:ident),*) => {
        /// Every game, in the order of the manifests.
        pub const GAMES: &[&Game] = &[$(&$module::GAME),*];
        /// Every game's benchmark, in the same order.
        pub const BENCHMARKS: &[&Benchmark] = &[$(&$module::BENCHMARK),*];
    };
}
with_game_modules!(list_games);

/// The game that has this name on the command line.
pub fn find(name: &str) -> Result<&'static Game> {
    Ok(GAMES[position(name)?])
}

/// The benchmark of the game that has this name on the command line.
pub fn find_benchmark(name: &str) -> Result<&'static Benchmark> {
    Ok(BENCHMARKS[position(name)?])
}

fn position(name: &str) -> Result<usize> {
    let manifest = device_files::find_game(name)?;
    let position = GAMES.iter().position(|game| game.manifest() == manifest);
    Ok(position.expect("the list is made from the manifests"))
}
