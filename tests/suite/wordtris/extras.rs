//! Practice, daily games, statistics, play without the pen, and the demo.

use anyhow::Result;
use device_files::Edition;
use games::resources::wordtris::{play, title};
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{self, STATISTICS};
use games::wordtris::rules::{Move, Phase, Square};
use games::wordtris::{PROFILE, registration};
use harness::games::wordtris::bot::plan;
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::{Button, Device, Model, Screen};
use palm_resources::database::Database;

use super::Lockstep;
use crate::support::{NEARLY_MIDNIGHT, assert_says, golden, tap_text};

fn table_lengths(palm: &mut Model) -> Result<[usize; 2]> {
    let mut length = |table| {
        read_record(palm, &PROFILE, store::table(table)).map(|table: Table| table.entries.len())
    };
    Ok([length(0)?, length(1)?])
}

/// Makes the game in play a known one, whichever number the clock happened to give it.
fn redeal(lockstep: &mut Lockstep<Model>, number: u32) -> Result<()> {
    lockstep.palm.leave()?;
    let practice = lockstep.saved()?.1.practice;
    lockstep.rules.deal(lockstep.words.tiles(), number);
    lockstep.rules.practice = practice;
    harness::stored::replace_rules(&mut lockstep.palm, &PROFILE, &lockstep.rules)?;
    lockstep.come_back()
}

#[test]
fn practice_has_no_clock_a_hint_a_mark_and_undo_and_its_own_table() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::PRACTICE_BOUNDS)?;
    redeal(&mut lockstep, 1999)?;
    lockstep.palm.wait(1_000_000)?;
    let moves = plan(&lockstep.rules, &lockstep.words, 20);
    let claim = moves
        .iter()
        .position(|&chosen| chosen == Move::Claim)
        .expect("the bot makes a word");
    moves[..claim - 1]
        .iter()
        .try_for_each(|&chosen| lockstep.make(chosen))?;

    lockstep.palm.press(play::HINT_BOUNDS)?;
    golden(&mut lockstep.palm, "wordtris/practice-hint")?;
    lockstep.palm.button(Button::Down)?;
    lockstep.palm.glance()?;
    let hinted = lockstep
        .rules
        .best_column(&lockstep.words)
        .expect("there is room");
    lockstep.rules.play(Move::Place(hinted), &lockstep.words);
    golden(&mut lockstep.palm, "wordtris/practice-mark")?;

    // The mark comes back late, once the dictionary is checked, and must not land on a prompt.
    lockstep.make(Move::Blank(Square { column: 0, row: 0 }))?;
    let asking = lockstep.palm.screenshot()?;
    lockstep.come_back()?;
    let below_grid = play::LIFTS.top_left.y as i16;
    let prompt = |screen: &Screen| Screen::from_fn(|x, y| y > below_grid && screen.is_black(x, y));
    assert!(prompt(&lockstep.palm.screenshot()?) == prompt(&asking));
    lockstep.make(Move::Decline)?;

    let before = lockstep.rules.now.clone();
    [Move::Claim, Move::Accept]
        .into_iter()
        .try_for_each(|chosen| lockstep.make(chosen))?;
    assert!(lockstep.rules.now.score > 0);
    lockstep.come_back()?;
    lockstep.make(Move::Undo)?;
    assert_eq!(lockstep.saved()?.1.now, before);

    lockstep.play_well(10)?;
    lockstep.lose()?;
    assert_eq!(table_lengths(&mut lockstep.palm)?, [0, 1]);
    assert_eq!(
        read_record::<Statistics>(&mut lockstep.palm, &PROFILE, STATISTICS)?.played,
        0
    );
    Ok(())
}

#[test]
fn a_table_of_scores_and_the_name_for_one() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    for (number, name) in [(11, "Ada"), (12, "WWWWWWWWWW"), (13, "Zoë")] {
        lockstep.palm.press(title::START_BOUNDS)?;
        redeal(&mut lockstep, number)?;
        lockstep.resume()?;
        lockstep.play_well(15)?;
        lockstep.lose()?;
        lockstep.palm.write(&format!("\n{name}"))?;
        if number == 13 {
            golden(&mut lockstep.palm, "wordtris/name")?;
            lockstep.palm.write("\n")?;
        } else {
            lockstep.palm.write("\n\n")?;
        }
    }
    golden(&mut lockstep.palm, "wordtris/scores")?;
    for (answer, lengths) in [("Cancel", [3, 0]), ("Clear", [0, 0])] {
        tap_text(&mut lockstep.palm, "Clear...")?;
        tap_text(&mut lockstep.palm, answer)?;
        assert_eq!(table_lengths(&mut lockstep.palm)?, lengths);
    }
    Ok(())
}

