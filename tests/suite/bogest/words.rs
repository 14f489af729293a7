//! Adding words and striking them out, and other dictionaries.

use anyhow::Result;
use dictionary::Dictionary;
use games::bogest::PROFILE;
use games::bogest::cubes::FOLLOWING;
use games::bogest::rules::{PLAYER, Phase};
use games::resources::bogest::{review, title};
use games::resources::wordtris::play::CLAIM_BOUNDS;
use games::shell::Origin;
use games::shell::statistics::Statistics;
use games::shell::store::STATISTICS;
use games::wordtris;
use harness::autoplayer::bogest::tap_word;
use harness::autoplayer::{Stylus, read_record, saved_game, shipped};
use palm_emulator::{Device, Model};

use super::Twins;
use super::records::table;
use crate::support::{assert_says, custom_dictionary, golden, instant_model, tap_text};

const NO_WORD: [u8; 7] = [0, 1, 2, 3, 7, 6, 5];

fn tap_all(palm: &mut Model, texts: &[&str]) -> Result<()> {
    texts.iter().try_for_each(|text| tap_text(palm, text))
}

#[test]
fn an_added_word_scores_at_once_and_keeps_the_game_out_of_the_table() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.command('o')?;
    tap_all(&mut twins.palm, &["Offer to add words", "OK"])?;
    twins.palm.press(title::START_BOUNDS)?;
    let number = twins.follow_deal(0)?;
    twins.rules.path.extend(NO_WORD);
    let (points, words) = (twins.rules.word().len() - 2, twins.rules.words);
    for (answer, says) in [
        ("Cancel", format!("Score 0 0 of {words}")),
        ("Add", format!("Score {points} 1 of {}", words + 1)),
    ] {
        tap_word(&mut twins.palm, &NO_WORD)?;
        assert_says(&twins.palm, "stays out of the score tables");
        tap_text(&mut twins.palm, answer)?;
        twins.palm.wait(1000)?;
        assert_says(&twins.palm, &says);
    }
    twins.end_game()?;
    tap_text(&mut twins.palm, "OK")?;
    assert_eq!(table(&mut twins.palm)?, []);

    twins.come_back()?;
    twins.palm.play_number(number)?;
    twins.palm.wait(5000)?;
    tap_word(&mut twins.palm, &NO_WORD)?;
    assert_eq!(usize::from(twins.saved()?.1.total(PLAYER)), points);
    Ok(())
}

/// At the start of a Daily game, and the letters that [`NO_WORD`] spells on its board.
fn daily() -> Result<(Twins<Model>, String)> {
    let mut twins = Twins::on_model()?;
    twins.palm.press(title::DAILY_BOUNDS)?;
    twins.follow_deal(0)?;
    let mut rules = twins.rules.clone();
    rules.path.extend(NO_WORD);
    Ok((twins, rules.word().escape_ascii().to_string()))
}

fn add_word(palm: &mut Model, word: &str) -> Result<()> {
    palm.command('k')?;
    palm.write(word)?;
    tap_all(palm, &["Add", "Add", "Done"])
}

#[test]
fn a_word_added_from_the_other_game_unranks_this_one_when_it_scores() -> Result<()> {
    let (mut twins, word) = daily()?;
    twins.palm.leave()?;
    twins.palm = shipped::launch(twins.palm, harness::autoplayer::wordtris::FILES)?;
    add_word(&mut twins.palm, &word)?;
    twins.come_back()?;
    twins.resume()?;
    tap_word(&mut twins.palm, &twins.words[0].path)?;
    assert_eq!(twins.saved()?.0.origin, Origin::Daily);
    tap_word(&mut twins.palm, &NO_WORD)?;
    twins.palm.glance()?;
    assert_eq!(twins.saved()?.0.origin, Origin::Replay);
    Ok(())
}

#[test]
fn a_word_added_during_the_review_leaves_the_daily_score() -> Result<()> {
    let (mut twins, word) = daily()?;
    twins.tap_words(2)?;
    twins.end_round()?;
    add_word(&mut twins.palm, &word)?;
    twins.palm.press(review::NEXT_BOUNDS)?;
    let statistics: Statistics = read_record(&mut twins.palm, &PROFILE, STATISTICS)?;
    let days: Vec<_> = statistics.days.iter().map(|day| day.best).collect();
    assert_eq!(days, [u32::from(twins.rules.total(PLAYER))]);
    Ok(())
}

#[test]
fn a_word_added_before_the_game_scores_in_a_ranked_game_whatever_is_added_later() -> Result<()> {
    let (_, word) = daily()?;
    let mut twins = Twins::on_model()?;
    add_word(&mut twins.palm, &word)?;
    twins.palm.press(title::DAILY_BOUNDS)?;
    twins.wait_for(Phase::Playing)?;
    add_word(&mut twins.palm, "zorp")?;
    twins.come_back()?;
    twins.resume()?;
    tap_word(&mut twins.palm, &NO_WORD)?;
    twins.palm.glance()?;
    let (session, rules) = twins.saved()?;
    assert_eq!(session.origin, Origin::Daily);
    assert_eq!(usize::from(rules.total(PLAYER)), word.len() - 2);
    Ok(())
}

