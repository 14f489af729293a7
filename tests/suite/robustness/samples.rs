//! Each stored format as each release wrote it, in `tests/samples`. A sample is never made again.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use games::bogest::cubes::CubeSets;
use games::bogest::options::{Options, Setting};
use games::bogest::{CUBES, OPTIONS};
use games::resources::{VERSION, bogest, words};
use games::wordtris::registration;
use harness::built;
use harness::games::GAMES;
use harness::monkey::{Game, PlayerData};
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model, Showing};
use palm_resources::database::Database;
use user_files::player_data::{Owner, Store};
use user_files::word_list::DictionaryFile;

use super::recordings::{Recordings, reopen};
use super::{device_with, stores};
use crate::support::{assert_says, custom_dictionary, instant_model, tap_text};

const DICTIONARY: &str = "dictionary.pdb";
const THEME: &str = "theme.pdb";
const CONTENTS: &str = "contents.txt";
const TEXT: &str = "text";
/// In the order of the Spanish alphabet.
const WORDS: &str = "casa casas cosa nino niño sol";

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")
}

pub fn first_release() -> PathBuf {
    samples().join("1.0.0")
}

fn for_each_release(mut test: impl FnMut(&Path) -> Result<()>) -> Result<()> {
    ensure!(
        samples().join(VERSION).is_dir(),
        "run the ignored test that makes this version's samples"
    );
    for entry in fs::read_dir(samples())? {
        let folder = entry?.path();
        test(&folder).with_context(|| folder.display().to_string())?;
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Database> {
    Ok(Database::parse(&fs::read(path)?)?)
}

/// A release's stores. A game that it did not ship has none.
pub fn sample_stores(folder: &Path) -> Result<Vec<Database>> {
    let paths = Owner::all().map(|owner| store_path(folder, owner));
    paths
        .filter(|path| path.exists())
        .map(|path| read(&path))
        .collect()
}

/// The games that have a store among these.
fn games_of(stored: &[Database]) -> impl Iterator<Item = &'static Game> {
    let has_store = |game: &&Game| {
        stored
            .iter()
            .any(|store| store.name == game.manifest().store_name)
    };
    GAMES.iter().copied().filter(has_store)
}

/// A description's lines, grouped by game, so that the order of the games does not matter.
fn by_game(description: &str) -> BTreeSet<Vec<&str>> {
    let lines: Vec<_> = description.lines().collect();
    lines
        .chunk_by(|_, next| next.starts_with(' '))
        .map(Vec::from)
        .collect()
}

fn store_path(folder: &Path, owner: Owner) -> PathBuf {
    let name = owner
        .database_name()
        .replace(['+', ' '], "-")
        .to_lowercase();
    folder.join(name).with_extension("pdb")
}

/// What the games find in these stores, in words that do not depend on the formats.
fn describe(stored: &[Database]) -> Result<String> {
    let mut text = String::new();
    for game in games_of(stored) {
        let palm = &mut device_with(game, stored)?;
        let PlayerData {
            state,
            tables,
            statistics,
            players,
            edits,
        } = reopen(game, palm)?;
        writeln!(
            text,
            "{}: game {} stands at {}",
            game.name(),
            state.session.number,
            state.score
        )?;
        writeln!(
            text,
            "  {} played, best {}",
            statistics.played, statistics.best
        )?;
        for entry in tables.iter().flat_map(|table| &table.entries) {
            writeln!(
                text,
                "  score {} by {} in {}",
                entry.score,
                entry.name.escape_ascii(),
                entry.date.year
            )?;
        }
        for player in &players.0 {
            writeln!(
                text,
                "  player {} with {:?}",
                player.name.escape_ascii(),
                player.best
            )?;
        }
        if game.name() == bogest::NAME {
            let options: Options = read_record(palm, game.profile, OPTIONS)?;
            let cubes: CubeSets = read_record(palm, game.profile, CUBES)?;
            writeln!(
                text,
                "  beep {}, cube {}",
                options.is_on(Setting::Beep),
                cubes.0[1][..6].escape_ascii()
            )?;
            edits
                .words()
                .try_for_each(|word| writeln!(text, "  word {}", word.escape_ascii()))?;
        }
    }
    Ok(text)
}

#[test]
fn every_sample_store_holds_what_it_did_and_its_game_plays_on() -> Result<()> {
    for_each_release(|folder| {
        let stored = sample_stores(folder)?;
        assert_eq!(
            by_game(&describe(&stored)?),
            by_game(&fs::read_to_string(folder.join(CONTENTS))?)
        );
        for game in games_of(&stored) {
            let recordings = Recordings::of(game);
            let mut palm = device_with(game, &stored)?;
            let before = reopen(game, &mut palm)?;
            // The words may have changed since.
            let mut alerts = recordings.storing.replay(&mut palm)?.alerts;
            alerts.retain(|&alert| alert != words::alert::REPLACED.0);
            assert_eq!(alerts, [0; 0]);

            game.open(&mut palm)?;
            game.finish(&mut palm, "cy")?;
            assert_eq!(
                reopen(game, &mut palm)?.statistics.played,
                before.statistics.played + 1
            );
        }
        Ok(())
    })
}

/// An app, and no data but this.
fn launch_with(game: &Game, file: &Database) -> Result<Model> {
    let mut palm = instant_model();
    palm.install(file)?;
    built::launch_alone(palm, game.manifest())
}

#[test]
fn every_sample_dictionary_and_theme_opens() -> Result<()> {
    for_each_release(|folder| {
        let file = DictionaryFile::read(fs::File::open(folder.join(DICTIONARY))?)?;
        assert!(file.words().map(|(word, _)| word).eq(WORDS.split(' ')));
        let game = &harness::games::wordtris::GAME;
        let mut palm = launch_with(game, &read(&folder.join(DICTIONARY))?)?;
        game.start(&mut palm)?;
        assert_eq!(
            palm.showing(),
            Showing::Form(games::resources::wordtris::play::FORM.0)
        );

        let mut palm = launch_with(&harness::games::behexed::GAME, &read(&folder.join(THEME))?)?;
        palm.command('x')?;
        assert!(matches!(palm.showing(), Showing::Form(_)));
        assert_says(&palm, "Harbour");
        Ok(())
    })
}

#[test]
fn every_sample_export_imports_to_the_same_contents() -> Result<()> {
    for_each_release(|folder| {
        let settings = user_files::player_data::Settings {
            encoding: user_files::word_list::Encoding::for_label(b"utf-8")
                .context("it is an encoding")?,
            today: jiff::civil::Date::default(),
            dictionary: &|| anyhow::bail!("no dictionary is needed"),
            prefer: None,
        };
        let files = user_files::player_data::import(
            &folder.join(TEXT),
            tempfile::tempdir()?.path(),
            &settings,
        )?
        .files;
        let stored = files.iter().map(|(_, bytes)| Database::parse(bytes));
        assert_eq!(
            describe(&stored.collect::<Result<Vec<_>, _>>()?)?,
            describe(&sample_stores(folder)?)?
        );
        Ok(())
    })
}

/// Stores with something in every kind of record.
fn full_stores() -> Result<Vec<Database>> {
    let mut stored: Vec<Database> = Vec::new();
    for game in GAMES.iter().filter(|game| game.manifest().is_shipped) {
        let own = Recordings::of(game).moves.before.iter();
        stored.extend(
            own.filter(|store| store.name == game.manifest().store_name)
                .cloned(),
        );
        let mut palm = device_with(game, &stored)?;
        game.open(&mut palm)?;
        if let Some(action) = game.storing_actions.first() {
            action(&mut palm, &mut Rng::with_seed(stored.len() as u64))?;
        }
        if game.name() == bogest::NAME {
            palm.command('o')?;
            tap_text(&mut palm, "Beep at a miss")?;
            tap_text(&mut palm, "OK")?;
        } else if game.name() == games::resources::wordtris::NAME {
            palm.command('r')?;
            palm.write(&format!("{}\n", registration::issue(1).escape_ascii()))?;
        }
        palm.leave()?;
        stored = stores(&palm);
    }
    Ok(stored)
}

#[test]
#[ignore = "is run once for each release"]
fn make_this_versions_samples() -> Result<()> {
    let folder = samples().join(VERSION);
    ensure!(
        !folder.exists(),
        "{} has been made already",
        folder.display()
    );
    fs::create_dir_all(folder.join(TEXT))?;
    fs::write(
        folder.join(DICTIONARY),
        custom_dictionary("Muestra", "es", WORDS)?.to_bytes()?,
    )?;
    fs::write(
        folder.join(THEME),
        built::data_file("behexed-harbour.pdb")?.to_bytes()?,
    )?;

    let stored = full_stores()?;
    for owner in Owner::shipped() {
        let store = stored
            .iter()
            .find(|store| store.name == owner.database_name());
        fs::write(
            store_path(&folder, owner),
            store.context("a store is missing")?.to_bytes()?,
        )?;
    }
    // Only an import can replace a set of cubes.
    let owner = Owner::Game(user_files::player_data::Game::BOGEST);
    let mut store = Store::open(&store_path(&folder, owner), owner)?;
    let mut cubes = CubeSets::default();
    cubes.0[1] = std::array::from_fn(|face| b"SAMPLE"[face % 6]);
    store.set(CUBES, cubes)?;
    fs::write(store_path(&folder, owner), store.database().to_bytes()?)?;

    fs::write(folder.join(CONTENTS), describe(&sample_stores(&folder)?)?)?;
    let paths = Vec::from_iter(Owner::shipped().map(|owner| store_path(&folder, owner)));
    for (path, bytes) in user_files::player_data::export(&paths, &folder.join(TEXT), None)?.files {
        fs::write(path, bytes)?;
    }
    Ok(())
}
