//! What `palmgames data import` makes, in the games' own hands.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use games::shell::store::MAX_STORE_RECORDS;
use harness::built;
use harness::stylus::Stylus;
use palm_emulator::Device;
use palm_resources::database::Database;
use user_files::player_data::Settings;
use user_files::word_list::Encoding;

use crate::support::{assert_says, instant_model, tap_text};

fn settings() -> Settings<'static> {
    Settings {
        encoding: Encoding::for_label(b"utf-8").unwrap(),
        today: jiff::civil::date(2027, 1, 2),
        dictionary: &|| bail!("there is no list of words"),
        prefer: None,
    }
}

#[test]
fn an_export_of_release_1_is_merged_and_the_game_keeps_its_list_of_imports() -> Result<()> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/1.0.0");
    let folder = tempfile::tempdir()?;
    for file in fs::read_dir(samples.join("text"))? {
        let file = file?;
        fs::write(folder.path().join(file.file_name()), fs::read(file.path())?)?;
    }
    let scores = folder.path().join("BOGSCORE.TXT");
    fs::write(
        &scores,
        fs::read_to_string(&scores)?.replace("orqu", "Orca"),
    )?;
    fs::write(folder.path().join("BOG_DICT.TXT"), "ZZZ")?;
    let backup = folder.path().join("backup.pdb");
    fs::write(&backup, fs::read(samples.join("bogest-rsbg.pdb"))?)?;

    let mut palm = instant_model();
    let mut imported = Vec::new();
    for (_, bytes) in user_files::player_data::import(folder.path(), &backup, &settings())?.files {
        let database = Database::parse(&bytes)?;
        palm.install(&database)?;
        imported.push(database);
    }
    let mut palm = built::launch(palm, games::bogest::PROFILE.manifest)?;
    palm.wait(3000)?;
    assert_says(&palm, "Play goes on with its new words");
    harness::stylus::tap_text(&mut palm, "OK")?;
    palm.command('h')?;
    assert_says(&palm, "Orca");
    palm.leave()?;
    imported.retain(|database| database.records().len() == usize::from(MAX_STORE_RECORDS));
    assert_eq!(imported.len(), 2);
    for database in imported {
        let played = palm.export(&database.name)?;
        assert_eq!(played.records().last(), database.records().last());
    }
    Ok(())
}

#[test]
fn imported_names_are_in_bogests_own_lists() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let scores = format!("31,'=Sum\n77,\"Lee, Jo\"\n{}", "0\n".repeat(8));
    fs::write(folder.path().join("BOGSCORE.TXT"), scores)?;
    fs::write(folder.path().join("BOGPLAYR.TXT"), "Marguerite;77;205")?;
    let mut palm = instant_model();
    for (_, bytes) in
        user_files::player_data::import(folder.path(), folder.path(), &settings())?.files
    {
        palm.install(&Database::parse(&bytes)?)?;
    }
    let mut palm = built::launch(palm, games::bogest::PROFILE.manifest)?;
    palm.wait(3000)?;
    tap_text(&mut palm, "Scores")?;
    for text in ["Lee, Jo", "77", "=Sum", "31"] {
        assert_says(&palm, text);
    }
    tap_text(&mut palm, "OK")?;
    palm.command('p')?;
    assert_says(&palm, "Marguerite");
    Ok(())
}
