//! What is played in each game to take its figures.

mod behexed;
mod bogest;
mod wordtris;

use crate::autoplayer::{Stylus, shipped, tap_text};
use anyhow::{Context, Result};
use games::random::Random;
use games::resources;
use palm::FormId;
use palm_emulator::{Device, Model};

use crate::bench::budget;
use crate::bench::dictionaries::List;
use crate::bench::figure::Figures;
use crate::bench::probe::Probe;

const GAMES_PLAYED: usize = 3;
pub const LAUNCH: &str = "launch to a restored, playable board";
const WAITING: &str = "a second of waiting";

pub static ALL: [Game; 3] = [
    Game {
        name: "WordTris",
        files: crate::autoplayer::wordtris::FILES,
        title: resources::wordtris::title::FORM,
        prompts: wordtris::PROMPTS,
        play: wordtris::play,
    },
    Game {
        name: "Bogest",
        files: crate::autoplayer::bogest::FILES,
        title: resources::bogest::title::FORM,
        prompts: &[],
        play: bogest::play,
    },
    Game {
        name: "Behexed",
        files: crate::autoplayer::behexed::FILES,
        title: resources::behexed::title::FORM,
        prompts: &[],
        play: behexed::play,
    },
];

/// One of the apps.
pub struct Game {
    /// Its name on the device.
    pub name: &'static str,
    /// Its `.prc`, and then its data.
    pub files: &'static [&'static str],
    /// The form of its title screen.
    pub title: FormId,
    /// The forms that open in the course of play.
    pub prompts: &'static [FormId],
    /// Starts at the title screen.
    play: fn(&mut Probe, &Plan) -> Result<()>,
}

/// What is to be played.
pub struct Plan<'a> {
    seed: u32,
    numbers: Vec<u32>,
    /// A dictionary to try as well as the game's own.
    words: Option<&'a List>,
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

impl Game {
    pub fn measure(&self, plan: &Plan, figures: &mut Figures) -> Result<()> {
        let app = shipped::file(self.files[0])?;
        let code = (app.resources().iter())
            .find(|resource| (&resource.kind, resource.id) == (b"code", 1))
            .context("the app has no code")?;
        let name = format!("{}: the code resource", self.name);
        figures.add(name, budget::CODE, code.data.len() as f64);
        let size = app.to_bytes()?.len();
        figures.add(
            format!("Size of {}", self.files[0]),
            budget::APP,
            size as f64,
        );
        let mut play = || {
            let mut probe = Probe::new(self, figures)?;
            probe.count_wake_ups()?;
            (self.play)(&mut probe, plan)
        };
        play().with_context(|| format!("cannot measure {}", self.name))
    }
}

pub fn find(name: &str) -> Result<&'static Game> {
    let game = ALL.iter().find(|game| game.name.eq_ignore_ascii_case(name));
    game.with_context(|| {
        format!("there is no game called {name:?}; the games are wordtris, bogest, behexed")
    })
}

/// Starts the game with this number from the title screen. The last tap is left to the caller.
fn enter_number(probe: &mut Probe, number: u32) -> Result<()> {
    let enter = |palm: &mut Model| {
        palm.command('n')?;
        Ok(palm.write(&number.to_string())?)
    };
    probe.trace(enter).map(drop)
}

/// Installs a dictionary and chooses it, from the title screen.
fn change_dictionary(probe: &mut Probe, list: &List) -> Result<()> {
    probe.palm.install(&list.database)?;
    probe.trace(|palm| {
        palm.command('w')?;
        tap_text(palm, &list.file.name)
    })?;
    probe.time("changing dictionary", |palm| tap_text(palm, "OK"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::figure::Kind;

    /// Playing fails wherever the device does not do what the figures assume.
    #[test]
    fn each_game_gives_a_figure_for_each_budget_that_it_has() {
        for game in &ALL {
            let mut figures = Figures::default();
            let mut plan = Plan::new(1, None);
            plan.numbers.truncate(1);
            game.measure(&plan, &mut figures).unwrap();
            let shared = [
                budget::TAP,
                budget::LAUNCH,
                budget::WAITING,
                budget::STRETCH,
                budget::CODE,
                budget::APP,
                budget::MEMORY,
            ];
            for kind in shared.map(Kind::from) {
                let mut taken = figures.in_order().into_iter();
                let is_taken = taken.any(|figure| figure.kind == kind && figure.mean() > 0.0);
                assert!(is_taken, "{} has no figure for {kind:?}", game.name);
            }
        }
    }
}
