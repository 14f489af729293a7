//! The shim and the model share one table of calls, so a mistake in it shows only on a real ROM.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use embedded_graphics::prelude::Point;
use games::resources::bogest::options;
use games::resources::words::dictionaries;
use games::wordtris::{self, rules::Rules};
use harness::built;
use harness::games::wordtris::bot::{losing_move, plan, tap_for};
use harness::stored::saved_game;
use harness::stylus::Stylus;
use palm_abi::traps::Trap;
use palm_emulator::{Device, Icon, Model, Settings};

use crate::support::{as_first_released, on_each_rom};

const HELP_DONE: Point = Point::new(20, 148);

fn score_and_lose(palm: &mut dyn Device) -> Result<()> {
    let words = built::dictionary(wordtris::PROFILE.manifest)?;
    let (_, mut rules) = saved_game::<Rules>(palm, &wordtris::PROFILE)?;
    let mut good_moves = plan(&rules, &words, 12).into_iter();
    while let Some(chosen) = good_moves.next().or_else(|| losing_move(&rules)) {
        palm.touch(tap_for(&rules, chosen).context("that is not a tap")?)?;
        rules.play(chosen, &words);
    }
    Ok(palm.glance()?)
}

/// Goes wherever it takes to make every call.
fn tour<D: Device>(mut palm: D) -> Result<D> {
    // This is given a new creator, and then deleted.
    palm.install(&as_first_released(
        built::data_of(wordtris::PROFILE.manifest)?[0],
    ))?;
    palm.install(built::app(games::bogest::PROFILE.manifest)?)?;
    let mut palm = built::launch(palm, wordtris::PROFILE.manifest)?;
    palm.glance()?;
    palm.command('w')?;
    palm.press(dictionaries::OK_BOUNDS)?;
    palm.command('i')?;
    palm.touch(HELP_DONE)?;
    palm.command('r')?;
    palm.write("code\n\n")?;
    palm.command('p')?;
    palm.tap_icon(Icon::Menu)?;
    palm.tap(150, 110)?;
    score_and_lose(&mut palm)?;
    // Coming back to a half-written name puts text into a field.
    palm.write("\nA")?;
    palm.leave()?;
    palm.launch("WordTris")?;
    palm.write("\n")?;

    palm.launch("Bogest")?;
    palm.glance()?;
    palm.command('o')?;
    palm.press(options::OK_BOUNDS)?;
    palm.command('s')?;
    palm.wait(3000)?;
    palm.write("zzz ")?;
    // Starting another game brings up an alert.
    palm.command('s')?;
    palm.leave()?;
    Ok(palm)
}

#[test]
fn a_tour_makes_every_call() -> Result<()> {
    let palm = tour(Model::new(Settings {
        log_calls: true,
        ..Settings::default()
    }))?;
    let made: BTreeSet<_> = palm.meter().calls.iter().map(|call| call.trap).collect();
    let missed: Vec<_> = Trap::ALL
        .iter()
        .filter(|trap| !made.contains(trap))
        .collect();
    assert!(missed.is_empty(), "never called: {missed:?}");
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn real_roms_accept_every_call() -> Result<()> {
    on_each_rom(|rom, _| tour(rom).map(drop))
}
