//! Games from the intro screen to the score table.

use anyhow::Result;
use games::behexed::PROFILE;
use games::behexed::rules::{Phase, Rules};
use games::codec::{Codec, Record};
use games::resources::behexed::{about, name, options, over, title};
use games::resources::shell::{scores, statistics as totals};
use games::shell::scores::{Entry, Table};
use games::shell::statistics::Statistics;
use games::shell::{Stage, store};
use harness::autoplayer::behexed::{FILES, next_swap};
use harness::autoplayer::{Stylus, read_record};
use palm::Date;
use palm::Text;
use palm_emulator::{Button, Device, Model};
use palm_resources::database::Contents;

use super::{NEW, SAVE, Twins};
use crate::support::{assert_says, golden, keep_screen, on_each_rom, tap_text};

/// The scores in the table of each size of board.
fn tables(palm: &mut Model) -> Result<Vec<Vec<u32>>> {
    let scores = |index| {
        let table: Table = read_record(palm, &PROFILE, store::table(index))?;
        Ok(table.entries.iter().map(|entry| entry.score).collect())
    };
    (0..PROFILE.manifest.tables.len() as u8)
        .map(scores)
        .collect()
}

fn statistics(palm: &mut Model) -> Result<Statistics> {
    read_record(palm, &PROFILE, store::STATISTICS)
}

/// Gets from Game Over to the intro screen, with a score that has a place in its table.
fn sign(palm: &mut impl Device, name: &str) -> Result<()> {
    palm.press(over::OK_BOUNDS)?;
    palm.write(name)?;
    palm.press(name::OK_BOUNDS)?;
    Ok(palm.press(scores::OK_BOUNDS)?)
}

/// The number of a 6 by 6 game that the bot soon plays out, and the moves that it takes.
fn short_game() -> (u32, usize) {
    let length = |number| {
        let mut game = Rules::new(number, 6, false);
        (1..8).find(|_| {
            let swap = next_swap(&game).unwrap();
            game.swap(swap.from, swap.to);
            game.settle(false);
            game.phase() == Phase::Over
        })
    };
    (1..)
        .find_map(|number| Some((number, length(number)?)))
        .unwrap()
}

#[test]
fn the_intro_screen_leads_to_help_the_licence_and_the_options() -> Result<()> {
    let Twins { mut palm, .. } = Twins::on_model()?;
    golden(&mut palm, "behexed/title")?;
    for (button, says, close) in [
        (title::HELP_BOUNDS, "Tap an icon", "Done"),
        (title::ABOUT_BOUNDS, "MIT", "OK"),
        (title::OPTIONS_BOUNDS, "Endless", "Cancel"),
        (title::RESUME_BOUNDS, "No game is saved", "OK"),
    ] {
        palm.press(button)?;
        assert_says(&palm, says);
        tap_text(&mut palm, close)?;
        golden(&mut palm, "behexed/title")?;
    }
    palm.press(title::OPTIONS_BOUNDS)?;
    golden(&mut palm, "behexed/options")
}

#[test]
fn a_game_ends_by_itself_and_a_replay_stays_out_of_the_table() -> Result<()> {
    let ((number, moves), mut twins) = (short_game(), Twins::on_model()?);
    twins.choose(&[options::SIX_BOUNDS])?;
    twins.start_number(number, 6)?;
    twins.play(moves)?;
    twins.assert_same()?;
    golden(&mut twins.palm, "behexed/game-over")?;
    twins.palm.press(over::OK_BOUNDS)?;
    assert_eq!(twins.saved()?.0.stage, Stage::Title);
    assert!(tables(&mut twins.palm)?.concat().is_empty());
    let statistics = statistics(&mut twins.palm)?;
    assert_eq!(
        (statistics.played, statistics.best),
        (1, twins.game.score())
    );
    assert_eq!(
        statistics.feat.worth,
        u16::from(twins.game.longest_sequence())
    );
    Ok(())
}

