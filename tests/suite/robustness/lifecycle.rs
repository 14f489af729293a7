//! Clocks that wrap, old systems, missing files, upgrades and backups.

use anyhow::{Context, Result, ensure};
use games::resources::{bogest, shell, words};
use games::shell::Stage;
use harness::built;
use harness::games::GAMES;
use harness::monkey::{Game, PlayerData};
use harness::stylus::Stylus;
use palm::Date;
use palm_emulator::{Device, Model, Settings, Showing};
use palm_resources::database::{ATTRIBUTE_BACKUP, Database};

use super::recordings::{Recordings, player_data_in, reopen};
use super::{device_with, for_each_game, for_each_game_with_data, records_mut, reseal, stores};
use crate::support::{assert_says, instant_model, tap_text};

/// Noon on 31 December 2039, in the last full year of a Palm's clock.
const LAST_YEAR: u32 = 4_291_790_400;

fn needs_a_dictionary(game: &Game) -> bool {
    game.manifest().dictionary.is_some()
}

#[test]
fn the_tick_counter_can_wrap_in_play() -> Result<()> {
    for_each_game(|game| {
        let recording = &Recordings::of(game).moves;
        for ticks_left in [1, 40, 75, 110] {
            let mut palm = recording.device()?;
            palm.settings.starting_ticks = 0u32.wrapping_sub(ticks_left);
            palm.reset()?;
            assert_eq!(recording.replay(&mut palm)?.other_screen, None);
            assert!(palm.elapsed().as_millis() > 10 * u128::from(ticks_left));
            assert_eq!(stores(&palm), recording.after);
        }
        Ok(())
    })
}

#[test]
fn setting_the_clock_changes_nothing_in_play() -> Result<()> {
    for_each_game(|game| {
        let recording = &Recordings::of(game).moves;
        let mut palm = recording.device()?;
        let times = [0, u32::MAX, LAST_YEAR, 1 << 31].into_iter().cycle();
        for ((command, ..), seconds) in recording.script.iter().zip(times) {
            palm.set_clock(seconds)?;
            command.run(&mut palm)?;
        }
        assert_eq!(stores(&palm), recording.after);
        Ok(())
    })
}

#[test]
fn a_date_after_2031_is_kept_and_shown() -> Result<()> {
    for_each_game(|game| {
        let recording = &Recordings::of(game).ending;
        let mut palm = recording.device()?;
        palm.set_clock(LAST_YEAR)?;
        recording.replay(&mut palm)?;
        let PlayerData { tables, state, .. } = reopen(game, &mut palm)?;
        let table = &tables[usize::from(state.session.table)];
        let place = table
            .place_of(state.session.serial)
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
        assert_eq!((game.state)(&mut palm)?.session.number, 391_231);
        Ok(())
    })
}

/// Puts another score into the saved game, at whichever place the game reads its score from.
fn set_score(game: &Game, palm: &mut Model, score: u32) -> Result<()> {
    let store = palm.export(game.manifest().store_name)?;
    let old = (game.state)(palm)?.score.to_be_bytes();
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
        if (game.state)(palm).is_ok_and(|state| state.score == score) {
            return Ok(());
        }
    }
    anyhow::bail!("the score is not in the saved game")
}

#[test]
fn a_score_can_pass_65535() -> Result<()> {
    // A word scores less than it takes in bytes, so Bogest's list is full long before that.
    const { assert!(games::bogest::rules::MAX_ROUNDS * games::words::WordSet::CAPACITY < 65_535) };
    for game in GAMES.iter().filter(|game| game.name() != bogest::NAME) {
        let mut palm = Recordings::of(game).moves.device()?;
        set_score(game, &mut palm, 65_535)?;
        game.open(&mut palm)?;
        (game.play)(&mut palm, game.moves_to_score)?;
        game.finish(&mut palm, "max")?;
        let PlayerData {
            state, statistics, ..
        } = reopen(game, &mut palm)?;
        assert!(state.score > 65_535 && statistics.best == state.score);
        palm.command('h')?;
        assert_says(&palm, &format!("max {}", state.score));
    }
    Ok(())
}

