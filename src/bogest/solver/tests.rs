use std::collections::BTreeMap;

use dictionary::{Tile, builder, english};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

type Words = Vec<(Vec<u8>, Usage)>;
type Packed = Dictionary<Vec<Vec<u8>>>;

const Q: u8 = b'Q' - b'A';
const U: u8 = b'U' - b'A';
const ENYE: u8 = 26;

fn board(rows: &str, qu: Option<&Packed>) -> Board {
    let mut board = Board::new(english::spell(rows).try_into().unwrap());
    if let Some(dictionary) = qu {
        board.read_q_as_qu(dictionary);
    }
    board
}

/// A dictionary whose alphabet is A to Z and then Ñ.
fn with_enye(words: &BTreeMap<Vec<u8>, Usage>) -> Packed {
    let enye = Tile {
        character: 0xd1,
        value: 8,
        count: 0,
        vowel: false,
    };
    let tiles = [&english::TILES[..], &[enye]].concat();
    let words = words.iter().map(|(word, &usage)| (word, usage));
    Dictionary::open(builder::build(&tiles, "es", words).unwrap()).unwrap()
}

/// Each word ends its slice, so that the solver has to find its place again.
fn solve(board: &Board, dictionary: &Packed) -> Words {
    let mut solver = Solver::new(board);
    let mut words = Words::new();
    let Ok(()) = nb::block!(solver.run(dictionary, &mut |found, letters| {
        words.push((letters.to_vec(), found.usage));
        ControlFlow::Break(())
    }));
    words
}

fn face(letter: u8, qu: bool) -> Vec<u8> {
    if qu && letter == Q {
        vec![Q, U]
    } else {
        vec![letter]
    }
}

fn touch(a: u8, b: u8) -> bool {
    (a / 4).abs_diff(b / 4) <= 1 && (a % 4).abs_diff(b % 4) <= 1
}

/// Tries every path, with none of the solver's bit sets.
fn can_spell(letters: &[u8; SQUARES], qu: bool, word: &[u8], path: &[u8]) -> bool {
    word.is_empty()
        || (0..16).any(|square| {
            !path.contains(&square)
                && path.last().is_none_or(|&last| touch(last, square))
                && word
                    .strip_prefix(&face(letters[usize::from(square)], qu)[..])
                    .is_some_and(|rest| can_spell(letters, qu, rest, &[path, &[square]].concat()))
        })
}

/// So few letters that boards are rich and repeat them.
fn letter() -> impl Strategy<Value = u8> + Clone {
    prop::sample::select(&[0, 1, Q, U, 25, ENYE][..])
}

fn usage() -> impl Strategy<Value = Usage> {
    prop::sample::select(&[Usage::Rude, Usage::Plain, Usage::Familiar][..])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn agrees_with_a_naive_solver(
        letters in prop::array::uniform16(letter()),
        qu: bool,
        words in btree_map(vec(letter(), 1..8), usage(), 1..400),
    ) {
        let dictionary = with_enye(&words);
        let mut board = Board::new(letters);
        if qu {
            board.read_q_as_qu(&dictionary);
        }
        let mut expected = Words::new();
        for (word, usage) in words {
            let path = board.path_of(&word);
            prop_assert_eq!(path.is_some(), can_spell(&letters, qu, &word, &[]));
            let Some(path) = path else { continue };
            let spelled: Vec<_> = path.iter().flat_map(|&square| face(letters[usize::from(square)], qu)).collect();
            prop_assert_eq!(&spelled, &word);
            prop_assert!(path.windows(2).all(|pair| touch(pair[0], pair[1])));
            prop_assert!((0..path.len()).all(|index| !path[..index].contains(&path[index])));
            if word.len() >= MIN_WORD_LENGTH {
                expected.push((word, usage));
            }
        }
        prop_assert_eq!(solve(&board, &dictionary), expected);
    }

    #[test]
    fn ends_on_a_damaged_dictionary(
        letters in prop::array::uniform16(0..26u8),
        words in btree_map(vec(0..26u8, 1..6), usage(), 1..200),
        damage in vec(any::<(bool, prop::sample::Index, u8)>(), 1..20),
    ) {
        let mut records = with_enye(&words).records().clone();
        for (record, place, byte) in damage {
            *place.get_mut(&mut records[usize::from(record)]) = byte;
        }
        if let Ok(dictionary) = Dictionary::open(records) {
            let board = Board::new(letters);
            for (word, _) in solve(&board, &dictionary) {
                prop_assert!(board.path_of(&word).is_some());
            }
        }
    }
}

#[test]
fn a_word_may_use_every_square_but_none_twice() {
    let dictionary = english::dictionary("quadricentennials quadricentennialsl");
    let words = solve(&board("qaicdrneetasnnil", Some(&dictionary)), &dictionary);
    assert_eq!(words, [(english::spell("quadricentennials"), Usage::Plain)]);
    assert_eq!(points(words[0].0.len()), 15);
}

#[test]
fn a_qu_square_is_always_both_letters() {
    let dictionary = english::dictionary("qat qua suq");
    let solved = |qu| solve(&board("xqatsuxxxxxxxxxx", qu), &dictionary).len();
    assert_eq!((solved(None), solved(Some(&dictionary))), (3, 1));
}

#[test]
fn a_board_of_qu_squares_stops_at_the_longest_word() {
    let dictionary = english::dictionary(&"qu".repeat(MAX_WORD_LENGTH / 2));
    assert_eq!(
        solve(&board(&"q".repeat(16), Some(&dictionary)), &dictionary).len(),
        1
    );
}

#[test]
fn a_hard_trace_is_cut_into_slices() {
    let dictionary = english::dictionary("aaaaaaaaab");
    let mut solver = Solver::new(&board("aaaaaaaabbxxxxxx", None));
    let slices = (0..)
        .take_while(|_| {
            solver
                .run(&dictionary, &mut |_, _| panic!("it has no path"))
                .is_err()
        })
        .count();
    assert!(slices > 10, "{slices} slices");
}

#[test]
fn a_letter_typed_too_often_is_refused_in_one_step() {
    let mut trace = Trace::default();
    trace.start(&board("aaaaaaaaaaaaaaax", None), &[0; 16]);
    assert_eq!(trace.advance(), Ok(false));
}

#[test]
#[ignore = "needs ENABLE2K set to the path of that word list"]
fn gives_the_known_answers_for_enable2k() {
    let dictionary = english::enable2k();
    for (rows, count, total) in english::ENABLE2K_BOARDS {
        let words = solve(&board(rows, Some(&dictionary)), &dictionary);
        let scored: u16 = words.iter().map(|word| points(word.0.len())).sum();
        assert_eq!((words.len(), scored), (count.into(), total), "{rows}");
    }
}
