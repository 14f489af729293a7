//! Themes, sizes and the turned board.

use anyhow::Result;
use games::behexed::PROFILE;
use games::hex::Cell;
use games::resources::behexed::{options, over, title};
use harness::built;
use harness::games::behexed::bot::tap_for;
use harness::stylus::Stylus;
use image::{Rgb, RgbImage};
use palm_emulator::{Device, Model};
use palm_resources::database::{Contents, Database};

use super::Lockstep;
use crate::support::{assert_says, golden, keep_screen, on_each_rom, tap_text};

/// A theme such as a user would make: ten coloured GIFs, a background, and a liking for 7 by 7.
fn custom_theme(name: &str) -> Result<Database> {
    let folder = tempfile::tempdir()?;
    for kind in 0..10 {
        let icon = RgbImage::from_fn(32, 32, |x, y| {
            let (x, y) = (x.abs_diff(16), y.abs_diff(16));
            let reach = [
                x.max(y) + 2,
                (x + y) * 7 / 8,
                3 * x.min(y) + 2,
                x.max(3 * y),
                y.max(3 * x),
            ][kind / 2];
            match (reach.max(x).max(y) < 14, kind % 2) {
                (false, _) => Rgb([0, 255, 255]),
                (true, 0) => Rgb([90, 0, 30]),
                (true, _) => Rgb([255, 240, 120]),
            }
        });
        icon.save(folder.path().join(format!("icon{kind}.gif")))?;
    }
    let sky = RgbImage::from_fn(375, 480, |_, y| Rgb([(y / 2) as u8, (y / 2) as u8, 255]));
    sky.save(folder.path().join("behexed.gif"))?;
    std::fs::write(
        folder.path().join("theme.toml"),
        "size = 7\nsounds.select = [[1234, 20]]",
    )?;
    Ok(Database::parse(
        &user_files::theme::build(folder.path(), Some(name))?.pdb()?,
    )?)
}

fn damaged(theme: &Database) -> Database {
    let mut record = theme.records()[0].clone();
    record[1000] ^= 1;
    Database {
        contents: Contents::Records(vec![record]),
        ..theme.clone()
    }
}

#[test]
fn every_theme_size_and_orientation_has_its_golden_screen() -> Result<()> {
    let sizes = [
        options::SIX_BOUNDS,
        options::SEVEN_BOUNDS,
        options::EIGHT_BOUNDS,
        options::NINE_BOUNDS,
    ];
    for (side, size) in (6..).zip(sizes) {
        let mut lockstep = Lockstep::on_model()?;
        lockstep.choose(&[size])?;
        lockstep.start_number(2027, side)?;
        for orientation in ["upright", "turned"] {
            for theme in ["classic", "garden", "harbour"] {
                lockstep.play(1)?;
                golden(
                    &mut lockstep.palm,
                    &format!("behexed/{theme}-{side}-{orientation}"),
                )?;
                lockstep.assert_nothing_is_stale()?;
                lockstep.palm.command('x')?;
            }
            lockstep.choose(&[options::TURNED_BOUNDS])?;
        }
        lockstep.assert_same()?;
    }
    Ok(())
}

#[test]
fn a_tap_on_the_name_offers_every_valid_theme_in_turn() -> Result<()> {
    let Lockstep { mut palm, .. } = Lockstep::on_model()?;
    palm.install(&damaged(built::data_of(PROFILE.manifest)?[0]))?;
    palm.press(title::THEME_NAME)?;
    assert_says(&palm, "The theme Garden is missing, damaged");
    tap_text(&mut palm, "OK")?;
    golden(&mut palm, "behexed/title-harbour")?;
    palm.press(title::THEME_NAME)?;
    golden(&mut palm, "behexed/title")
}

#[test]
fn a_selected_icon_goes_through_all_its_frames() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::THEME_BOUNDS)?;
    lockstep.start_number(2027, 8)?;
    lockstep
        .palm
        .touch(tap_for(&lockstep.game, false, Cell::at(4, 4)))?;
    let mut looks = Vec::new();
    for _ in 0..20 {
        lockstep.palm.wait(80)?;
        let screen = lockstep.palm.screenshot()?;
        if !looks.contains(&screen) {
            looks.push(screen);
        }
    }
    assert_eq!(looks.len(), 4);
    Ok(())
}

