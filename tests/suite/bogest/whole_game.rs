//! Whole games by taps, on the model and on real ROMs.

use anyhow::Result;
use embedded_graphics::prelude::Point;
use games::bogest::PROFILE;
use games::bogest::rules::{COMPUTER, PLAYER, Phase};
use games::bogest::screen::centre_of;
use games::resources::bogest::{play, review, title};
use games::shell::scores::Table;
use games::shell::store;
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::{Button, Device, Icon};

use super::Lockstep;
use crate::support::{assert_says, golden, instant_model, keep_screen, on_each_rom, tap_text};

fn row(row: i32) -> Point {
    play::LIST.top_left + Point::new(20, 5 + 11 * row)
}

#[test]
fn four_rounds_by_taps_end_in_their_own_table() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.choose("One", "Four")?;
    lockstep.palm.press(title::START_BOUNDS)?;
    lockstep.follow_deal(0)?;
    for round in 1..=4 {
        assert_says(&lockstep.palm, &format!("Round {round} of 4"));
        lockstep.tap_words(16)?;
        lockstep.palm.wait(180_000)?;
        lockstep.wait_for(Phase::Review)?;
        let (player, computer) = (lockstep.rules.total(PLAYER), lockstep.rules.total(COMPUTER));
        assert_says(&lockstep.palm, &format!("You {player} Palm {computer}"));
        lockstep.palm.press(review::NEXT_BOUNDS)?;
        if lockstep.rules.next_round() {
            lockstep.follow_round()?;
        }
    }
    assert_says(&lockstep.palm, "You win!");
    keep_screen(&mut lockstep.palm, "bogest/four-rounds")?;
    tap_text(&mut lockstep.palm, "OK")?;
    assert_says(&lockstep.palm, "4 Rounds");
    let table: Table = read_record(&mut lockstep.palm, &PROFILE, store::table(1))?;
    let entries: Vec<_> = table
        .entries
        .iter()
        .map(|entry| (&*entry.name, entry.score))
        .collect();
    assert_eq!(
        entries,
        [(&b"Guest"[..], lockstep.rules.total(PLAYER).into())]
    );
    Ok(())
}

/// A round of game 1999, left in the middle of a word, calling `look` at each screen.
fn interrupted_game<D: Device>(
    palm: D,
    mut look: impl FnMut(&mut D, &str) -> Result<()>,
) -> Result<()> {
    let mut lockstep = Lockstep::on(palm)?;
    look(&mut lockstep.palm, "title")?;
    lockstep.start_number(1999)?;
    look(&mut lockstep.palm, "start")?;
    lockstep.tap_words(12)?;
    look(&mut lockstep.palm, "hit")?;

    let word = lockstep
        .words
        .iter()
        .max_by_key(|word| word.text.len())
        .expect("it has words")
        .clone();
    let (begun, rest) = word.path.split_at(3);
    begun
        .iter()
        .try_for_each(|&square| lockstep.palm.touch(centre_of(square)))?;
    lockstep.come_back()?;
    look(&mut lockstep.palm, "paused")?;
    lockstep.resume()?;
    look(&mut lockstep.palm, "resumed")?;
    harness::games::bogest::bot::tap_word(&mut lockstep.palm, rest)?;
    lockstep.rules.path = word.path;
    lockstep.rules.finish(true);
    lockstep.assert_agree()?;

    lockstep.end_round()?;
    assert_eq!(lockstep.saved()?.1.scores, lockstep.rules.scores);
    lockstep.palm.touch(row(2))?;
    look(&mut lockstep.palm, "review-player")?;
    for (tab, name) in [
        (review::COMPUTER_BOUNDS, "review-computer"),
        (review::MISSED_BOUNDS, "review-missed"),
    ] {
        lockstep.palm.press(tab)?;
        lockstep.palm.wait(1000)?;
        lockstep.palm.touch(row(4))?;
        look(&mut lockstep.palm, name)?;
    }
    lockstep.palm.press(review::NEXT_BOUNDS)?;
    lockstep.palm.wait(1000)?;
    look(&mut lockstep.palm, "game-over")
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
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.tap_words(5)?;
    lockstep.end_round()?;
    lockstep.come_back()?;
    let is_players = |word: &str| lockstep.rules.found.words().has(word.as_bytes());
    for tab in ["You", "Palm", "Missed"] {
        tap_text(&mut lockstep.palm, tab)?;
        let listed = lockstep.words.iter().filter(|word| match tab {
            "You" => is_players(&word.text),
            "Palm" => word.is_computers,
            _ => !word.is_computers && !is_players(&word.text),
        });
        let count = listed.clone().count();
        for word in listed {
            lockstep.palm.glance()?;
            assert_says(&lockstep.palm, &format!("{} {count} words", word.text));
            lockstep.palm.button(Button::Down)?;
            lockstep.palm.glance()?;
        }
    }
    Ok(())
}

#[test]
fn the_clock_stops_and_the_board_hides_under_a_menu() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.tap_words(3)?;
    lockstep.palm.tap_icon(Icon::Menu)?;
    lockstep.palm.glance()?;
    golden(&mut lockstep.palm, "bogest/menu")?;
    lockstep.palm.tap_icon(Icon::Menu)?;
    lockstep.palm.glance()?;
    lockstep.palm.take_meter();
    lockstep.palm.wait(600_000)?;
    assert_eq!(lockstep.palm.meter().wake_ups, 0);
    lockstep.resume()?;
    lockstep.tap_words(4)
}

#[test]
fn a_reset_loses_no_finished_word() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.tap_words(3)?;
    lockstep.palm.reset()?;
    lockstep.palm.launch("Bogest")?;
    lockstep.resume()?;
    lockstep.tap_words(4)
}

#[test]
fn equal_totals_draw() -> Result<()> {
    let mut lockstep = Lockstep::under_way(&[])?;
    lockstep.words.retain(|word| word.is_computers);
    lockstep.tap_words(lockstep.words.len())?;
    lockstep.end_game()?;
    assert_says(&lockstep.palm, "A draw");
    Ok(())
}
