//! Golden screens, real ROMs, and reading the model's screen.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use embedded_graphics::prelude::PointsIter;
use embedded_graphics::primitives::Rectangle;
use games::shell::layout::{draw_pause, pause_notice};
pub use harness::stylus::tap_text;
use palm::canvas::Canvas;
use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model, Screen, Settings};
use palm_resources::database::Database;
use user_files::word_list::{Language, Options, Role, WordList};

/// A model whose clocks, and so whose screens, do not change when the code gets faster.
pub fn instant_model() -> Model {
    Model::new(Settings {
        instant: true,
        ..Settings::default()
    })
}

/// 23:59:50 on 2 January 2027.
pub const NEARLY_MIDNIGHT: u32 = 3_881_779_190;

/// Saves a screenshot where a person can look at it, in `target/tmp/screens`.
pub fn keep_screen(palm: &mut dyn Device, name: &str) -> Result<(Screen, PathBuf)> {
    let screen = palm.screenshot()?;
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("screens")
        .join(name)
        .with_extension("png");
    save(&screen, &path)?;
    Ok((screen, path))
}

/// Compares the screen with `tests/golden/NAME.png`, or replaces that if `UPDATE_GOLDEN` is set.
pub fn golden(palm: &mut Model, name: &str) -> Result<()> {
    let (screen, kept) = keep_screen(palm, name)?;
    let golden = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("golden")
        .join(name)
        .with_extension("png");
    let same = Screen::open_png(&golden).is_ok_and(|expected| expected == screen);
    if !same && env::var_os("UPDATE_GOLDEN").is_some() {
        return save(&screen, &golden);
    }
    ensure!(
        same,
        "{} is not {}; if it is right, set UPDATE_GOLDEN=1",
        kept.display(),
        golden.display()
    );
    Ok(())
}

fn save(screen: &Screen, path: &Path) -> Result<()> {
    fs::create_dir_all(path.parent().context("a screen needs a folder")?)?;
    Ok(screen.save_png(path)?)
}

/// Runs a test on each ROM that `PALM_ROM` names, with a name for the folder of its screenshots.
/// Such a test is ignored and has `real_rom` in its name, by which `cargo palm test` finds it.
pub fn on_each_rom(mut test: impl FnMut(Rom, &str) -> Result<()>) -> Result<()> {
    for path in palm_emulator::rom::test_roms()? {
        let name = format!("rom-{}", path.file_stem().unwrap_or_default().display());
        test(Rom::boot(&path)?, &name).with_context(|| format!("on {}", path.display()))?;
    }
    Ok(())
}

/// Fails unless the form or alert in front says `wanted`.
#[track_caller]
pub fn assert_says(palm: &Model, wanted: &str) {
    let text = palm.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains(wanted), "{wanted:?} is not in {text:?}");
}

/// Whether the notice of a pause is in the middle of `area`.
pub fn shows_pause(palm: &mut dyn Device, area: Rectangle) -> Result<bool> {
    let screen = palm.screenshot()?;
    let notice = pause_notice(&area);
    let mut canvas = Canvas::default();
    canvas.cover(&notice);
    draw_pause(&mut canvas);
    Ok(notice
        .points()
        .all(|at| canvas.is_black(at) == screen.is_black(at.x as i16, at.y as i16)))
}

/// A dictionary with the name, type and creator that release 1.0.0 would have given it.
pub fn as_first_released(dictionary: &Database) -> Database {
    use dictionary::database::{OLD_CREATOR, OLD_TYPE, plain_name};
    let name = String::from_utf8_lossy(plain_name(dictionary.name.as_bytes()));
    Database::with_records(&name, OLD_TYPE, OLD_CREATOR, dictionary.records().to_vec())
}

/// A dictionary such as a user would make.
pub fn custom_dictionary(name: &str, language: &str, words: &str) -> Result<Database> {
    let mut list = WordList::new(Options::new(Language::find(language)?));
    list.read(Role::Words, words.replace(' ', "\n").as_bytes())?;
    Ok(Database::parse(&list.build(name)?.file)?)
}
