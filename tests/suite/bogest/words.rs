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
use harness::built;
use harness::games::bogest::bot::tap_word;
use harness::stored::{read_record, saved_game};
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

use super::Lockstep;
use super::records::table;
use crate::support::{assert_says, custom_dictionary, golden, instant_model, tap_text};

const NO_WORD: [u8; 7] = [0, 1, 2, 3, 7, 6, 5];

fn tap_all(palm: &mut Model, texts: &[&str]) -> Result<()> {
    texts.iter().try_for_each(|text| tap_text(palm, text))
}

#[test]
fn an_added_word_scores_at_once_and_keeps_the_game_out_of_the_table() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.command('o')?;
    tap_all(&mut lockstep.palm, &["Offer to add words", "OK"])?;
    lockstep.palm.press(title::START_BOUNDS)?;
    let number = lockstep.follow_deal(0)?;
    lockstep.rules.path.extend(NO_WORD);
    let points = lockstep.rules.word().len() - 2;
    let words = lockstep.rules.words;
    for (answer, says) in [
        ("Cancel", format!("Score 0 0 of {words}")),
        ("Add", format!("Score {points} 1 of {}", words + 1)),
    ] {
        tap_word(&mut lockstep.palm, &NO_WORD)?;
        assert_says(&lockstep.palm, "stays out of the score tables");
        tap_text(&mut lockstep.palm, answer)?;
        lockstep.palm.wait(1000)?;
        assert_says(&lockstep.palm, &says);
    }
    lockstep.end_game()?;
    tap_text(&mut lockstep.palm, "OK")?;
    assert_eq!(table(&mut lockstep.palm)?, []);

    lockstep.come_back()?;
    lockstep.palm.play_number(number)?;
    lockstep.palm.wait(5000)?;
    tap_word(&mut lockstep.palm, &NO_WORD)?;
    assert_eq!(usize::from(lockstep.saved()?.1.total(PLAYER)), points);
    Ok(())
}

/// At the start of a Daily game, and the letters that [`NO_WORD`] spells on its board.
fn daily() -> Result<(Lockstep<Model>, String)> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::DAILY_BOUNDS)?;
    lockstep.follow_deal(0)?;
    let mut rules = lockstep.rules.clone();
    rules.path.extend(NO_WORD);
    Ok((lockstep, rules.word().escape_ascii().to_string()))
}

fn add_word(palm: &mut Model, word: &str) -> Result<()> {
    palm.command('k')?;
    palm.write(word)?;
    tap_all(palm, &["Add", "Add", "Done"])
}

#[test]
fn a_word_added_from_the_other_game_unranks_this_one_when_it_scores() -> Result<()> {
    let (mut lockstep, word) = daily()?;
    lockstep.palm.leave()?;
    lockstep.palm = built::launch(lockstep.palm, games::wordtris::PROFILE.manifest)?;
    add_word(&mut lockstep.palm, &word)?;
    lockstep.come_back()?;
    lockstep.resume()?;
    tap_word(&mut lockstep.palm, &lockstep.words[0].path)?;
    assert_eq!(lockstep.saved()?.0.origin, Origin::Daily);
    tap_word(&mut lockstep.palm, &NO_WORD)?;
    lockstep.palm.glance()?;
    assert_eq!(lockstep.saved()?.0.origin, Origin::Replay);
    Ok(())
}

#[test]
fn a_word_added_during_the_review_leaves_the_daily_score() -> Result<()> {
    let (mut lockstep, word) = daily()?;
    lockstep.tap_words(2)?;
    lockstep.end_round()?;
    add_word(&mut lockstep.palm, &word)?;
    lockstep.palm.press(review::NEXT_BOUNDS)?;
    let statistics: Statistics = read_record(&mut lockstep.palm, &PROFILE, STATISTICS)?;
    let days: Vec<_> = statistics.days.iter().map(|day| day.best).collect();
    assert_eq!(days, [u32::from(lockstep.rules.total(PLAYER))]);
    Ok(())
}

#[test]
fn a_word_added_before_the_game_scores_in_a_ranked_game_whatever_is_added_later() -> Result<()> {
    let (_, word) = daily()?;
    let mut lockstep = Lockstep::on_model()?;
    add_word(&mut lockstep.palm, &word)?;
    lockstep.palm.press(title::DAILY_BOUNDS)?;
    lockstep.wait_for(Phase::Playing)?;
    add_word(&mut lockstep.palm, "zorp")?;
    lockstep.come_back()?;
    lockstep.resume()?;
    tap_word(&mut lockstep.palm, &NO_WORD)?;
    lockstep.palm.glance()?;
    let (session, rules) = lockstep.saved()?;
    assert_eq!(session.origin, Origin::Daily);
    assert_eq!(usize::from(rules.total(PLAYER)), word.len() - 2);
    Ok(())
}