#[test]
fn a_damaged_or_deleted_theme_gives_way_to_classic_and_the_game_goes_on() -> Result<()> {
    let garden = built::data_of(PROFILE.manifest)?[0];
    for is_deleted in [false, true] {
        let mut lockstep = Lockstep::on_model()?;
        lockstep.palm.press(title::THEME_BOUNDS)?;
        lockstep.start_number(2027, 8)?;
        lockstep.palm.leave()?;
        match is_deleted {
            true => lockstep.palm.delete(&garden.name)?,
            false => lockstep.palm.install(&damaged(garden))?,
        }
        lockstep.relaunch()?;
        assert_says(&lockstep.palm, "The theme Garden is missing, damaged");
        tap_text(&mut lockstep.palm, "OK")?;
        lockstep.play(1)?;
        lockstep.assert_same()?;
        golden(&mut lockstep.palm, "behexed/classic-8-upright")?;
        lockstep.assert_nothing_is_stale()?;
    }
    Ok(())
}

fn installed_themes(palm: &Model) -> Vec<&str> {
    let themes = palm.databases().filter(|file| &file.kind == b"Thme");
    let mut names: Vec<_> = themes.map(|file| &*file.name).collect();
    names.sort_unstable();
    names
}

#[test]
fn deleting_behexed_or_a_theme_leaves_the_other_themes_that_the_player_made() -> Result<()> {
    let from_first_release = |name| {
        custom_theme(name).map(|theme| Database {
            creator: *b"RsBH",
            ..theme
        })
    };
    let mut palm = Model::default();
    palm.install(&from_first_release("Arbour")?)?;
    palm.install(&from_first_release("den")?)?;
    let Lockstep { mut palm, .. } = Lockstep::on(palm)?;
    palm.install(&custom_theme("Autumn")?)?;
    palm.install(&custom_theme("Winter")?)?;
    palm.press(title::THEME_NAME)?;
    assert_says(&palm, "Arbour");
    assert_eq!(installed_themes(&palm).len(), 6);

    palm.delete_in_launcher("Behexed")?;
    assert_eq!(
        installed_themes(&palm),
        ["Arbour-Thme", "Autumn-Thme", "Winter-Thme", "den-Thme"]
    );
    palm.delete_in_launcher("Autumn-Thme")?;
    palm.delete_in_launcher("Arbour-Thme")?;
    assert_eq!(installed_themes(&palm), ["Winter-Thme", "den-Thme"]);
    Ok(())
}

#[test]
fn another_programs_database_of_the_same_type_is_not_offered() -> Result<()> {
    let Lockstep { mut palm, .. } = Lockstep::on_model()?;
    let foreign = Database::with_records("Blue skin", *b"Thme", *b"Othr", vec![vec![1; 8]]);
    palm.install(&foreign)?;
    palm.press(title::THEME_NAME)?;
    assert_says(&palm, "Garden");
    Ok(())
}

/// Starts game 2027 in the custom theme, at the size that it prefers.
fn in_custom_theme<D: Device>(mut palm: D) -> Result<Lockstep<D>> {
    palm.install(&custom_theme("Shapes")?)?;
    let mut lockstep = Lockstep::without_themes(palm)?;
    lockstep.palm.press(title::THEME_BOUNDS)?;
    lockstep.start_number(2027, 7)?;
    Ok(lockstep)
}

#[test]
fn a_custom_theme_brings_its_looks_its_sounds_and_its_size() -> Result<()> {
    let mut lockstep = in_custom_theme(Model::default())?;
    lockstep.play(1)?;
    lockstep.assert_same()?;
    assert!(
        lockstep
            .palm
            .meter()
            .tones
            .iter()
            .any(|tone| tone.hertz == 1234)
    );
    golden(&mut lockstep.palm, "behexed/custom")
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_real_rom_plays_the_same_game_in_a_custom_theme() -> Result<()> {
    on_each_rom(|rom, name| {
        let mut lockstep = in_custom_theme(rom)?;
        lockstep.play(6)?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-play"))?;
        lockstep.end_game()?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-over"))?;
        lockstep.palm.press(over::OK_BOUNDS)?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-title"))?;
        lockstep.palm.leave()?;
        lockstep.assert_same()
    })
}
