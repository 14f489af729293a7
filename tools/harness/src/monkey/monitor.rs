//! Feeds the oracles after every command, so that they miss no ending and no change of the clock.

use std::time::Duration;

use crate::stored::read_record;
use anyhow::Result;
use games::resources::shell::alert;
use games::shell::statistics::Statistics;
use games::shell::store::STATISTICS;
use palm_emulator::{Command, Showing};
use palm_resources::database::Database;

use super::clock_oracle::{ClockOracle, Stop};
use super::game::Game;
use super::observable::Observable;
use super::statistics_oracle::{StatisticsOracle, Totals};

pub struct Monitor {
    game: &'static Game,
    statistics: StatisticsOracle,
    /// None if the game has no clock.
    pub clock: Option<ClockOracle>,
    /// These are as of the last check.
    store: Option<Database>,
    elapsed: Duration,
    was_asking_to_clear: bool,
}

impl Monitor {
    pub fn new(game: &'static Game) -> Self {
        Self {
            game,
            statistics: StatisticsOracle::default(),
            clock: (game.clock.as_ref()).map(|clock| ClockOracle::new(clock.display)),
            store: None,
            elapsed: Duration::ZERO,
            was_asking_to_clear: false,
        }
    }

    /// Checks the result of a command. Does nothing on a ROM, where reading the device takes time.
    pub fn check(&mut self, palm: &mut dyn Observable, command: &Command) -> Result<()> {
        let Some(model) = palm.model() else {
            return Ok(());
        };
        let showing = model.showing();
        let is_asking_to_clear =
            showing == Showing::Alert(alert::CLEAR.0) && model.text().contains("statistics");
        let taken = model.elapsed() - self.elapsed;
        self.elapsed += taken;
        let is_running = model.running() == Some(self.game.name());
        let store = (model.databases()).find(|store| store.name == self.game.manifest().store_name);
        if store.is_some() && store != self.store.as_ref() {
            let old = std::mem::replace(&mut self.store, store.cloned());
            self.check_store(palm, old)?;
        }
        self.was_asking_to_clear = is_asking_to_clear;

        let Some(clock) = &mut self.clock else {
            return Ok(());
        };
        if *command == Command::Reset {
            clock.stopped(Stop::Reset);
        } else if !is_running || matches!(command, Command::Launch(_)) {
            clock.stopped(Stop::Left);
        }
        if showing == Showing::Alert(alert::ABANDON.0) {
            clock.may_abandon();
        }
        if matches!(showing, Showing::Form(_))
            && let Some(reading) = clock.display.read(&palm.screenshot()?)
        {
            clock.read(reading, taken)?;
        }
        Ok(())
    }

    fn check_store(&mut self, palm: &mut dyn Observable, old: Option<Database>) -> Result<()> {
        let progress = (self.game.progress)(palm)?;
        let [old_game, new_game] =
            [&old, &self.store].map(|store| store.as_ref()?.records().first());
        if let Some(clock) = &mut self.clock
            && new_game != old_game
        {
            clock.saved(progress.period());
        }
        if let Some(score) = progress.final_score() {
            self.statistics.finish(progress.game(), score);
        }
        let Statistics {
            played,
            total,
            best,
            ..
        } = read_record(palm, self.game.profile, STATISTICS)?;
        (self.statistics).reconcile(
            Totals {
                played,
                total,
                best,
            },
            self.was_asking_to_clear,
        )
    }
}
