//! `palmgames monkey`

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use harness::monkey::{Failure, Observable, Report};
use indicatif::ProgressBar;
use palm_emulator::Model;
use palm_emulator::rom::Rom;

use super::play::read_database;
use crate::output::print_lines;

/// A new device is taken after this many events, so that the script of a failure replays in seconds.
const EVENTS_PER_DEVICE: u64 = 25_000;

/// Give a game random input, and fail at the first fault with a script that replays it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  palmgames monkey bogest --events 100000 --seed 7
  palmgames monkey wordtris --with french.pdb")]
pub struct Monkey {
    /// A game, such as wordtris
    game: String,
    /// Also install this dictionary, theme or other Palm file
    #[arg(long, value_name = "FILE.pdb")]
    with: Vec<PathBuf>,
    /// Stop after about this many taps, keys and interruptions
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    events: u64,
    /// The same seed gives the same run of the same build
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Run on this Palm OS ROM under MAME
    #[arg(long, value_name = "FILE")]
    rom: Option<PathBuf>,
}

impl Monkey {
    pub fn run(self) -> Result<()> {
        let game = harness::games::find(&self.game)?;
        let extras = self.with.iter().map(|path| read_database(path));
        let mut report = Report::new(game, &extras.collect::<Result<Vec<_>>>()?)?;
        let mut random = Rng::with_seed(self.seed);
        let progress = ProgressBar::new(self.events);
        while report.events < self.events {
            let events = (self.events - report.events).min(EVENTS_PER_DEVICE);
            let mut device: Box<dyn Observable> = match &self.rom {
                Some(path) => Box::new(Rom::boot(path)?),
                None => Box::new(Model::default()),
            };
            if let Err(failure) =
                harness::monkey::run(&mut *device, &mut report, events, &mut random)
            {
                progress.finish_and_clear();
                return self.fail(&report, failure);
            }
            progress.set_position(report.events);
        }
        progress.finish_and_clear();
        print_lines([report])
    }

    fn fail(&self, report: &Report, Failure { cause, script }: Failure) -> Result<()> {
        let name = report.game.name();
        let rom = if self.rom.is_some() { " --rom ROM" } else { "" };
        let with: String = (self.with.iter())
            .map(|path| format!(" --with {path:?}"))
            .collect();
        let heading = format!(
            "# Replay: palmgames play {}{with}{rom} --saves EMPTY-FOLDER --script THIS-FILE",
            report.game.manifest().folder
        );
        print_lines(
            [heading]
                .into_iter()
                .chain(script.iter().map(ToString::to_string)),
        )?;
        Err(cause.context(format!(
            "{name} failed at event {} of seed {}; standard output has a script that replays it",
            report.events, self.seed
        )))
    }
}
