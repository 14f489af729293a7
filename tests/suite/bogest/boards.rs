//! The richest boards known, on the 68000.

use anyhow::{Context, Result};
use dictionary::english::{ENABLE2K_BOARDS, enable2k};
use games::bogest::PROFILE;
use games::bogest::options::Setting;
use games::bogest::solver::points;
use games::codec::{Codec, Record};
use games::resources::bogest::{play, review};
use games::words::WordSet;
use games::words::edits::{Mark, STORE_NAME};
use harness::autoplayer::{Stylus, replace_rules, shipped};
use palm_emulator::{Device, Model};
use palm_resources::database::Contents;

use super::Twins;
use crate::support::{assert_says, golden, instant_model, tap_text};

/// Puts a board in play, against a computer that plays no word.
fn set_board(twins: &mut Twins<Model>, rows: &str) -> Result<()> {
    twins.start_number(1)?;
    twins.palm.leave()?;
    twins
        .rules
        .letters
        .copy_from_slice(rows.to_uppercase().as_bytes());
    (
        twins.rules.options[Setting::ThreeLetters],
        twins.rules.options[Setting::FourLetters],
    ) = (0, 0);
    twins.words = harness::autoplayer::bogest::words(&mut twins.rules, &twins.dictionary)?;
    // The device has to count for itself.
    let counted = std::mem::take(&mut twins.rules.words);
    replace_rules(&mut twins.palm, &PROFILE, &mut twins.rules)?;
    twins.rules.words = counted;
    twins.come_back()?;
    twins.resume()?;
    Ok(twins.palm.wait(4000)?)
}

fn list_the_missed(twins: &mut Twins<Model>) -> Result<()> {
    twins.end_round()?;
    twins.palm.press(review::MISSED_BOUNDS)?;
    Ok(twins.palm.wait(5000)?)
}

#[test]
#[ignore = "needs ENABLE2K set to the path of that word list"]
fn the_known_answers_for_enable2k() -> Result<()> {
    let dictionary = enable2k();
    let mut file = shipped::file("bogest-words.pdb")?.clone();
    file.contents = Contents::Records(dictionary.records().clone());
    for (rows, words, points) in ENABLE2K_BOARDS {
        let mut palm = instant_model();
        palm.install(&file)?;
        let dictionary = dictionary::Dictionary::open(file.records().to_vec())?;
        let mut twins = Twins::with(shipped::launch(palm, &["bogest.prc"])?, dictionary)?;
        set_board(&mut twins, rows)?;
        assert_says(&twins.palm, &format!("0 of {words} words"));
        if rows.contains('q') {
            twins.palm.write("quadricentennials ")?;
            assert_says(&twins.palm, "Score 15");
            twins.palm.write("quadricentennial")?;
            crate::support::keep_screen(&mut twins.palm, "bogest/longest")?;
        }
        let (found, scored) = if rows.contains('q') { (1, 15) } else { (0, 0) };
        list_the_missed(&mut twins)?;
        assert_says(
            &twins.palm,
            &format!("{} words, {} pts", words - found, points - scored),
        );
    }
    Ok(())
}

#[test]
fn the_richest_board_lists_every_word_within_the_memory_budget() -> Result<()> {
    let mut twins = Twins::on_model()?;
    set_board(&mut twins, ENABLE2K_BOARDS[1].0)?;
    twins.play_by(4, |palm, word| {
        Ok(word
            .text
            .chars()
            .chain([' '])
            .try_for_each(|letter| palm.key(letter as u16, 0))?)
    })?;
    list_the_missed(&mut twins)?;
    let missed: Vec<_> = twins
        .words
        .iter()
        .filter(|word| !twins.rules.found.words().has(word.text.as_bytes()))
        .collect();
    let worth: u16 = missed.iter().map(|word| points(word.text.len())).sum();
    assert_says(&twins.palm, &format!("{} words, {worth} pts", missed.len()));

    for page in missed.chunks(9).take(4) {
        let page: Vec<_> = page.iter().map(|word| word.text.to_lowercase()).collect();
        // A long word runs off the screen, but the model still reads it.
        assert_says(&twins.palm, &page.join(" "));
        twins
            .palm
            .touch(play::ARROWS.center() + play::ARROWS.size.x_axis() / 4)?;
        twins.palm.wait(3000)?;
    }
    golden(&mut twins.palm, "bogest/richest")?;

    twins.palm.leave()?;
    fill_the_edits(&mut twins.palm)?;
    twins.come_back()?;
    twins.palm.press(review::MISSED_BOUNDS)?;
    twins.palm.wait(10_000)?;
    twins.palm.command('k')?;
    twins.palm.write("zorp")?;
    ["Add", "Add"]
        .iter()
        .try_for_each(|text| tap_text(&mut twins.palm, text))?;
    assert_says(&twins.palm, "Undo some added or struck words to make room.");

    // All of the stack that the app asks for is taken from the heap, used or not.
    let launch = shipped::file("bogest.prc")?
        .resources()
        .iter()
        .find(|resource| resource.kind == *b"pref");
    let stack =
        u32::from_be_bytes(launch.context("there is no pref resource")?.data[2..6].try_into()?);
    let meter = twins.palm.meter();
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
    let (mut store, mut record) = (palm.export(STORE_NAME)?, Record::new());
    assert!(Codec::encode(&mut edits, &mut record));
    store.contents = Contents::Records(vec![record.to_vec()]);
    Ok(palm.install(&store)?)
}
