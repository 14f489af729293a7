//! What `palmgames data import` makes, in the games' own hands.

use std::fs;

use anyhow::{Result, bail};
use autoplayer::bogest::FILES;
use autoplayer::{Stylus, shipped};
use palm_database::Database;
use palm_emulator::Device;
use player_data::Settings;
use word_list::Encoding;

use crate::support::{assert_says, instant_model, tap_text};

#[test]
fn imported_names_are_in_bogests_own_lists() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let scores = format!("31,'=Sum\n77,\"Lee, Jo\"\n{}", "0\n".repeat(8));
    fs::write(folder.path().join("BOGSCORE.TXT"), scores)?;
    fs::write(folder.path().join("BOGPLAYR.TXT"), "Marguerite;77;205")?;
    let settings = Settings {
        encoding: Encoding::for_label(b"utf-8").unwrap(),
        today: jiff::civil::date(2027, 1, 2),
        dictionary: &|| bail!("there is no list of words"),
    };

    let mut palm = instant_model();
    for (_, bytes) in player_data::import(folder.path(), folder.path(), &settings)?.files {
        palm.install(&Database::parse(&bytes)?)?;
    }
    let mut palm = shipped::launch(palm, FILES)?;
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