#[test]
fn a_word_added_in_mid_game_unranks_wordtris_when_it_is_claimed() -> Result<()> {
    use wordtris::rules::Rules;
    let mut palm = built::launch(instant_model(), games::wordtris::PROFILE.manifest)?;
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
    let mut lockstep = Lockstep::under_way(&[])?;
    let word = lockstep
        .words
        .iter()
        .find(|word| !word.is_computers)
        .expect("the computer misses some")
        .clone();
    lockstep.end_round()?;
    tap_all(&mut lockstep.palm, &["Missed"])?;
    lockstep.palm.glance()?;
    lockstep.palm.press(review::STRIKE_BOUNDS)?;
    assert_says(&lockstep.palm, &format!("Strike {} out", word.text));
    tap_all(&mut lockstep.palm, &["Strike", "Next", "OK"])?;

    lockstep.palm.play_number(1999)?;
    lockstep.palm.wait(3000)?;
    tap_word(&mut lockstep.palm, &word.path)?;
    assert_says(
        &lockstep.palm,
        &format!("Not a word Score 0 0 of {}", lockstep.rules.words - 1),
    );

    lockstep.palm.command('k')?;
    lockstep.palm.write("no way")?;
    tap_text(&mut lockstep.palm, "Add")?;
    assert_says(&lockstep.palm, "Write a word of 3 to 17 letters");
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.write("Zorp")?;
    tap_all(&mut lockstep.palm, &["Add", "Add"])?;
    golden(&mut lockstep.palm, "bogest/edits")?;
    tap_all(
        &mut lockstep.palm,
        &[&format!("-{}", word.text), "Undo", "Done"],
    )?;
    lockstep.resume()?;
    tap_word(&mut lockstep.palm, &word.path)?;
    assert_says(&lockstep.palm, &format!("1 of {}", lockstep.rules.words));
    Ok(())
}

#[test]
fn wordtris_honours_edits_made_in_bogest_after_bogest_is_deleted() -> Result<()> {
    use wordtris::rules::{Move, Phase, Rules};
    let dictionary = built::dictionary(games::wordtris::PROFILE.manifest)?;
    let mut rules = Rules::default();
    rules.deal(dictionary.tiles(), 1999);
    let mut row = String::new();
    for column in 0..5 {
        row.extend(rules.now.waiting().map(char::from));
        rules.play(Move::Place(column), &dictionary);
    }
    assert!(rules.best_offer(&dictionary).is_none());

    let mut palm = Lockstep::on_model()?.palm;
    palm.command('k')?;
    palm.write(&row)?;
    tap_all(&mut palm, &["Add", "Add", "Done"])?;
    palm.leave()?;
    palm.delete("Bogest")?;

    let mut palm = built::launch(palm, games::wordtris::PROFILE.manifest)?;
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
    let mut lockstep = Lockstep::with(
        built::launch_alone(palm, PROFILE.manifest)?,
        Dictionary::open(file.records().to_vec())?,
    )?;
    lockstep.palm.play_number(3)?;
    lockstep.palm.wait(10_000)?;
    assert_says(&lockstep.palm, "No board with 50 words turned up");
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.follow_deal(FOLLOWING)?;
    assert!(
        lockstep.words.iter().any(|word| word.text.contains('Ñ')),
        "{:?}",
        lockstep.words
    );
    lockstep.play_by(1, |palm, word| {
        Ok(palm.write(&(word.text.to_lowercase() + " "))?)
    })?;
    golden(&mut lockstep.palm, "bogest/spanish")
}

#[test]
fn it_plays_with_wordtriss_dictionary_and_says_what_to_install_without_any() -> Result<()> {
    let mut palm = built::launch_alone(instant_model(), PROFILE.manifest)?;
    palm.glance()?;
    assert_says(&palm, "Install bogest-words.pdb along with bogest.prc.");
    tap_text(&mut palm, "OK")?;
    palm.leave()?;
    palm.install(built::data_of(games::wordtris::PROFILE.manifest)?[0])?;
    let palm = built::launch_alone(palm, PROFILE.manifest)?;
    let mut lockstep = Lockstep::with(palm, built::dictionary(games::wordtris::PROFILE.manifest)?)?;
    lockstep.start_number(1999)?;
    lockstep.tap_words(4)
}
