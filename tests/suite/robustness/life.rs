//! What happens to a game in its years on a device.

use anyhow::{Context, Result, ensure};
use games::resources::{shell, words};
use games::shell::Stage;
use harness::autoplayer::{Stylus, shipped};
use harness::monkey::{Game, Holdings};
use palm::Date;
use palm_emulator::{Device, Model, Settings, Showing};
use palm_resources::database::{ATTRIBUTE_BACKUP, Database};

use super::story::{Story, holdings_in, reopen};
use super::{device_with, for_each_game, records_mut, reseal, stores};
use crate::support::{assert_says, instant_model, tap_text};

/// Noon on 31 December 2039, in the last full year of a Palm's clock.
const LAST_YEAR: u32 = 4_291_790_400;

fn needs_a_dictionary(game: &Game) -> Result<bool> {
    Ok(shipped::file(game.files[1])?.kind == dictionary::database::TYPE)
}

#[test]
fn the_tick_counter_can_wrap_in_play() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).moves;
        for ticks_left in [1, 40, 75, 110] {
            let mut palm = act.device()?;
            palm.settings.starting_ticks = 0u32.wrapping_sub(ticks_left);
            palm.reset()?;
            assert_eq!(act.replay(&mut palm)?.other_screen, None);
            assert!(palm.elapsed().as_millis() > 10 * u128::from(ticks_left));
            assert_eq!(stores(&palm), act.after);
        }
        Ok(())
    })
}

#[test]
fn setting_the_clock_changes_nothing_in_play() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).moves;
        let mut palm = act.device()?;
        let times = [0, u32::MAX, LAST_YEAR, 1 << 31].into_iter().cycle();
        for ((command, ..), seconds) in act.script.iter().zip(times) {
            palm.set_clock(seconds)?;
            command.run(&mut palm)?;
        }
        assert_eq!(stores(&palm), act.after);
        Ok(())
    })
}

#[test]
fn a_date_after_2031_is_kept_and_shown() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).ending;
        let mut palm = act.device()?;
        palm.set_clock(LAST_YEAR)?;
        act.replay(&mut palm)?;
        let Holdings {
            tables, standing, ..
        } = reopen(game, &mut palm)?;
        let table = &tables[usize::from(standing.session.table)];
        let place = table
            .place_of(standing.session.serial)
            .context("it has a place")?;
        assert_eq!(
            table.entries[place].date,
            Date {
                year: 2039,
                month: 12,
                day: 31
            }
        );
        palm.command('h')?;
        assert_says(&palm, "12/31/39");

        game.open(&mut palm)?;
        palm.command('d')?;
        palm.leave()?;
        assert_eq!((game.standing)(&mut palm)?.session.number, 391_231);
        Ok(())
    })
}

/// Puts another score into the saved game, at whichever place the game reads its score from.
fn set_score(game: &Game, palm: &mut Model, score: u32) -> Result<()> {
    let store = palm.export(game.profile.manifest.store_name)?;
    let old = (game.standing)(palm)?.score.to_be_bytes();
    for (at, _) in store.records()[0]
        .windows(4)
        .enumerate()
        .filter(|(_, bytes)| *bytes == old)
    {
        let mut changed = store.clone();
        let record = &mut records_mut(&mut changed)[0];
        record[at..at + 4].copy_from_slice(&score.to_be_bytes());
        reseal(record);
        palm.install(&changed)?;
        if (game.standing)(palm).is_ok_and(|standing| standing.score == score) {
            return Ok(());
        }
    }
    anyhow::bail!("the score is not in the saved game")
}

#[test]
fn a_score_can_pass_65535() -> Result<()> {
    // A word scores less than it takes in bytes, so Bogest's list is full long before that.
    const { assert!(games::bogest::rules::MAX_ROUNDS * games::words::WordSet::CAPACITY < 65_535) };
    for name in ["WordTris", "Behexed"] {
        let game = Game::named(name).context("it is one of the games")?;
        let mut palm = Story::of(game).moves.device()?;
        set_score(game, &mut palm, 65_535)?;
        game.open(&mut palm)?;
        (game.play)(&mut palm, game.moves_to_score)?;
        game.finish(&mut palm, "max")?;
        let Holdings {
            standing,
            statistics,
            ..
        } = reopen(game, &mut palm)?;
        assert!(standing.score > 65_535 && statistics.best == standing.score);
        palm.command('h')?;
        assert_says(&palm, &format!("max {}", standing.score));
    }
    Ok(())
}

