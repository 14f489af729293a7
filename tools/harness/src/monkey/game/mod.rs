//! What differs from game to game, so that everything else is written once.

mod behexed;
mod bogest;
mod wordtris;

use crate::autoplayer::Stylus;
use anyhow::{Result, ensure};
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use games::codec::{Codec, Record, Stored};
use games::resources::words::{dictionaries, edits as edits_form};
use games::shell::{Profile, Session, Stage};
use games::words::edits::LENGTHS;
use palm_abi::event::key;
use palm_emulator::Device;

use crate::monkey::account::GameId;
use crate::monkey::dial::Dial;
use crate::monkey::timekeeper::Period;

/// The games.
pub static GAMES: [Game; 3] = [wordtris::GAME, bogest::GAME, behexed::GAME];

/// The first button of any alert.
pub const FIRST_BUTTON: Point = Point::new(20, 147);
/// No game ends in more steps than this, unless an alert is in the way.
const MOST_STEPS_TO_END: usize = 40;

/// Stores one more thing of the player's own, from the game's main screen.
pub type Chore = fn(&mut dyn Device, &mut Rng) -> Result<()>;

/// A game, and how to play it on any device, going only by what it has saved.
pub struct Game {
    /// Its database name.
    pub name: &'static str,
    /// Its `.prc`, and then its data files.
    pub files: &'static [&'static str],
    /// What the shell knows of it.
    pub profile: &'static Profile,
    /// Reads its saved game, and checks what must always be true of that.
    pub standing: fn(&mut dyn Device) -> Result<Standing>,
    /// Reads what the monkey's own account needs of its saved game.
    pub(crate) progress: fn(&mut dyn Device) -> Result<Progress>,
    /// Where it shows time running out.
    pub(crate) dial: Dial,
    /// Makes about this many good moves in a game that is in play and not paused.
    pub play: fn(&mut dyn Device, usize) -> Result<()>,
    /// Enough of those to be sure of a score.
    pub moves_to_score: usize,
    /// Makes a move that brings the end nearer.
    pub concede: fn(&mut dyn Device) -> Result<()>,
    /// What it can store besides games and scores.
    pub chores: &'static [Chore],
    /// What only it can do, and random input would seldom reach. Each starts on the title screen.
    pub(crate) routines: &'static [Chore],
    /// Sets at random the options that choose the next game's score table, if it has any.
    pub(crate) choose_table: Option<Chore>,
    /// The menu shortcut that starts a game.
    pub(crate) start_shortcut: char,
    /// The Graffiti that means something in play.
    pub(crate) keys: &'static [u8],
    /// What it calls a [`Standing::level`], if it has them.
    pub(crate) level_noun: Option<&'static str>,
}

/// Where a saved game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Which game it is.
    pub session: Session,
    /// Its level or round, from 1.
    pub level: u16,
    /// Its score.
    pub score: u32,
    /// How many words Bogest's round has.
    pub words_found: usize,
    /// Bytes that moves change, and that time alone does not.
    pub position: Vec<u8>,
}

/// What a saved game says of its end and its clock.
pub(crate) struct Progress {
    session: Session,
    /// None in a kind of game that the statistics leave out.
    counted_score: Option<u32>,
    /// The [`Period::part`], if time can be running.
    timed_part: Option<Vec<u8>>,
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
    /// The game with this name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        GAMES
            .iter()
            .find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// How far its saved game has got.
    pub fn stage(&self, palm: &mut dyn Device) -> Result<Stage> {
        Ok((self.standing)(palm)?.session.stage)
    }

    /// Launches it, and goes on with any game that was paused.
    pub fn open(&self, palm: &mut dyn Device) -> Result<()> {
        palm.launch(self.name)?;
        // Any key ends a pause, and this one means nothing to any game.
        Ok(palm.write(".")?)
    }

    /// Starts a fresh game, when none is in play.
    pub fn start(&self, palm: &mut dyn Device) -> Result<()> {
        Ok(palm.command(self.start_shortcut)?)
    }

    /// Takes one step from a game in play towards the table of scores. Returns false if there.
    pub fn wind_up(&self, palm: &mut dyn Device, name: &str) -> Result<bool> {
        match self.stage(palm)? {
            Stage::Title => return Ok(false),
            Stage::Playing => (self.concede)(palm)?,
            Stage::Over => enter(palm, "")?,
            Stage::Naming => enter(palm, name)?,
        }
        Ok(true)
    }

    /// Ends any game in play, and names its score.
    pub fn finish(&self, palm: &mut dyn Device, name: &str) -> Result<()> {
        for _ in 0..MOST_STEPS_TO_END {
            if !self.wind_up(palm, name)? {
                break;
            }
        }
        Ok(())
    }

    /// Ends any game in play, and closes the table that its score may have opened.
    pub(crate) fn return_to_title(&self, palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
        self.finish(palm, &word(random, 3))?;
        self.open(palm)
    }
}

/// Writes quickly, and then Enter.
fn enter(palm: &mut dyn Device, text: &str) -> Result<()> {
    scribble(palm, text)?;
    palm.key(key::NEWLINE, 0)?;
    Ok(palm.glance()?)
}

fn scribble(palm: &mut dyn Device, text: &str) -> Result<()> {
    Ok(text.bytes().try_for_each(|byte| palm.key(byte.into(), 0))?)
}

/// Some letters.
pub fn word(random: &mut Rng, length: usize) -> String {
    (0..length).map(|_| random.lowercase()).collect()
}

/// Adds or strikes out a word, long so that the list soon fills.
fn mark_word(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('k')?;
    scribble(palm, &word(random, *LENGTHS.end()))?;
    palm.press([edits_form::ADD_BOUNDS, edits_form::STRIKE_BOUNDS][random.usize(..2)])?;
    palm.touch(FIRST_BUTTON)?;
    // This is Done, or the OK of an alert that the list is full.
    Ok(palm.touch(FIRST_BUTTON)?)
}

/// Chooses among the first dictionaries in the list.
fn choose_dictionary(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('w')?;
    touch_line(palm, dictionaries::NAMES_BOUNDS, random.i32(0..5))?;
    Ok(palm.press(dictionaries::OK_BOUNDS)?)
}

fn touch_line(palm: &mut dyn Device, list: Rectangle, line: i32) -> Result<()> {
    Ok(palm.touch(list.top_left + Point::new(10, 5 + 11 * line))?)
}

fn encode(value: &mut impl Stored) -> Result<Vec<u8>> {
    let mut record = Record::new();
    ensure!(Codec::encode(value, &mut record), "it breaks its own rules");
    Ok(record.to_vec())
}