#[test]
fn a_word_added_in_mid_game_unranks_wordtris_when_it_is_claimed() -> Result<()> {
    use wordtris::rules::Rules;
    let mut palm = shipped::launch(instant_model(), harness::autoplayer::wordtris::FILES)?;
    palm.command('d')?;
    palm.write("12345")?;
    let saved = |palm: &mut Model| saved_game::<Rules>(palm, &wordtris::PROFILE);
    let grid = saved(&mut palm)?.1.now.grid;
    let row: String = (0..5)
        .map(|column| char::from(grid.column(column)[0]))
        .collect();
    add_word(&mut palm, &row)?;
    palm.write(" c")?;
    assert_eq!(saved(&mut palm)?.0.origin, Origin::Daily);
    assert_says(&palm, &row);
    palm.write("a")?;
    assert_eq!(saved(&mut palm)?.0.origin, Origin::Replay);
    Ok(())
}

#[test]
fn a_struck_word_is_refused_until_that_is_undone() -> Result<()> {
    let mut twins = Twins::under_way(&[])?;
    let word = twins
        .words
        .iter()
        .find(|word| !word.is_computers)
        .expect("the computer misses some")
        .clone();
    twins.end_round()?;
    tap_all(&mut twins.palm, &["Missed"])?;
    twins.palm.glance()?;
    twins.palm.press(review::STRIKE_BOUNDS)?;
    assert_says(&twins.palm, &format!("Strike {} out", word.text));
    tap_all(&mut twins.palm, &["Strike", "Next", "OK"])?;

    twins.palm.play_number(1999)?;
    twins.palm.wait(3000)?;
    tap_word(&mut twins.palm, &word.path)?;
    assert_says(
        &twins.palm,
        &format!("Not a word Score 0 0 of {}", twins.rules.words - 1),
    );

    twins.palm.command('k')?;
    twins.palm.write("no way")?;
    tap_text(&mut twins.palm, "Add")?;
    assert_says(&twins.palm, "Write a word of 3 to 17 letters");
    tap_text(&mut twins.palm, "OK")?;
    twins.palm.write("Zorp")?;
    tap_all(&mut twins.palm, &["Add", "Add"])?;
    golden(&mut twins.palm, "bogest/edits")?;
    tap_all(
        &mut twins.palm,
        &[&format!("-{}", word.text), "Undo", "Done"],
    )?;
    twins.resume()?;
    tap_word(&mut twins.palm, &word.path)?;
    assert_says(&twins.palm, &format!("1 of {}", twins.rules.words));
    Ok(())
}

#[test]
fn wordtris_honours_edits_made_in_bogest_after_bogest_is_deleted() -> Result<()> {
    use wordtris::rules::{Move, Phase, Rules};
    let (dictionary, mut rules) = (shipped::dictionary("dictionary.pdb")?, Rules::default());
    rules.deal(dictionary.tiles(), 1999);
    let mut row = String::new();
    for column in 0..5 {
        row.extend(rules.now.waiting().map(char::from));
        rules.play(Move::Place(column), &dictionary);
    }
    assert!(rules.best_offer(&dictionary).is_none());

    let mut palm = Twins::on_model()?.palm;
    palm.command('k')?;
    palm.write(&row)?;
    tap_all(&mut palm, &["Add", "Add", "Done"])?;
    palm.leave()?;
    palm.delete("Bogest")?;

    let mut palm = shipped::launch(palm, harness::autoplayer::wordtris::FILES)?;
    palm.play_number(1999)?;
    palm.write("12345")?;
    let claim_is_offered = |palm: &mut Model| -> Result<bool> {
        palm.press(CLAIM_BOUNDS)?;
        let phase = saved_game::<Rules>(palm, &wordtris::PROFILE)?.1.now.phase;
        palm.write("n")?;
        Ok(matches!(phase, Phase::Offering(_)))
    };
    assert!(claim_is_offered(&mut palm)?);
    palm.command('k')?;
    tap_all(&mut palm, &["Undo", "Done"])?;
    palm.write(" ")?;
    assert!(!claim_is_offered(&mut palm)?);
    Ok(())
}

#[test]
fn a_tiny_spanish_dictionary_gets_its_own_cubes_and_the_best_board_that_turns_up() -> Result<()> {
    let file = custom_dictionary(
        "Castellano",
        "es",
        "año niño niña caña leña uña paño casa mesa sol mar oro uno dos",
    )?;
    let mut palm = instant_model();
    palm.install(&file)?;
    let mut twins = Twins::with(
        shipped::launch(palm, &["bogest.prc"])?,
        Dictionary::open(file.records().to_vec())?,
    )?;
    twins.palm.play_number(3)?;
    twins.palm.wait(10_000)?;
    assert_says(&twins.palm, "No board with 50 words turned up");
    tap_text(&mut twins.palm, "OK")?;
    twins.follow_deal(FOLLOWING)?;
    assert!(
        twins.words.iter().any(|word| word.text.contains('Ñ')),
        "{:?}",
        twins.words
    );
    twins.play_by(1, |palm, word| {
        Ok(palm.write(&(word.text.to_lowercase() + " "))?)
    })?;
    golden(&mut twins.palm, "bogest/spanish")
}

#[test]
fn it_plays_with_wordtriss_dictionary_and_says_what_to_install_without_any() -> Result<()> {
    let mut palm = shipped::launch(instant_model(), &["bogest.prc"])?;
    palm.glance()?;
    assert_says(&palm, "Install bogest-words.pdb along with bogest.prc.");
    tap_text(&mut palm, "OK")?;
    palm.leave()?;
    let palm = shipped::launch(palm, &["bogest.prc", "dictionary.pdb"])?;
    let mut twins = Twins::with(palm, shipped::dictionary("dictionary.pdb")?)?;
    twins.start_number(1999)?;
    twins.tap_words(4)
}
