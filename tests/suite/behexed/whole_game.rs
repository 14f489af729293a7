//! Games from the title screen to the score table.

use anyhow::Result;
use games::behexed::PROFILE;
use games::behexed::rules::{Phase, Rules};
use games::resources::behexed::{about, name, options, over, title};
use games::resources::shell::{scores, statistics as totals};
use games::shell::scores::{Entry, Table};
use games::shell::statistics::Statistics;
use games::shell::{Stage, store};
use harness::games::behexed::bot::next_swap;
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm::Date;
use palm::Text;
use palm_emulator::{Button, Device, Model};
use user_files::player_data::{Game, Owner, Store};

use super::{Lockstep, NEW, SAVE};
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

/// Gets from Game Over to the title screen, with a score that has a place in its table.
fn name_score(palm: &mut impl Device, name: &str) -> Result<()> {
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
    let Lockstep { mut palm, .. } = Lockstep::on_model()?;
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
    let ((number, moves), mut lockstep) = (short_game(), Lockstep::on_model()?);
    lockstep.choose(&[options::SIX_BOUNDS])?;
    lockstep.start_number(number, 6)?;
    lockstep.play(moves)?;
    lockstep.assert_same()?;
    golden(&mut lockstep.palm, "behexed/game-over")?;
    lockstep.palm.press(over::OK_BOUNDS)?;
    assert_eq!(lockstep.saved()?.0.stage, Stage::Title);
    assert!(tables(&mut lockstep.palm)?.concat().is_empty());
    let statistics = statistics(&mut lockstep.palm)?;
    assert_eq!(
        (statistics.played, statistics.best),
        (1, lockstep.game.score())
    );
    assert_eq!(
        statistics.feat.worth,
        u16::from(lockstep.game.longest_sequence())
    );
    Ok(())
}

#[test]
fn an_endless_game_reshuffles_and_stays_out_of_the_table() -> Result<()> {
    let ((number, moves), mut lockstep) = (short_game(), Lockstep::on_model()?);
    lockstep.choose(&[options::SIX_BOUNDS, options::ENDLESS_BOUNDS])?;
    lockstep.palm.play_number(number)?;
    lockstep.game = Rules::new(number, 6, true);
    lockstep.play(moves - 1)?;
    let last = next_swap(&lockstep.game).unwrap();
    lockstep.tap_pair(last.from, last.to)?;
    lockstep.game.swap(last.from, last.to);
    while !lockstep.palm.text().contains("reshuffling") {
        assert!(lockstep.palm.elapsed().as_secs() < 60, "no notice came");
        lockstep.palm.glance()?;
    }
    golden(&mut lockstep.palm, "behexed/reshuffling")?;
    lockstep.settle()?;
    lockstep.play(2)?;
    lockstep.assert_same()?;
    lockstep.assert_nothing_is_stale()?;

    lockstep.palm.command('p')?;
    tap_text(&mut lockstep.palm, "Give Up")?;
    lockstep.game = lockstep.saved()?.1;
    lockstep.play(2)?;
    lockstep.end_game()?;
    lockstep.assert_same()?;
    assert!(tables(&mut lockstep.palm)?.concat().is_empty());
    Ok(())
}

#[test]
fn a_saved_game_keeps_its_size_and_has_one_place_however_often_it_is_resumed() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.button(Button::Up)?;
    lockstep.palm.glance()?;
    lockstep.follow_deal()?;
    lockstep.play(2)?;
    lockstep.palm.press(SAVE)?;
    let kept = lockstep.game.clone();
    lockstep.end_game()?;
    name_score(&mut lockstep.palm, "AB")?;
    assert_eq!(
        tables(&mut lockstep.palm)?,
        [vec![], vec![], vec![kept.score() - 10], vec![]]
    );

    lockstep.choose(&[
        options::NINE_BOUNDS,
        options::ENDLESS_BOUNDS,
        options::TURNED_BOUNDS,
    ])?;
    lockstep.palm.press(title::THEME_BOUNDS)?;
    lockstep.palm.press(title::RESUME_BOUNDS)?;
    lockstep.game = kept;
    lockstep.play(1)?;
    lockstep.end_game()?;
    lockstep.assert_same()?;
    assert_eq!(
        tables(&mut lockstep.palm)?,
        [vec![], vec![], vec![lockstep.game.score()], vec![]]
    );
    assert_eq!(statistics(&mut lockstep.palm)?.played, 1);
    Ok(())
}

