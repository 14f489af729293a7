//! Swaps, falls, cascades, hints and the end.

use crate::behexed::rules::picture::{THREE_THEN_FIVE, game};
use crate::behexed::rules::{Phase, Rules, Sequences};
use crate::hex::Cell;

fn swap(game: &mut Rules, one: (u8, u8), other: (u8, u8)) -> bool {
    game.swap(Cell::at(one.0, one.1), Cell::at(other.0, other.1))
}

fn three_made() -> Rules {
    let mut game = game(&THREE_THEN_FIVE);
    assert!(swap(&mut game, (3, 4), (2, 4)));
    game
}

fn settled_score(mut game: Rules, timed: bool) -> u32 {
    game.settle(timed);
    game.score()
}

#[test]
fn a_swap_must_make_a_sequence_between_neighbours() {
    let before = game(&THREE_THEN_FIVE);
    for (one, other) in [
        ((0, 0), (0, 1)),
        ((3, 5), (2, 4)),
        ((3, 4), (3, 4)),
        ((7, 7), (7, 8)),
    ] {
        let mut game = before.clone();
        assert!(!swap(&mut game, one, other));
        assert_eq!(game, before);
    }
}

#[test]
fn nothing_is_scored_until_all_is_at_rest() {
    let game = three_made();
    assert_eq!((game.phase(), game.score()), (Phase::OpenFall, 0));
    assert_eq!(settled_score(game, false), 20);
}

#[test]
fn the_icons_above_fall_and_new_ones_follow() {
    let game = three_made();
    let fall = game.fall();
    let column = |grid: &crate::hex::Grid| (0..8).map(|row| grid.get(Cell::at(2, row))).collect();
    let (before, after): (Vec<_>, Vec<_>) = (column(game.board()), column(&fall.landed));
    assert_eq!(after[3..], [&before[..2], &before[5..]].concat());
    assert_eq!(column(&fall.drops), [3, 3, 3, 3, 3, 0, 0, 0]);
    assert_eq!(fall.depth, 3);
}

#[test]
fn three_grown_to_five_during_the_fall_scores_120() {
    let mut game = three_made();
    assert!(swap(&mut game, (3, 5), (2, 5)));
    assert_eq!(game.phase(), Phase::OpenFall);
    game.settle(false);
    assert_eq!((game.score(), game.longest_sequence()), (120, 5));
}

#[test]
fn a_useless_swap_leaves_the_fall_undisturbed() {
    let mut game = three_made();
    assert!(!swap(&mut game, (6, 6), (6, 7)));
    assert_eq!(game, three_made());
}

#[test]
fn a_swap_that_would_shorten_a_sequence_is_refused_though_it_scores_more() {
    let mut game = game(&["", "A", "A", ". A", "B", "A", "A", ". A"]);
    assert!(swap(&mut game, (1, 7), (0, 7)));
    assert!(swap(&mut game, (1, 3), (0, 3)));
    // Three and three, worth 40, would become four and two, worth 60.
    assert!(!swap(&mut game, (0, 4), (0, 5)));
}

#[test]
fn the_waiting_icons_do_not_change_with_a_second_swap() {
    let mut game = three_made();
    let first = game.fall().landed;
    swap(&mut game, (3, 5), (2, 5));
    let second = game.fall().landed;
    for row in 0..3 {
        assert_eq!(
            first.get(Cell::at(2, row)),
            second.get(Cell::at(2, row + 2))
        );
    }
}

#[test]
fn a_vertical_sequence_at_the_very_top_takes_no_second_swap() {
    let mut game = game(&[". . A .", ". . A .", ". . . A", ". . . A", ". . A ."]);
    assert!(swap(&mut game, (3, 2), (2, 2)));
    assert_eq!(game.phase(), Phase::ClosedFall);
    assert!(!swap(&mut game, (3, 3), (2, 3)));
}

#[test]
fn a_cascade_scores_too_and_is_closed() {
    let mut game = game(&["", "B", "B", "A", "A", ". A", "B"]);
    assert!(swap(&mut game, (1, 5), (0, 5)));
    game.advance(false);
    assert_eq!((game.phase(), game.score()), (Phase::ClosedFall, 0));
    assert!(Sequences::on(game.board()).include(Cell::at(0, 6)));
    assert_eq!(settled_score(game, false), 20 + 20);
}

#[test]
fn a_swap_can_close_a_ring() {
    let mut game = game(&["", ". A .", "A B A", "A . A", ". A ."]);
    assert_eq!(game.hint().map(|swap| swap.points), Some(300));
    assert!(swap(&mut game, (1, 4), (1, 3)));
    assert_eq!(game.fall().landed.get(Cell::at(1, 3)), 8);
}

#[test]
fn the_timer_adds_half_and_never_takes_the_score_below_zero() {
    let mut game = three_made();
    game.score = 5;
    game.deduct(1);
    assert_eq!(settled_score(game.clone(), true), 4 + 30);
    game.deduct(100);
    assert_eq!(game.score(), 0);
}

#[test]
fn hints_grow_dearer_by_the_formula() {
    let mut game = game(&THREE_THEN_FIVE);
    game.score = 20_000;
    for earlier in 0..300 {
        let before = game.score();
        game.hint();
        let price = (40.0 - 30.0 * 0.75_f64.powi(earlier)).floor().min(39.0);
        assert_eq!(before - game.score(), price as u32, "after {earlier}");
    }
}

#[test]
fn a_hint_offers_the_end_until_the_next_swap() {
    let mut game = game(&THREE_THEN_FIVE);
    let hint = game.hint().unwrap();
    assert!(game.is_hinted());
    assert_eq!(game.score(), 0);
    assert!(game.swap(hint.from, hint.to));
    assert!(!game.is_hinted());
}

#[test]
fn a_hint_with_no_swap_ends_the_game() {
    let mut game = game(&[]);
    assert_eq!((game.hint(), game.phase()), (None, Phase::Over));
}
