//! Stores, dictionaries and themes that are cut short, changed, or from a later version.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use games::behexed::theme;
use games::bogest::cubes::CubeSets;
use games::bogest::options::Options;
use games::bogest::players::Players;
use games::resources::shell::alert;
use games::shell::scores::Table;
use games::shell::statistics::Statistics;
use games::shell::store::is_vacant;
use games::words::WordSet;
use harness::built;
use harness::monkey::{Game, RandomInput, Recorder};
use harness::stored::decodes_as;
use harness::stylus::Stylus;
use palm_emulator::{Device, Error, Model, Showing};
use palm_resources::database::Database;

use super::recordings::{Recordings, player_data_in, reopen};
use super::{device_with, for_each_game, for_each_game_with_data, records_mut, reseal, stores};
use crate::support::tap_text;

/// The store and the index of each record that holds something.
fn places(stored: &[Database]) -> Vec<(usize, usize)> {
    let records = stored.iter().enumerate().flat_map(|(store, database)| {
        let records = database.records().iter().enumerate();
        records
            .filter(|(_, record)| !is_vacant(record))
            .map(move |(index, _)| (store, index))
    });
    records.collect()
}

/// Changes a few bytes, often to the values at which sums and indexes go wrong.
fn mutate(bytes: &mut [u8], random: &mut Rng) {
    for _ in 0..random.usize(1..4) {
        let byte = &mut bytes[random.usize(..bytes.len())];
        let values = [
            0,
            1,
            0x7F,
            0xFF,
            byte.wrapping_add(1),
            byte.wrapping_sub(1),
            random.u8(..),
        ];
        *byte = values[random.usize(..values.len())];
    }
}

#[test]
fn an_unreadable_record_is_reported_and_never_saved_over() -> Result<()> {
    type Damage = fn(&mut Vec<u8>);
    let damages: [(Damage, _); 3] = [
        (
            |record| record.truncate(record.len() / 2 + 1),
            alert::DAMAGED.0,
        ),
        (|record| record[1] ^= 0x10, alert::DAMAGED.0),
        (
            |record| {
                record[0] += 1;
                reseal(record)
            },
            alert::NEWER.0,
        ),
    ];
    for_each_game(|game| {
        let recordings = Recordings::of(game);
        for (store, index) in places(&recordings.ending.before) {
            for (damage, report) in damages {
                let mut stored = recordings.ending.before.clone();
                damage(&mut records_mut(&mut stored[store])[index]);
                let mut palm = device_with(game, &stored)?;
                let mut alerts = Vec::new();
                for recording in [&recordings.storing, &recordings.ending] {
                    alerts.extend(recording.replay(&mut palm)?.alerts);
                }
                let place = format!("record {index} of {}", stored[store].name);
                ensure!(
                    alerts.contains(&report) && !alerts.contains(&alert::PANIC.0),
                    "{place} gave {alerts:?}"
                );
                ensure!(
                    stores(&palm)[store].records()[index] == stored[store].records()[index],
                    "{place} was saved over"
                );
            }
        }
        Ok(())
    })
}

#[test]
fn erasing_a_damaged_game_keeps_everything_else() -> Result<()> {
    for_each_game(|game| {
        let valid = &Recordings::of(game).moves.before;
        let mut palm = device_with(game, valid)?;
        let mut store = palm.export(game.manifest().store_name)?;
        records_mut(&mut store)[0].pop();
        palm.install(&store)?;
        palm.launch(game.name())?;
        tap_text(&mut palm, "Erase")?;
        reopen(game, &mut palm)?.check_nothing_lost(&player_data_in(game, valid)?)
    })
}

/// Plays on, with some random input. Any alert is allowed except that of a panic.
fn survive(game: &'static Game, mut palm: Model, random: &mut Rng) -> Result<()> {
    let recordings = Recordings::of(game);
    let mut alerts = recordings.moves.replay(&mut palm)?.alerts;
    let mut recorder = Recorder::new(&mut palm);
    game.open(&mut recorder)?;
    let mut input = RandomInput {
        palm: &mut recorder,
        random,
        game,
    };
    for _ in 0..20 {
        match input.gesture() {
            // A number that no real game could reach may overflow its area.
            Err(Error::StaleScreen { .. }) => {}
            outcome => outcome?,
        }
    }
    let has_panicked = recorder.seen.contains(&alert::PANIC.0);
    for recording in [&recordings.ending, &recordings.browsing] {
        alerts.extend(recording.replay(&mut palm)?.alerts);
    }
    ensure!(
        !has_panicked && !alerts.contains(&alert::PANIC.0),
        "the game panicked"
    );
    Ok(())
}

fn mutate_stores(seeds: std::ops::Range<u64>) -> Result<()> {
    for_each_game(|game| {
        let valid = &Recordings::of(game).moves.before;
        let places = places(valid);
        seeds.clone().try_for_each(|seed| {
            let mut stored = valid.clone();
            let random = &mut Rng::with_seed(seed);
            let saved_game = stored
                .iter()
                .take_while(|store| store.name != game.manifest().store_name)
                .count();
            let (store, index) = if seed % 3 > 0 {
                (saved_game, 0)
            } else {
                places[random.usize(..places.len())]
            };
            let record = &mut records_mut(&mut stored[store])[index];
            mutate(&mut record[1..], random);
            reseal(record);
            survive(game, device_with(game, &stored)?, random)
                .with_context(|| format!("seed {seed}"))
        })
    })
}