#[test]
fn a_kept_game_counts_once_with_its_best_score_though_another_is_played_between() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.start_number(1, 8)?;
    lockstep.palm.press(SAVE)?;
    let kept = lockstep.game.clone();
    lockstep.end_game()?;
    lockstep.palm.press(over::OK_BOUNDS)?;
    assert_eq!(lockstep.game.score(), 0);

    lockstep.start_number(2, 8)?;
    lockstep.play(2)?;
    lockstep.end_game()?;
    lockstep.palm.press(over::OK_BOUNDS)?;
    let between = lockstep.game.score();

    lockstep.palm.press(title::RESUME_BOUNDS)?;
    lockstep.game = kept;
    lockstep.play(3)?;
    lockstep.end_game()?;
    let Statistics {
        played,
        total,
        best,
        ..
    } = statistics(&mut lockstep.palm)?;
    let resumed = lockstep.game.score();
    assert!(between > 0 && resumed > 0);
    assert_eq!(
        (played, total, best),
        (2, between + resumed, between.max(resumed))
    );
    Ok(())
}

#[test]
fn the_intro_screen_shows_the_eight_best_and_they_can_be_cleared() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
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
    lockstep.palm.leave()?;
    let mut scores_only = Store::new(Owner::Game(Game(PROFILE.manifest)));
    scores_only.set(store::table(2), table)?;
    lockstep.palm.install(&scores_only.database())?;
    lockstep.relaunch()?;
    golden(&mut lockstep.palm, "behexed/title-with-scores")?;

    lockstep.palm.press(title::TABLE)?;
    lockstep.palm.press(scores::CLEAR_BOUNDS)?;
    tap_text(&mut lockstep.palm, "Clear")?;
    lockstep.palm.press(scores::OK_BOUNDS)?;
    golden(&mut lockstep.palm, "behexed/title")
}

#[test]
fn new_asks_first_and_records_nothing() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::PLAY_BOUNDS)?;
    lockstep.follow_deal()?;
    lockstep.play(1)?;
    for (answer, stage) in [("Cancel", Stage::Playing), ("Give Up", Stage::Title)] {
        lockstep.palm.press(NEW)?;
        tap_text(&mut lockstep.palm, answer)?;
        assert_eq!(lockstep.saved()?.0.stage, stage);
    }
    assert_eq!(statistics(&mut lockstep.palm)?.played, 0);
    golden(&mut lockstep.palm, "behexed/title")
}

#[test]
fn a_daily_game_played_across_midnight_counts_for_the_day_it_began() -> Result<()> {
    const JUST_BEFORE_3_JANUARY_2027: u32 = 3_881_779_200 - 3;
    let mut lockstep = Lockstep::on_model()?;
    lockstep.choose(&[options::ENDLESS_BOUNDS])?;
    lockstep.palm.set_clock(JUST_BEFORE_3_JANUARY_2027)?;
    lockstep.palm.press(title::DAILY_BOUNDS)?;
    assert_eq!(lockstep.follow_deal()?, 270_102);
    lockstep.play(3)?;
    lockstep.end_game()?;
    let days = statistics(&mut lockstep.palm)?.days;
    assert_eq!(
        (days.len(), days[0].number, days[0].best),
        (1, 270_102, lockstep.game.score())
    );
    assert!(tables(&mut lockstep.palm)?.concat().is_empty());
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_real_rom_takes_a_game_through_every_dialog_to_the_table() -> Result<()> {
    on_each_rom(|rom, name| {
        let mut lockstep = Lockstep::on(rom)?;
        for (shortcut, ok) in [
            ('a', about::OK_BOUNDS),
            ('o', options::OK_BOUNDS),
            ('t', totals::OK_BOUNDS),
        ] {
            lockstep.palm.command(shortcut)?;
            keep_screen(
                &mut lockstep.palm,
                &format!("{name}/behexed-dialog-{shortcut}"),
            )?;
            lockstep.palm.press(ok)?;
        }
        lockstep.palm.press(title::THEME_BOUNDS)?;
        lockstep.palm.press(title::PLAY_BOUNDS)?;
        lockstep.palm.leave()?;
        lockstep.follow_deal()?;
        lockstep.relaunch()?;
        lockstep.choose(&[options::TURNED_BOUNDS])?;
        lockstep.play(2)?;
        lockstep.palm.press(SAVE)?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-saved"))?;
        lockstep.end_game()?;
        name_score(&mut lockstep.palm, "JO")?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-signed"))?;
        lockstep.palm.leave()?;
        let table: Table = read_record(&mut lockstep.palm, &PROFILE, store::table(2))?;
        assert_eq!(
            (table.entries[0].score, &*table.entries[0].name),
            (lockstep.game.score(), &b"JO"[..])
        );
        Ok(())
    })
}
