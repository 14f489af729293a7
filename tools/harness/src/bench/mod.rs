//! Measures the built games on the model, and the host's commands, against their budgets.
//! `docs/figures.md` defines each figure.

mod budget;
mod dictionaries;
mod figure;
mod games;
mod host;
mod probe;
mod profile;
mod rom;
mod trace;

use std::path::Path;

use anyhow::Result;

pub use figure::Figures;

use dictionaries::List;
use games::Plan;

/// What to measure with.
pub struct Inputs<'a> {
    /// Picks the games and boards that are played.
    pub seed: u32,
    /// An English word list, to be measured beside the supplied ones.
    pub words: Option<&'a Path>,
}

/// Takes every figure. `program` is the `palmgames` whose commands are timed, and `say` hears of
/// progress and of whatever has to be skipped.
pub fn measure(inputs: &Inputs, program: &Path, say: impl Fn(&str)) -> Result<Figures> {
    let mut figures = Figures::default();
    say("Packing the word lists");
    let own = inputs.words.map(List::english).transpose()?;
    let (supplied, foreign) = (List::supplied()?, List::foreign(&say)?);
    for list in supplied.iter().chain(&own).chain(&foreign) {
        list.measure_size(&mut figures)?;
    }

    let plan = Plan::new(inputs.seed, own.as_ref());
    for game in &games::ALL {
        say(&format!("Playing {}", game.name));
        game.measure(&plan, &mut figures)?;
    }

    if device_build::root().join("Cargo.toml").exists() {
        say("Solving boards");
        for list in supplied.last().into_iter().chain(&own) {
            list.measure_solver(inputs.seed, &mut figures, &say)?;
        }
    } else {
        say("Skipped: the solver beside its peer, which is built from a checkout");
    }

    say("Timing commands");
    host::measure(program, own.as_ref(), &foreign, &mut figures)?;
    Ok(figures)
}

/// Times a tap and a launch on a real ROM and on the model, to check the model's prices.
pub fn compare_with_rom(path: &Path) -> Result<Figures> {
    let mut figures = Figures::default();
    rom::compare(path, &mut figures)?;
    Ok(figures)
}

/// Where the cycles of each of one game's figures go, and then its bytes.
pub fn profile(inputs: &Inputs, game: &str) -> Result<String> {
    let game = games::find(game)?;
    let own = inputs.words.map(List::english).transpose()?;
    let mut figures = Figures::default();
    game.measure(&Plan::new(inputs.seed, own.as_ref()), &mut figures)?;
    profile::describe(game, &figures)
}
