//! What is played in a game to take its figures.

use anyhow::{Context, Result};
use games::random::Random;

use super::budget;
use super::dictionaries::List;
use super::figure::Figures;
use super::probe::{App, Probe};
use crate::built;

const GAMES_PLAYED: usize = 3;

/// One game's benchmark.
pub struct Benchmark {
    pub(crate) app: App,
    /// Starts at the title screen.
    pub(crate) play: fn(&mut Probe, &Plan) -> Result<()>,
}

/// What is to be played.
pub(crate) struct Plan<'a> {
    pub seed: u32,
    /// The numbers of the games.
    pub numbers: Vec<u32>,
    /// A dictionary to try as well as the game's own.
    pub words: Option<&'a List>,
}

impl<'a> Plan<'a> {
    pub fn new(seed: u32, words: Option<&'a List>) -> Self {
        let mut random = Random::new(seed);
        let numbers = (0..GAMES_PLAYED)
            .map(|_| u32::from(random.below(u16::MAX)) + 1)
            .collect();
        Self {
            seed,
            numbers,
            words,
        }
    }
}

impl Benchmark {
    pub(crate) fn measure(&self, plan: &Plan, figures: &mut Figures) -> Result<()> {
        let manifest = self.app.manifest;
        let app = built::app(manifest)?;
        let code = (app.resources().iter())
            .find(|resource| (&resource.kind, resource.id) == (b"code", 1))
            .context("the app has no code")?;
        let name = format!("{}: the code resource", manifest.name);
        figures.add(name, budget::CODE, code.data.len() as f64);
        let size = app.to_bytes()?.len();
        figures.add(
            format!("Size of {}.prc", manifest.folder),
            budget::APP,
            size as f64,
        );
        let mut play = || {
            let mut probe = Probe::new(&self.app, figures)?;
            probe.count_wake_ups()?;
            (self.play)(&mut probe, plan)
        };
        play().with_context(|| format!("cannot measure {}", manifest.name))
    }
}
