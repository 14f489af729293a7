//! Short games of Template.

use anyhow::Result;
use games::resources::shell::number;
use games::resources::template::title;
use games::template::PROFILE;
use games::template::rules::Rules;

use super::bot::{losing_tap, scoring_tap};
use crate::bench::{App, Benchmark, LAUNCH, Plan, Probe, budget};
use crate::stylus::Stylus;

const TAPS_PER_GAME: usize = 10;
/// Between two taps, in milliseconds.
const PACE: u32 = 200;

/// Template's benchmark.
pub static BENCHMARK: Benchmark = Benchmark {
    app: App {
        manifest: PROFILE.manifest,
        title: title::FORM,
        prompts: &[],
    },
    play,
};

fn play(probe: &mut Probe, plan: &Plan) -> Result<()> {
    for &game in &plan.numbers {
        probe.enter_number(game)?;
        probe.time("a new game", |palm| Ok(palm.press(number::PLAY_BOUNDS)?))?;
        let mut rules = Rules::new(game);
        for _ in 0..TAPS_PER_GAME {
            probe.tap("a tap, until drawn", budget::TAP, scoring_tap(&rules), PACE)?;
            rules.tap(rules.lit);
        }
        probe.relaunch(LAUNCH, budget::LAUNCH, None)?;
        probe.time("the end of a game", |palm| {
            Ok(palm.touch(losing_tap(&rules))?)
        })?;
        probe.dismiss_dialogs()?;
    }
    probe.visit_dialogs(&[])
}
