//! What holds in every game, checked against a slow and plain reading of the rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::behexed::rules::{Phase, Rules, SIDES, Sequences, best_swap, kinds};
use crate::codec::{Codec, Record};
use crate::hex::{Cell, Grid, Step};
use crate::random::Random;

fn neighbours(board: &Grid) -> Vec<(Cell, Cell)> {
    let steps = |from: Cell| Step::AROUND.map(|step| (from, from.step(step)));
    let pairs = board.cells().flat_map(steps);
    pairs.filter(|&(_, to)| board.contains(to)).collect()
}

fn swapped(board: &Grid, from: Cell, to: Cell) -> Sequences {
    let mut board = board.clone();
    board.exchange(from, to);
    Sequences::on(&board)
}

/// Tries every swap and scores the whole board after each.
fn best_by_brute_force(board: &Grid) -> Option<(Cell, u16)> {
    let mut best = None;
    for (from, to) in neighbours(board) {
        let made = swapped(board, from, to);
        if made.include(to) && best.is_none_or(|(_, points)| made.points > points) {
            best = Some((from, made.points));
        }
    }
    best
}

fn sorted_icons(board: &Grid) -> Vec<u8> {
    let mut icons: Vec<_> = board.cells().map(|cell| board.get(cell)).collect();
    icons.sort();
    icons
}

/// A board at rest with so few kinds that rings, crossings and double sequences are common.
fn crowded(seed: u32, side: u8) -> Rules {
    let mut game = Rules::new(seed, side, false);
    let mut random = Random::new(seed);
    for cell in game.board.cells() {
        let dealt = game.board.get(cell);
        game.board
            .set(cell, random.below(3).saturating_sub(1) as u8);
        if Sequences::on(&game.board).points > 0 {
            game.board.set(cell, dealt);
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(5),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_at_rest_has_no_sequence_and_a_swap(seed: u32, side in SIDES, endless: bool) {
        let mut game = Rules::new(seed, side, endless);
        for _ in 0..80 {
            prop_assert_eq!(Sequences::on(game.board()).points, 0);
            prop_assert!(sorted_icons(game.board()).last() < Some(&kinds(side)));
            if game.phase() == Phase::Over {
                prop_assert!(!endless);
                prop_assert_eq!(best_by_brute_force(game.board()), None);
                break;
            }
            let swap = best_swap(game.board()).unwrap();
            let least = game.score() + u32::from(swap.points);
            prop_assert!(game.swap(swap.from, swap.to));
            game.settle(false);
            prop_assert!(game.score() >= least);
        }
    }

    #[test]
    fn the_hint_is_the_best_swap(seed: u32, side in SIDES) {
        for mut game in [Rules::new(seed, side, false), crowded(seed, side)] {
            let board = game.board().clone();
            let hint = game.hint().map(|swap| (swap.from, swap.points));
            prop_assert_eq!(hint, best_by_brute_force(&board));
            prop_assert_eq!(game.board(), &board);
        }
    }

    #[test]
    fn a_second_swap_is_made_only_if_it_adds_and_shortens_nothing(seed: u32, side in SIDES) {
        let mut game = crowded(seed, side);
        let first = game.hint().unwrap();
        game.swap(first.from, first.to);
        let before = Sequences::on(game.board());
        for (from, to) in neighbours(game.board()) {
            let after = swapped(game.board(), from, to);
            let kept = |cell| !before.include(cell) || after.include(cell) && cell != from && cell != to;
            let allowed = game.phase() == Phase::OpenFall
                && after.points > before.points
                && game.board().cells().all(kept);
            prop_assert_eq!(game.clone().swap(from, to), allowed);
        }
    }

    #[test]
    fn a_game_saved_during_a_fall_comes_back_the_same(seed: u32, side in SIDES, endless: bool) {
        let mut game = Rules::new(seed, side, endless);
        let hint = game.hint().unwrap();
        game.swap(hint.from, hint.to);
let mut record = Record::new();
let mut resumed = Rules::new(0, 8, false);
        prop_assert!(Codec::encode(&mut game, &mut record));
        prop_assert_eq!(Codec::decode(&mut resumed, &record), Ok(()));
        prop_assert_eq!(resumed, game);
    }

    #[test]
    fn a_reshuffle_keeps_the_icons_and_the_score(seed: u32, side in SIDES) {
        let before = Rules::new(seed, side, true);
        let mut game = Rules { phase: Phase::Stuck, ..before.clone() };
        game.settle(false);
        prop_assert_ne!(game.board(), before.board());
        prop_assert_eq!(sorted_icons(game.board()), sorted_icons(before.board()));
        prop_assert_eq!((game.phase(), game.score()), (Phase::AtRest, 0));
    }
}
