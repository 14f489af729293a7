//! WordTris.

mod dictionaries;
mod extras;
mod system;
mod whole_game;

use anyhow::{Context, Result};
use dictionary::Dictionary;
use games::shell::Session;
use games::wordtris::PROFILE;
use games::wordtris::rules::{Move, Phase, Rules};
use harness::built;
use harness::games::wordtris::bot::{losing_move, plan, tap_for};
use harness::stored::saved_game;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

/// A game on a device, and the same game on the host.
struct Lockstep<D> {
    palm: D,
    rules: Rules,
    words: Dictionary<Vec<Vec<u8>>>,
}

impl Lockstep<Model> {
    fn on_model() -> Result<Self> {
        Self::on(crate::support::instant_model())
    }

    /// In play, a few letters into a fixed game.
    fn under_way() -> Result<Self> {
        let mut lockstep = Self::on_model()?;
        lockstep.start_number(1999)?;
        lockstep.play_well(7)?;
        Ok(lockstep)
    }
}

impl<D: Device> Lockstep<D> {
    /// At the title screen.
    fn on(palm: D) -> Result<Self> {
        let mut palm = built::launch(palm, PROFILE.manifest)?;
        palm.glance()?;
        Ok(Self {
            palm,
            rules: Rules::default(),
            words: built::dictionary(games::wordtris::PROFILE.manifest)?,
        })
    }

    fn start_number(&mut self, number: u32) -> Result<()> {
        self.palm.play_number(number)?;
        self.rules.deal(self.words.tiles(), number);
        Ok(())
    }

    /// Deals on the host whichever game the device has just begun.
    fn follow_deal(&mut self) -> Result<u32> {
        let (session, saved) = self.saved()?;
        self.rules.deal(self.words.tiles(), session.number);
        self.rules.practice = saved.practice;
        Ok(session.number)
    }

    fn make(&mut self, chosen: Move) -> Result<()> {
        self.palm
            .touch(tap_for(&self.rules, chosen).context("that is not a tap")?)?;
        self.rules.play(chosen, &self.words);
        Ok(())
    }

    fn play_well(&mut self, letters: usize) -> Result<()> {
        plan(&self.rules, &self.words, letters)
            .into_iter()
            .try_for_each(|chosen| self.make(chosen))
    }

    /// Plays well, and stops as soon as the rules are in a phase that is `wanted`.
    fn play_until(&mut self, wanted: impl Fn(Phase) -> bool) -> Result<()> {
        for chosen in plan(&self.rules, &self.words, 100) {
            self.make(chosen)?;
            if wanted(self.rules.now.phase) {
                return Ok(());
            }
        }
        anyhow::bail!("the game never got there")
    }

    fn lose(&mut self) -> Result<()> {
        while let Some(chosen) = losing_move(&self.rules) {
            self.make(chosen)?;
        }
        Ok(self.palm.glance()?)
    }

    fn saved(&mut self) -> Result<(Session, Rules)> {
        saved_game(&mut self.palm, &PROFILE)
    }

    #[track_caller]
    fn assert_agree(&mut self) -> Result<()> {
        let (_, saved) = self.saved()?;
        assert_eq!((&saved.now, &saved.log), (&self.rules.now, &self.rules.log));
        Ok(())
    }

    fn come_back(&mut self) -> Result<()> {
        self.palm.leave()?;
        self.palm.wait(60_000)?;
        self.palm.launch("WordTris")?;
        Ok(self.palm.glance()?)
    }

    fn is_paused(&mut self) -> Result<bool> {
        crate::support::shows_pause(&mut self.palm, games::resources::wordtris::play::GRID)
    }

    /// Taps a paused game, away from anything that could be a move.
    fn resume(&mut self) -> Result<()> {
        Ok(self.palm.press(games::resources::wordtris::play::GRID)?)
    }
}
