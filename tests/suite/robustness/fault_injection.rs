//! The power is cut at each write in turn, and each allocation and database call fails in turn.

use anyhow::{Context, Result, ensure};
use games::resources::shell::alert;
use games::shell::Stage;
use harness::monkey::PlayerData;
use palm_emulator::{Error, Model, Settings};

use super::recordings::{Recording, Recordings, player_data_in, reopen};
use super::{for_each_game, stores};

type Countdown = fn(&mut Settings) -> &mut Option<u32>;

/// Gives `trial` a device with a fault due at the first call, then at the second, and so on
/// until there is no such call. Returns how many faults were injected.
fn inject_at_every_call(
    recording: &Recording,
    countdown: Countdown,
    mut trial: impl FnMut(&mut Model) -> Result<()>,
) -> Result<u32> {
    let mut call = 0;
    loop {
        let mut palm = recording.device()?;
        *countdown(&mut palm.settings) = Some(call);
        trial(&mut palm).with_context(|| format!("at call {call} of the {}", recording.name))?;
        if countdown(&mut palm.settings).is_some() {
            return Ok(call);
        }
        call += 1;
    }
}

/// The player's data after leaving normally: before the first move, and after each move.
fn clean_exits(recording: &Recording) -> Result<Vec<PlayerData>> {
    let leave_after = |moves| {
        let mut palm = recording.device()?;
        (recording.moves().take(moves).flatten()).try_for_each(|command| command.run(&mut palm))?;
        reopen(recording.game, &mut palm)
    };
    (0..=recording.moves().count()).map(leave_after).collect()
}

/// The move during which the power went, if it did.
fn run_until_cut(recording: &Recording, palm: &mut Model) -> Result<Option<usize>> {
    for (index, mut commands) in recording.moves().enumerate() {
        match commands.try_for_each(|command| command.run(palm)) {
            Err(Error::PowerCut) => return Ok(Some(index)),
            outcome => outcome?,
        }
    }
    Ok(None)
}

fn scores(data: &PlayerData) -> Vec<u32> {
    let entries = data.tables.iter().flat_map(|table| &table.entries);
    entries.map(|entry| entry.score).collect()
}

#[test]
fn a_reset_at_any_write_loses_at_most_the_move_in_progress() -> Result<()> {
    for_each_game(|game| {
        let recordings = Recordings::of(game);
        for recording in recordings.that_write() {
            let exits = clean_exits(recording)?;
            let cuts = inject_at_every_call(
                recording,
                |settings| &mut settings.cut_power,
                |palm| {
                    let Some(index) = run_until_cut(recording, palm)? else {
                        return Ok(());
                    };
                    let found = reopen(game, palm)?;
                    let either = &exits[index..=index + 1];
                    found.check_nothing_lost(&either[0])?;
                    ensure!(
                        either
                            .iter()
                            .any(|exit| exit.state.position == found.state.position),
                        "more than move {index} was lost"
                    );
                    if std::ptr::eq(recording, &recordings.ending) {
                        game.open(palm)?;
                        game.finish(palm, "bo")?;
                        let ended = reopen(game, palm)?;
                        let whole = &exits[exits.len() - 1];
                        ensure!(
                            scores(&ended) == scores(whole) && ended.statistics == whole.statistics,
                            "the game was not counted exactly once"
                        );
                    }
                    Ok(())
                },
            )?;
            println!("{}: {cuts} writes in the {}", game.name(), recording.name);
            ensure!(cuts >= 4, "the {} stores nothing", recording.name);
        }
        Ok(())
    })
}

/// Either the player is told, or all goes as it would have; and what was stored stays.
fn fail_each(countdown: Countdown) -> Result<()> {
    for_each_game(|game| {
        let mut failures = 0;
        let mut messages = 0;
        for recording in Recordings::of(game).all() {
            let (before, after) = (
                player_data_in(game, &recording.before)?,
                player_data_in(game, &recording.after)?,
            );
            failures += inject_at_every_call(recording, countdown, |palm| {
                let differences = recording.replay(palm)?;
                let unused = countdown(&mut palm.settings).take();
                let found = reopen(game, palm)?;
                *countdown(&mut palm.settings) = unused;

                found.check_nothing_lost(&before)?;
                let serial = |data: &PlayerData| data.state.session.serial;
                ensure!(
                    [&before, &after]
                        .iter()
                        .any(|data| data.state.session.stage != Stage::Playing)
                        || serial(&found) == serial(&before),
                    "the game in play was saved over"
                );
                if differences.alerts.is_empty() {
                    ensure!(
                        found == after,
                        "something went unsaved, and the player was not told"
                    );
                    ensure!(
                        !differences.ends_on_other_screen,
                        "the screen was left out of date"
                    );
                }
                messages += differences.alerts.len();
                Ok(())
            })?;
        }
        println!("{}: {failures} failures, {messages} messages", game.name());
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
        let recordings = Recordings::of(game);
        for recording in recordings.that_write() {
            let mut palm = recording.device()?;
            palm.settings.storage_full = true;
            let mut alerts = recording.replay(&mut palm)?.alerts;
            // A word game has two stores, and each reports once.
            ensure!(
                alerts.len() <= 2,
                "the {} repeats the alert",
                recording.name
            );
            alerts.dedup();
            assert_eq!(alerts, [alert::NO_ROOM.0], "{}", recording.name);
            assert_eq!(stores(&palm), recording.before);
        }
        Ok(())
    })
}

#[test]
fn a_lost_score_word_or_player_would_be_noticed() -> Result<()> {
    let game = &harness::games::bogest::GAME;
    let whole = player_data_in(game, &Recordings::of(game).ending.after)?;
    let losses: [fn(&mut PlayerData); 5] = [
        |data| _ = data.tables[0].entries.pop(),
        |data| data.tables[0].entries[0].score -= 1,
        |data| data.statistics.played -= 1,
        |data| _ = data.players.0.pop(),
        |data| data.edits.clear(),
    ];
    whole.check_nothing_lost(&whole)?;
    for lose in losses {
        let mut less = whole.clone();
        lose(&mut less);
        assert!(less.check_nothing_lost(&whole).is_err());
    }
    Ok(())
}
