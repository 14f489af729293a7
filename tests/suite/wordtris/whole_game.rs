//! A game from the title screen to the score table, by taps alone.

use anyhow::Result;
use games::resources::shell::scores;
use games::resources::wordtris::{name, over, title};
use games::shell::scores::Table;
use games::shell::{Stage, store};
use games::wordtris::PROFILE;
use games::wordtris::rules::{Ending, Move, Phase, Square};
use harness::games::wordtris::bot::plan;
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::{Device, Icon};

use super::Lockstep;
use crate::support::{assert_says, golden, keep_screen, on_each_rom, tap_text};

/// Plays two levels well and a third badly, and checks the score that reaches the table.
fn play_to_the_table<D: Device>(mut lockstep: Lockstep<D>, folder: &str) -> Result<()> {
    let keep = |palm: &mut D, name: &str| keep_screen(palm, &format!("{folder}/wordtris-{name}"));
    keep(&mut lockstep.palm, "title")?;
    lockstep.palm.press(title::START_BOUNDS)?;
    lockstep.follow_deal()?;
    lockstep.assert_agree()?;
    for chosen in plan(&lockstep.rules, &lockstep.words, 2 * 98) {
        lockstep.make(chosen)?;
        match lockstep.rules.now.phase {
            Phase::Offering(offer) if offer.moves() > 2 => _ = keep(&mut lockstep.palm, "offer")?,
            Phase::Bonus => _ = keep(&mut lockstep.palm, "bonus")?,
            _ => {}
        }
    }
    assert_eq!(
        (lockstep.rules.now.level, lockstep.rules.now.phase),
        (3, Phase::Placing)
    );
    lockstep.assert_agree()?;

    lockstep.lose()?;
    keep(&mut lockstep.palm, "over")?;
    lockstep.palm.press(over::OK_BOUNDS)?;
    lockstep.palm.write("Zoë, 3rd=ok")?;
    keep(&mut lockstep.palm, "name")?;
    lockstep.palm.press(name::OK_BOUNDS)?;
    keep(&mut lockstep.palm, "scores")?;
    lockstep.palm.press(scores::OK_BOUNDS)?;

    lockstep.assert_agree()?;
    assert_eq!(lockstep.saved()?.0.stage, Stage::Title);
    let table: Table = read_record(&mut lockstep.palm, &PROFILE, store::table(0))?;
    let lines: Vec<_> = table
        .entries
        .iter()
        .map(|entry| (entry.score, &*entry.name))
        .collect();
    assert_eq!(lines, [(lockstep.rules.now.score, &b"Zo\xEB, 3rd=o"[..])]);
    Ok(lockstep.palm.leave()?)
}

