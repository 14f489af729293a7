//! The monkey's checks can fail, and the benchmark takes its figures, in every game.

use anyhow::Result;
use palm_emulator::{Device, Model};

use super::{BENCHMARKS, GAMES};
use crate::bench::{Figures, Plan, budget};
use crate::built;
use crate::monkey::{Game, Recorder};

/// The monitor's error when the store is secretly put back as it was before `action`.
fn error_after_undoing(
    game: &'static Game,
    action: impl Fn(&mut Recorder) -> Result<()>,
) -> Result<String> {
    let mut model = built::launch(Model::default(), game.manifest())?;
    model.hurry();
    let mut palm = Recorder::monitoring(&mut model, game);
    game.switch_clock_on(&mut palm)?;
    game.start(&mut palm)?;
    (game.play)(&mut palm, 2)?;
    palm.leave()?;
    let earlier = palm.export(game.manifest().store_name)?;
    game.open(&mut palm)?;
    action(&mut palm)?;
    palm.leave()?;
    palm.device.install(&earlier)?;
    let error = game.open(&mut palm).err();
    Ok(error.map(|cause| cause.to_string()).unwrap_or_default())
}

#[test]
fn the_monkey_sees_time_given_back() -> Result<()> {
    for game in GAMES.iter().filter(|game| game.clock.is_some()) {
        let error = error_after_undoing(game, |palm| Ok(palm.wait(5000)?))?;
        assert!(error.contains(" rose from "), "{}: {error}", game.name());
    }
    Ok(())
}

#[test]
fn the_monkey_sees_a_finished_game_left_out() -> Result<()> {
    for game in GAMES {
        let error = error_after_undoing(game, |palm| game.finish(palm, "ada"))?;
        assert!(
            error.contains("should say 1 played"),
            "{}: {error}",
            game.name()
        );
    }
    Ok(())
}

/// A benchmark also fails wherever the device does not do what its figures assume.
#[test]
fn a_benchmark_gives_a_figure_for_each_shared_budget() -> Result<()> {
    for (game, benchmark) in GAMES.iter().zip(BENCHMARKS) {
        let mut figures = Figures::default();
        let mut plan = Plan::new(1, None);
        plan.numbers.truncate(1);
        benchmark.measure(&plan, &mut figures)?;
        let mut budgets = vec![
            budget::TAP,
            budget::LAUNCH,
            budget::STRETCH,
            budget::CODE,
            budget::APP,
            budget::MEMORY,
        ];
        if game.clock.is_some() {
            budgets.push(budget::WAITING);
        }
        for budget in budgets {
            let mut taken = figures.in_order().into_iter();
            let is_taken = taken.any(|figure| figure.kind == budget.into() && figure.mean() > 0.0);
            assert!(is_taken, "{} has no figure for {budget:?}", game.name());
        }
    }
    Ok(())
}
