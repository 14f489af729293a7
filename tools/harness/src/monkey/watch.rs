//! Looks at the model after every command, so that no ending and no second goes unseen.

use std::time::Duration;

use crate::autoplayer::read_record;
use anyhow::Result;
use games::resources::shell::alert;
use games::shell::statistics::Statistics;
use games::shell::store::STATISTICS;
use palm_emulator::{Command, Showing};
use palm_resources::database::Database;

use crate::monkey::account::{Account, Totals};
use crate::monkey::timekeeper::{Stop, Timekeeper};
use crate::monkey::{Game, Watched};

pub struct Watch {
    game: &'static Game,
    account: Account,
    pub timekeeper: Timekeeper,
    /// These are as of the last look.
    store: Option<Database>,
    elapsed: Duration,
    was_asking_to_clear: bool,
}

impl Watch {
    pub fn new(game: &'static Game) -> Self {
        Self {
            game,
            account: Account::default(),
            timekeeper: Timekeeper::new(game.dial),
            store: None,
            elapsed: Duration::ZERO,
            was_asking_to_clear: false,
        }
    }

    /// Checks what came of a command. Does nothing on a ROM, where every look takes time.
    pub fn look(&mut self, palm: &mut dyn Watched, command: &Command) -> Result<()> {
        let Some(model) = palm.model() else {
            return Ok(());
        };
        let showing = model.showing();
        let is_asking_to_clear =
            showing == Showing::Alert(alert::CLEAR.0) && model.text().contains("statistics");
        let taken = model.elapsed() - self.elapsed;
        self.elapsed += taken;
        let is_running = model.running() == Some(self.game.name);
        let store =
            (model.databases()).find(|store| store.name == self.game.profile.manifest.store_name);
        if store.is_some() && store != self.store.as_ref() {
            let old = std::mem::replace(&mut self.store, store.cloned());
            self.take_in_store(palm, old)?;
        }
        self.was_asking_to_clear = is_asking_to_clear;

        if *command == Command::Reset {
            self.timekeeper.stopped(Stop::Reset);
        } else if !is_running || matches!(command, Command::Launch(_)) {
            self.timekeeper.stopped(Stop::Left);
        }
        if showing == Showing::Alert(alert::ABANDON.0) {
            self.timekeeper.may_abandon();
        }
        if matches!(showing, Showing::Form(_))
            && let Some(reading) = self.game.dial.read(&palm.screenshot()?)
        {
            self.timekeeper.read(reading, taken)?;
        }
        Ok(())
    }

    fn take_in_store(&mut self, palm: &mut dyn Watched, old: Option<Database>) -> Result<()> {
        let progress = (self.game.progress)(palm)?;
        let [old_game, new_game] =
            [&old, &self.store].map(|store| store.as_ref()?.records().first());
        if new_game != old_game {
            self.timekeeper.saved(progress.period());
        }
        if let Some(score) = progress.final_score() {
            self.account.finish(progress.game(), score);
        }
        let Statistics {
            played,
            total,
            best,
            ..
        } = read_record(palm, self.game.profile, STATISTICS)?;
        (self.account).reconcile(
            Totals {
                played,
                total,
                best,
            },
            self.was_asking_to_clear,
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::autoplayer::{Stylus, shipped};
    use games::resources::behexed::{self, title};
    use palm_emulator::{Device, Model};

    use super::*;
    use crate::monkey::{GAMES, Recorder};

    /// What the watch says when a store is put back, unseen, as it was before `act`.
    fn objection_to_undoing(
        game: &'static Game,
        act: impl Fn(&mut Recorder) -> Result<()>,
    ) -> Result<String> {
        let mut model = shipped::launch(Model::default(), game.files)?;
        model.hurry();
        let mut palm = Recorder::new(&mut model);
        palm.watch = Some(Watch::new(game));
        if game.name == behexed::NAME {
            palm.press(title::TIMER_BOUNDS)?;
        }
        game.start(&mut palm)?;
        (game.play)(&mut palm, 2)?;
        palm.leave()?;
        let earlier = palm.export(game.profile.manifest.store_name)?;
        game.open(&mut palm)?;
        act(&mut palm)?;
        palm.leave()?;
        palm.device.install(&earlier)?;
        let objection = game.open(&mut palm).err();
        Ok(objection.map(|cause| cause.to_string()).unwrap_or_default())
    }

    #[test]
    fn it_sees_time_given_back_in_each_game() -> Result<()> {
        for game in &GAMES {
            let objection = objection_to_undoing(game, |palm| Ok(palm.wait(5000)?))?;
            assert!(
                objection.contains(" rose from "),
                "{}: {objection}",
                game.name
            );
        }
        Ok(())
    }

    #[test]
    fn it_sees_a_finished_game_left_out_in_each_game() -> Result<()> {
        for game in &GAMES {
            let objection = objection_to_undoing(game, |palm| game.finish(palm, "ada"))?;
            assert!(
                objection.contains("should say 1 played"),
                "{}: {objection}",
                game.name
            );
        }
        Ok(())
    }
}