#[test]
fn a_system_older_than_3_0_gets_a_polite_alert_and_nothing_else() -> Result<()> {
    for_each_game(|game| {
        for rom_version in [0x0100_3000, 0x0200_3000] {
            let mut palm = shipped::launch(
                Model::new(Settings {
                    rom_version,
                    ..Settings::default()
                }),
                game.files,
            )?;
            assert_eq!(palm.showing(), Showing::Alert(shell::alert::OLD_SYSTEM.0));
            tap_text(&mut palm, "OK")?;
            assert_eq!(
                (palm.showing(), stores(&palm)),
                (Showing::Launcher, Vec::new())
            );
        }
        Ok(())
    })
}

#[test]
fn an_app_beamed_alone_plays_or_says_what_to_install() -> Result<()> {
    for_each_game(|game| {
        let mut palm = shipped::launch(instant_model(), &game.files[..1])?;
        palm.glance()?;
        if needs_a_dictionary(game)? {
            assert_eq!(palm.showing(), Showing::Alert(words::alert::NONE.0));
            assert_says(&palm, game.files[1]);
            palm.leave()?;
            palm.install(shipped::file(game.files[1])?)?;
        }
        assert_eq!(Story::of(game).beginning.replay(&mut palm)?.alerts, [0; 0]);
        assert_eq!(game.stage(&mut palm)?, Stage::Playing);
        Ok(())
    })
}

#[test]
fn a_saved_game_outlives_its_dictionary_or_theme() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).moves;
        let (mut palm, file) = (act.device()?, shipped::file(game.files[1])?);
        if !needs_a_dictionary(game)? {
            game.open(&mut palm)?;
            palm.command('x')?;
            palm.leave()?;
        }
        palm.delete(&file.name)?;
        palm.launch(game.name)?;
        palm.glance()?;
        assert_says(&palm, "Install it again");
        palm.leave()?;

        // Another file takes its name.
        let other = if needs_a_dictionary(game)? {
            crate::support::custom_dictionary("Other", "en", "cat dog tea")?
        } else {
            shipped::file(game.files[2])?.clone()
        };
        palm.install(&Database {
            name: file.name.clone(),
            ..other
        })?;
        palm.launch(game.name)?;
        palm.glance()?;
        if needs_a_dictionary(game)? {
            assert_eq!(palm.showing(), Showing::Alert(words::alert::REPLACED.0));
        }
        palm.leave()?;
        assert_eq!(
            Holdings::read(&mut palm, game)?,
            holdings_in(game, &act.before)?
        );
        Ok(())
    })
}

#[test]
fn a_new_version_installed_over_the_old_goes_on_with_its_game() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).moves;
        let (mut palm, app) = (act.device()?, shipped::file(game.files[0])?);
        palm.launch(game.name)?;
        palm.install(&Database {
            version: app.version + 1,
            ..app.clone()
        })?;
        assert_eq!(act.replay(&mut palm)?.other_screen, None);
        assert_eq!(stores(&palm), act.after);
        Ok(())
    })
}

#[test]
fn a_backup_restores_everything_to_a_wiped_device() -> Result<()> {
    for_each_game(|game| {
        let act = &Story::of(game).moves;
        let mut wiped = instant_model();
        for database in act.device()?.databases() {
            ensure!(
                database.attributes & ATTRIBUTE_BACKUP != 0,
                "HotSync would pass {} by",
                database.name
            );
            wiped.install(&Database::parse(&database.to_bytes()?)?)?;
        }
        assert_eq!(act.replay(&mut wiped)?.other_screen, None);
        assert_eq!(stores(&wiped), act.after);

        // Some tools restore a file without its backup bit.
        let unmarked = act.before.iter().map(|store| Database {
            attributes: 0,
            ..store.clone()
        });
        let mut palm = device_with(game, &unmarked.collect::<Vec<_>>())?;
        act.replay(&mut palm)?;
        assert_eq!(stores(&palm), act.after);
        Ok(())
    })
}
