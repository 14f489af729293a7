//! Time that has been played is never given back.

use anyhow::Result;
use games::codec::{Codec, Stored};
use games::resources::{behexed as behexed_ui, bogest as bogest_ui};
use games::{behexed, bogest, wordtris};
use harness::autoplayer::{Stylus, saved_game};
use harness::monkey::Game;
use palm_emulator::{Device, Model};

use super::device_with;
use crate::support::tap_text;

/// The most that a reset may give back.
const MOST_SECONDS_REFUNDED: u32 = 15;

#[derive(Default)]
struct TicksLeft(u16);

impl Stored for TicksLeft {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.word(&mut self.0);
    }
}

/// Goes into the game and out again, and reads the seconds that its clock then has.
fn seconds_left(game: &Game, palm: &mut Model) -> Result<u32> {
    palm.launch(game.name)?;
    palm.leave()?;
    let ticks = match game.name {
        bogest_ui::NAME => {
            saved_game::<(bogest::rules::Rules, TicksLeft)>(palm, game.profile)?
                .1
                .1
                .0
        }
        behexed_ui::NAME => {
            // Its timer takes a point every two seconds.
            return Ok(2 * saved_game::<behexed::rules::Rules>(palm, game.profile)?
                .1
                .score());
        }
        _ => {
            saved_game::<(wordtris::rules::Rules, TicksLeft)>(palm, game.profile)?
                .1
                .1
                .0
        }
    };
    Ok(u32::from(ticks).div_ceil(100))
}

/// A device on which a game has just gone on with its clock running, and that clock's seconds.
fn running(game: &Game) -> Result<(Model, u32)> {
    let mut palm = device_with(game, &[])?;
    game.open(&mut palm)?;
    if game.name == behexed_ui::NAME {
        palm.press(behexed_ui::title::TIMER_BOUNDS)?;
    }
    palm.play_number(1999)?;
    palm.wait(3000)?;
    if game.name == behexed_ui::NAME {
        (game.play)(&mut palm, 8)?;
    }
    palm.leave()?;
    let seconds = seconds_left(game, &mut palm)?;
    game.open(&mut palm)?;
    Ok((palm, seconds))
}

#[test]
fn a_reset_gives_back_fifteen_seconds_at_most_and_takes_none() -> Result<()> {
    super::for_each_game(|game| {
        for waited in [9, 19, 25, 100] {
            let (mut palm, before) = running(game)?;
            assert!(before > waited);
            palm.wait(waited * 1000)?;
            palm.reset()?;
            let used = before - seconds_left(game, &mut palm)?;
            // Behexed's clock moves two seconds at a time.
            let allowed = waited.saturating_sub(MOST_SECONDS_REFUNDED)..=waited + 2;
            assert!(allowed.contains(&used), "{used} of {waited} seconds");
        }
        Ok(())
    })
}

#[test]
fn resets_one_after_another_each_keep_their_time() -> Result<()> {
    super::for_each_game(|game| {
        let (mut palm, before) = running(game)?;
        for _ in 0..3 {
            palm.wait(33_000)?;
            palm.reset()?;
            game.open(&mut palm)?;
        }
        palm.reset()?;
        let used = before - seconds_left(game, &mut palm)?;
        assert!(
            (3 * (33 - MOST_SECONDS_REFUNDED)..=102).contains(&used),
            "{used} seconds"
        );
        Ok(())
    })
}

#[test]
fn leaving_a_game_that_its_own_button_paused_gives_nothing_back() -> Result<()> {
    let game = Game::named(bogest_ui::NAME).expect("it is one of the games");
    let (mut palm, before) = running(game)?;
    palm.wait(105_000)?;
    palm.press(bogest_ui::play::END_BOUNDS)?;
    tap_text(&mut palm, "Cancel")?;
    palm.leave()?;
    let used = before - seconds_left(game, &mut palm)?;
    assert!((105..=106).contains(&used), "{used} seconds");
    Ok(())
}
