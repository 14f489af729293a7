//! New games and dictionaries on a device that release 1.0.0 was played on.

use std::collections::BTreeSet;

use anyhow::Result;
use embedded_graphics::prelude::Point;
use games::resources::{GAMES, words, wordtris};
use games::words::edits::STORE_NAME;
use harness::built;
use harness::monkey::Game;
use harness::stylus::Stylus;
use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model, Showing};
use palm_resources::database::{ATTRIBUTE_BUNDLE, Database};

use super::recordings::reopen;
use super::samples::{first_release, read, sample_stores};
use super::{device_with, stores};
use crate::support::{
    as_first_released, assert_says, custom_dictionary, instant_model, keep_screen, on_each_rom,
    tap_text,
};

const OLD_DEFAULTS: [&str; 2] = ["English", "English (long words)"];

/// The word games of release 1.0.0, with the names that their dictionaries had.
fn word_games() -> impl Iterator<Item = (&'static Game, &'static str)> {
    [
        &harness::games::wordtris::GAME,
        &harness::games::bogest::GAME,
    ]
    .into_iter()
    .zip(OLD_DEFAULTS)
}

/// Both word games in mid-game, added words, and three dictionaries, all of one creator.
fn old_databases() -> Result<Vec<Database>> {
    let mut databases = sample_stores(&first_release())?;
    databases.push(read(&first_release().join("dictionary.pdb"))?);
    for name in OLD_DEFAULTS {
        let dictionary = custom_dictionary(name, "en", "cat dog tree house")?;
        databases.push(as_first_released(&dictionary));
    }
    Ok(databases)
}

/// Launches a word game, whose saved game may have begun with other words than it now finds.
fn launch_with_new_words(game: &Game, palm: &mut Model) -> Result<()> {
    palm.launch(game.name())?;
    palm.wait(3000)?;
    if palm.showing() == Showing::Alert(words::alert::REPLACED.0) {
        tap_text(palm, "OK")?;
    }
    Ok(())
}

fn has(palm: &Model, name: &str) -> bool {
    palm.databases().any(|database| database.name == name)
}

#[test]
fn a_default_dictionary_goes_with_its_game_and_any_other_with_nothing() -> Result<()> {
    for game in GAMES.iter().filter(|game| game.dictionary.is_some()) {
        let app = built::app(game)?;
        let dictionary = built::data_of(game)?[0];
        assert_eq!(dictionary.creator, app.creator);
        assert_ne!(dictionary.attributes & ATTRIBUTE_BUNDLE, 0);
    }
    let memos = custom_dictionary("MemoDB", "en", "cat")?;
    assert_eq!(memos.name, "MemoDB-RsWD");
    assert_ne!(
        memos.creator,
        custom_dictionary("ToDoDB", "en", "cat")?.creator
    );
    Ok(())
}

#[test]
fn either_word_game_gives_each_old_file_its_own_creator_and_changes_no_record() -> Result<()> {
    for (game, _) in word_games() {
        let old = old_databases()?;
        let mut palm = instant_model();
        palm.install(built::app(game.manifest())?)?;
        old.iter().try_for_each(|database| palm.install(database))?;
        launch_with_new_words(game, &mut palm)?;

        let mut creators = BTreeSet::new();
        for before in old.iter().filter(|database| &database.creator == b"RsWD") {
            let after = palm.export(&before.name)?;
            assert_eq!(after.records(), before.records());
            assert_ne!(after.creator, before.creator);
            creators.insert(after.creator);
        }
        assert_eq!(creators.len(), 4);
    }
    Ok(())
}

#[test]
fn a_game_goes_on_when_the_new_default_is_installed_over_the_old() -> Result<()> {
    for (game, old_default) in word_games() {
        let mut palm = device_with(game, &old_databases()?)?;
        let before = (game.state)(&mut palm)?;
        let added = palm.export(STORE_NAME)?;
        launch_with_new_words(game, &mut palm)?;
        assert!(!has(&palm, old_default) && has(&palm, "Muestra"));
        assert_eq!(reopen(game, &mut palm)?.state, before);
        assert_eq!(palm.export(STORE_NAME)?.records(), added.records());

        game.open(&mut palm)?;
        (game.play)(&mut palm, game.moves_to_score)?;
        let after = (game.state)(&mut palm)?;
        assert_eq!(after.session, before.session);
        assert!(after.score > before.score);
    }
    Ok(())
}

