//! Time that has been played is never given back.

use anyhow::Result;
use games::resources::bogest::play;
use harness::monkey::{Clock, Game};
use harness::stored;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

use super::{device_with, for_each_timed_game};
use crate::support::tap_text;

/// The most that a reset may give back.
const MOST_SECONDS_REFUNDED: u32 = 15;

/// Goes into the game and out again, and reads the seconds that its clock then has.
fn seconds_left(game: &Game, clock: &Clock, palm: &mut Model) -> Result<u32> {
    palm.launch(game.name())?;
    palm.leave()?;
    (clock.seconds_left)(&stored::export(palm, game.profile)?)
}

/// A device on which a game has just gone on with its clock running, and that clock's seconds.
fn running(game: &Game, clock: &Clock) -> Result<(Model, u32)> {
    let mut palm = device_with(game, &[])?;
    game.open(&mut palm)?;
    game.switch_clock_on(&mut palm)?;
    palm.play_number(1999)?;
    palm.wait(3000)?;
    // A timer that takes points needs some to take.
    if clock.display.is_moved_by_play() {
        (game.play)(&mut palm, 8)?;
    }
    palm.leave()?;
    let seconds = seconds_left(game, clock, &mut palm)?;
    game.open(&mut palm)?;
    Ok((palm, seconds))
}

#[test]
fn a_reset_gives_back_fifteen_seconds_at_most_and_takes_none() -> Result<()> {
    for_each_timed_game(|game, clock| {
        for waited in [9, 19, 25, 100] {
            let (mut palm, before) = running(game, clock)?;
            assert!(before > waited);
            palm.wait(waited * 1000)?;
            palm.reset()?;
            let used = before - seconds_left(game, clock, &mut palm)?;
            // Behexed's clock moves two seconds at a time.
            let allowed = waited.saturating_sub(MOST_SECONDS_REFUNDED)..=waited + 2;
            assert!(allowed.contains(&used), "{used} of {waited} seconds");
        }
        Ok(())
    })
}

#[test]
fn resets_one_after_another_each_keep_their_time() -> Result<()> {
    for_each_timed_game(|game, clock| {
        let (mut palm, before) = running(game, clock)?;
        for _ in 0..3 {
            palm.wait(33_000)?;
            palm.reset()?;
            game.open(&mut palm)?;
        }
        palm.reset()?;
        let used = before - seconds_left(game, clock, &mut palm)?;
        assert!(
            (3 * (33 - MOST_SECONDS_REFUNDED)..=102).contains(&used),
            "{used} seconds"
        );
        Ok(())
    })
}

#[test]
fn leaving_a_game_that_its_own_button_paused_gives_nothing_back() -> Result<()> {
    let game = &harness::games::bogest::GAME;
    let clock = game.clock.as_ref().expect("Bogest has a clock");
    let (mut palm, before) = running(game, clock)?;
    palm.wait(105_000)?;
    palm.press(play::END_BOUNDS)?;
    tap_text(&mut palm, "Cancel")?;
    palm.leave()?;
    let used = before - seconds_left(game, clock, &mut palm)?;
    assert!((105..=106).contains(&used), "{used} seconds");
    Ok(())
}
