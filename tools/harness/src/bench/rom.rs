//! The model's prices, checked against a real ROM doing the same things.

use std::path::Path;

use crate::autoplayer::wordtris::{FILES, careless_move, tap_for};
use crate::autoplayer::{Stylus, shipped};
use anyhow::{Context, Result};
use embedded_graphics::prelude::Point;
use games::wordtris::rules::{Move, Rules, Square};
use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model};

use crate::bench::budget::Unit;
use crate::bench::figure::Figures;

const GAME: u32 = 1999;
/// Too few to fill the grid.
const TAPS: usize = 20;

pub fn compare(path: &Path, figures: &mut Figures) -> Result<()> {
    let mut rom = shipped::launch(Rom::boot(path)?, FILES)?;
    let mut model = shipped::launch(Model::default(), FILES)?;
    let description = rom.description();
    let mut note = |what: &str, on_rom: u32, on_model: u64| {
        for (device, cycles) in [(description, on_rom.into()), ("the model", on_model)] {
            figures.add(
                format!("WordTris: {what}, on {device}"),
                Unit::Cycles,
                cycles as f64,
            );
        }
    };

    let (words, mut rules) = (shipped::dictionary(FILES[1])?, Rules::default());
    rules.deal(words.tiles(), GAME);
    on_both(&mut rom, &mut model, |palm| palm.play_number(GAME))?;
    for tap in 0..TAPS {
        let chosen = careless_move(&rules).context("the game is over")?;
        let at = tap_for(&rules, chosen).context("that move is not a tap")?;
        let (x, y) = (at.x as i16, at.y as i16);
        rules.play(chosen, &words);
        model.take_meter();
        model.pen_down(x, y)?;
        let cycles = (rom.time_pen_down(x, y)?, model.meter().cycles);
        // The first also reads the volume.
        if tap > 0 {
            note("a tap until it rests", cycles.0, cycles.1);
        }
        on_both(&mut rom, &mut model, |palm| {
            palm.pen_up()?;
            palm.glance()
        })?;
    }

    let blank = Move::Blank(Square { column: 0, row: 0 });
    let Point { x, y } = tap_for(&rules, blank).context("that move is not a tap")?;
    model.take_meter();
    model.pen_down(x as i16, y as i16)?;
    note(
        "a prompt until it rests",
        rom.time_pen_down(x as i16, y as i16)?,
        model.meter().cycles,
    );
    on_both(&mut rom, &mut model, |palm| {
        palm.pen_up()?;
        palm.write("n")
    })?;

    on_both(&mut rom, &mut model, |palm| palm.leave())?;
    model.take_meter();
    model.launch("WordTris")?;
    model.glance()?;
    note(
        "a launch until it rests",
        rom.time_launch("WordTris")?,
        model.meter().cycles,
    );
    Ok(())
}

fn on_both(
    rom: &mut Rom,
    model: &mut Model,
    action: impl Fn(&mut dyn Device) -> palm_emulator::Result<()>,
) -> Result<()> {
    action(rom)?;
    Ok(action(model)?)
}
