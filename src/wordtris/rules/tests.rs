use dictionary::english;
use proptest::prelude::*;

use super::*;
use crate::codec::Record;

/// A word list, written out.
struct List(&'static str);

impl Words for List {
    fn contains(&self, word: &[u8]) -> bool {
        self.0.split(' ').any(|listed| listed.as_bytes() == word)
    }
}

const WORDS: List = List("TOT FISH FOOD QUEEN CAT CATS ACT SCAT TEA");

/// One spelling in three is a word, so that random play makes plenty of claims.
struct Lenient;

impl Words for Lenient {
    fn contains(&self, word: &[u8]) -> bool {
        word.iter().map(|&letter| u32::from(letter)).sum::<u32>() % 3 == 0
    }
}

fn dealt(number: u32) -> Rules {
    let mut rules = Rules::default();
    rules.deal(&english::TILES, number);
    rules
}

/// A game with these rows, top first, and these letters to come.
fn game(rows: &[&str], to_come: &str) -> Rules {
    let mut rules = dealt(1);
    for (row, letters) in (0..).zip(rows.iter().rev()) {
        for (column, letter) in (0..)
            .zip(letters.bytes())
            .filter(|(_, letter)| *letter != b'.')
        {
            rules.now.grid.insert(Square { column, row }, letter);
        }
    }
    rules.now.bag = to_come.bytes().rev().collect();
    rules
}

fn rows(rules: &Rules) -> std::vec::Vec<String> {
    let letter = |column, row| {
        char::from(
            rules
                .now
                .grid
                .letter(Square { column, row })
                .unwrap_or(b'.'),
        )
    };
    let rows = (0..SIZE)
        .rev()
        .map(|row| (0..SIZE).map(|column| letter(column, row)).collect());
    rows.filter(|row: &String| row != ".....").collect()
}

fn play(rules: &mut Rules, moves: &[Move]) -> Effect {
    moves
        .iter()
        .map(|&chosen| rules.play(chosen, &WORDS))
        .fold(Effect::Ignored, |_, last| last)
}

fn offered(rules: &Rules) -> (String, u16) {
    let (Phase::Offering(offer) | Phase::ClaimingItself(offer)) = rules.now.phase else {
        panic!("no offer in {:?}", rules.now.phase);
    };
    let words = DIRECTIONS.map(|direction| {
        String::from_utf8(offer.word(direction, &rules.now.grid).to_vec()).unwrap()
    });
    (words.join("/"), offer.points)
}

const fn blank(column: u8, row: u8) -> Move {
    Move::Blank(Square { column, row })
}

#[test]
fn a_game_starts_as_the_manual_says() {
    let now = dealt(7).now;
    assert_eq!(
        (
            now.in_bag(),
            now.moves,
            now.blanks,
            now.level,
            now.score,
            now.lifts
        ),
        (97, 40, 2, 1, 0, [3; 5])
    );
}

#[test]
fn the_scoring_table() {
    for (word, points, moves) in [
        ("TOT", 3, 2),
        ("FISH", 15, 6),
        ("FOOD", 12, 6),
        ("QUEEN", 28, 10),
    ] {
        let mut rules = game(&[], &format!("{word}XX"));
        for column in 0..word.len() as u8 {
            play(&mut rules, &[Move::Place(column)]);
        }
        play(&mut rules, &[Move::Claim, Move::Accept]);
        assert_eq!(
            (rules.now.score, rules.now.moves),
            (points, 40 - word.len() as u8 + moves),
            "{word}"
        );
        assert_eq!(rules.log.get(0), Some(word.as_bytes()));
        assert!(rows(&rules).is_empty());
    }
}

#[test]
fn half_points_are_rounded_down() {
    assert_eq!(dealt(1).tiles.points(b"DEAL"), 7);
}

#[test]
fn words_read_right_and_down_only_and_through_the_last_letter() {
    for (grid, column, found) in [
        (&["A....", "T...."][..], 0, true),
        (&["A....", "T...."], 1, false),
        (&["TA..."], 2, false),
        (&["TOT.."], 3, false),
        (&["..AT."], 0, false),
        (&[".AT.."], 0, true),
    ] {
        let mut rules = game(grid, "CXX");
        assert_eq!(
            play(&mut rules, &[Move::Place(column), Move::Claim]) != Effect::Missed,
            found,
            "{grid:?}"
        );
    }
}

#[test]
fn offers_come_best_first_and_declining_them_all_costs_ten() {
    let mut rules = game(&["CA.S.", "XXEX.", "XXAX."], "TXX");
    play(&mut rules, &[Move::Place(2), Move::Claim]);
    for (words, points) in [
        ("CATS/TEA", 12),
        ("CATS/", 9),
        ("CAT/TEA", 8),
        ("CAT/", 5),
        ("/TEA", 3),
    ] {
        assert_eq!(offered(&rules), (words.into(), points));
        assert_eq!(rules.now.moves, 39);
        play(&mut rules, &[Move::Decline]);
    }
    assert_eq!(
        (rules.now.phase, rules.now.moves, rules.now.passed_by.points),
        (Phase::Placing, 29, 12)
    );
    assert_eq!(play(&mut rules, &[Move::Claim]), Effect::Ignored);
}

#[test]
fn two_words_are_each_paid_in_full_and_the_rest_fall() {
    let mut rules = game(&["Z....", "CA.S.", "XXEX.", "XXAX."], "TXX");
    play(&mut rules, &[Move::Place(2), Move::Claim, Move::Accept]);
    assert_eq!(
        (rules.now.score, rules.now.moves, rules.now.words_made),
        (12, 47, 2)
    );
    assert_eq!(rows(&rules), ["Z....", "XX.X.", "XX.X."]);
}

#[test]
fn move_points_stop_at_fifty() {
    let mut rules = game(&["QUEE."], "NXX");
    rules.now.moves = 45;
    play(&mut rules, &[Move::Place(4), Move::Claim, Move::Accept]);
    assert_eq!(rules.now.moves, 50);
}

#[test]
fn a_skip_costs_five_and_keeps_the_claim() {
    let mut rules = game(&["CA..."], "TXYZ");
    play(&mut rules, &[Move::Place(2), Move::Skip]);
    assert_eq!((&rules.now.bag[..], rules.now.moves), (&b"XZY"[..], 34));
    play(&mut rules, &[Move::Claim]);
    assert_eq!(offered(&rules).0, "CAT/");
}

#[test]
fn a_skip_needs_five_points_and_another_letter() {
    let mut poor = game(&[], "AB");
    poor.now.moves = 4;
    assert_eq!(play(&mut poor, &[Move::Skip]), Effect::Ignored);
    assert_eq!(play(&mut game(&[], "A"), &[Move::Skip]), Effect::Ignored);
}

#[test]
fn a_move_up_goes_in_at_the_bottom_three_times() {
    let mut rules = game(&[], "CATSX");
    assert_eq!(play(&mut rules, &[Move::Lift(1); 4]), Effect::Ignored);
    assert_eq!((rules.now.lifts, rules.now.moves), ([3, 0, 3, 3, 3], 37));
    play(&mut rules, &[Move::Claim]);
    assert_eq!(offered(&rules).0, "/CAT");
}

#[test]
fn a_full_column_takes_nothing() {
    let mut rules = game(&["X...."; 5], "AB");
    let before = rules.clone();
    assert_eq!(
        [Move::Place(0), Move::Lift(0)].map(|chosen| play(&mut rules, &[chosen])),
        [Effect::Ignored; 2]
    );
    assert_eq!(rules, before);
}

#[test]
fn the_claim_follows_its_letter_down_a_blank() {
    let mut rules = game(&["CAX.."], "TZZ");
    play(&mut rules, &[Move::Place(2), blank(2, 0), Move::Decline]);
    assert_eq!((rules.now.blanks, rows(&rules).len()), (2, 2));
    play(&mut rules, &[blank(2, 0), Move::Accept, Move::Claim]);
    assert_eq!(
        (offered(&rules).0, rules.now.blanks, rules.now.moves),
        ("CAT/".into(), 1, 39)
    );
}

#[test]
fn blanking_the_letter_closes_its_claim_and_there_are_two_blanks() {
    let mut rules = game(&["CA..."], "TZZ");
    play(&mut rules, &[Move::Place(2), blank(2, 0), Move::Accept]);
    assert_eq!(play(&mut rules, &[Move::Claim]), Effect::Ignored);
    assert_eq!(
        play(&mut rules, &[blank(1, 0), Move::Accept, blank(0, 0)]),
        Effect::Ignored
    );
}

#[test]
fn the_last_move_point_claims_by_itself_and_can_save_the_game() {
    for (moves, last) in [(1, &[][..]), (6, &[Move::Skip])] {
        let mut rules = game(&["CA..."], "TZZ");
        rules.now.moves = moves;
        play(&mut rules, &[&[Move::Place(2)], last].concat());
        assert!(matches!(rules.now.phase, Phase::ClaimingItself(_)));
        assert_eq!(play(&mut rules, &[Move::Decline]), Effect::Ignored);
        play(&mut rules, &[Move::Accept]);
        assert_eq!((rules.now.phase, rules.now.moves), (Phase::Placing, 2));
    }
}

#[test]
fn the_three_endings() {
    let mut rules = game(&[], "ZZZ");
    rules.now.moves = 8;
    play(&mut rules, &[Move::Place(0), Move::Claim]);
    assert_eq!(
        (rules.now.phase, rules.now.moves),
        (Phase::Over(Ending::OutOfMoves), 0)
    );

    let mut rules = game(&["XXXX.", "XXXXX", "XXXXX", "XXXXX", "XXXXX"], "ZZZ");
    play(&mut rules, &[Move::Place(4)]);
    assert_eq!(
        (rules.now.phase, rules.now.moves),
        (Phase::Over(Ending::GridFull), 39)
    );

    let mut rules = game(&["X...."], "ZZZ");
    play(&mut rules, &[blank(0, 0), Move::TimeUp]);
    assert_eq!(rules.now.phase, Phase::Over(Ending::OutOfTime));
}

#[test]
fn at_zero_an_open_offer_can_still_be_answered_once() {
    for (answer, score) in [(Move::Accept, 9), (Move::Decline, 0)] {
        let mut rules = game(&["CAT.."], "SZZ");
        play(
            &mut rules,
            &[Move::Place(3), Move::Claim, Move::TimeUp, answer],
        );
        assert_eq!(
            (rules.now.phase, rules.now.score),
            (Phase::Over(Ending::OutOfTime), score)
        );
    }
}

#[test]
fn a_level_ends_with_the_claim_then_the_bonus_then_refills() {
    let mut rules = game(&["CA..K"], "T");
    rules.now.level = 3;
    rules.now.blanks = 0;
    rules.now.lifts = [0, 1, 2, 3, 3];
    play(&mut rules, &[Move::Place(2), Move::Accept]);
    assert_eq!(
        (rules.now.phase, rules.now.score),
        (Phase::Bonus, 5 + (2 * 24 - 5) * 3)
    );
    assert_eq!(play(&mut rules, &[Move::Accept]), Effect::NextLevel);
    let now = &rules.now;
    assert_eq!(
        (now.level, now.in_bag(), now.blanks, now.lifts, now.moves),
        (4, 97, 2, [0, 2, 3, 3, 3], 41)
    );
    assert_eq!(rows(&rules), ["....K"]);
}

#[test]
fn the_bonus_is_never_negative_and_comes_before_game_over() {
    let mut rules = game(&["ZZZZZ"], "Z");
    rules.now.moves = 1;
    play(&mut rules, &[Move::Place(0)]);
    assert_eq!((rules.now.phase, rules.now.score), (Phase::Bonus, 0));
    play(&mut rules, &[Move::Accept]);
    assert_eq!(rules.now.phase, Phase::Over(Ending::OutOfMoves));
}

#[test]
fn only_practice_has_undo_and_it_takes_back_a_whole_claim() {
    let mut rules = game(&["CA..."], "TZZ");
    assert_eq!(
        play(&mut rules.clone(), &[Move::Place(2), Move::Undo]),
        Effect::Ignored
    );
    rules.practice = true;
    let start = rules.clone();
    play(
        &mut rules,
        &[
            Move::Place(2),
            blank(0, 0),
            Move::Decline,
            Move::Claim,
            Move::Accept,
            Move::Undo,
        ],
    );
    assert_eq!(
        (rows(&rules), rules.now.score, rules.log.get(0)),
        (vec!["CAT..".into()], 0, None)
    );
    play(&mut rules, &[Move::Undo]);
    assert_eq!(rules, start);
}

#[test]
fn a_blank_is_one_step_of_undo_if_accepted_and_none_if_declined() {
    let mut rules = game(&["Q...."], "ZZZZZZZ");
    rules.practice = true;
    let start = rules.clone();
    play(&mut rules, &[blank(0, 0), Move::Accept]);
    play(&mut rules, &[1, 2, 3, 4].map(Move::Place));
    play(&mut rules, &[blank(1, 0), Move::Decline]);
    play(&mut rules, &[Move::Undo; 5]);
    assert_eq!(rules, start);
}

#[test]
fn the_hint_takes_the_best_claim_and_otherwise_alternates() {
    assert_eq!(game(&["A....", "T.ATS"], "CZ").best_column(&WORDS), Some(1));
    assert_eq!(game(&["A...T"], "EZ").best_column(&WORDS), Some(3));
}

#[test]
fn a_full_log_still_knows_the_best_word_and_the_largest_game_can_be_saved() {
    let mut rules = dealt(1);
    rules.practice = true;
    (0..10).for_each(|turn| _ = play(&mut rules, &[Move::Place(turn % SIZE)]));
    for word in ["CAT"; 300].into_iter().chain(["QUEEN", "FISH"]) {
        rules.log.add(word.as_bytes(), &rules.tiles);
    }
    assert_eq!(rules.log.best(&rules.tiles), b"QUEEN");
    let mut record = Record::new();
    assert!(Codec::encode(&mut rules, &mut record));
    let room_for_the_shell_and_a_fuller_grid = 400;
    assert!(record.len() + room_for_the_shell_and_a_fuller_grid <= record.capacity());
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![
        8 => (0..SIZE).prop_map(Move::Place),
        1 => (0..SIZE).prop_map(Move::Lift),
        1 => (0..SIZE, 0..SIZE).prop_map(|(column, row)| blank(column, row)),
        2 => prop::sample::select(&[Move::Skip, Move::Claim, Move::Decline, Move::Undo][..]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_bag_is_the_98_tiles_in_groups_of_seven_with_three_vowels(number: u32) {
        let bag = dealt(number).now.bag;
        for tile in english::TILES {
            prop_assert_eq!(bag.iter().filter(|&&letter| letter == tile.character).count(), usize::from(tile.count));
        }
        for group in bag.chunks(7) {
            prop_assert_eq!(group.iter().filter(|letter| b"AEIOU".contains(letter)).count(), 3);
        }
    }

    #[test]
    fn any_play_keeps_the_invariants(number: u32, practice: bool, moves in prop::collection::vec(moves(), 300)) {
        let mut rules = dealt(number);
        rules.practice = practice;
        for wanted in moves {
            // Claiming what there is keeps the game going through levels.
            let has_word = rules.best_offer(&Lenient).is_some();
            let chosen = match rules.now.phase {
                Phase::Placing if wanted != Move::Undo && has_word => Move::Claim,
                Phase::Placing => wanted,
                _ if wanted == Move::Decline => wanted,
                _ => Move::Accept,
            };
            let before = rules.now.clone();
            let effect = rules.play(chosen, &Lenient);
            let now = &rules.now;

            let letters = |position: &Position| position.bag.len() as u32 + 25 - u32::from(position.grid.free_squares());
            match effect {
                Effect::Ignored => prop_assert_eq!(now, &before),
                Effect::Removed(gone) | Effect::Claimed(gone) => {
                    prop_assert_eq!(letters(now) + gone.0.iter().map(|rows| rows.count_ones()).sum::<u32>(), letters(&before));
                }
                Effect::NextLevel => prop_assert_eq!(letters(now), letters(&before) + 98),
                _ => prop_assert!(chosen == Move::Undo || letters(now) == letters(&before)),
            }
            prop_assert!(now.moves <= MAX_MOVES && (chosen == Move::Undo || now.score >= before.score));
            prop_assert!(now.claim.is_none_or(|square| now.grid.letter(square).is_some()));
            prop_assert!(now.phase != Phase::Placing || (now.moves > 0 && now.grid.free_squares() > 0 && now.waiting().is_some()));

let mut record = Record::new();
let mut restored = Rules::default();
            prop_assert!(Codec::encode(&mut rules, &mut record));
            prop_assert_eq!(Codec::decode(&mut restored, &record), Ok(()));
            prop_assert_eq!(restored.best_offer(&Lenient), rules.best_offer(&Lenient));
            prop_assert_eq!(&restored, &rules);
        }
    }
}