#[test]
fn an_endless_game_reshuffles_and_stays_out_of_the_table() -> Result<()> {
    let ((number, moves), mut twins) = (short_game(), Twins::on_model()?);
    twins.choose(&[options::SIX_BOUNDS, options::ENDLESS_BOUNDS])?;
    twins.palm.play_number(number)?;
    twins.game = Rules::new(number, 6, true);
    twins.play(moves - 1)?;
    let last = next_swap(&twins.game).unwrap();
    twins.tap_pair(last.from, last.to)?;
    twins.game.swap(last.from, last.to);
    while !twins.palm.text().contains("reshuffling") {
        assert!(twins.palm.elapsed().as_secs() < 60, "no notice came");
        twins.palm.glance()?;
    }
    golden(&mut twins.palm, "behexed/reshuffling")?;
    twins.settle()?;
    twins.play(2)?;
    twins.assert_same()?;
    twins.assert_nothing_is_stale()?;

    twins.palm.command('p')?;
    tap_text(&mut twins.palm, "Give Up")?;
    twins.game = twins.saved()?.1;
    twins.play(2)?;
    twins.end_game()?;
    twins.assert_same()?;
    assert!(tables(&mut twins.palm)?.concat().is_empty());
    Ok(())
}

#[test]
fn a_saved_game_keeps_its_size_and_has_one_place_however_often_it_is_resumed() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.button(Button::Up)?;
    twins.palm.glance()?;
    twins.follow_deal()?;
    twins.play(2)?;
    twins.palm.press(SAVE)?;
    let kept = twins.game.clone();
    twins.end_game()?;
    sign(&mut twins.palm, "AB")?;
    assert_eq!(
        tables(&mut twins.palm)?,
        [vec![], vec![], vec![kept.score() - 10], vec![]]
    );

    twins.choose(&[
        options::NINE_BOUNDS,
        options::ENDLESS_BOUNDS,
        options::TURNED_BOUNDS,
    ])?;
    twins.palm.press(title::THEME_BOUNDS)?;
    twins.palm.press(title::RESUME_BOUNDS)?;
    twins.game = kept;
    twins.play(1)?;
    twins.end_game()?;
    twins.assert_same()?;
    assert_eq!(
        tables(&mut twins.palm)?,
        [vec![], vec![], vec![twins.game.score()], vec![]]
    );
    assert_eq!(statistics(&mut twins.palm)?.played, 1);
    Ok(())
}

#[test]
fn a_kept_game_counts_once_with_its_best_score_though_another_is_played_between() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.start_number(1, 8)?;
    twins.palm.press(SAVE)?;
    let kept = twins.game.clone();
    twins.end_game()?;
    twins.palm.press(over::OK_BOUNDS)?;
    assert_eq!(twins.game.score(), 0);

    twins.start_number(2, 8)?;
    twins.play(2)?;
    twins.end_game()?;
    twins.palm.press(over::OK_BOUNDS)?;
    let between = twins.game.score();

    twins.palm.press(title::RESUME_BOUNDS)?;
    twins.game = kept;
    twins.play(3)?;
    twins.end_game()?;
    let Statistics {
        played,
        total,
        best,
        ..
    } = statistics(&mut twins.palm)?;
    let resumed = twins.game.score();
    assert!(between > 0 && resumed > 0);
    assert_eq!(
        (played, total, best),
        (2, between + resumed, between.max(resumed))
    );
    Ok(())
}