#[test]
fn a_system_older_than_3_0_gets_a_polite_alert_and_nothing_else() -> Result<()> {
    for_each_game(|game| {
        for rom_version in [0x0100_3000, 0x0200_3000] {
            let mut palm = built::launch(
                Model::new(Settings {
                    rom_version,
                    ..Settings::default()
                }),
                game.manifest(),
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
        let mut palm = built::launch_alone(instant_model(), game.manifest())?;
        palm.glance()?;
        if let Some(dictionary) = game.manifest().dictionary {
            assert_eq!(palm.showing(), Showing::Alert(words::alert::NONE.0));
            assert_says(&palm, dictionary.file);
            palm.leave()?;
            palm.install(built::data_of(game.manifest())?[0])?;
        }
        assert_eq!(
            Recordings::of(game).beginning.replay(&mut palm)?.alerts,
            [0; 0]
        );
        assert_eq!(game.stage(&mut palm)?, Stage::Playing);
        Ok(())
    })
}

#[test]
fn a_saved_game_outlives_its_dictionary_or_theme() -> Result<()> {
    for_each_game_with_data(|game| {
        let recording = &Recordings::of(game).moves;
        let mut palm = recording.device()?;
        let file = built::data_of(game.manifest())?[0];
        if !needs_a_dictionary(game) {
            game.open(&mut palm)?;
            palm.command('x')?;
            palm.leave()?;
        }
        palm.delete(&file.name)?;
        palm.launch(game.name())?;
        palm.glance()?;
        assert_says(&palm, "Install it again");
        palm.leave()?;

        // Another file takes its name.
        let other = if needs_a_dictionary(game) {
            crate::support::custom_dictionary("Other", "en", "cat dog tea")?
        } else {
            built::data_of(game.manifest())?[1].clone()
        };
        palm.install(&Database {
            name: file.name.clone(),
            ..other
        })?;
        palm.launch(game.name())?;
        palm.glance()?;
        if needs_a_dictionary(game) {
            assert_eq!(palm.showing(), Showing::Alert(words::alert::REPLACED.0));
        }
        palm.leave()?;
        assert_eq!(
            PlayerData::read(&mut palm, game)?,
            player_data_in(game, &recording.before)?
        );
        Ok(())
    })
}

#[test]
fn a_new_version_installed_over_the_old_goes_on_with_its_game() -> Result<()> {
    for_each_game(|game| {
        let recording = &Recordings::of(game).moves;
        let mut palm = recording.device()?;
        let app = built::app(game.manifest())?;
        palm.launch(game.name())?;
        palm.install(&Database {
            version: app.version + 1,
            ..app.clone()
        })?;
        assert_eq!(recording.replay(&mut palm)?.other_screen, None);
        assert_eq!(stores(&palm), recording.after);
        Ok(())
    })
}

#[test]
fn a_backup_restores_everything_to_a_wiped_device() -> Result<()> {
    for_each_game(|game| {
        let recording = &Recordings::of(game).moves;
        let mut wiped = instant_model();
        for database in recording.device()?.databases() {
            ensure!(
                database.attributes & ATTRIBUTE_BACKUP != 0,
                "HotSync would skip {}",
                database.name
            );
            wiped.install(&Database::parse(&database.to_bytes()?)?)?;
        }
        assert_eq!(recording.replay(&mut wiped)?.other_screen, None);
        assert_eq!(stores(&wiped), recording.after);

        // Some tools restore a file without its backup bit.
        let unmarked = recording.before.iter().map(|store| Database {
            attributes: 0,
            ..store.clone()
        });
        let mut palm = device_with(game, &unmarked.collect::<Vec<_>>())?;
        recording.replay(&mut palm)?;
        assert_eq!(stores(&palm), recording.after);
        Ok(())
    })
}
