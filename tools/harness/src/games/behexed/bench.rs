//! Games of Behexed on the classic board and the largest, and a fall of every column.

use super::bot::{next_swap, tap_for};
use crate::stored::{replace_rules, saved_game};
use crate::stylus::Stylus;
use anyhow::{Context, Result, ensure};
use games::behexed::PROFILE;
use games::behexed::rules::{Phase, Rules, Swap, picture};
use games::behexed::screen::layout::{BUTTONS, Layout, SCORE};
use games::hex::{Cell, MAX_SIDE};
use games::resources::behexed::{options, title};
use games::resources::shell::number;
use palm_emulator::Device;

use crate::bench::budget::{self, Unit};
use crate::bench::{App, Benchmark, LAUNCH, Plan, Probe, Trace, WAITING};

const MOVES_PER_GAME: usize = 8;
/// Between two taps, in milliseconds.
const PACE: u32 = 100;
/// The swap at the top also sets off three sequences that cross the bottom of every column.
const EVERY_COLUMN_FALLS: [&str; 8] = [
    ". . A .",
    ". . A .",
    ". . . A",
    "",
    "",
    "",
    "A A . B . A . .",
    ". . A . B B A A",
];

/// On the largest board, 30 icons go: the three at the top, and the bottom three of every column.
const LARGEST_FALL: [&str; 9] = [
    ". . A .",
    ". . A .",
    ". . . A",
    "",
    "",
    "",
    EXPLODING_ROW,
    EXPLODING_ROW,
    EXPLODING_ROW,
];
const EXPLODING_ROW: &str = "A B A B A B A B A";

/// Behexed's benchmark.
pub static BENCHMARK: Benchmark = Benchmark {
    app: App {
        manifest: PROFILE.manifest,
        title: title::FORM,
        prompts: &[],
    },
    play,
};

fn play(probe: &mut Probe, plan: &Plan) -> Result<()> {
    for &number in &plan.numbers {
        play_game(probe, number, "", false)?;
    }
    probe.visit_dialogs(&[('o', "the options")])?;
    change_themes(probe)?;
    drop_every_column(probe, &EVERY_COLUMN_FALLS, "")?;
    drop_every_column(probe, &LARGEST_FALL, ", 9x9")?;

    probe.trace(|palm| {
        palm.press(title::TIMER_BOUNDS)?;
        palm.command('o')?;
        palm.press(options::NINE_BOUNDS)?;
        Ok(palm.press(options::OK_BOUNDS)?)
    })?;
    for &number in &plan.numbers {
        play_game(probe, number, ", 9x9 and timed", true)?;
    }
    Ok(())
}

fn play_game(probe: &mut Probe, number: u32, board: &str, timed: bool) -> Result<()> {
    probe.enter_number(number)?;
    probe.time(&format!("a new game{board}"), |palm| {
        Ok(palm.press(number::PLAY_BOUNDS)?)
    })?;
    for _ in 0..MOVES_PER_GAME {
        let game = saved(probe)?;
        let Some(swap) = next_swap(&game).filter(|_| game.phase() == Phase::AtRest) else {
            return probe.dismiss_dialogs();
        };
        let fall = make(probe, &game, swap)?;
        for frame in fall.frames() {
            probe.note(
                &format!("any frame of a move{board}"),
                Unit::Cycles,
                frame,
                &[],
            );
        }
        hint(probe)?;
    }
    if timed {
        // The hint's icon stops flashing first.
        probe.wait_seconds("a second with an icon flashing", Unit::Cycles, 3)?;
        probe.trace(|palm| Ok(palm.wait(2_000)?))?;
        probe.wait_seconds(WAITING, budget::WAITING, 10)?;
    }
    probe.relaunch(
        &format!("{LAUNCH}{board}"),
        budget::LAUNCH,
        // The score is left out, since the timer may take a point at any moment.
        timed.then(|| Layout::new(MAX_SIDE, false).plate()),
    )?;
    end_game(probe)
}