#[test]
fn the_intro_screen_shows_the_eight_best_and_they_can_be_cleared() -> Result<()> {
    let mut twins = Twins::on_model()?;
    let mut table = Table::default();
    for (score, name) in (1..=8)
        .rev()
        .map(|rank| rank * rank * 170)
        .zip(["WMW", "Jo", "ABC", ""].iter().cycle())
    {
        let date = Date {
            year: 2026,
            month: 12,
            day: 28,
        };
        let name = Text::of(name.as_bytes());
        table.offer(
            Entry {
                score,
                serial: score,
                date,
                name,
            },
            8,
        );
    }
    twins.palm.leave()?;
    let mut database = twins.palm.export(PROFILE.manifest.store_name)?;
    let mut record = Record::new();
    assert!(Codec::encode(&mut table, &mut record));
    database.contents = Contents::Records([vec![vec![0]; 4], vec![record.to_vec()]].concat());
    twins.palm.install(&database)?;
    twins.relaunch()?;
    golden(&mut twins.palm, "behexed/title-with-scores")?;

    twins.palm.press(title::TABLE)?;
    twins.palm.press(scores::CLEAR_BOUNDS)?;
    tap_text(&mut twins.palm, "Clear")?;
    twins.palm.press(scores::OK_BOUNDS)?;
    golden(&mut twins.palm, "behexed/title")
}

#[test]
fn new_asks_first_and_records_nothing() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.press(title::PLAY_BOUNDS)?;
    twins.follow_deal()?;
    twins.play(1)?;
    for (answer, stage) in [("Cancel", Stage::Playing), ("Give Up", Stage::Title)] {
        twins.palm.press(NEW)?;
        tap_text(&mut twins.palm, answer)?;
        assert_eq!(twins.saved()?.0.stage, stage);
    }
    assert_eq!(statistics(&mut twins.palm)?.played, 0);
    golden(&mut twins.palm, "behexed/title")
}

#[test]
fn a_daily_game_played_across_midnight_counts_for_the_day_it_began() -> Result<()> {
    const JUST_BEFORE_3_JANUARY_2027: u32 = 3_881_779_200 - 3;
    let mut twins = Twins::on_model()?;
    twins.choose(&[options::ENDLESS_BOUNDS])?;
    twins.palm.set_clock(JUST_BEFORE_3_JANUARY_2027)?;
    twins.palm.press(title::DAILY_BOUNDS)?;
    assert_eq!(twins.follow_deal()?, 270_102);
    twins.play(3)?;
    twins.end_game()?;
    let days = statistics(&mut twins.palm)?.days;
    assert_eq!(
        (days.len(), days[0].number, days[0].best),
        (1, 270_102, twins.game.score())
    );
    assert!(tables(&mut twins.palm)?.concat().is_empty());
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_real_rom_takes_a_game_through_every_dialog_to_the_table() -> Result<()> {
    on_each_rom(|rom, name| {
        let mut twins = Twins::on(rom, FILES)?;
        for (shortcut, ok) in [
            ('a', about::OK_BOUNDS),
            ('o', options::OK_BOUNDS),
            ('t', totals::OK_BOUNDS),
        ] {
            twins.palm.command(shortcut)?;
            keep_screen(
                &mut twins.palm,
                &format!("{name}/behexed-dialog-{shortcut}"),
            )?;
            twins.palm.press(ok)?;
        }
        twins.palm.press(title::THEME_BOUNDS)?;
        twins.palm.press(title::PLAY_BOUNDS)?;
        twins.palm.leave()?;
        twins.follow_deal()?;
        twins.relaunch()?;
        twins.choose(&[options::TURNED_BOUNDS])?;
        twins.play(2)?;
        twins.palm.press(SAVE)?;
        keep_screen(&mut twins.palm, &format!("{name}/behexed-saved"))?;
        twins.end_game()?;
        sign(&mut twins.palm, "JO")?;
        keep_screen(&mut twins.palm, &format!("{name}/behexed-signed"))?;
        twins.palm.leave()?;
        let table: Table = read_record(&mut twins.palm, &PROFILE, store::table(2))?;
        assert_eq!(
            (table.entries[0].score, &*table.entries[0].name),
            (twins.game.score(), &b"JO"[..])
        );
        Ok(())
    })
}
