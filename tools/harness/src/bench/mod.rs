//! Measures the built games on the model, and the host's commands, against their budgets.
//! `docs/figures.md` defines each figure.

mod benchmark;
pub(crate) mod budget;
mod dictionaries;
mod figure;
mod host;
mod probe;
mod profile;
mod profile_report;
mod trace;

use std::path::Path;

use anyhow::Result;

pub use benchmark::Benchmark;
pub(crate) use benchmark::Plan;
pub(crate) use dictionaries::List;
pub use figure::Figures;
pub(crate) use probe::{App, LAUNCH, Probe, WAITING};
pub(crate) use trace::Trace;

/// What to measure with.
pub struct Inputs<'a> {
    /// Picks the games and boards that are played.
    pub seed: u32,
    /// An English word list, to be measured beside the supplied ones.
    pub words: Option<&'a Path>,
}

/// Takes every figure, leaving out the games that players do not get. `program` is the `palmgames`
/// whose commands are timed. `log` is told of progress, and of anything that is skipped.
pub fn measure(
    inputs: &Inputs,
    games: &[&Benchmark],
    program: &Path,
    log: impl Fn(&str),
) -> Result<Figures> {
    let mut figures = Figures::default();
    log("Packing the word lists");
    let own = inputs.words.map(List::english).transpose()?;
    let supplied = List::supplied()?;
    let foreign = List::foreign(&log)?;
    for list in supplied.iter().chain(&own).chain(&foreign) {
        list.measure_size(&mut figures)?;
    }

    let plan = Plan::new(inputs.seed, own.as_ref());
    for game in games.iter().filter(|game| game.app.manifest.is_shipped) {
        log(&format!("Playing {}", game.app.manifest.name));
        game.measure(&plan, &mut figures)?;
    }

    if device_build::root().join("Cargo.toml").exists() {
        log("Solving boards");
        for list in supplied.iter().filter(|list| list.is_bogests()).chain(&own) {
            list.measure_solver(inputs.seed, &mut figures, &log)?;
        }
    } else {
        log("Skipped: the solver beside its peer, which is built from a checkout");
    }

    log("Timing commands");
    host::measure(program, own.as_ref(), &foreign, &mut figures)?;
    Ok(figures)
}

/// Where the cycles of each of one game's figures go, and then its bytes.
pub fn profile(inputs: &Inputs, game: &Benchmark) -> Result<String> {
    let own = inputs.words.map(List::english).transpose()?;
    let mut figures = Figures::default();
    game.measure(&Plan::new(inputs.seed, own.as_ref()), &mut figures)?;
    profile_report::describe(game.app.manifest, &figures)
}