#[test]
fn a_bot_scores_the_same_on_the_model_as_on_the_host() -> Result<()> {
    play_to_the_table(Lockstep::on_model()?, "model")
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_bot_scores_the_same_on_real_roms_as_on_the_host() -> Result<()> {
    on_each_rom(|rom, folder| play_to_the_table(Lockstep::on(rom)?, folder))
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_numbered_game_is_the_same_on_real_roms_and_survives_leaving() -> Result<()> {
    on_each_rom(|rom, folder| {
        let mut lockstep = Lockstep::on(rom)?;
        lockstep.start_number(1999)?;
        lockstep.play_until(|phase| matches!(phase, Phase::Offering(_)))?;
        lockstep.come_back()?;
        keep_screen(&mut lockstep.palm, &format!("{folder}/wordtris-paused"))?;
        lockstep.resume()?;
        lockstep.make(Move::Accept)?;
        lockstep.assert_agree()
    })
}

#[test]
fn the_screens_of_a_game() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    golden(&mut lockstep.palm, "wordtris/title")?;
    lockstep.start_number(1999)?;
    golden(&mut lockstep.palm, "wordtris/start")?;
    lockstep.play_well(30)?;
    lockstep.make(Move::Skip)?;
    lockstep.make(Move::Lift(0))?;
    golden(&mut lockstep.palm, "wordtris/play")?;
    lockstep.make(Move::Blank(Square { column: 0, row: 0 }))?;
    golden(&mut lockstep.palm, "wordtris/remove")?;
    lockstep.make(Move::Accept)?;
    lockstep.play_until(|phase| matches!(phase, Phase::Offering(offer) if offer.moves() > 2))?;
    golden(&mut lockstep.palm, "wordtris/offer")?;
    lockstep.make(Move::Decline)?;
    lockstep.play_until(|phase| phase == Phase::Bonus)?;
    golden(&mut lockstep.palm, "wordtris/bonus")?;
    lockstep.assert_agree()?;
    lockstep.lose()?;
    golden(&mut lockstep.palm, "wordtris/over")?;
    tap_text(&mut lockstep.palm, "More Words")?;
    golden(&mut lockstep.palm, "wordtris/over-more")
}

#[test]
fn the_screens_around_a_game() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::SCORES_BOUNDS)?;
    golden(&mut lockstep.palm, "wordtris/no-scores")?;
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.tap_icon(Icon::Menu)?;
    golden(&mut lockstep.palm, "wordtris/menu")?;
    tap_text(&mut lockstep.palm, "Start")?;
    lockstep.follow_deal()?;
    lockstep.play_well(12)?;
    lockstep.lose()?;
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.write("Ada")?;
    assert_says(
        &lockstep.palm,
        &format!("{} points: number 1", lockstep.rules.now.score),
    );
    tap_text(&mut lockstep.palm, "OK")?;
    assert_says(
        &lockstep.palm,
        &format!("1 Ada {} 1/1/00", lockstep.rules.now.score),
    );
    tap_text(&mut lockstep.palm, "OK")?;

    for (shortcut, name, button) in [
        ('n', "number", "Cancel"),
        ('r', "register", "Cancel"),
        ('w', "dictionary", "Cancel"),
        ('i', "help", "Done"),
        ('a', "about", "OK"),
    ] {
        lockstep.palm.command(shortcut)?;
        golden(&mut lockstep.palm, &format!("wordtris/{name}"))?;
        tap_text(&mut lockstep.palm, button)?;
    }
    Ok(())
}

#[test]
fn the_game_claims_for_itself_and_says_why_it_ended() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    // Skipping away the move points leaves a claim open when the last one goes.
    let (number, moves) = (1..)
        .find_map(|number| {
            lockstep.rules.deal(lockstep.words.tiles(), number);
            let moves = [[Move::Skip; 7].to_vec(), (0..5).map(Move::Place).collect()].concat();
            moves
                .iter()
                .for_each(|&chosen| _ = lockstep.rules.play(chosen, &lockstep.words));
            matches!(lockstep.rules.now.phase, Phase::ClaimingItself(_)).then_some((number, moves))
        })
        .expect("the numbers do not run out");
    lockstep.start_number(number)?;
    moves
        .into_iter()
        .try_for_each(|chosen| lockstep.make(chosen))?;
    golden(&mut lockstep.palm, "wordtris/automatic")?;
    lockstep.lose()?;
    assert_eq!(lockstep.rules.now.phase, Phase::Over(Ending::OutOfMoves));
    assert_says(&lockstep.palm, "Out of moves");
    lockstep.assert_agree()
}

#[test]
fn time_runs_out_after_five_minutes_but_an_open_offer_stands() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.start_number(1999)?;
    lockstep.palm.wait(299_000)?;
    assert_says(&lockstep.palm, "Skip Claim");
    lockstep.palm.wait(1_500)?;
    assert_says(&lockstep.palm, "Out of time 0 points Game 1999");

    let mut lockstep = Lockstep::under_way()?;
    lockstep.play_until(|phase| matches!(phase, Phase::Offering(_)))?;
    lockstep.palm.wait(400_000)?;
    lockstep.make(Move::Accept)?;
    assert_says(
        &lockstep.palm,
        &format!("Out of time {} points", lockstep.rules.now.score),
    );
    Ok(())
}

#[test]
fn letters_are_seen_to_fall_and_leave_no_trace() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    let mut frames = Vec::new();
    lockstep.palm.key(b'5'.into(), 0)?;
    for _ in 0..8 {
        frames.push(lockstep.palm.screenshot()?);
        lockstep.palm.wait(40)?;
    }
    frames.dedup();
    assert!(frames.len() >= 4, "only {} frames", frames.len());

    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::PRACTICE_BOUNDS)?;
    lockstep.follow_deal()?;
    for _ in 0..12 {
        lockstep.play_well(3)?;
        let drawn_bit_by_bit = lockstep.palm.screenshot()?;
        lockstep.come_back()?;
        assert!(lockstep.palm.screenshot()? == drawn_bit_by_bit);
    }
    Ok(())
}
