//! Players, score tables, daily games and statistics.

use anyhow::Result;
use games::bogest::players::Players;
use games::bogest::rules::PLAYER;
use games::bogest::{PLAYERS, PROFILE};
use games::resources::bogest::title;
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{self, STATISTICS};
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

use super::Lockstep;
use crate::support::{NEARLY_MIDNIGHT, assert_says, golden, keep_screen, tap_text};

pub fn table(palm: &mut Model) -> Result<Vec<(String, u32)>> {
    let table: Table = read_record(palm, &PROFILE, store::table(0))?;
    Ok(table
        .entries
        .iter()
        .map(|entry| (entry.name.escape_ascii().to_string(), entry.score))
        .collect())
}

fn add_player(palm: &mut Model, name: &str) -> Result<()> {
    palm.press(title::PLAYERS_BOUNDS)?;
    Ok(palm.write(&format!("{name}\n"))?)
}

#[test]
fn the_table_keeps_five_scores_and_each_player_a_best() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    let mut scores = Vec::new();
    for (game, name) in ["Ada", " Bo ", "Ada", "Bo", "Ada", "Bo"]
        .into_iter()
        .enumerate()
    {
        add_player(&mut lockstep.palm, name)?;
        lockstep.palm.press(title::START_BOUNDS)?;
        lockstep.follow_deal(0)?;
        lockstep.tap_words(game + 2)?;
        lockstep.end_game()?;
        scores.push((
            name.trim().to_string(),
            u32::from(lockstep.rules.total(PLAYER)),
        ));
        while lockstep.palm.locate_text("OK").is_some() {
            keep_screen(&mut lockstep.palm, "bogest/scores")?;
            tap_text(&mut lockstep.palm, "OK")?;
        }
    }
    scores.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    assert_eq!(table(&mut lockstep.palm)?, scores[..5]);
    let players: Players = read_record(&mut lockstep.palm, &PROFILE, PLAYERS)?;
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
    let mut lockstep = Lockstep::on_model()?;
    for number in 1..=52 {
        add_player(&mut lockstep.palm, &format!("Player no {number}"))?;
        if number == 3 {
            lockstep.palm.press(title::PLAYERS_BOUNDS)?;
            golden(&mut lockstep.palm, "bogest/players")?;
            tap_text(&mut lockstep.palm, "Cancel")?;
        }
    }
    assert_says(&lockstep.palm, "There are 51 players.");
    ["OK", "Delete..."]
        .iter()
        .try_for_each(|text| tap_text(&mut lockstep.palm, text))?;
    assert_says(&lockstep.palm, "Delete Player no 51?");
    tap_text(&mut lockstep.palm, "Delete")?;
    lockstep.palm.write("Zoe\n")?;
    lockstep.come_back()?;
    assert_says(&lockstep.palm, "Zoe");
    assert_eq!(
        read_record::<Players>(&mut lockstep.palm, &PROFILE, PLAYERS)?
            .0
            .len(),
        51
    );
    Ok(())
}

#[test]
fn a_daily_game_across_midnight_keeps_its_day_and_stays_out_of_the_table() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.set_clock(NEARLY_MIDNIGHT)?;
    let mut days = Vec::new();
    for number in [270_102, 270_103] {
        lockstep.palm.press(title::DAILY_BOUNDS)?;
        assert_eq!(lockstep.follow_deal(0)?, number);
        lockstep.tap_words(6)?;
        lockstep.end_game()?;
        assert_says(&lockstep.palm, &format!("Daily game {number}"));
        tap_text(&mut lockstep.palm, "OK")?;
        days.insert(
            0,
            Day {
                number,
                best: lockstep.rules.total(PLAYER).into(),
            },
        );
    }
    let statistics: Statistics = read_record(&mut lockstep.palm, &PROFILE, STATISTICS)?;
    assert_eq!(
        (&statistics.days[..], table(&mut lockstep.palm)?),
        (&days[..], vec![])
    );
    lockstep.palm.command('t')?;
    golden(&mut lockstep.palm, "bogest/statistics")
}

#[test]
fn a_games_number_gives_its_board_to_someone_who_asks_for_fewer_words() -> Result<()> {
    let (mut first, mut second) = (Lockstep::on_model()?, Lockstep::on_model()?);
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
