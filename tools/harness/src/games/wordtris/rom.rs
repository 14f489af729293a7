//! The model's prices, checked against a real ROM doing the same things.

use std::path::Path;

use super::bot::{losing_move, tap_for};
use crate::built;
use crate::stylus::Stylus;
use anyhow::{Context, Result};
use embedded_graphics::prelude::Point;
use games::wordtris::PROFILE;
use games::wordtris::rules::{Move, Rules, Square};
use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model};

use crate::bench::Figures;
use crate::bench::budget::Unit;

const GAME: u32 = 1999;
/// Too few to fill the grid.
const TAPS: usize = 20;

/// Times a tap and a launch on a real ROM and on the model, to check the model's prices.
pub fn compare_with_rom(path: &Path) -> Result<Figures> {
    let mut figures = Figures::default();
    let mut rom = built::launch(Rom::boot(path)?, PROFILE.manifest)?;
    let mut model = built::launch(Model::default(), PROFILE.manifest)?;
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

    let words = built::dictionary(PROFILE.manifest)?;
    let mut rules = Rules::default();
    rules.deal(words.tiles(), GAME);
    on_both(&mut rom, &mut model, |palm| palm.play_number(GAME))?;
    for tap in 0..TAPS {
        let chosen = losing_move(&rules).context("the game is over")?;
        let at = tap_for(&rules, chosen).context("that move is not a tap")?;
        let (x, y) = (at.x as i16, at.y as i16);
        rules.play(chosen, &words);
        model.take_meter();
        model.pen_down(x, y)?;
        let on_rom = rom.time_pen_down(x, y)?;
        // The first tap is left out, because it also reads the sound volume.
        if tap > 0 {
            note("a tap until it rests", on_rom, model.meter().cycles);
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
    model.launch(PROFILE.manifest.name)?;
    model.glance()?;
    note(
        "a launch until it rests",
        rom.time_launch(PROFILE.manifest.name)?,
        model.meter().cycles,
    );
    Ok(figures)
}

fn on_both(
    rom: &mut Rom,
    model: &mut Model,
    action: impl Fn(&mut dyn Device) -> palm_emulator::Result<()>,
) -> Result<()> {
    action(rom)?;
    Ok(action(model)?)
}
