//! Whole games by taps, on the model and on real ROMs.

use anyhow::Result;
use embedded_graphics::prelude::Point;
use games::bogest::PROFILE;
use games::bogest::rules::{COMPUTER, PLAYER, Phase};
use games::bogest::screen::centre_of;
use games::resources::bogest::{play, review, title};
use games::shell::scores::Table;
use games::shell::store;
use harness::autoplayer::{Stylus, read_record};
use palm_emulator::{Button, Device, Icon};

use super::Twins;
use crate::support::{assert_says, golden, instant_model, keep_screen, on_each_rom, tap_text};

fn row(row: i32) -> Point {
    play::LIST.top_left + Point::new(20, 5 + 11 * row)
}

#[test]
fn four_rounds_by_taps_end_in_their_own_table() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.choose("One", "Four")?;
    twins.palm.press(title::START_BOUNDS)?;
    twins.follow_deal(0)?;
    for round in 1..=4 {
        assert_says(&twins.palm, &format!("Round {round} of 4"));
        twins.tap_words(16)?;
        twins.palm.wait(180_000)?;
        twins.wait_for(Phase::Review)?;
        let (player, computer) = (twins.rules.total(PLAYER), twins.rules.total(COMPUTER));
        assert_says(&twins.palm, &format!("You {player} Palm {computer}"));
        twins.palm.press(review::NEXT_BOUNDS)?;
        if twins.rules.next_round() {
            twins.follow_round()?;
        }
    }
    assert_says(&twins.palm, "You win!");
    keep_screen(&mut twins.palm, "bogest/four-rounds")?;
    tap_text(&mut twins.palm, "OK")?;
    assert_says(&twins.palm, "4 Rounds");
    let table: Table = read_record(&mut twins.palm, &PROFILE, store::table(1))?;
    let entries: Vec<_> = table
        .entries
        .iter()
        .map(|entry| (&*entry.name, entry.score))
        .collect();
    assert_eq!(entries, [(&b"Guest"[..], twins.rules.total(PLAYER).into())]);
    Ok(())
}

/// A round of game 1999, left in the middle of a word, with `look` called at each sight.
fn interrupted_game<D: Device>(
    palm: D,
    mut look: impl FnMut(&mut D, &str) -> Result<()>,
) -> Result<()> {
    let mut twins = Twins::on(palm)?;
    look(&mut twins.palm, "title")?;
    twins.start_number(1999)?;
    look(&mut twins.palm, "start")?;
    twins.tap_words(12)?;
    look(&mut twins.palm, "hit")?;

    let word = twins
        .words
        .iter()
        .max_by_key(|word| word.text.len())
        .expect("it has words")
        .clone();
    let (begun, rest) = word.path.split_at(3);
    begun
        .iter()
        .try_for_each(|&square| twins.palm.touch(centre_of(square)))?;
    twins.come_back()?;
    look(&mut twins.palm, "paused")?;
    twins.resume()?;
    look(&mut twins.palm, "resumed")?;
    harness::autoplayer::bogest::tap_word(&mut twins.palm, rest)?;
    twins.rules.path = word.path;
    twins.rules.finish(true);
    twins.assert_agree()?;

    twins.end_round()?;
    assert_eq!(twins.saved()?.1.scores, twins.rules.scores);
    twins.palm.touch(row(2))?;
    look(&mut twins.palm, "review-player")?;
    for (tab, name) in [
        (review::COMPUTER_BOUNDS, "review-computer"),
        (review::MISSED_BOUNDS, "review-missed"),
    ] {
        twins.palm.press(tab)?;
        twins.palm.wait(1000)?;
        twins.palm.touch(row(4))?;
        look(&mut twins.palm, name)?;
    }
    twins.palm.press(review::NEXT_BOUNDS)?;
    twins.palm.wait(1000)?;
    look(&mut twins.palm, "game-over")
}

#[test]
fn a_game_left_and_resumed_on_the_model() -> Result<()> {
    interrupted_game(instant_model(), |palm, name| {
        golden(palm, &format!("bogest/{name}"))
    })
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_game_left_and_resumed_on_real_roms() -> Result<()> {
    on_each_rom(|rom, folder| {
        interrupted_game(rom, |palm, name| {
            keep_screen(palm, &format!("{folder}/bogest-{name}")).map(drop)
        })
    })
}

#[test]
fn the_review_lists_every_word_once_and_survives_leaving() -> Result<()> {
    let mut twins = Twins::under_way(&[])?;
    twins.tap_words(5)?;
    twins.end_round()?;
    twins.come_back()?;
    let is_players = |word: &str| twins.rules.found.words().has(word.as_bytes());
    for tab in ["You", "Palm", "Missed"] {
        tap_text(&mut twins.palm, tab)?;
        let listed = twins.words.iter().filter(|word| match tab {
            "You" => is_players(&word.text),
            "Palm" => word.is_computers,
            _ => !word.is_computers && !is_players(&word.text),
        });
        let count = listed.clone().count();
        for word in listed {
            twins.palm.glance()?;
            assert_says(&twins.palm, &format!("{} {count} words", word.text));
            twins.palm.button(Button::Down)?;
            twins.palm.glance()?;
        }
    }
    Ok(())
}

#[test]
fn the_clock_stops_and_the_board_hides_under_a_menu() -> Result<()> {
    let mut twins = Twins::under_way(&[])?;
    twins.tap_words(3)?;
    twins.palm.tap_icon(Icon::Menu)?;
    twins.palm.glance()?;
    golden(&mut twins.palm, "bogest/menu")?;
    twins.palm.tap_icon(Icon::Menu)?;
    twins.palm.glance()?;
    twins.palm.take_meter();
    twins.palm.wait(600_000)?;
    assert_eq!(twins.palm.meter().wake_ups, 0);
    twins.resume()?;
    twins.tap_words(4)
}

#[test]
fn a_reset_loses_no_finished_word() -> Result<()> {
    let mut twins = Twins::under_way(&[])?;
    twins.tap_words(3)?;
    twins.palm.reset()?;
    twins.palm.launch("Bogest")?;
    twins.resume()?;
    twins.tap_words(4)
}

#[test]
fn equal_totals_draw() -> Result<()> {
    let mut twins = Twins::under_way(&[])?;
    twins.words.retain(|word| word.is_computers);
    twins.tap_words(twins.words.len())?;
    twins.end_game()?;
    assert_says(&twins.palm, "A draw");
    Ok(())
}
