//! Choosing a dictionary, and doing without one.

use anyhow::Result;
use dictionary::Dictionary;
use games::resources::words::dictionaries;
use games::resources::wordtris::title;
use games::wordtris::PROFILE;
use games::wordtris::rules::{Move, Phase};
use harness::built;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};
use palm_resources::database::{Contents, Database};

use super::Lockstep;
use crate::support::{
    assert_says, custom_dictionary, golden, instant_model, keep_screen, on_each_rom, tap_text,
};

const SPANISH: &str = "año niño niña caña leña uña paño sueño señal otoño baño daño moño piña peña ñoño casa \
    mesa sol mar pan luz sal día río oro ojo ola uno dos tres gato perro libro calle noche tarde";

fn with_only(dictionary: &Database) -> Result<Model> {
    let mut palm = Model::default();
    palm.install(dictionary)?;
    let mut palm = built::launch_alone(palm, PROFILE.manifest)?;
    palm.glance()?;
    Ok(palm)
}

/// Plays with the one dictionary installed until a word with Ñ is on offer.
fn play_in_spanish<D: Device>(mut palm: D) -> Result<D> {
    let spanish = custom_dictionary("Castellano", "es", SPANISH)?;
    palm.install(&spanish)?;
    let palm = built::launch_alone(palm, PROFILE.manifest)?;
    let words = Dictionary::open(spanish.records().to_vec())?;
    let mut lockstep = Lockstep {
        palm,
        rules: Default::default(),
        words,
    };
    lockstep.palm.glance()?;
    lockstep.start_number(3)?;
    for chosen in harness::games::wordtris::bot::plan(&lockstep.rules, &lockstep.words, 40) {
        lockstep.make(chosen)?;
        if let Phase::Offering(offer) = lockstep.rules.now.phase
            && games::wordtris::rules::DIRECTIONS
                .iter()
                .any(|&way| offer.word(way, &lockstep.rules.now.grid).contains(&0xD1))
        {
            lockstep.assert_agree()?;
            return Ok(lockstep.palm);
        }
    }
    anyhow::bail!("no word with Ñ came up")
}

#[test]
fn a_game_in_spanish() -> Result<()> {
    golden(&mut play_in_spanish(instant_model())?, "wordtris/spanish")
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_game_in_spanish_on_real_roms() -> Result<()> {
    on_each_rom(|rom, folder| {
        keep_screen(
            &mut play_in_spanish(rom)?,
            &format!("{folder}/wordtris-spanish"),
        )
        .map(drop)
    })
}

#[test]
fn without_a_dictionary_it_says_what_to_install() -> Result<()> {
    let mut palm = built::launch_alone(Model::default(), PROFILE.manifest)?;
    palm.glance()?;
    golden(&mut palm, "wordtris/no-dictionary")?;
    tap_text(&mut palm, "OK")?;
    palm.press(title::START_BOUNDS)?;
    assert_says(&palm, "Install dictionary.pdb along with wordtris.prc.");
    tap_text(&mut palm, "OK")?;
    assert_says(&palm, "HiScr");
    Ok(())
}

#[test]
fn an_unusable_dictionary_is_named_with_the_reason() -> Result<()> {
    let altered = |change: fn(&mut Vec<u8>)| -> Result<Database> {
        let mut database = built::data_of(PROFILE.manifest)?[0].clone();
        if let Contents::Records(records) = &mut database.contents {
            change(&mut records[0]);
        }
        Ok(database)
    };
    for (database, complaint) in [
        (
            altered(|record| *record.last_mut().unwrap() ^= 1)?,
            "\"English\" is damaged",
        ),
        (
            altered(|record| record[4] += 1)?,
            "\"English\" needs a newer version",
        ),
        (
            custom_dictionary("Long ^1", "en", "lengthy wordiness")?,
            "\"Long ˆ1\" has no words of the lengths",
        ),
    ] {
        let mut palm = with_only(&database)?;
        assert_says(&palm, complaint);
        tap_text(&mut palm, "OK")?;
        palm.press(title::START_BOUNDS)?;
        assert_says(&palm, complaint);
    }
    Ok(())
}

#[test]
fn a_choice_is_remembered_and_a_game_in_play_keeps_its_own() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    let spanish = custom_dictionary("Castellano", "es", SPANISH)?;
    lockstep.palm.leave()?;
    lockstep.palm.install(&spanish)?;
    lockstep.come_back()?;
    lockstep.palm.command('w')?;
    tap_text(&mut lockstep.palm, "Castellano")?;
    lockstep.palm.press(dictionaries::OK_BOUNDS)?;

    lockstep.come_back()?;
    lockstep.resume()?;
    lockstep.play_well(20)?;
    lockstep.assert_agree()?;

    lockstep.palm.command('s')?;
    tap_text(&mut lockstep.palm, "Give Up")?;
    lockstep.words = Dictionary::open(spanish.records().to_vec())?;
    lockstep.follow_deal()?;
    lockstep.assert_agree()?;

    lockstep.palm.delete("Castellano-RsWD")?;
    lockstep.come_back()?;
    assert_says(
        &lockstep.palm,
        "This game uses \"Castellano\", which is not installed",
    );
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.command('s')?;
    tap_text(&mut lockstep.palm, "Give Up")?;
    assert_says(&lockstep.palm, "New games will use \"English\"");
    Ok(())
}

#[test]
fn a_game_waits_for_its_deleted_dictionary_to_come_back() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    lockstep.palm.delete("English-RsWD")?;
    lockstep.come_back()?;
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.resume()?;
    tap_text(&mut lockstep.palm, "OK")?;
    assert!(lockstep.is_paused()?);

    lockstep.palm.leave()?;
    lockstep
        .palm
        .install(built::data_of(PROFILE.manifest)?[0])?;
    lockstep.come_back()?;
    lockstep.resume()?;
    lockstep.make(Move::Place(2))?;
    lockstep.assert_agree()
}
