//! Practice, daily games, statistics, play without the pen, and the demo.

use anyhow::Result;
use device_files::Edition;
use games::resources::wordtris::{play, title};
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{self, STATISTICS};
use games::wordtris::rules::{Move, Phase, Square};
use games::wordtris::{PROFILE, registration};
use harness::autoplayer::wordtris::plan;
use harness::autoplayer::{Stylus, read_record};
use palm_emulator::{Button, Device, Model, Screen};
use palm_resources::database::Database;

use super::Twins;
use crate::support::{NEARLY_MIDNIGHT, assert_says, golden, tap_text};

fn table_lengths(palm: &mut Model) -> Result<[usize; 2]> {
    let mut length = |table| {
        read_record(palm, &PROFILE, store::table(table)).map(|table: Table| table.entries.len())
    };
    Ok([length(0)?, length(1)?])
}

/// Makes the game in play a known one, whichever number the clock happened to give it.
fn redeal(twins: &mut Twins<Model>, number: u32) -> Result<()> {
    twins.palm.leave()?;
    let practice = twins.saved()?.1.practice;
    twins.rules.deal(twins.words.tiles(), number);
    twins.rules.practice = practice;
    harness::autoplayer::replace_rules(&mut twins.palm, &PROFILE, &mut twins.rules)?;
    twins.come_back()
}

#[test]
fn practice_has_no_clock_a_hint_a_mark_and_undo_and_its_own_table() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.press(title::PRACTICE_BOUNDS)?;
    redeal(&mut twins, 1999)?;
    twins.palm.wait(1_000_000)?;
    let moves = plan(&twins.rules, &twins.words, 20);
    let claim = moves
        .iter()
        .position(|&chosen| chosen == Move::Claim)
        .expect("the bot makes a word");
    moves[..claim - 1]
        .iter()
        .try_for_each(|&chosen| twins.make(chosen))?;

    twins.palm.press(play::HINT_BOUNDS)?;
    golden(&mut twins.palm, "wordtris/practice-hint")?;
    twins.palm.button(Button::Down)?;
    twins.palm.glance()?;
    let hinted = twins
        .rules
        .best_column(&twins.words)
        .expect("there is room");
    twins.rules.play(Move::Place(hinted), &twins.words);
    golden(&mut twins.palm, "wordtris/practice-mark")?;

    // The mark comes back late, once the dictionary is checked, and must not land on a prompt.
    twins.make(Move::Blank(Square { column: 0, row: 0 }))?;
    let asking = twins.palm.screenshot()?;
    twins.come_back()?;
    let below_grid = play::LIFTS.top_left.y as i16;
    let prompt = |screen: &Screen| Screen::from_fn(|x, y| y > below_grid && screen.is_black(x, y));
    assert!(prompt(&twins.palm.screenshot()?) == prompt(&asking));
    twins.make(Move::Decline)?;

    let before = twins.rules.now.clone();
    [Move::Claim, Move::Accept]
        .into_iter()
        .try_for_each(|chosen| twins.make(chosen))?;
    assert!(twins.rules.now.score > 0);
    twins.come_back()?;
    twins.make(Move::Undo)?;
    assert_eq!(twins.saved()?.1.now, before);

    twins.play_well(10)?;
    twins.lose()?;
    assert_eq!(table_lengths(&mut twins.palm)?, [0, 1]);
    assert_eq!(
        read_record::<Statistics>(&mut twins.palm, &PROFILE, STATISTICS)?.played,
        0
    );
    Ok(())
}

#[test]
fn a_table_of_scores_and_the_name_for_one() -> Result<()> {
    let mut twins = Twins::on_model()?;
    for (number, name) in [(11, "Ada"), (12, "WWWWWWWWWW"), (13, "Zoë")] {
        twins.palm.press(title::START_BOUNDS)?;
        redeal(&mut twins, number)?;
        twins.resume()?;
        twins.play_well(15)?;
        twins.lose()?;
        twins.palm.write(&format!("\n{name}"))?;
        if number == 13 {
            golden(&mut twins.palm, "wordtris/name")?;
            twins.palm.write("\n")?;
        } else {
            twins.palm.write("\n\n")?;
        }
    }
    golden(&mut twins.palm, "wordtris/scores")?;
    for (answer, lengths) in [("Cancel", [3, 0]), ("Clear", [0, 0])] {
        tap_text(&mut twins.palm, "Clear...")?;
        tap_text(&mut twins.palm, answer)?;
        assert_eq!(table_lengths(&mut twins.palm)?, lengths);
    }
    Ok(())
}

