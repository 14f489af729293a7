//! The power is cut at each write in turn, and each allocation and database call fails in turn.

use anyhow::{Context, Result, ensure};
use games::resources::shell::alert;
use games::shell::Stage;
use harness::monkey::Holdings;
use palm_emulator::{Error, Model, Settings};

use super::story::{Act, Story, holdings_in, reopen};
use super::{for_each_game, stores};

type Countdown = fn(&mut Settings) -> &mut Option<u32>;

/// Gives `trial` a device with a mishap due at the first chance, then at the second, and so on
/// until one passes unused. Returns how many struck.
fn at_every_chance(
    act: &Act,
    countdown: Countdown,
    mut trial: impl FnMut(&mut Model) -> Result<()>,
) -> Result<u32> {
    let mut chance = 0;
    loop {
        let mut palm = act.device()?;
        *countdown(&mut palm.settings) = Some(chance);
        trial(&mut palm).with_context(|| format!("at chance {chance} of the {}", act.name))?;
        if countdown(&mut palm.settings).is_some() {
            return Ok(chance);
        }
        chance += 1;
    }
}

/// What a player has who leaves in good order before the first move, and after each.
fn orderly_exits(act: &Act) -> Result<Vec<Holdings>> {
    let leave_after = |moves| {
        let mut palm = act.device()?;
        (act.moves().take(moves).flatten()).try_for_each(|command| command.run(&mut palm))?;
        reopen(act.game, &mut palm)
    };
    (0..=act.moves().count()).map(leave_after).collect()
}

/// The move during which the power went, if it did.
fn run_until_cut(act: &Act, palm: &mut Model) -> Result<Option<usize>> {
    for (index, mut commands) in act.moves().enumerate() {
        match commands.try_for_each(|command| command.run(palm)) {
            Err(Error::PowerCut) => return Ok(Some(index)),
            outcome => outcome?,
        }
    }
    Ok(None)
}

fn scores(holdings: &Holdings) -> Vec<u32> {
    let entries = holdings.tables.iter().flat_map(|table| &table.entries);
    entries.map(|entry| entry.score).collect()
}

#[test]
fn a_reset_at_any_write_loses_at_most_the_move_in_progress() -> Result<()> {
    for_each_game(|game| {
        let story = Story::of(game);
        for act in [&story.beginning, &story.moves, &story.chores, &story.ending] {
            let exits = orderly_exits(act)?;
            let cuts = at_every_chance(
                act,
                |settings| &mut settings.cut_power,
                |palm| {
                    let Some(index) = run_until_cut(act, palm)? else {
                        return Ok(());
                    };
                    let (found, either) = (reopen(game, palm)?, &exits[index..=index + 1]);
                    found.keep_all_of(&either[0])?;
                    ensure!(
                        either
                            .iter()
                            .any(|exit| exit.standing.position == found.standing.position),
                        "more than move {index} was lost"
                    );
                    if std::ptr::eq(act, &story.ending) {
                        game.open(palm)?;
                        game.finish(palm, "bo")?;
                        let (ended, whole) = (reopen(game, palm)?, &exits[exits.len() - 1]);
                        ensure!(
                            scores(&ended) == scores(whole) && ended.statistics == whole.statistics,
                            "the game was not counted exactly once"
                        );
                    }
                    Ok(())
                },
            )?;
            println!("{}: {cuts} writes in the {}", game.name, act.name);
            ensure!(cuts >= 4, "the {} stores nothing", act.name);
        }
        Ok(())
    })
}

/// Either the player is told, or all goes as it would have; and what was stored stays.
fn fail_each(countdown: Countdown) -> Result<()> {
    for_each_game(|game| {
        let (mut failures, mut messages) = (0, 0);
        for act in Story::of(game).acts() {
            let (before, after) = (
                holdings_in(game, &act.before)?,
                holdings_in(game, &act.after)?,
            );
            failures += at_every_chance(act, countdown, |palm| {
                let surprises = act.replay(palm)?;
                let unused = countdown(&mut palm.settings).take();
                let found = reopen(game, palm)?;
                *countdown(&mut palm.settings) = unused;

                found.keep_all_of(&before)?;
                let serial = |holdings: &Holdings| holdings.standing.session.serial;
                ensure!(
                    [&before, &after]
                        .iter()
                        .any(|holdings| holdings.standing.session.stage != Stage::Playing)
                        || serial(&found) == serial(&before),
                    "the game in play was saved over"
                );
                if surprises.alerts.is_empty() {
                    ensure!(
                        found == after,
                        "something went unsaved, and the player was not told"
                    );
                    ensure!(
                        !surprises.ends_on_other_screen,
                        "the screen was left spoiled"
                    );
                }
                messages += surprises.alerts.len();
                Ok(())
            })?;
        }
        println!("{}: {failures} failures, {messages} messages", game.name);
        ensure!(messages > 0, "no failure mattered");
        Ok(())
    })
}

#[test]
fn each_database_call_can_fail() -> Result<()> {
    fail_each(|settings| &mut settings.fail_database_call)
}

#[test]
fn each_allocation_can_fail() -> Result<()> {
    fail_each(|settings| &mut settings.fail_allocation)
}

#[test]
fn a_full_device_says_so_and_keeps_what_it_has() -> Result<()> {
    for_each_game(|game| {
        let story = Story::of(game);
        for act in [&story.beginning, &story.moves, &story.chores, &story.ending] {
            let mut palm = act.device()?;
            palm.settings.storage_full = true;
            let mut alerts = act.replay(&mut palm)?.alerts;
            // A word game has two stores, and each speaks once.
            ensure!(alerts.len() <= 2, "the {} nags", act.name);
            alerts.dedup();
            assert_eq!(alerts, [alert::NO_ROOM.0], "{}", act.name);
            assert_eq!(stores(&palm), act.before);
        }
        Ok(())
    })
}

#[test]
fn a_lost_score_word_or_player_would_be_noticed() -> Result<()> {
    let game = harness::monkey::Game::named("Bogest").context("it is one of the games")?;
    let whole = holdings_in(game, &Story::of(game).ending.after)?;
    let losses: [fn(&mut Holdings); 5] = [
        |holdings| _ = holdings.tables[0].entries.pop(),
        |holdings| holdings.tables[0].entries[0].score -= 1,
        |holdings| holdings.statistics.played -= 1,
        |holdings| _ = holdings.players.0.pop(),
        |holdings| holdings.edits.clear(),
    ];
    whole.keep_all_of(&whole)?;
    for lose in losses {
        let mut less = whole.clone();
        lose(&mut less);
        assert!(less.keep_all_of(&whole).is_err());
    }
    Ok(())
}
