//! Players, score tables, daily games and statistics.

use anyhow::Result;
use games::bogest::players::Players;
use games::bogest::rules::PLAYER;
use games::bogest::{PLAYERS, PROFILE};
use games::resources::bogest::title;
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{self, STATISTICS};
use harness::autoplayer::{Stylus, read_record};
use palm_emulator::{Device, Model};

use super::Twins;
use crate::support::{NEARLY_MIDNIGHT, assert_says, golden, keep_screen, tap_text};

pub fn table(palm: &mut Model) -> Result<Vec<(String, u32)>> {
    let table: Table = read_record(palm, &PROFILE, store::table(0))?;
    Ok(table
        .entries
        .iter()
        .map(|entry| (entry.name.escape_ascii().to_string(), entry.score))
        .collect())
}

fn enrol(palm: &mut Model, name: &str) -> Result<()> {
    palm.press(title::PLAYERS_BOUNDS)?;
    Ok(palm.write(&format!("{name}\n"))?)
}

#[test]
fn the_table_keeps_five_scores_and_each_player_a_best() -> Result<()> {
    let (mut twins, mut scores) = (Twins::on_model()?, Vec::new());
    for (game, name) in ["Ada", " Bo ", "Ada", "Bo", "Ada", "Bo"]
        .into_iter()
        .enumerate()
    {
        enrol(&mut twins.palm, name)?;
        twins.palm.press(title::START_BOUNDS)?;
        twins.follow_deal(0)?;
        twins.tap_words(game + 2)?;
        twins.end_game()?;
        scores.push((
            name.trim().to_string(),
            u32::from(twins.rules.total(PLAYER)),
        ));
        while twins.palm.locate_text("OK").is_some() {
            keep_screen(&mut twins.palm, "bogest/scores")?;
            tap_text(&mut twins.palm, "OK")?;
        }
    }
    scores.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    assert_eq!(table(&mut twins.palm)?, scores[..5]);
    let players: Players = read_record(&mut twins.palm, &PROFILE, PLAYERS)?;
    let best = |name| {
        scores
            .iter()
            .find(|score| score.0 == name)
            .map_or(0, |score| score.1 as u16)
    };
    assert_eq!(
        players
            .0
            .iter()
            .map(|player| player.best)
            .collect::<Vec<_>>(),
        [[best("Ada"), 0], [best("Bo"), 0]]
    );
    Ok(())
}

#[test]
fn a_fifty_second_player_waits_until_one_is_deleted() -> Result<()> {
    let mut twins = Twins::on_model()?;
    for number in 1..=52 {
        enrol(&mut twins.palm, &format!("Player no {number}"))?;
        if number == 3 {
            twins.palm.press(title::PLAYERS_BOUNDS)?;
            golden(&mut twins.palm, "bogest/players")?;
            tap_text(&mut twins.palm, "Cancel")?;
        }
    }
    assert_says(&twins.palm, "There are 51 players.");
    ["OK", "Delete..."]
        .iter()
        .try_for_each(|text| tap_text(&mut twins.palm, text))?;
    assert_says(&twins.palm, "Delete Player no 51?");
    tap_text(&mut twins.palm, "Delete")?;
    twins.palm.write("Zoe\n")?;
    twins.come_back()?;
    assert_says(&twins.palm, "Zoe");
    assert_eq!(
        read_record::<Players>(&mut twins.palm, &PROFILE, PLAYERS)?
            .0
            .len(),
        51
    );
    Ok(())
}

#[test]
fn a_daily_game_across_midnight_keeps_its_day_and_stays_out_of_the_table() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.set_clock(NEARLY_MIDNIGHT)?;
    let mut days = Vec::new();
    for number in [270_102, 270_103] {
        twins.palm.press(title::DAILY_BOUNDS)?;
        assert_eq!(twins.follow_deal(0)?, number);
        twins.tap_words(6)?;
        twins.end_game()?;
        assert_says(&twins.palm, &format!("Daily game {number}"));
        tap_text(&mut twins.palm, "OK")?;
        days.insert(
            0,
            Day {
                number,
                best: twins.rules.total(PLAYER).into(),
            },
        );
    }
    let statistics: Statistics = read_record(&mut twins.palm, &PROFILE, STATISTICS)?;
    assert_eq!(
        (&statistics.days[..], table(&mut twins.palm)?),
        (&days[..], vec![])
    );
    twins.palm.command('t')?;
    golden(&mut twins.palm, "bogest/statistics")
}

#[test]
fn a_games_number_gives_its_board_to_someone_who_asks_for_fewer_words() -> Result<()> {
    let (mut first, mut second) = (Twins::on_model()?, Twins::on_model()?);
    first.choose("50 words", "150 words")?;
    first.palm.press(title::START_BOUNDS)?;
    let number = first.follow_deal(0)?;
    second.start_number(number)?;
    assert_eq!(second.rules.letters, first.rules.letters);
    assert!(second.rules.words >= 150);

    second.tap_words(3)?;
    second.end_game()?;
    assert_says(&second.palm, &format!("Game {number} Not ranked"));
    assert_eq!(table(&mut second.palm)?, []);
    Ok(())
}