#[test]
fn a_daily_game_played_across_midnight_belongs_to_the_day_it_began() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    let mut scores = Vec::new();
    for (clock, number) in [(Some(NEARLY_MIDNIGHT), 270_102), (None, 270_103)] {
        clock
            .map(|seconds| lockstep.palm.set_clock(seconds))
            .transpose()?;
        lockstep.palm.press(title::DAILY_BOUNDS)?;
        assert_eq!(lockstep.follow_deal()?, number);
        lockstep.play_well(30)?;
        lockstep.lose()?;
        assert_says(&lockstep.palm, &format!("Daily game {number}"));
        tap_text(&mut lockstep.palm, "OK")?;
        scores.insert(
            0,
            Day {
                number,
                best: lockstep.rules.now.score,
            },
        );
    }
    let statistics: Statistics = read_record(&mut lockstep.palm, &PROFILE, STATISTICS)?;
    assert_eq!(
        (&statistics.days[..], table_lengths(&mut lockstep.palm)?),
        (&scores[..], [0, 0])
    );

    lockstep.palm.command('t')?;
    golden(&mut lockstep.palm, "wordtris/statistics")?;
    for (answer, played) in [("Cancel", 2), ("Clear", 0)] {
        tap_text(&mut lockstep.palm, "Clear...")?;
        tap_text(&mut lockstep.palm, answer)?;
        assert_says(&lockstep.palm, &format!("Games played {played}"));
    }
    Ok(())
}

#[test]
fn a_replayed_game_stays_out_of_the_table() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    lockstep.play_well(10)?;
    lockstep.lose()?;
    tap_text(&mut lockstep.palm, "OK")?;
    assert_says(&lockstep.palm, "HiScr");
    assert!(lockstep.rules.now.score > 0);
    assert_eq!(table_lengths(&mut lockstep.palm)?, [0, 0]);
    Ok(())
}

#[test]
fn graffiti_alone_can_play() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    let opening = [Move::Skip, Move::Lift(0), Move::Lift(4)];
    let stroke = |lockstep: &mut Lockstep<Model>, chosen| {
        lockstep.rules.play(chosen, &lockstep.words);
        lockstep.palm.write(&match chosen {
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
        .try_for_each(|chosen| stroke(&mut lockstep, chosen))?;
    let top = Square {
        column: 0,
        row: lockstep.rules.now.grid.column(0).len() as u8 - 1,
    };
    [Move::Blank(top), Move::Accept]
        .into_iter()
        .try_for_each(|chosen| stroke(&mut lockstep, chosen))?;
    plan(&lockstep.rules, &lockstep.words, 20)
        .into_iter()
        .try_for_each(|chosen| stroke(&mut lockstep, chosen))?;
    lockstep.assert_agree()
}

#[test]
fn the_buttons_alone_can_play() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.start_number(1999)?;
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
            .try_for_each(|&button| lockstep.palm.button(button))?;
        lockstep.palm.glance()?;
        moves
            .iter()
            .for_each(|&chosen| _ = lockstep.rules.play(chosen, &lockstep.words));
        lockstep.assert_agree()?;
    }
    Ok(())
}

#[test]
fn the_demo_ends_after_level_one_until_a_right_code_is_entered() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.leave()?;
    lockstep.palm.install(&Database::parse(&device_files::app(
        "wordtris",
        Edition::Demo,
    )?)?)?;
    lockstep.come_back()?;
    let code = String::from_utf8(registration::issue(5).to_vec())?;
    for (typed, about, after_level_one) in [
        (
            "ABCD99DEFG",
            "Unregistered Demo That code is wrong.",
            "End of the demo",
        ),
        (&code, "Registered That code is right.", "Skip Claim"),
    ] {
        lockstep.palm.command('r')?;
        lockstep.palm.write(&format!("{typed}\n"))?;
        assert_says(&lockstep.palm, about);
        lockstep.come_back()?;
        lockstep.start_number(1999)?;
        lockstep.play_until(|phase| phase == Phase::Bonus)?;
        lockstep.make(Move::Accept)?;
        assert_says(&lockstep.palm, after_level_one);
        assert_eq!(
            lockstep.saved()?.1.now.level,
            if typed == code { 2 } else { 1 }
        );
        lockstep.palm.write("\n")?;
    }
    Ok(())
}
