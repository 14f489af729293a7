//! What the monkey and the robustness tests need to know of a game.

use anyhow::Result;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use games::manifest::Manifest;
use games::shell::{Profile, Session, Stage};
use palm_emulator::Device;
use user_files::player_data::Store;

use super::clock_display::ClockDisplay;
use super::clock_oracle::Period;
use super::statistics_oracle::GameId;
use crate::stylus::Stylus;

/// Every game ends within this many steps, unless an alert is in the way.
const MOST_STEPS_TO_END: usize = 40;

/// Some input, with random choices in it.
pub type Action = fn(&mut dyn Device, &mut Rng) -> Result<()>;

/// How to play a game on any device, going only by what it has saved.
pub struct Game {
    /// What the shell knows of it.
    pub profile: &'static Profile,
    /// Reads its saved game, and checks the invariants.
    pub state: fn(&mut dyn Device) -> Result<GameState>,
    /// Reads what the oracles need from its saved game.
    pub(crate) progress: fn(&mut dyn Device) -> Result<Progress>,
    /// Whether a record, which may be damaged, decodes as its saved game.
    pub decodes_saved_game: fn(&[u8]) -> Result<bool>,
    /// Zeroes the stored fields that depend on the device's speed.
    pub clear_timing: fn(&mut Store) -> Result<()>,
    /// A part of the play screen that uses no system font, and so looks the same on any ROM.
    pub board: Rectangle,
    /// Its clock, if it has one.
    pub clock: Option<Clock>,
    /// Makes about this many good moves in a game that is in play and not paused.
    pub play: fn(&mut dyn Device, usize) -> Result<()>,
    /// How many good moves are sure to score.
    pub moves_to_score: usize,
    /// Makes a move that brings the end nearer.
    pub play_to_lose: fn(&mut dyn Device) -> Result<()>,
    /// Each stores something besides games and scores, such as a word. It starts on the main screen.
    pub storing_actions: &'static [Action],
    /// Each does something that random input would seldom reach. It starts on the title screen.
    pub(crate) scenarios: &'static [Action],
    /// Sets at random the options that choose the next game's score table, if it has any.
    pub(crate) choose_table: Option<Action>,
    /// The menu shortcut that starts a game.
    pub start_shortcut: char,
    /// The Graffiti that means something in play.
    pub(crate) keys: &'static [u8],
    /// What it calls a [`GameState::level`], if it has levels.
    pub(crate) level_noun: Option<&'static str>,
}

type SwitchOn = fn(&mut dyn Device) -> Result<()>;

/// A game's clock.
pub struct Clock {
    /// Where it is shown.
    pub display: ClockDisplay,
    /// Reads it from the saved game.
    pub seconds_left: fn(&Store) -> Result<u32>,
    /// Switches it on from the title screen, if it is off by default.
    pub switch_on: Option<SwitchOn>,
}

/// A summary of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    /// Which game it is.
    pub session: Session,
    /// Its level or round, from 1.
    pub level: u16,
    /// Its score.
    pub score: u32,
    /// How many words the player has found in this round, if the game lists them.
    pub words_found: usize,
    /// Bytes that change with each move, but not with time.
    pub position: Vec<u8>,
}

/// What a saved game says of its end and its clock.
pub(crate) struct Progress {
    pub session: Session,
    /// None in a kind of game that the statistics leave out.
    pub counted_score: Option<u32>,
    /// The [`Period::part`], if time can be running.
    pub timed_part: Option<Vec<u8>>,
}

impl Progress {
    pub fn game(&self) -> GameId {
        GameId {
            serial: self.session.serial,
            number: self.session.number,
        }
    }

    /// The score of a game that counts, and has just ended.
    pub fn final_score(&self) -> Option<u32> {
        (self.counted_score).filter(|_| matches!(self.session.stage, Stage::Over | Stage::Naming))
    }

    pub fn period(&self) -> Option<Period> {
        let part = self.timed_part.clone()?;
        (self.session.stage == Stage::Playing).then(|| Period {
            game: self.game(),
            part,
        })
    }
}

impl Game {
    /// Its `app.toml`.
    pub fn manifest(&self) -> &'static Manifest {
        self.profile.manifest
    }

    /// Its name on the device.
    pub fn name(&self) -> &'static str {
        self.manifest().name
    }

    /// Switches its clock on from the title screen, if it has one that is off by default.
    pub fn switch_clock_on(&self, palm: &mut dyn Device) -> Result<()> {
        match self.clock.as_ref().and_then(|clock| clock.switch_on) {
            Some(switch_on) => switch_on(palm),
            None => Ok(()),
        }
    }

    /// How far its saved game has got.
    pub fn stage(&self, palm: &mut dyn Device) -> Result<Stage> {
        Ok((self.state)(palm)?.session.stage)
    }

    /// Launches it, and goes on with any game that was paused.
    pub fn open(&self, palm: &mut dyn Device) -> Result<()> {
        palm.launch(self.name())?;
        // Any key ends a pause, and this one means nothing to any game.
        Ok(palm.write(".")?)
    }

    /// Starts a fresh game, when none is in play.
    pub fn start(&self, palm: &mut dyn Device) -> Result<()> {
        Ok(palm.command(self.start_shortcut)?)
    }

    /// Takes one step from a game in play towards the table of scores. Returns false at the title.
    fn step_towards_title(&self, palm: &mut dyn Device, name: &str) -> Result<bool> {
        match self.stage(palm)? {
            Stage::Title => return Ok(false),
            Stage::Playing => (self.play_to_lose)(palm)?,
            Stage::Over => palm.enter("")?,
            Stage::Naming => palm.enter(name)?,
        }
        Ok(true)
    }

    /// Ends any game in play, and names its score.
    pub fn finish(&self, palm: &mut dyn Device, name: &str) -> Result<()> {
        for _ in 0..MOST_STEPS_TO_END {
            if !self.step_towards_title(palm, name)? {
                break;
            }
        }
        Ok(())
    }

    /// Ends any game in play, and closes the table that its score may have opened.
    pub(crate) fn return_to_title(&self, palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
        self.finish(palm, &random_word(random, 3))?;
        self.open(palm)
    }
}

/// Some lower-case letters.
pub fn random_word(random: &mut Rng, length: usize) -> String {
    (0..length).map(|_| random.lowercase()).collect()
}
