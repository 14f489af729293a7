//! Bogest.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use autoplayer::bogest::{FILES, drag_word, tap_word, words};
use autoplayer::{Stylus, saved_game, shipped};
use embedded_graphics::prelude::Point;
use fastrand::Rng;
use games::bogest::PROFILE;
use games::bogest::rules::{PLAYER, Phase, Rules};
use games::bogest::solver::{neighbours, points};
use games::resources::bogest::{NAME, options};
use games::shell::Stage;
use palm_emulator::Device;

use super::{FIRST_BUTTON, Game, Standing, encode, enter, mark_word, word};

pub const GAME: Game = Game {
    name: NAME,
    files: FILES,
    profile: &PROFILE,
    standing,
    play,
    moves_to_score: 2,
    concede,
    chores: &[mark_word, add_player],
    choose_table: Some(choose_rounds),
    start_shortcut: 's',
    keys: b"aeiostnrljkqu1234   \n\n\x08\x1C\x1D\x1E\x1F",
    level_noun: Some("round"),
};

/// The device has shaken or counted in this many seconds, unless it is paused.
const PATIENCE: usize = 30;

fn standing(palm: &mut dyn Device) -> Result<Standing> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    check(&rules, session.stage)?;
    Ok(Standing {
        session,
        level: u16::from(rules.round) + 1,
        score: rules.total(PLAYER).into(),
        position: [vec![rules.round], encode(&mut rules.found)?].concat(),
    })
}

fn check(rules: &Rules, stage: Stage) -> Result<()> {
    let found = rules.found.words();
    ensure!(
        found.is_sorted_by(|one, next| one < next),
        "the words found are out of order"
    );
    let worth: u16 = found.map(|word| points(word.len())).sum();
    ensure!(
        rules.scores[usize::from(rules.round)][PLAYER] == worth,
        "the round's score is not that of its words"
    );
    ensure!(
        rules.round < rules.options.rounds(),
        "there is a round too many"
    );
    let squares = BTreeSet::from_iter(&rules.path);
    let is_linked = |pair: &[u8]| neighbours(1 << pair[0]) & 1 << pair[1] != 0;
    ensure!(
        rules.path.windows(2).all(is_linked) && squares.len() == rules.path.len(),
        "the word being built is no path"
    );
    ensure!(
        matches!(stage, Stage::Title | Stage::Playing) || rules.phase == Phase::Review,
        "a game that is not over is being summed up"
    );
    Ok(())
}

/// The rules, once the device waits for the player.
fn settled(palm: &mut dyn Device) -> Result<Rules> {
    let mut seconds = 0;
    loop {
        let (_, rules) = saved_game::<Rules>(palm, &PROFILE)?;
        if matches!(rules.phase, Phase::Playing | Phase::Review) || seconds == PATIENCE {
            return Ok(rules);
        }
        palm.wait(1000)?;
        seconds += 1;
    }
}

fn play(palm: &mut dyn Device, moves: usize) -> Result<()> {
    let mut rules = settled(palm)?;
    if rules.phase != Phase::Playing {
        return concede(palm);
    }
    let mut unfound = words(&mut rules, &shipped::dictionary(FILES[1])?)?;
    unfound.retain(|word| !rules.found.words().has(word.text.as_bytes()));
    for (word, enter) in unfound
        .iter()
        .take(moves)
        .zip([tap_word, drag_word].iter().cycle())
    {
        enter(palm, &word.path)?;
    }
    Ok(())
}

fn concede(palm: &mut dyn Device) -> Result<()> {
    if settled(palm)?.phase == Phase::Review {
        return enter(palm, "");
    }
    palm.command('e')?;
    palm.touch(FIRST_BUTTON)?;
    settled(palm).map(drop)
}

fn add_player(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('p')?;
    enter(palm, &word(random, 4))
}

fn choose_rounds(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('o')?;
    let first_line = options::ROUNDS_BOUNDS.top_left + Point::new(10, 5);
    palm.touch(first_line)?;
    palm.touch(first_line + Point::new(0, 11 * random.i32(0..2)))?;
    Ok(palm.press(options::OK_BOUNDS)?)
}