/// Makes a swap, and returns the explosions and falls that follow.
fn make(probe: &mut Probe, game: &Rules, swap: Swap) -> Result<Trace> {
    let at = |cell| tap_for(game, false, cell);
    // Lets go of the icon that a hint has picked.
    probe.trace(|palm| Ok(palm.press(SCORE)?))?;
    probe.tap(
        "picking an icon, until drawn",
        budget::TAP,
        at(swap.from),
        PACE,
    )?;
    probe.tap(
        "swapping two icons, until drawn",
        Unit::Cycles,
        at(swap.to),
        0,
    )?;
    let mut after = game.clone();
    ensure!(after.swap(swap.from, swap.to), "that swap is not allowed");
    let mut milliseconds = 0;
    while !matches!(after.phase(), Phase::AtRest | Phase::Over) {
        milliseconds += 1_000 + 400 * u32::from(after.fall().depth);
        after.advance(false);
    }
    let fall = probe.trace(|palm| Ok(palm.wait(milliseconds)?))?;
    ensure!(
        saved(probe)?.board() == after.board(),
        "the device played another game"
    );
    Ok(fall)
}

/// The search is all but the whole of what Hint does before it draws.
fn hint(probe: &mut Probe) -> Result<()> {
    if saved(probe)?.phase() == Phase::AtRest {
        let [down, _] = probe.tap("Hint, until drawn", Unit::Cycles, BUTTONS[2].center(), PACE)?;
        probe.note(
            "the best swap",
            budget::BEST_SWAP,
            down.until_drawing_starts()?,
            &[&down],
        );
    }
    Ok(())
}

fn end_game(probe: &mut Probe) -> Result<()> {
    if !saved(probe)?.is_hinted() {
        hint(probe)?;
    }
    if saved(probe)?.phase() != Phase::Over {
        probe.time("the end of a game, to its summary", |palm| {
            Ok(palm.press(BUTTONS[2])?)
        })?;
    }
    probe.dismiss_dialogs()
}

/// Cycles through the built-in theme and the supplied ones at the title screen, and again in play.
fn change_themes(probe: &mut Probe) -> Result<()> {
    for _ in 0..=PROFILE.manifest.themes.len() {
        probe.time(
            "changing theme",
            |palm| Ok(palm.press(title::THEME_BOUNDS)?),
        )?;
    }
    probe.trace(|palm| Ok(palm.play_number(1)?))?;
    for _ in 0..=PROFILE.manifest.themes.len() {
        probe.time("changing theme in play", |palm| Ok(palm.command('x')?))?;
    }
    end_game(probe)
}

fn drop_every_column(probe: &mut Probe, rows: &[&str], board: &str) -> Result<()> {
    probe.trace(|palm| Ok(palm.play_number(1)?))?;
    probe.leave()?;
    let game = picture::game(rows);
    replace_rules(&mut probe.palm, &PROFILE, &game)?;
    probe.launch()?;
    for cell in [Cell::at(3, 2), Cell::at(2, 2)] {
        probe.pen_down(tap_for(&game, false, cell))?;
        probe.pen_up(0)?;
    }
    // The explosion, and then the fall.
    probe.trace(|palm| Ok(palm.wait(600)?))?;
    let fall = probe.trace(|palm| Ok(palm.wait(400)?))?;
    let name = &format!("a frame with every column falling{board}");
    let mut frames = fall.frames();
    probe.note(
        name,
        budget::FRAME,
        frames.next().context("nothing fell")?,
        &[&fall],
    );
    frames.for_each(|frame| probe.note(name, budget::FRAME, frame, &[]));
    probe.trace(|palm| Ok(palm.wait(10_000)?))?;
    end_game(probe)
}

fn saved(probe: &mut Probe) -> Result<Rules> {
    Ok(saved_game(&mut probe.palm, &PROFILE)?.1)
}
