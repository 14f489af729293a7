//! A short run of the monkey, and the memory that it finds each game to need.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use harness::built;
use harness::games::wordtris;
use harness::monkey::{Failure, MEMORY_BUDGET, RandomInput, Recorder, Report};
use palm_emulator::{Device, Error, Model, SYSTEM_STACK, Script, ScriptError, Settings, Showing};
use palm_resources::database::Database;

use super::for_each_game;
use super::recordings::{Recordings, reopen};

/// For a path deeper than any that has been measured.
const SPARE_STACK: u32 = 256;

#[test]
fn the_monkey_finds_no_fault_and_memory_is_within_its_budget() -> Result<()> {
    for_each_game(|game| {
        let mut report = Report::new(game, &[])?;
        harness::monkey::run(
            &mut Model::default(),
            &mut report,
            3000,
            &mut Rng::with_seed(1),
        )
        .map_err(|failure| failure.cause)?;
        // Many of a game's alerts appear only when something is wrong.
        let screens = report.seen.len() + report.missed().len();
        let expected_screens = if screens < 20 { screens / 2 } else { 12 };
        ensure!(
            report.games_finished > 0
                && (report.returns_checked > 0 || game.clock.is_none())
                && report.seen.len() >= expected_screens,
            "it reached little: {report}"
        );

        // The deepest call of all is the alert of a save that fails inside a dialog.
        for recording in Recordings::of(game).all() {
            let mut palm = recording.device()?;
            palm.settings.storage_full = true;
            recording.replay(&mut palm)?;
            report.peak_stack = report.peak_stack.max(palm.meter().peak_stack);
        }
        println!("{report}");
        let needed = report.peak_stack + SYSTEM_STACK + SPARE_STACK;
        ensure!(
            needed <= report.stack_size,
            "`stack` in app.toml must be at least {needed}"
        );
        ensure!(
            report.stack_size + report.peak_heap <= MEMORY_BUDGET,
            "it is past the budget: {report}"
        );
        Ok(())
    })
}

fn failure_with(settings: Settings) -> Result<Failure> {
    let mut palm = Model::new(settings);
    let mut report = Report::new(&wordtris::GAME, &[])?;
    let outcome = harness::monkey::run(&mut palm, &mut report, 3000, &mut Rng::with_seed(1));
    outcome.err().context("the planted fault was missed")
}

#[test]
fn an_alert_that_a_healthy_device_never_shows_is_a_failure() -> Result<()> {
    let failure = failure_with(Settings {
        fail_allocation: Some(0),
        ..Settings::default()
    })?;
    assert_eq!(failure.cause.to_string(), "the game panicked");
    let failure = failure_with(Settings {
        fail_database_call: Some(60),
        ..Settings::default()
    })?;
    assert!(
        failure.cause.to_string().starts_with("the game could not"),
        "{:#}",
        failure.cause
    );
    Ok(())
}

#[test]
fn a_failure_comes_with_a_script_that_replays_it() -> Result<()> {
    let settings = Settings {
        cut_power: Some(200),
        ..Settings::default()
    };
    let script = failure_with(settings.clone())?.script;
    let text: String = script
        .iter()
        .map(|command| format!("{command}\n"))
        .collect();
    // As `palmgames play` does.
    let mut palm = Model::new(settings);
    for (_, file) in device_files::data()? {
        palm.install(&Database::parse(&file)?)?;
    }
    let mut palm = built::launch_alone(palm, wordtris::GAME.manifest())?;
    let replayed = Script::parse("failure", &text)?.run(&mut palm);
    assert!(
        matches!(replayed, Err(ScriptError::Failed { line, cause: Error::PowerCut, .. }) if line == script.len()),
        "{replayed:?}"
    );
    Ok(())
}

#[test]
fn a_menu_opened_in_the_middle_of_a_stroke_is_not_drawn_over() -> Result<()> {
    for_each_game(|game| {
        let mut palm = Recordings::of(game).moves.device()?;
        game.open(&mut palm)?;
        Script::parse("stroke", "down 63 98\nmove 37 126\nkey 0x105 0x8")?.run(&mut palm)?;
        let menu = palm.screenshot()?;
        Script::parse("lift", "up\nwait 1000")?.run(&mut palm)?;
        assert_eq!(palm.screenshot()?, menu);
        Ok(())
    })
}

#[test]
fn a_device_that_is_full_now_and_then_takes_any_input_and_lets_the_player_leave() -> Result<()> {
    for_each_game(|game| {
        let mut palm = Recordings::of(game).moves.device()?;
        let random = &mut Rng::with_seed(1);
        palm.settings.hurried = true;
        for _ in 0..300 {
            palm.settings.storage_full = random.bool();
            for _ in 0..random.u32(1..12) {
                let palm = &mut Recorder::new(&mut palm);
                RandomInput { palm, random, game }.gesture()?;
            }
            if matches!(palm.showing(), Showing::Alert(_)) {
                palm.leave()?;
            }
        }
        palm.settings.storage_full = false;
        reopen(game, &mut palm).map(drop)
    })
}
