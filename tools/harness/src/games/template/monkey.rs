//! How the monkey plays Template.

use anyhow::Result;
use games::resources::template::play::BOARD;
use games::shell::Session;
use games::shell::store::SAVED_GAME;
use games::template::PROFILE;
use games::template::rules::Rules;
use palm_emulator::Device;

use super::bot::{losing_tap, scoring_tap};
use crate::monkey::{Game, GameState, Progress};
use crate::stored::{self, encode, saved_game};
use crate::stylus::Stylus;

/// Template, for the monkey and the tests.
pub static GAME: Game = Game {
    profile: &PROFILE,
    state,
    progress,
    decodes_saved_game: stored::decodes_as::<(Session, Rules)>,
    clear_timing: |store| stored::clear_serial(store, SAVED_GAME),
    board: BOARD,
    clock: None,
    play,
    moves_to_score: 2,
    play_to_lose,
    storing_actions: &[],
    scenarios: &[],
    choose_table: None,
    start_shortcut: 'p',
    keys: b"",
    level_noun: None,
};

fn state(palm: &mut dyn Device) -> Result<GameState> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    Ok(GameState {
        session,
        level: 1,
        score: rules.score,
        words_found: 0,
        position: encode(&mut rules)?,
    })
}

fn progress(palm: &mut dyn Device) -> Result<Progress> {
    let (session, rules) = saved_game::<Rules>(palm, &PROFILE)?;
    Ok(Progress {
        session,
        counted_score: Some(rules.score),
        timed_part: None,
    })
}

fn play(palm: &mut dyn Device, moves: usize) -> Result<()> {
    for _ in 0..moves {
        let (_, rules) = saved_game(palm, &PROFILE)?;
        palm.touch(scoring_tap(&rules))?;
    }
    Ok(())
}

fn play_to_lose(palm: &mut dyn Device) -> Result<()> {
    let (_, rules) = saved_game(palm, &PROFILE)?;
    Ok(palm.touch(losing_tap(&rules))?)
}