#[test]
fn a_changed_store_with_a_right_checksum_cannot_crash_a_game() -> Result<()> {
    mutate_stores(0..12)
}

/// A game's first data file, which its saved game uses, and a device that is ready for that.
fn data_file(game: &'static Game) -> Result<(Database, Model)> {
    let mut palm = device_with(game, &Recordings::of(game).moves.before)?;
    let file = built::data_of(game.manifest())?[0].clone();
    if is_theme(&file) {
        game.open(&mut palm)?;
        palm.command('x')?;
        palm.leave()?;
    }
    Ok((file, palm))
}

fn is_theme(file: &Database) -> bool {
    u32::from_be_bytes(file.kind) == theme::FILE_KIND.kind
}

#[test]
fn a_damaged_dictionary_or_theme_is_named_and_the_game_is_kept() -> Result<()> {
    let damages: [fn(&mut Vec<Vec<u8>>); 5] = [
        Vec::clear,
        |records| records[0].truncate(5),
        |records| _ = records[0].pop(),
        |records| records.last_mut().unwrap()[99] ^= 1,
        // The version of a dictionary or of a theme.
        |records| [1, 5].into_iter().for_each(|at| records[0][at] += 1),
    ];
    for_each_game_with_data(|game| {
        for (index, damage) in damages.iter().enumerate() {
            let (mut file, mut palm) = data_file(game)?;
            let before = (game.state)(&mut palm)?;
            damage(records_mut(&mut file));
            palm.install(&file)?;
            palm.launch(game.name())?;
            palm.wait(2000)?;
            let name = file.name.split([' ', '-']).next().unwrap_or_default();
            ensure!(
                matches!(palm.showing(), Showing::Alert(_)) && palm.text().contains(name),
                "damage {index} gave {:?}",
                palm.text()
            );
            palm.leave()?;
            assert_eq!((game.state)(&mut palm)?, before);
            assert_eq!(palm.export(&file.name)?, file);
        }
        Ok(())
    })
}

fn mutate_data_files(seeds: std::ops::Range<u64>) -> Result<()> {
    for_each_game_with_data(|game| {
        seeds.clone().try_for_each(|seed| {
            let (mut file, mut palm) = data_file(game)?;
            let random = &mut Rng::with_seed(seed);
            let is_theme = is_theme(&file);
            let records = records_mut(&mut file);
            for record in records.iter_mut() {
                // In both formats the tables come just after the version and the checksum.
                let tables = record.len().min(random.usize(12..1000));
                mutate(&mut record[10..tables], random);
                mutate(&mut record[10..], random);
            }
            if is_theme {
                let words = records[0]
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&pair| u16::from_be_bytes(pair));
                let sum = theme::checksum(&words.skip(2).collect::<Vec<_>>());
                records[0][2..4].copy_from_slice(&sum.to_be_bytes());
            } else {
                dictionary::builder::seal(records);
            }
            palm.install(&file)?;
            survive(game, palm, random).with_context(|| format!("seed {seed}"))
        })
    })
}

#[test]
fn a_changed_dictionary_or_theme_with_a_right_checksum_cannot_crash_a_game() -> Result<()> {
    mutate_data_files(0..6)
}

#[test]
#[ignore = "takes a minute or two"]
fn hundreds_more_changed_files_cannot_crash_a_game() -> Result<()> {
    mutate_stores(12..100)?;
    mutate_data_files(6..30)
}

/// Fuzzing made it: its counts are huge, and its graph has a loop with no word in it.
#[test]
fn listing_a_looped_dictionary_comes_to_an_end() -> Result<()> {
    let file = Database::parse(include_bytes!("looped-dictionary.pdb"))?;
    let dictionary = dictionary::Dictionary::open(file.records())?;
    assert!(dictionary.words().take(200).count() < 200);
    Ok(())
}

#[test]
fn on_the_host_whatever_can_be_read_can_be_saved_again() -> Result<()> {
    let readers = [
        decodes_as::<Table>,
        decodes_as::<Statistics>,
        decodes_as::<Players>,
        decodes_as::<Options>,
        decodes_as::<CubeSets>,
        decodes_as::<WordSet>,
    ];
    for_each_game(|game| {
        let stored = &Recordings::of(game).moves.before;
        let random = &mut Rng::with_seed(1);
        for (store, index) in places(stored) {
            let mut read = 0;
            for _ in 0..300 {
                let mut record = stored[store].records()[index].clone();
                mutate(&mut record, random);
                if random.u32(..4) == 0 {
                    record.truncate(random.usize(..record.len()));
                }
                reseal(&mut record);
                for decodes in readers.into_iter().chain([game.decodes_saved_game]) {
                    read += usize::from(decodes(&record)?);
                }
            }
            ensure!(read > 0, "no change to record {index} got past the checks");
        }
        Ok(())
    })
}
