//! Rounds of Bogest, on dealt boards and on the richest.

use super::bot::words;
use crate::built;
use crate::search_bench::RICH_BOARD;
use crate::stored::{replace_rules, saved_game};
use crate::stylus::{Stylus, tap_text};
use anyhow::{Result, bail};
use dictionary::Dictionary;
use games::bogest::PROFILE;
use games::bogest::rules::{Phase, Rules};
use games::bogest::screen::centre_of;
use games::resources::bogest::{play, review, title};
use games::resources::shell::number;
use games::shell::Stage;
use palm_emulator::{Device, Model};

use crate::bench::budget::{self, Unit};
use crate::bench::{App, Benchmark, LAUNCH, Plan, Probe, WAITING};
use crate::games::word_dialogs::change_dictionary;

type Words = Dictionary<Vec<Vec<u8>>>;

const WORDS_PER_LAUNCH: usize = 12;
/// Longer than any survey of a board, in milliseconds.
const SURVEY_TIME: u32 = 4_000;
/// Between two taps, in milliseconds.
const PACE: u32 = 200;

/// Bogest's benchmark.
pub static BENCHMARK: Benchmark = Benchmark {
    app: App {
        manifest: PROFILE.manifest,
        title: title::FORM,
        prompts: &[],
    },
    play,
};

fn play(probe: &mut Probe, plan: &Plan) -> Result<()> {
    let dictionary = built::dictionary(PROFILE.manifest)?;
    for &number in &plan.numbers {
        start(probe, number, "a new game, shaken and counted")?;
        play_round(probe, &dictionary, "")?;
    }
    probe.visit_dialogs(&[
        ('p', "the players"),
        ('o', "the options"),
        ('l', "Palm's level"),
        ('w', "the dictionaries"),
    ])?;

    start(probe, plan.numbers[0], "a new game, shaken and counted")?;
    probe.leave()?;
    let (_, mut rules): (_, Rules) = saved_game(&mut probe.palm, &PROFILE)?;
    rules.letters.copy_from_slice(RICH_BOARD.as_bytes());
    replace_rules(&mut probe.palm, &PROFILE, &rules)?;
    probe.launch()?;
    probe.pen_down(play::BOARD.center())?;
    probe.pen_up(SURVEY_TIME)?;
    play_round(probe, &dictionary, ", richest board")?;

    if let Some(list) = plan.words {
        change_dictionary(probe, list)?;
        start(
            probe,
            plan.numbers[0],
            &format!("a new game, {}", list.name),
        )?;
        probe.relaunch(
            &format!("{LAUNCH}, {}", list.name),
            Unit::Cycles,
            Some(play::BOARD),
        )?;
    }
    Ok(())
}

fn start(probe: &mut Probe, number: u32, name: &str) -> Result<()> {
    probe.enter_number(number)?;
    probe.time(name, |palm| {
        let at = number::PLAY_BOUNDS.center();
        palm.tap(at.x as i16, at.y as i16)?;
        wait_for(palm, Phase::Playing)
    })
}

fn play_round(probe: &mut Probe, dictionary: &Words, board: &str) -> Result<()> {
    let (_, mut rules): (_, Rules) = saved_game(&mut probe.palm, &PROFILE)?;
    let all = words(&mut rules, dictionary)?;
    for word in all.iter().step_by(all.len().div_ceil(WORDS_PER_LAUNCH)) {
        for &square in &word.path {
            probe.tap(
                "picking a letter, until drawn",
                budget::TAP,
                centre_of(square),
                PACE,
            )?;
        }
        let [down, rest] = probe.tap(
            "finishing a word, until drawn",
            Unit::Cycles,
            play::WORD.center(),
            2 * PACE,
        )?;
        probe.note(
            "finishing a word, with its list and its save",
            Unit::Cycles,
            down.cycles + rest.cycles,
            &[&down, &rest],
        );
    }
    probe.wait_seconds(WAITING, budget::WAITING, 10)?;
    probe.relaunch(LAUNCH, budget::LAUNCH, Some(play::BOARD))?;

    probe.trace(|palm| {
        palm.wait(SURVEY_TIME)?;
        Ok(palm.press(play::END_BOUNDS)?)
    })?;
    probe.time(
        &format!("the end of a round, to its review{board}"),
        |palm| {
            tap_text(palm, "End")?;
            wait_for(palm, Phase::Review)?;
            Ok(palm.wait(SURVEY_TIME)?)
        },
    )?;
    probe.time(&format!("listing the missed words{board}"), |palm| {
        palm.press(review::MISSED_BOUNDS)?;
        Ok(palm.wait(SURVEY_TIME)?)
    })?;
    probe.time("the end of a game, to its summary", |palm| {
        Ok(palm.press(review::NEXT_BOUNDS)?)
    })?;
    probe.dismiss_dialogs()
}

/// A phase is saved as soon as it has been drawn.
fn wait_for(palm: &mut Model, phase: Phase) -> Result<()> {
    for _ in 0..3_000 {
        let (session, rules): (_, Rules) = saved_game(palm, &PROFILE)?;
        if (session.stage, rules.phase) == (Stage::Playing, phase) {
            return Ok(());
        }
        palm.wait(20)?;
    }
    bail!("the round never got to {phase:?}")
}
