//! One script, on the model and on a ROM. Any difference is a fault in one of them.

use anyhow::{Context, Result, ensure};
use embedded_graphics::prelude::PointsIter;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use games::codec::Stored;
use games::resources::{bogest, wordtris};
use games::shell::Session;
use games::shell::store::{FIRST_FREE_INDEX, SAVED_GAME};
use games::words::edits;
use harness::autoplayer::{Stylus, TimedGame, amend, shipped};
use harness::monkey::{GAMES, Game, Recorder, Report};
use palm::canvas::rectangle;
use palm_emulator::{Command, Device, Error, Model};
use palm_resources::database::Database;

use super::story::Story;
use super::{records_mut, stores};
use crate::support::on_each_rom;

/// What each game draws with none of the system's letters.
const BOARDS: [Rectangle; GAMES.len()] = [
    wordtris::play::GRID,
    bogest::play::BOARD,
    rectangle(0, 0, 160, 160),
];

fn record(game: &Game, model: &mut Model) -> Result<Vec<Command>> {
    let mut palm = Recorder::new(model);
    palm.wait(3000)?;
    palm.play_number(1999)?;
    palm.wait(3000)?;
    (game.play)(&mut palm, 4)?;
    for chore in game.chores {
        chore(&mut palm, &mut Rng::with_seed(1))?;
    }
    game.open(&mut palm)?;
    palm.wait(3000)?;
    (game.play)(&mut palm, 4)?;
    palm.wait(3000)?;
    Ok(palm.script)
}

/// Zeroes the two fields that depend on a device's speed: a game's serial, and its clock.
fn without_timing(mut store: Database) -> Result<Database> {
    fn stop_clock<Rules: Stored + Default>(saved_game: &mut Vec<u8>) -> Result<()> {
        amend(saved_game, |timed: &mut TimedGame<Rules>| {
            timed.session.serial = 0;
            timed.ticks_left = 0;
        })
    }
    let name = store.name.clone();
    let records = records_mut(&mut store);
    let saved_game = usize::from(SAVED_GAME.index);
    if name == games::wordtris::PROFILE.manifest.store_name {
        stop_clock::<games::wordtris::rules::Rules>(&mut records[saved_game])?;
    } else if name == games::bogest::PROFILE.manifest.store_name {
        stop_clock::<games::bogest::rules::Rules>(&mut records[saved_game])?;
    } else if name == games::behexed::PROFILE.manifest.store_name {
        // Its timer is off. The second record is the game that Save keeps.
        for index in [saved_game, usize::from(FIRST_FREE_INDEX)] {
            amend(&mut records[index], |session: &mut Session| {
                session.serial = 0
            })?;
        }
    }
    Ok(store)
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_script_gives_the_same_board_and_the_same_bytes_on_a_real_rom() -> Result<()> {
    on_each_rom(|mut rom, _| {
        for (game, board) in GAMES.iter().zip(BOARDS) {
            let mut model = shipped::launch(Model::default(), game.files)?;
            let script = record(game, &mut model)?;
            rom = shipped::launch(rom, game.files)?;
            script
                .iter()
                .try_for_each(|command| command.run(&mut rom))?;

            let screens = [model.screenshot()?, rom.screenshot()?];
            let [modelled, real] = screens.each_ref().map(|screen| {
                board
                    .points()
                    .map(|at| screen.is_black(at.x as i16, at.y as i16))
            });
            ensure!(
                modelled.eq(real),
                "the boards of {} differ: {screens:?}",
                game.name
            );

            model.leave()?;
            rom.leave()?;
            for store in stores(&model) {
                let real = without_timing(rom.export(&store.name)?)?;
                let modelled = without_timing(store)?;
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
        let game = &GAMES[2];
        let mut store = Story::of(game).beginning.after[0].clone();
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
