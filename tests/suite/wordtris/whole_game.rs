//! A game from the title screen to the score table, by taps alone.

use anyhow::Result;
use games::resources::shell::scores;
use games::resources::wordtris::{name, over, title};
use games::shell::scores::Table;
use games::shell::{Stage, store};
use games::wordtris::PROFILE;
use games::wordtris::rules::{Ending, Move, Phase, Square};
use harness::autoplayer::wordtris::plan;
use harness::autoplayer::{Stylus, read_record};
use palm_emulator::{Device, Icon};

use super::Twins;
use crate::support::{assert_says, golden, keep_screen, on_each_rom, tap_text};

/// Plays two levels well and a third badly, and checks the score that reaches the table.
fn play_to_the_table<D: Device>(mut twins: Twins<D>, folder: &str) -> Result<()> {
    let keep = |palm: &mut D, name: &str| keep_screen(palm, &format!("{folder}/wordtris-{name}"));
    keep(&mut twins.palm, "title")?;
    twins.palm.press(title::START_BOUNDS)?;
    twins.follow_deal()?;
    twins.assert_agree()?;
    for chosen in plan(&twins.rules, &twins.words, 2 * 98) {
        twins.make(chosen)?;
        match twins.rules.now.phase {
            Phase::Offering(offer) if offer.moves() > 2 => _ = keep(&mut twins.palm, "offer")?,
            Phase::Bonus => _ = keep(&mut twins.palm, "bonus")?,
            _ => {}
        }
    }
    assert_eq!(
        (twins.rules.now.level, twins.rules.now.phase),
        (3, Phase::Placing)
    );
    twins.assert_agree()?;

    twins.lose()?;
    keep(&mut twins.palm, "over")?;
    twins.palm.press(over::OK_BOUNDS)?;
    twins.palm.write("Zoë, 3rd=ok")?;
    keep(&mut twins.palm, "name")?;
    twins.palm.press(name::OK_BOUNDS)?;
    keep(&mut twins.palm, "scores")?;
    twins.palm.press(scores::OK_BOUNDS)?;

    twins.assert_agree()?;
    assert_eq!(twins.saved()?.0.stage, Stage::Title);
    let table: Table = read_record(&mut twins.palm, &PROFILE, store::table(0))?;
    let lines: Vec<_> = table
        .entries
        .iter()
        .map(|entry| (entry.score, &*entry.name))
        .collect();
    assert_eq!(lines, [(twins.rules.now.score, &b"Zo\xEB, 3rd=o"[..])]);
    Ok(twins.palm.leave()?)
}

