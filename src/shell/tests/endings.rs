//! The end of a game: its statistics, its place in a table, and its name.

use palm::fake::Step::{Reset, Wait, Write};
use palm::fake::{Call, Fake, Step};

use super::counter::*;
use crate::resources::shell::{menu, scores};
use crate::shell::Stage;
use crate::shell::scores::Table;
use crate::shell::statistics::Statistics;
use crate::shell::store::{STATISTICS, table};

/// From the summary, through the name and the table, to the title.
const SIGN: [Step; 4] = [ENTER, Write(b"Ada"), ENTER, ENTER];

fn entries(device: &Fake) -> Vec<(u32, String)> {
    let table: Table = stored(device, table(0));
    let entries = table.entries.iter();
    entries
        .map(|entry| (entry.score, entry.name.escape_ascii().to_string()))
        .collect()
}

fn played_and_total(device: &Fake) -> (u32, u32) {
    let statistics: Statistics = stored(device, STATISTICS);
    (statistics.played, statistics.total)
}

fn forms(calls: &[Call]) -> Vec<palm::FormId> {
    let form = |call: &Call| match *call {
        Call::OpenForm(form) => Some(form),
        _ => None,
    };
    calls.iter().filter_map(form).collect()
}

#[test]
fn a_score_is_summed_up_named_and_shown() {
    let device = Fake::default();
    let calls = Counter::default().run(
        &device,
        &[&[START, SCORE, SCORE, FINISH][..], &SIGN].concat(),
    );
    assert_eq!(
        forms(&calls),
        [TITLE, PLAY, SUMMARY, NAME, scores::FORM, TITLE]
    );
    assert_eq!(entries(&device), [(2, "Ada".into())]);
    assert_eq!(played_and_total(&device), (1, 2));
}

#[test]
fn a_score_is_safe_from_the_summary_on_and_counts_once_wherever_the_player_stops() {
    for steps in 0..SIGN.len() {
        for way_out in [Wait(1), Reset] {
            let device = Fake::default();
            Counter::default().run(
                &device,
                &[&[START, SCORE, FINISH], &SIGN[..steps], &[way_out]].concat(),
            );
            assert_eq!(entries(&device).len(), 1);

            Counter::default().run(&device, &[ENTER, ENTER, ENTER]);
            assert_eq!(saved_game(&device).0.stage, Stage::Title);
            assert_eq!(
                (entries(&device).len(), played_and_total(&device)),
                (1, (1, 1))
            );
        }
    }
}

#[test]
fn a_name_that_is_half_written_is_kept_on_leaving() {
    let device = Fake::default();
    Counter::default().run(&device, &[START, SCORE, FINISH, ENTER, Write(b"Ad")]);
    assert_eq!(saved_game(&device).0.stage, Stage::Naming);
    assert_eq!(entries(&device), [(1, "Ad".into())]);
}

#[test]
fn a_score_of_zero_a_daily_game_and_a_replay_are_counted_but_not_ranked() {
    let replay = [choose(menu::NUMBER), Write(b"42"), ENTER, SCORE];
    for (start, total) in [
        (&[START][..], 0),
        (&[choose(menu::DAILY), SCORE], 1),
        (&replay, 1),
    ] {
        let device = Fake::default();
        let calls = Counter::default().run(&device, &[start, &[FINISH, ENTER]].concat());
        assert!(forms(&calls).ends_with(&[SUMMARY, TITLE]));
        assert_eq!(
            (entries(&device).len(), played_and_total(&device)),
            (0, (1, total))
        );
    }
}

#[test]
fn a_score_below_a_full_table_is_not_named() {
    let device = Fake::default();
    let game = |points| [vec![Wait(100), START], vec![SCORE; points], vec![FINISH]].concat();
    Counter::default().run(&device, &[&game(3), &SIGN[..], &game(2), &SIGN].concat());
    let calls = Counter::default().run(&device, &[&game(2)[..], &[ENTER]].concat());
    assert_eq!(forms(&calls), [TITLE, PLAY, SUMMARY, TITLE]);
    assert_eq!(played_and_total(&device), (3, 7));
}