#[test]
fn a_daily_game_played_across_midnight_belongs_to_the_day_it_began() -> Result<()> {
    let mut twins = Twins::on_model()?;
    let mut scores = Vec::new();
    for (clock, number) in [(Some(NEARLY_MIDNIGHT), 270_102), (None, 270_103)] {
        clock
            .map(|seconds| twins.palm.set_clock(seconds))
            .transpose()?;
        twins.palm.press(title::DAILY_BOUNDS)?;
        assert_eq!(twins.follow_deal()?, number);
        twins.play_well(30)?;
        twins.lose()?;
        assert_says(&twins.palm, &format!("Daily game {number}"));
        tap_text(&mut twins.palm, "OK")?;
        scores.insert(
            0,
            Day {
                number,
                best: twins.rules.now.score,
            },
        );
    }
    let statistics: Statistics = read_record(&mut twins.palm, &PROFILE, STATISTICS)?;
    assert_eq!(
        (&statistics.days[..], table_lengths(&mut twins.palm)?),
        (&scores[..], [0, 0])
    );

    twins.palm.command('t')?;
    golden(&mut twins.palm, "wordtris/statistics")?;
    for (answer, played) in [("Cancel", 2), ("Clear", 0)] {
        tap_text(&mut twins.palm, "Clear...")?;
        tap_text(&mut twins.palm, answer)?;
        assert_says(&twins.palm, &format!("Games played {played}"));
    }
    Ok(())
}

#[test]
fn a_replayed_game_stays_out_of_the_table() -> Result<()> {
    let mut twins = Twins::under_way()?;
    twins.play_well(10)?;
    twins.lose()?;
    tap_text(&mut twins.palm, "OK")?;
    assert_says(&twins.palm, "HiScr");
    assert!(twins.rules.now.score > 0);
    assert_eq!(table_lengths(&mut twins.palm)?, [0, 0]);
    Ok(())
}

#[test]
fn graffiti_alone_can_play() -> Result<()> {
    let mut twins = Twins::under_way()?;
    let opening = [Move::Skip, Move::Lift(0), Move::Lift(4)];
    let stroke = |twins: &mut Twins<Model>, chosen| {
        twins.rules.play(chosen, &twins.words);
        twins.palm.write(&match chosen {
            Move::Place(column) => (column + 1).to_string(),
            Move::Lift(column) => ((column + 6) % 10).to_string(),
            Move::Blank(_) => "b".into(),
            Move::Skip => "S".into(),
            Move::Claim => "c".into(),
            _ => "y".into(),
        })
    };
    opening
        .into_iter()
        .try_for_each(|chosen| stroke(&mut twins, chosen))?;
    let top = Square {
        column: 0,
        row: twins.rules.now.grid.column(0).len() as u8 - 1,
    };
    [Move::Blank(top), Move::Accept]
        .into_iter()
        .try_for_each(|chosen| stroke(&mut twins, chosen))?;
    plan(&twins.rules, &twins.words, 20)
        .into_iter()
        .try_for_each(|chosen| stroke(&mut twins, chosen))?;
    twins.assert_agree()
}

#[test]
fn the_buttons_alone_can_play() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.start_number(1999)?;
    for (buttons, moves) in [
        (&[Button::Down, Button::Down][..], &[Move::Place(2)][..]),
        (&[Button::Address, Button::Up], &[Move::Lift(1)]),
        (
            &[Button::Address, Button::Address, Button::Down],
            &[Move::Place(4)],
        ),
        (
            &[Button::ToDo, Button::Down, Button::DateBook],
            &[Move::Place(0), Move::Skip],
        ),
        (&[Button::Memo], &[Move::Claim]),
    ] {
        buttons
            .iter()
            .try_for_each(|&button| twins.palm.button(button))?;
        twins.palm.glance()?;
        moves
            .iter()
            .for_each(|&chosen| _ = twins.rules.play(chosen, &twins.words));
        twins.assert_agree()?;
    }
    Ok(())
}

#[test]
fn the_demo_ends_after_level_one_until_a_right_code_is_entered() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.leave()?;
    twins.palm.install(&Database::parse(&device_files::app(
        "wordtris",
        Edition::Demo,
    )?)?)?;
    twins.come_back()?;
    let code = String::from_utf8(registration::issue(5).to_vec())?;
    for (typed, about, after_level_one) in [
        (
            "ABCD99DEFG",
            "Unregistered Demo That code is wrong.",
            "End of the demo",
        ),
        (&code, "Registered That code is right.", "Skip Claim"),
    ] {
        twins.palm.command('r')?;
        twins.palm.write(&format!("{typed}\n"))?;
        assert_says(&twins.palm, about);
        twins.come_back()?;
        twins.start_number(1999)?;
        twins.play_until(|phase| phase == Phase::Bonus)?;
        twins.make(Move::Accept)?;
        assert_says(&twins.palm, after_level_one);
        assert_eq!(
            twins.saved()?.1.now.level,
            if typed == code { 2 } else { 1 }
        );
        twins.palm.write("\n")?;
    }
    Ok(())
}