#[test]
fn a_bot_scores_the_same_on_the_model_as_on_the_host() -> Result<()> {
    play_to_the_table(Twins::on_model()?, "model")
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_bot_scores_the_same_on_real_roms_as_on_the_host() -> Result<()> {
    on_each_rom(|rom, folder| play_to_the_table(Twins::on(rom)?, folder))
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_numbered_game_is_the_same_on_real_roms_and_survives_leaving() -> Result<()> {
    on_each_rom(|rom, folder| {
        let mut twins = Twins::on(rom)?;
        twins.start_number(1999)?;
        twins.play_until(|phase| matches!(phase, Phase::Offering(_)))?;
        twins.come_back()?;
        keep_screen(&mut twins.palm, &format!("{folder}/wordtris-paused"))?;
        twins.resume()?;
        twins.make(Move::Accept)?;
        twins.assert_agree()
    })
}

#[test]
fn the_screens_of_a_game() -> Result<()> {
    let mut twins = Twins::on_model()?;
    golden(&mut twins.palm, "wordtris/title")?;
    twins.start_number(1999)?;
    golden(&mut twins.palm, "wordtris/start")?;
    twins.play_well(30)?;
    twins.make(Move::Skip)?;
    twins.make(Move::Lift(0))?;
    golden(&mut twins.palm, "wordtris/play")?;
    twins.make(Move::Blank(Square { column: 0, row: 0 }))?;
    golden(&mut twins.palm, "wordtris/remove")?;
    twins.make(Move::Accept)?;
    twins.play_until(|phase| matches!(phase, Phase::Offering(offer) if offer.moves() > 2))?;
    golden(&mut twins.palm, "wordtris/offer")?;
    twins.make(Move::Decline)?;
    twins.play_until(|phase| phase == Phase::Bonus)?;
    golden(&mut twins.palm, "wordtris/bonus")?;
    twins.assert_agree()?;
    twins.lose()?;
    golden(&mut twins.palm, "wordtris/over")?;
    tap_text(&mut twins.palm, "More Words")?;
    golden(&mut twins.palm, "wordtris/over-more")
}

#[test]
fn the_screens_around_a_game() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.press(title::SCORES_BOUNDS)?;
    golden(&mut twins.palm, "wordtris/no-scores")?;
    tap_text(&mut twins.palm, "OK")?;
    twins.palm.tap_icon(Icon::Menu)?;
    golden(&mut twins.palm, "wordtris/menu")?;
    tap_text(&mut twins.palm, "Start")?;
    twins.follow_deal()?;
    twins.play_well(12)?;
    twins.lose()?;
    tap_text(&mut twins.palm, "OK")?;
    twins.palm.write("Ada")?;
    assert_says(
        &twins.palm,
        &format!("{} points: number 1", twins.rules.now.score),
    );
    tap_text(&mut twins.palm, "OK")?;
    assert_says(
        &twins.palm,
        &format!("1 Ada {} 1/1/00", twins.rules.now.score),
    );
    tap_text(&mut twins.palm, "OK")?;

    for (shortcut, name, button) in [
        ('n', "number", "Cancel"),
        ('r', "register", "Cancel"),
        ('w', "dictionary", "Cancel"),
        ('i', "help", "Done"),
        ('a', "about", "OK"),
    ] {
        twins.palm.command(shortcut)?;
        golden(&mut twins.palm, &format!("wordtris/{name}"))?;
        tap_text(&mut twins.palm, button)?;
    }
    Ok(())
}

#[test]
fn the_game_claims_for_itself_and_says_why_it_ended() -> Result<()> {
    let mut twins = Twins::on_model()?;
    // Skipping away the move points leaves a claim open when the last one goes.
    let (number, moves) = (1..)
        .find_map(|number| {
            twins.rules.deal(twins.words.tiles(), number);
            let moves = [[Move::Skip; 7].to_vec(), (0..5).map(Move::Place).collect()].concat();
            moves
                .iter()
                .for_each(|&chosen| _ = twins.rules.play(chosen, &twins.words));
            matches!(twins.rules.now.phase, Phase::ClaimingItself(_)).then_some((number, moves))
        })
        .expect("the numbers do not run out");
    twins.start_number(number)?;
    moves
        .into_iter()
        .try_for_each(|chosen| twins.make(chosen))?;
    golden(&mut twins.palm, "wordtris/automatic")?;
    twins.lose()?;
    assert_eq!(twins.rules.now.phase, Phase::Over(Ending::OutOfMoves));
    assert_says(&twins.palm, "Out of moves");
    twins.assert_agree()
}

#[test]
fn time_runs_out_after_five_minutes_but_an_open_offer_stands() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.start_number(1999)?;
    twins.palm.wait(299_000)?;
    assert_says(&twins.palm, "Skip Claim");
    twins.palm.wait(1_500)?;
    assert_says(&twins.palm, "Out of time 0 points Game 1999");

    let mut twins = Twins::under_way()?;
    twins.play_until(|phase| matches!(phase, Phase::Offering(_)))?;
    twins.palm.wait(400_000)?;
    twins.make(Move::Accept)?;
    assert_says(
        &twins.palm,
        &format!("Out of time {} points", twins.rules.now.score),
    );
    Ok(())
}

#[test]
fn letters_are_seen_to_fall_and_leave_no_trace() -> Result<()> {
    let mut twins = Twins::under_way()?;
    let mut frames = Vec::new();
    twins.palm.key(b'5'.into(), 0)?;
    for _ in 0..8 {
        frames.push(twins.palm.screenshot()?);
        twins.palm.wait(40)?;
    }
    frames.dedup();
    assert!(frames.len() >= 4, "only {} frames", frames.len());

    let mut twins = Twins::on_model()?;
    twins.palm.press(title::PRACTICE_BOUNDS)?;
    twins.follow_deal()?;
    for _ in 0..12 {
        twins.play_well(3)?;
        let drawn_bit_by_bit = twins.palm.screenshot()?;
        twins.come_back()?;
        assert!(twins.palm.screenshot()? == drawn_bit_by_bit);
    }
    Ok(())
}
