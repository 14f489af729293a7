//! Whole games by taps, on the model and on real ROMs.

use anyhow::Result;
use autoplayer::{Stylus, read_record};
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use games::bogest::options::{Options, Setting};
use games::bogest::rules::{COMPUTER, PLAYER, Phase};
use games::bogest::screen::centre_of;
use games::bogest::{OPTIONS, PROFILE};
use games::resources::bogest::{computer, options, play, players, review, title};
use games::resources::words::edits;
use games::shell::scores::Table;
use games::shell::store;
use palm_emulator::{Button, Device, Icon};

use super::{FIRST_ALERT_BUTTON, Twins};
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
    autoplayer::bogest::tap_word(&mut twins.palm, rest)?;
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

#[test]
fn help_about_and_the_options_look_right() -> Result<()> {
    let mut twins = Twins::on_model()?;
    for (shortcut, name, button) in [
        ('i', "help", "Done"),
        ('a', "about", "OK"),
        ('o', "options", "OK"),
        ('l', "level", "OK"),
    ] {
        twins.palm.command(shortcut)?;
        golden(&mut twins.palm, &format!("bogest/{name}"))?;
        tap_text(&mut twins.palm, button)?;
    }
    Ok(())
}

#[test]
fn the_dialogs_work_on_real_roms() -> Result<()> {
    on_each_rom(|rom, folder| {
        let mut twins = Twins::on(rom)?;
        let mut steps = |name: &str, shortcut, written: &str, taps: &[Point], last| {
            twins.palm.command(shortcut)?;
            twins.palm.write(written)?;
            taps.iter().try_for_each(|&point| twins.palm.touch(point))?;
            keep_screen(&mut twins.palm, &format!("{folder}/bogest-{name}"))?;
            anyhow::Ok(twins.palm.press(last)?)
        };
        let line = |popup: Rectangle, line: i32| popup.top_left + Point::new(30, 5 + 11 * line);
        let (rounds, level) = (options::ROUNDS_BOUNDS, computer::LEVEL_BOUNDS);
        let taps = [
            line(rounds, 0),
            line(rounds, 1),
            options::ADD_WORDS_BOUNDS.center(),
        ];
        steps("options", 'o', "", &taps, options::OK_BOUNDS)?;
        let taps = [
            line(level, 0),
            line(level, 3),
            computer::FOUR_BOUNDS.center(),
        ];
        steps("level", 'l', "", &taps, computer::OK_BOUNDS)?;
        steps("new-player", 'p', "Ada", &[], players::OK_BOUNDS)?;
        steps("players", 'p', "", &[], players::CANCEL_BOUNDS)?;
        steps(
            "edits",
            'k',
            "zorp",
            &[edits::ADD_BOUNDS.center(), FIRST_ALERT_BUTTON],
            edits::DONE_BOUNDS,
        )?;

        let mut expected = Options::DEFAULT;
        expected.set_level(3);
        (
            expected[Setting::FourRounds],
            expected[Setting::AddWords],
            expected[Setting::FourLetters],
        ) = (1, 1, 0);
        assert_eq!(
            read_record::<Options>(&mut twins.palm, &PROFILE, OPTIONS)?,
            expected
        );

        twins.start_number(1999)?;
        twins.play_by(60, |palm, word| {
            autoplayer::bogest::drag_word(palm, &word.path)
        })?;
        autoplayer::bogest::tap_word(&mut twins.palm, &[0, 1, 2, 3, 7])?;
        keep_screen(&mut twins.palm, &format!("{folder}/bogest-add"))?;
        twins.palm.touch(FIRST_ALERT_BUTTON)?;
        twins.palm.wait(2000)?;
        keep_screen(&mut twins.palm, &format!("{folder}/bogest-added"))?;
        let (session, rules) = twins.saved()?;
        assert_eq!(
            (&*session.name, rules.total(PLAYER)),
            (&b"Ada"[..], twins.rules.total(PLAYER) + 3)
        );
        Ok(())
    })
}
