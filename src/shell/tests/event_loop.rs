//! Drawing, saving, the clock and pausing.

use palm::Event;
use palm::fake::Step::{Answer, Reset, Wait};
use palm::fake::{Call, Fake, Step};

use super::counter::*;
use crate::resources::shell::{alert, menu};
use crate::shell::Stage;

const SAVE: Call = Call::ReplaceRecord { index: 0 };
const COVERING: Step = Step::Event(Event::Covering);
const REDRAW: Step = Step::Event(Event::Redraw);
/// Long enough for the files to be prepared.
const MOMENT: Step = Wait(1);

#[test]
fn only_what_changes_is_drawn_until_the_screen_is_lost() {
    let calls = Counter::default().run(&Fake::default(), &[START, NOTHING, SCORE, NOTHING, REDRAW]);
    assert_eq!(texts(&calls), ["title", "0", "1", "1"]);
}

#[test]
fn a_change_is_drawn_then_saved_then_sounded_and_nothing_else_is_saved() {
    let script = [MOMENT, START, NOTHING, SCORE, NOTHING, Reset];
    let mut calls = Counter::default().run(&Fake::default(), &script);
    calls.retain(|call| !matches!(call, Call::Wait { .. }));
    let from_start = calls
        .iter()
        .position(|call| *call == Call::OpenForm(PLAY))
        .unwrap();
    let draw = |text: &str| Call::DrawText(text.into());
    assert_eq!(
        calls[from_start + 1..],
        [draw("0"), SAVE, draw("1"), SAVE, Call::Tone { hertz: 880 }]
    );
}

#[test]
fn a_save_waits_for_an_animation_but_not_past_the_next_move() {
    let score_after_reset = |moves: &[Step]| {
        let device = Fake::default();
        let script = [&[MOMENT, START], moves, &[Wait(50), Reset]].concat();
        Counter::default().run(&device, &script);
        saved_game(&device).1.score
    };
    assert_eq!(score_after_reset(&[SCORE_AND_ANIMATE]), 0);
    assert_eq!(score_after_reset(&[SCORE_AND_ANIMATE, SCORE, SCORE]), 2);
}

#[test]
fn a_title_screen_and_a_paused_game_never_ask_to_be_woken() {
    for script in [
        &[MOMENT, Wait(1000)][..],
        &[MOMENT, START, choose(menu::HELP), Wait(1000)],
    ] {
        let calls = Counter::timed().run(&Fake::default(), script);
        let last_wait = calls.iter().rfind(|call| matches!(call, Call::Wait { .. }));
        assert_eq!(last_wait, Some(&Call::Wait { timeout: None }));
    }
}

#[test]
fn a_cover_hides_the_board_and_stops_the_clock_until_a_tap_that_is_no_move() {
    let mut game = Counter::timed();
    let script = [
        MOMENT,
        START,
        Wait(300),
        COVERING,
        Wait(900),
        REDRAW,
        Wait(900),
        SCORE,
        Wait(200),
    ];
    let calls = game.run(&Fake::default(), &script);
    assert_eq!(texts(&calls), ["title", "0", "paused", "paused", "0"]);
    assert_eq!((game.ticks, game.score), (500, 0));
}

#[test]
fn a_cover_that_never_came_pauses_nothing_and_ends_no_pause() {
    let false_cover = [COVERING, Step::Event(Event::NotCovered), SCORE];
    for (before, score) in [(NOTHING, 1), (choose(menu::HELP), 0)] {
        let mut game = Counter::timed();
        game.run(
            &Fake::default(),
            &[&[MOMENT, START, before], &false_cover[..]].concat(),
        );
        assert_eq!(game.score, score);
    }
}

#[test]
fn a_game_without_a_clock_is_never_paused() {
    let mut game = Counter::default();
    game.run(
        &Fake::default(),
        &[START, COVERING, REDRAW, SCORE, choose(menu::HELP), SCORE],
    );
    assert_eq!(game.score, 2);
}

#[test]
fn time_in_a_dialog_is_not_play_time() {
    let mut game = Counter::default();
    game.run(
        &Fake::default(),
        &[
            MOMENT,
            START,
            choose(menu::STATISTICS),
            Wait(900),
            ENTER,
            Wait(50),
            NOTHING,
        ],
    );
    assert_eq!(game.ticks, 50);
}

#[test]
fn a_timed_game_comes_back_paused_with_all_its_time_however_it_was_left() {
    for way_out in [
        NOTHING,
        COVERING,
        choose(menu::HELP),
        choose(menu::STATISTICS),
    ] {
        let device = Fake::default();
        Counter::timed().run(&device, &[MOMENT, START, Wait(2550), way_out]);
        let mut game = Counter::timed();
        assert_eq!(texts(&game.run(&device, &[Wait(500)])), ["paused"]);
        assert_eq!(game.ticks, 2550);
    }
}

#[test]
fn waiting_is_noted_in_place_and_a_reset_gives_back_under_ten_seconds() {
    let device = Fake::default();
    let calls = Counter::timed().run(&device, &[MOMENT, START, Wait(2950), Reset]);
    assert_eq!(count(&calls, &SAVE), 1);
    assert_eq!(count(&calls, &Call::OverwriteRecord { index: 0 }), 2);

    Counter::timed().run(&device, &[MOMENT, NOTHING, Wait(1050), Reset]);
    let mut game = Counter::timed();
    game.run(&device, &[]);
    assert_eq!(game.ticks, 3000);
}

#[test]
fn the_clock_waits_for_the_files_and_a_command_has_them_finished_first() {
    let device = Fake::default();
    Counter::timed().run(&device, &[START]);
    let slow = || Counter {
        slices_to_prepare: 20,
        ..Counter::timed()
    };

    let mut game = slow();
    game.run(&device, &[NOTHING, Wait(15), Reset]);
    assert_eq!((game.slices_to_prepare, game.ticks), (5, 0));

    let mut game = slow();
    game.run(&device, &[NOTHING, SCORE_BY_COMMAND]);
    assert_eq!(game.score, 1);
}

#[test]
fn a_game_whose_files_are_missing_stays_paused_and_is_kept() {
    let device = Fake::default();
    Counter::default().run(&device, &[START, SCORE]);
    let mut game = Counter {
        lacks_files: true,
        ..Counter::default()
    };
    let calls = game.run(&device, &[MOMENT, SCORE, SCORE, START, Answer(0), SCORE]);
    assert_eq!(texts(&calls).last(), Some(&"paused"));
    let (session, saved) = saved_game(&device);
    assert_eq!((session.stage, saved.score), (Stage::Playing, 1));
}

#[test]
fn starting_again_asks_first() {
    let mut game = Counter::default();
    let calls = game.run(&Fake::default(), &[START, SCORE, START, SCORE]);
    assert_eq!(
        (count(&calls, &Call::Alert(alert::ABANDON.0)), game.score),
        (1, 2)
    );
    game.run(&Fake::default(), &[START, SCORE, START, Answer(0)]);
    assert_eq!(game.score, 0);
}
