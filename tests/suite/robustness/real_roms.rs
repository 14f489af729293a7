//! One script, on the model and on a ROM. Any difference is a fault in one of them.

use anyhow::{Context, Result, ensure};
use embedded_graphics::prelude::PointsIter;
use fastrand::Rng;
use games::words::edits;
use harness::built;
use harness::games::GAMES;
use harness::monkey::{Game, Recorder, Report};
use harness::stored;
use harness::stylus::Stylus;
use palm_emulator::{Command, Device, Error, Model};
use palm_resources::database::Database;

use super::recordings::Recordings;
use super::{records_mut, stores};
use crate::support::on_each_rom;

fn record(game: &Game, model: &mut Model) -> Result<Vec<Command>> {
    let mut palm = Recorder::new(model);
    palm.wait(3000)?;
    palm.play_number(1999)?;
    palm.wait(3000)?;
    (game.play)(&mut palm, 4)?;
    for action in game.storing_actions {
        action(&mut palm, &mut Rng::with_seed(1))?;
    }
    game.open(&mut palm)?;
    palm.wait(3000)?;
    (game.play)(&mut palm, 4)?;
    palm.wait(3000)?;
    Ok(palm.script)
}

/// Zeroes the fields that depend on a device's speed, if this is the game's own store.
fn without_timing(game: &Game, mut database: Database) -> Result<Database> {
    if database.name == game.manifest().store_name {
        let mut store = stored::parse(&database)?;
        (game.clear_timing)(&mut store)?;
        *records_mut(&mut database) = store.records().to_vec();
    }
    Ok(database)
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_script_gives_the_same_board_and_the_same_bytes_on_a_real_rom() -> Result<()> {
    on_each_rom(|mut rom, _| {
        for game in GAMES {
            let mut model = built::launch(Model::default(), game.manifest())?;
            let script = record(game, &mut model)?;
            rom = built::launch(rom, game.manifest())?;
            script
                .iter()
                .try_for_each(|command| command.run(&mut rom))?;

            let screens = [model.screenshot()?, rom.screenshot()?];
            let [modelled, real] = screens.each_ref().map(|screen| {
                game.board
                    .points()
                    .map(|at| screen.is_black(at.x as i16, at.y as i16))
            });
            ensure!(
                modelled.eq(real),
                "the boards of {} differ: {screens:?}",
                game.name()
            );

            model.leave()?;
            rom.leave()?;
            for store in stores(&model) {
                let real = without_timing(game, rom.export(&store.name)?)?;
                let modelled = without_timing(game, store)?;
                for (index, (one, other)) in
                    modelled.records().iter().zip(real.records()).enumerate()
                {
                    assert_eq!(one, other, "record {index} of {}", real.name);
                }
                assert_eq!(modelled, real);
                // The next game gets a new model, which has no added words.
                if real.name == edits::STORE_NAME {
                    rom.delete_in_launcher(&real.name)?;
                }
            }
        }
        Ok(())
    })
}

#[test]
#[ignore = "needs PALM_ROM"]
fn the_monkey_notices_a_forbidden_alert_though_it_cannot_see_a_rom() -> Result<()> {
    on_each_rom(|mut rom, _| {
        let game = &harness::games::behexed::GAME;
        let mut store = Recordings::of(game).beginning.after[0].clone();
        records_mut(&mut store)[0].pop();
        rom.install(&store)?;
        let outcome = harness::monkey::run(
            &mut rom,
            &mut Report::new(game, &[])?,
            1,
            &mut Rng::with_seed(1),
        );
        let cause = outcome.err().context("the planted fault was missed")?.cause;
        ensure!(
            matches!(cause.downcast_ref(), Some(Error::Rom(_))),
            "{cause:#}"
        );
        println!("{cause}");
        Ok(())
    })
}
