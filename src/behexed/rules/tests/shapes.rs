//! What counts as a sequence, and for how much.

use crate::behexed::rules::picture::board;
use crate::behexed::rules::{Sequences, best_swap};
use crate::hex::{Cell, Grid, Step};

/// The points on a board, and the cells that explode.
fn found(board: &Grid) -> (u16, Vec<(u8, u8)>) {
    let sequences = Sequences::on(board);
    let members = board.cells().filter(|&cell| sequences.include(cell));
    (sequences.points, members.map(Cell::position).collect())
}

fn points(rows: &[&str]) -> u16 {
    found(&board(8, rows)).0
}

#[test]
fn the_filler_has_no_sequence_and_no_swap() {
    assert_eq!(points(&[]), 0);
    assert_eq!(best_swap(&board(8, &[])), None);
}

#[test]
fn lines_run_three_ways_from_even_columns() {
    assert_eq!(points(&["A", "A", "A"]), 20);
    assert_eq!(points(&["A A .", ". . A"]), 20);
    assert_eq!(points(&[". A A", "A . ."]), 20);
}

#[test]
fn lines_run_three_ways_from_odd_columns() {
    assert_eq!(points(&[". A", ". A", ". A"]), 20);
    assert_eq!(points(&[". A . .", ". . A A"]), 20);
    assert_eq!(points(&[". . . A", ". A A ."]), 20);
}

#[test]
fn a_row_zigzags_and_is_no_line() {
    assert_eq!(points(&["A A A A A A A A"]), 0);
}

#[test]
fn every_line_that_fits_is_found_whole_and_priced_by_length() {
    let prices = [0, 0, 0, 20, 60, 120, 200, 300, 420, 560];
    for side in [8, 9] {
        let filler = board(side, &[]);
        for (start, axis) in filler
            .cells()
            .flat_map(|cell| Step::AXES.map(|axis| (cell, axis)))
        {
            let mut board = filler.clone();
            let mut cell = start;
            let mut line = Vec::new();
            while board.contains(cell) {
                board.set(cell, 9);
                line.push(cell.position());
                line.sort_by_key(|&(column, row)| (row, column));
                let members = if line.len() < 3 { vec![] } else { line.clone() };
                assert_eq!(found(&board), (prices[line.len()], members));
                cell = cell.step(axis);
            }
        }
    }
}

#[test]
fn no_line_wraps_round_an_edge() {
    assert_eq!(points(&[". A", "", "", "", "", "", "A", "A"]), 0);
    assert_eq!(points(&["A . . . . . A A", "A . . . . . . ."]), 0);
}

#[test]
fn crossing_lines_each_score_and_share_an_icon() {
    let (points, members) = found(&board(8, &[". A .", "A A .", ". A A", ". A ."]));
    assert_eq!((points, members.len()), (60 + 20, 6));
}

#[test]
fn a_ring_scores_300_and_leaves_its_centre() {
    let around_odd = board(8, &[". A .", "A B A", "A A A"]);
    let members = vec![(1, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
    assert_eq!(found(&around_odd), (300, members));
    assert_eq!(points(&[". A A A", ". A B A", ". . A ."]), 300);
    assert_eq!(Sequences::on(&around_odd).longest, 6);
}

#[test]
fn a_ring_needs_all_six_and_a_different_centre() {
    assert_eq!(points(&[". A .", "A B A", "A . A"]), 0);
    assert_eq!(points(&["A B A", "A A A"]), 0);
    assert_eq!(points(&[". A .", "A A A", "A A A"]), 3 * 20);
}

#[test]
fn a_ring_and_the_lines_that_share_its_icons_all_score() {
    assert_eq!(points(&[". A .", "A B A", "A A A", "A . ."]), 300 + 2 * 20);
}
