//! How the monkey plays Bogest, and what it checks in a saved game.

use std::collections::BTreeSet;

use super::bot::{Word, drag_word, tap_word, tap_word_quickly, words};
use crate::stored::{self, dictionary_in_play, encode, saved_game};
use crate::stylus::{FIRST_BUTTON, Stylus};
use anyhow::{Result, ensure};
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use games::bogest::PROFILE;
use games::bogest::rules::{PLAYER, Phase, Rules};
use games::bogest::solver::{neighbours, points};
use games::resources::bogest::{options, play as play_form, review};
use games::shell::{Session, Stage};
use palm_emulator::{Button, Device};

use crate::games::word_dialogs::{choose_dictionary, mark_word};
use crate::monkey::{Clock, ClockDisplay, Game, GameState, Progress, random_word};

/// Bogest, for the monkey and the tests.
pub static GAME: Game = Game {
    profile: &PROFILE,
    state,
    progress,
    decodes_saved_game: stored::decodes_as::<(Session, Rules)>,
    clear_timing: stored::clear_serial_and_clock::<Rules>,
    board: play_form::BOARD,
    clock: Some(Clock {
        display: ClockDisplay::Clock(play_form::TIME),
        seconds_left: stored::seconds_left::<Rules>,
        switch_on: None,
    }),
    play,
    moves_to_score: 2,
    play_to_lose,
    storing_actions: &[mark_word, add_player],
    scenarios: &[play_long_list, choose_dictionary],
    choose_table: Some(choose_rounds),
    start_shortcut: 's',
    keys: b"aeiostnrljkqu1234   \n\n\x08\x1C\x1D\x1E\x1F",
    level_noun: Some("round"),
};

/// The device has shaken or counted in this many seconds, unless it is paused.
const TIMEOUT_SECONDS: usize = 30;

fn state(palm: &mut dyn Device) -> Result<GameState> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    check(&rules, session.stage)?;
    Ok(GameState {
        session,
        level: u16::from(rules.round) + 1,
        score: rules.total(PLAYER).into(),
        words_found: rules.found.words().count(),
        position: [vec![rules.round], encode(&mut rules.found)?].concat(),
    })
}

fn progress(palm: &mut dyn Device) -> Result<Progress> {
    let (session, rules) = saved_game::<Rules>(palm, &PROFILE)?;
    Ok(Progress {
        session,
        counted_score: Some(
            rules
                .scores
                .iter()
                .map(|round| u32::from(round[PLAYER]))
                .sum(),
        ),
        timed_part: (rules.phase == Phase::Playing).then(|| vec![rules.round]),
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
        let (session, rules) = saved_game::<Rules>(palm, &PROFILE)?;
        // A new game is not saved until its board has been shaken.
        let has_started = session.stage != Stage::Title;
        if has_started && matches!(rules.phase, Phase::Playing | Phase::Review)
            || seconds == TIMEOUT_SECONDS
        {
            return Ok(rules);
        }
        palm.wait(1000)?;
        seconds += 1;
    }
}

fn play(palm: &mut dyn Device, moves: usize) -> Result<()> {
    if settled(palm)?.phase != Phase::Playing {
        return play_to_lose(palm);
    }
    for (word, enter) in
        (unfound(palm)?.iter().take(moves)).zip([tap_word, drag_word].iter().cycle())
    {
        enter(palm, &word.path)?;
    }
    Ok(())
}

fn unfound(palm: &mut dyn Device) -> Result<Vec<Word>> {
    let mut rules = settled(palm)?;
    let Some(dictionary) = dictionary_in_play::<Rules>(palm, &PROFILE)? else {
        return Ok(Vec::new());
    };
    let mut unfound = words(&mut rules, &dictionary)?;
    unfound.retain(|word| !rules.found.words().has(word.text.as_bytes()));
    Ok(unfound)
}

/// Enters many of a rich board's words, or all, and then goes through the lists of the review.
fn play_long_list(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    const GENEROUS_CUBES: i32 = 3;
    /// The numbers from here up ask for the richest boards.
    const RICHEST: u32 = 900_000;
    if random.bool() {
        choose_option(palm, options::CUBES_BOUNDS, GENEROUS_CUBES)?;
    }
    palm.play_number(RICHEST + random.u32(..100_000))?;
    let mut unfound = unfound(palm)?;
    random.shuffle(&mut unfound);
    for word in unfound.iter().take(random.usize(40..500)) {
        tap_word_quickly(palm, &word.path)?;
        if random.u32(..40) == 0 {
            turn_page(palm, random)?;
            palm.repaint()?;
        }
    }
    if settled(palm)?.phase == Phase::Playing {
        play_to_lose(palm)?;
    }
    (0..random.u32(20..100)).try_for_each(|_| browse_review(palm, random))
}

fn browse_review(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    use review::*;
    match random.u32(..20) {
        ..2 => palm.press([PLAYER_BOUNDS, COMPUTER_BOUNDS, MISSED_BOUNDS][random.usize(..3)])?,
        2..12 => turn_page(palm, random)?,
        12..15 => palm.touch_line(play_form::LIST, random.i32(0..9))?,
        15..17 => palm.button([Button::Up, Button::Down][random.usize(..2)])?,
        17..19 => {
            palm.press(STRIKE_BOUNDS)?;
            palm.touch(FIRST_BUTTON)?;
            // This is the tab of the player's words, or the OK of an alert that the list is full.
            palm.touch(FIRST_BUTTON)?;
        }
        _ => palm.repaint()?,
    }
    Ok(())
}

/// Mostly goes forward, so as to reach the end.
fn turn_page(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    let forward = if random.u32(..5) == 0 { -10 } else { 10 };
    for _ in 0..random.u32(1..8) {
        palm.touch(play_form::ARROWS.center() + Point::new(forward, 0))?;
    }
    Ok(())
}

fn play_to_lose(palm: &mut dyn Device) -> Result<()> {
    if settled(palm)?.phase == Phase::Review {
        return Ok(palm.enter("")?);
    }
    palm.command('e')?;
    palm.touch(FIRST_BUTTON)?;
    settled(palm).map(drop)
}

fn add_player(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('p')?;
    Ok(palm.enter(&random_word(random, 4))?)
}

fn choose_rounds(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    choose_option(palm, options::ROUNDS_BOUNDS, random.i32(0..2))
}

fn choose_option(palm: &mut dyn Device, popup: Rectangle, line: i32) -> Result<()> {
    palm.command('o')?;
    palm.touch_line(popup, 0)?;
    palm.touch_line(popup, line)?;
    Ok(palm.press(options::OK_BOUNDS)?)
}
