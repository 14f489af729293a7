//! The richest boards known, on the 68000.

use anyhow::{Context, Result};
use dictionary::english::{ENABLE2K_BOARDS, enable2k};
use games::bogest::PROFILE;
use games::bogest::options::Setting;
use games::bogest::solver::points;
use games::resources::bogest::{play, review};
use games::words::WordSet;
use games::words::edits::{Mark, SLOT};
use harness::built;
use harness::stored::replace_rules;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};
use palm_resources::database::Contents;
use user_files::player_data::{Owner, Store};

use super::Lockstep;
use crate::support::{assert_says, golden, instant_model, tap_text};

/// Puts a board in play, against a computer that plays no word.
fn set_board(lockstep: &mut Lockstep<Model>, rows: &str) -> Result<()> {
    lockstep.start_number(1)?;
    lockstep.palm.leave()?;
    lockstep
        .rules
        .letters
        .copy_from_slice(rows.to_uppercase().as_bytes());
    (
        lockstep.rules.options[Setting::ThreeLetters],
        lockstep.rules.options[Setting::FourLetters],
    ) = (0, 0);
    lockstep.words = harness::games::bogest::bot::words(&mut lockstep.rules, &lockstep.dictionary)?;
    // The device has to count for itself.
    let counted = std::mem::take(&mut lockstep.rules.words);
    replace_rules(&mut lockstep.palm, &PROFILE, &lockstep.rules)?;
    lockstep.rules.words = counted;
    lockstep.come_back()?;
    lockstep.resume()?;
    Ok(lockstep.palm.wait(4000)?)
}

fn list_the_missed(lockstep: &mut Lockstep<Model>) -> Result<()> {
    lockstep.end_round()?;
    lockstep.palm.press(review::MISSED_BOUNDS)?;
    Ok(lockstep.palm.wait(5000)?)
}

#[test]
#[ignore = "needs ENABLE2K set to the path of that word list"]
fn the_known_answers_for_enable2k() -> Result<()> {
    let dictionary = enable2k();
    let mut file = built::data_of(PROFILE.manifest)?[0].clone();
    file.contents = Contents::Records(dictionary.records().clone());
    for (rows, words, points) in ENABLE2K_BOARDS {
        let mut palm = instant_model();
        palm.install(&file)?;
        let dictionary = dictionary::Dictionary::open(file.records().to_vec())?;
        let mut lockstep =
            Lockstep::with(built::launch_alone(palm, PROFILE.manifest)?, dictionary)?;
        set_board(&mut lockstep, rows)?;
        assert_says(&lockstep.palm, &format!("0 of {words} words"));
        if rows.contains('q') {
            lockstep.palm.write("quadricentennials ")?;
            assert_says(&lockstep.palm, "Score 15");
            lockstep.palm.write("quadricentennial")?;
            crate::support::keep_screen(&mut lockstep.palm, "bogest/longest")?;
        }
        let (found, scored) = if rows.contains('q') { (1, 15) } else { (0, 0) };
        list_the_missed(&mut lockstep)?;
        assert_says(
            &lockstep.palm,
            &format!("{} words, {} pts", words - found, points - scored),
        );
    }
    Ok(())
}

#[test]
fn the_richest_board_lists_every_word_within_the_memory_budget() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    set_board(&mut lockstep, ENABLE2K_BOARDS[1].0)?;
    lockstep.play_by(4, |palm, word| {
        Ok(word
            .text
            .chars()
            .chain([' '])
            .try_for_each(|letter| palm.key(letter as u16, 0))?)
    })?;
    list_the_missed(&mut lockstep)?;
    let missed: Vec<_> = lockstep
        .words
        .iter()
        .filter(|word| !lockstep.rules.found.words().has(word.text.as_bytes()))
        .collect();
    let worth: u16 = missed.iter().map(|word| points(word.text.len())).sum();
    assert_says(
        &lockstep.palm,
        &format!("{} words, {worth} pts", missed.len()),
    );

    for page in missed.chunks(9).take(4) {
        let page: Vec<_> = page.iter().map(|word| word.text.to_lowercase()).collect();
        // A long word runs off the screen, but the model still reads it.
        assert_says(&lockstep.palm, &page.join(" "));
        lockstep
            .palm
            .touch(play::ARROWS.center() + play::ARROWS.size.x_axis() / 4)?;
        lockstep.palm.wait(3000)?;
    }
    golden(&mut lockstep.palm, "bogest/richest")?;

    lockstep.palm.leave()?;
    fill_the_edits(&mut lockstep.palm)?;
    lockstep.come_back()?;
    lockstep.palm.press(review::MISSED_BOUNDS)?;
    lockstep.palm.wait(10_000)?;
    lockstep.palm.command('k')?;
    lockstep.palm.write("zorp")?;
    ["Add", "Add"]
        .iter()
        .try_for_each(|text| tap_text(&mut lockstep.palm, text))?;
    assert_says(
        &lockstep.palm,
        "Undo some added or struck words to make room.",
    );

    // All of the stack that the app asks for is taken from the heap, used or not.
    let launch = built::app(PROFILE.manifest)?
        .resources()
        .iter()
        .find(|resource| resource.kind == *b"pref");
    let stack =
        u32::from_be_bytes(launch.context("there is no pref resource")?.data[2..6].try_into()?);
    let meter = lockstep.palm.meter();
    println!(
        "stack {} of {stack}, heap {}",
        meter.peak_stack, meter.peak_heap
    );
    assert!(stack + meter.peak_heap <= 20 * 1024);
    Ok(())
}

/// Stores as many added words as there is room for.
fn fill_the_edits(palm: &mut Model) -> Result<()> {
    let mut edits = WordSet::default();
    for number in 0..26 * 26 {
        edits
            .mark(
                &[b'X', b'A' + (number / 26) as u8, b'A' + (number % 26) as u8],
                Mark::Added,
            )
            .ok();
    }
    let mut store = Store::new(Owner::Words);
    store.set(SLOT, edits)?;
    Ok(palm.install(&store.database())?)
}
