//! Behexed.

mod moves;
mod themes;
mod whole_game;

use anyhow::{Context, Result};
use embedded_graphics::primitives::Rectangle;
use games::behexed::PROFILE;
use games::behexed::rules::{Phase, Rules, picture};
use games::behexed::screen::layout::BUTTONS;
use games::hex::Cell;
use games::resources::behexed::options;
use games::shell::Session;
use harness::built;
use harness::games::behexed::bot::{next_swap, tap_for};
use harness::stored::{replace_rules, saved_game};
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

const NEW: Rectangle = BUTTONS[0];
const SAVE: Rectangle = BUTTONS[1];
const HINT: Rectangle = BUTTONS[2];

/// A game on a device, and the same game on the host.
struct Lockstep<D> {
    palm: D,
    game: Rules,
    turned: bool,
    timed: bool,
}

impl Lockstep<Model> {
    fn on_model() -> Result<Self> {
        Self::on(Model::default())
    }

    /// In play, on a [`picture`] of a board.
    fn at(rows: &[&str]) -> Result<Self> {
        let mut lockstep = Self::on_model()?;
        lockstep.set_up(rows)?;
        Ok(lockstep)
    }

    /// Fails unless painting the screen afresh changes nothing.
    fn assert_nothing_is_stale(&mut self) -> Result<()> {
        let before = self.palm.screenshot()?;
        self.palm.leave()?;
        self.relaunch()?;
        assert!(
            self.palm.screenshot()? == before,
            "the screen was out of date"
        );
        Ok(())
    }
}

impl<D: Device> Lockstep<D> {
    /// At the title screen.
    fn on(palm: D) -> Result<Self> {
        Self::after_launch(built::launch(palm, PROFILE.manifest)?)
    }

    /// The same, without the supplied themes.
    fn without_themes(palm: D) -> Result<Self> {
        Self::after_launch(built::launch_alone(palm, PROFILE.manifest)?)
    }

    fn after_launch(mut palm: D) -> Result<Self> {
        palm.glance()?;
        Ok(Self {
            palm,
            game: Rules::default(),
            turned: false,
            timed: false,
        })
    }

    fn set_up(&mut self, rows: &[&str]) -> Result<()> {
        self.palm.play_number(1)?;
        self.palm.leave()?;
        self.game = picture::game(rows);
        replace_rules(&mut self.palm, &PROFILE, &self.game)?;
        self.relaunch()
    }

    fn relaunch(&mut self) -> Result<()> {
        self.palm.launch("Behexed")?;
        Ok(self.palm.glance()?)
    }

    /// Taps these controls in the Options dialog.
    fn choose(&mut self, controls: &[Rectangle]) -> Result<()> {
        self.palm.command('o')?;
        for &control in controls {
            self.turned ^= control == options::TURNED_BOUNDS;
            self.palm.press(control)?;
        }
        Ok(self.palm.press(options::OK_BOUNDS)?)
    }

    fn start_number(&mut self, number: u32, side: u8) -> Result<()> {
        self.game = Rules::new(number, side, false);
        Ok(self.palm.play_number(number)?)
    }

    /// Deals on the host whichever classic game the device has just begun.
    fn follow_deal(&mut self) -> Result<u32> {
        let (session, _) = self.saved()?;
        self.game = Rules::new(session.number, 8, false);
        Ok(session.number)
    }

    /// Taps a cell and then another, as quickly as a practised player.
    fn tap_pair(&mut self, one: Cell, other: Cell) -> Result<()> {
        for cell in [one, other] {
            let pen = tap_for(&self.game, self.turned, cell);
            self.palm.tap(pen.x as i16, pen.y as i16)?;
            self.palm.wait(100)?;
        }
        Ok(())
    }

    /// Waits as long as the falls of the host's game can take.
    fn settle(&mut self) -> Result<()> {
        while !matches!(self.game.phase(), Phase::AtRest | Phase::Over) {
            self.palm
                .wait(1500 + 250 * u32::from(self.game.fall().depth))?;
            self.game.advance(self.timed);
        }
        Ok(())
    }

    /// Makes the best swap this many times, or until the game is over.
    fn play(&mut self, moves: usize) -> Result<()> {
        for _ in 0..moves {
            if self.game.phase() == Phase::Over {
                break;
            }
            let swap = next_swap(&self.game).context("a game at rest has a swap")?;
            self.tap_pair(swap.from, swap.to)?;
            self.game.swap(swap.from, swap.to);
            self.settle()?;
        }
        Ok(())
    }

    /// Taps Hint, which then reads End Game, and taps that.
    fn end_game(&mut self) -> Result<()> {
        self.game.hint();
        self.game.end();
        self.palm.press(HINT)?;
        Ok(self.palm.press(HINT)?)
    }

    fn saved(&mut self) -> Result<(Session, Rules)> {
        saved_game(&mut self.palm, &PROFILE)
    }

    fn assert_same(&mut self) -> Result<()> {
        assert_eq!(self.saved()?.1, self.game);
        Ok(())
    }
}
