//! `palmgames bench`

use std::env;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness::bench::Inputs;
use harness::games::{BENCHMARKS, find_benchmark, wordtris};
use launcher::note;

use crate::output;

/// Measure speed, size and memory against their budgets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  palmgames bench --words enable2k.txt
  palmgames bench --profile bogest")]
pub struct Bench {
    /// An English word list to measure as well as the supplied ones
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Show instead where one game's cycles and bytes go, by function
    #[arg(long, value_name = "GAME")]
    profile: Option<String>,
    /// Time instead a tap and a launch on this Palm OS ROM, beside the model
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "profile", "seed"])]
    rom: Option<PathBuf>,
    /// Picks the games and boards that are played
    #[arg(long, value_name = "N", default_value_t = 1999)]
    seed: u32,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let inputs = Inputs {
            seed: self.seed,
            words: self.words.as_deref(),
        };
        if let Some(rom) = &self.rom {
            return output::print_lines([wordtris::compare_with_rom(rom)?]);
        }
        if let Some(game) = &self.profile {
            return output::print_lines(
                harness::bench::profile(&inputs, find_benchmark(game)?)?.lines(),
            );
        }
        if cfg!(debug_assertions) {
            note!("This is not a release build, so its host times are longer than a user's");
        }
        let figures = harness::bench::measure(&inputs, BENCHMARKS, &env::current_exe()?, |news| {
            note!("{news}")
        })?;
        output::print_lines([&figures])?;
        let misses = figures.misses();
        ensure!(
            misses.is_empty(),
            "these miss their musts:\n  {}",
            misses.join("\n  ")
        );
        Ok(())
    }
}