#[test]
fn a_dictionary_made_again_is_listed_once_and_stands_in_for_the_old_one() -> Result<()> {
    let game = &harness::games::wordtris::GAME;
    let old = read(&first_release().join("dictionary.pdb"))?;
    let new = custom_dictionary("Muestra", "en", "lengthy wordiness")?;
    let mut palm = device_with(game, &[old, new])?;
    game.open(&mut palm)?;
    palm.command('w')?;
    assert_says(&palm, "use: English Muestra A game");
    tap_text(&mut palm, "Muestra")?;
    tap_text(&mut palm, "OK")?;
    assert_says(&palm, "\"Muestra\" has no words of the lengths");
    assert!(has(&palm, "Muestra"));
    Ok(())
}

#[test]
fn an_old_dictionary_that_the_system_will_not_change_is_still_played_with() -> Result<()> {
    let game = &harness::games::wordtris::GAME;
    let mut palm = device_with(game, &[])?;
    game.open(&mut palm)?;
    palm.leave()?;
    let stored = stores(&palm);
    let mut refused = 0;
    let old = read(&first_release().join("dictionary.pdb"))?;
    for call in 1..5 {
        let mut palm = instant_model();
        for database in stored.iter().chain([&old, built::app(game.manifest())?]) {
            palm.install(database)?;
        }
        palm.settings.fail_database_call = Some(call);
        game.open(&mut palm)?;
        if palm.export(&old.name)? == old
            && palm.showing() == Showing::Form(wordtris::title::FORM.0)
        {
            refused += 1;
            palm.command('w')?;
            palm.press(words::dictionaries::OK_BOUNDS)?;
            game.start(&mut palm)?;
            assert_eq!(palm.showing(), Showing::Form(wordtris::play::FORM.0));
        }
    }
    assert_eq!(refused, 1);
    Ok(())
}

/// Deletes the first entry of the launcher's own list, and returns the names of all that then went.
fn delete_first_entry(rom: &mut Rom, screenshot: &str) -> Result<Vec<String>> {
    const FIRST_ROW: Point = Point::new(40, 62);
    const DELETE: Point = Point::new(72, 149);
    const YES_OR_DONE: Point = Point::new(22, 149);
    let names = |rom: &mut Rom| -> Result<Vec<String>> {
        Ok(rom
            .databases()?
            .into_iter()
            .map(|database| database.name)
            .collect())
    };
    let mut gone = names(rom)?;
    rom.command('d')?;
    rom.wait(2000)?;
    keep_screen(rom, screenshot)?;
    for place in [FIRST_ROW, DELETE, YES_OR_DONE, YES_OR_DONE] {
        rom.touch(place)?;
        rom.wait(1000)?;
    }
    let left = names(rom)?;
    gone.retain(|name| !left.contains(name));
    gone.sort();
    Ok(gone)
}

#[test]
#[ignore = "needs PALM_ROM"]
fn the_launcher_of_a_real_rom_deletes_one_old_dictionary_once_a_game_has_run() -> Result<()> {
    on_each_rom(|mut rom, folder| {
        let first = as_first_released(&custom_dictionary("Aardvark", "en", "cat")?);
        let old = [old_databases()?, vec![first]].concat();
        old.iter().try_for_each(|database| rom.install(database))?;
        for (game, _) in word_games() {
            rom.install(built::app(game.manifest())?)?;
        }
        let gone = delete_first_entry(&mut rom, &format!("{folder}/delete-before"))?;
        if rom.description().contains("3.3") {
            assert_eq!(
                gone,
                [
                    "Aardvark",
                    OLD_DEFAULTS[0],
                    OLD_DEFAULTS[1],
                    "Muestra",
                    STORE_NAME
                ]
            );
        }

        old.iter().try_for_each(|database| rom.install(database))?;
        rom.launch(wordtris::NAME)?;
        rom.wait(3000)?;
        // This answers the alert that the saved game's dictionary has other words.
        rom.touch(Point::new(22, 149))?;
        rom.command('w')?;
        keep_screen(&mut rom, &format!("{folder}/old-dictionaries"))?;
        rom.leave()?;
        assert_eq!(
            delete_first_entry(&mut rom, &format!("{folder}/delete-after"))?,
            ["Aardvark"]
        );
        Ok(())
    })
}
