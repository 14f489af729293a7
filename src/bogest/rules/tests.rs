use dictionary::english;

use super::*;
use crate::bogest::cubes::CubeSets;
use crate::codec::Record;
use crate::words::Words;
use crate::words::edits::Mark;

type Packed = Dictionary<Vec<Vec<u8>>>;

const BOARD: &[u8; SQUARES] = b"CATSQIREXTNDXXXX";
const WORDS: &str = "CAT CATS ART ARTS tar tars RAT RATS QUIT QUITS qat rent STAIR trend attire rats strain \
    STARED restrain aired tired tiredness";

fn playing(change: impl FnOnce(&mut Options)) -> (Rules, Packed) {
    let mut rules = Rules::default();
    let mut options = Options::DEFAULT;
    change(&mut options);
    rules.deal(&options, 1);
    rules.letters = *BOARD;
    rules.phase = Phase::Playing;
    (rules, english::dictionary(WORDS))
}

fn enter(rules: &mut Rules, dictionary: &Packed, squares: &[u8]) -> Verdict {
    assert!(squares.iter().all(|&square| rules.pick(square)));
    rules.finish(Words::contains(dictionary, &rules.word()))
}

/// The board's words, the computer's in upper case.
fn surveyed(rules: &mut Rules, dictionary: &Packed, edits: &WordSet) -> String {
    // The first pass tells the computer how many words there are to choose from.
    rules.settle(dictionary, edits.words(), &mut |_, _| {});
    let mut words = Vec::new();
    rules.settle(dictionary, edits.words(), &mut |word, is_computers| {
        let word = String::from_utf8_lossy(word);
        words.push(if is_computers {
            word.to_string()
        } else {
            word.to_lowercase()
        });
    });
    words.join(" ")
}

#[test]
fn a_square_must_touch_the_last_and_be_unused() {
    for first in 0..16u8 {
        for second in (0..16u8).filter(|&second| second != first) {
            let mut rules = Rules::default();
            let touches =
                (first / 4).abs_diff(second / 4) <= 1 && (first % 4).abs_diff(second % 4) <= 1;
            assert_eq!((rules.pick(first), rules.pick(second)), (true, touches));
        }
    }
    let mut rules = Rules::default();
    assert_eq!(
        [0, 1, 5, 0].map(|square| rules.pick(square)),
        [true, true, true, false]
    );
}

#[test]
fn the_last_square_is_taken_back_by_a_tap_or_by_dragging_back() {
    let (mut rules, _) = playing(|_| {});
    assert!([0, 1, 2, 3, 3].iter().all(|&square| rules.pick(square)));
    assert_eq!(*rules.word(), *b"CAT");
    assert_eq!(
        [2, 1, 6].map(|square| rules.slide(square)),
        [false, true, true]
    );
    assert_eq!(*rules.word(), *b"CAR");
}

#[test]
fn a_word_scores_its_letters_past_the_second_once() {
    let (mut rules, words) = playing(|_| {});
    for (squares, verdict, score) in [
        (&[0, 1][..], Verdict::TooShort, 0),
        (&[0, 1, 2], Verdict::Hit, 1),
        (&[0, 1, 2], Verdict::Repeat, 1),
        (&[0, 1, 6], Verdict::Miss, 1),
        (&[4, 5, 2], Verdict::Hit, 3),
        (&[4, 5, 9], Verdict::Repeat, 3),
        (&[3, 2, 1, 5, 6], Verdict::Hit, 6),
    ] {
        assert_eq!(
            (enter(&mut rules, &words, squares), rules.total(PLAYER)),
            (verdict, score)
        );
    }
    assert_eq!(*rules.best_word, *b"STAIR");
}

#[test]
fn a_face_that_the_dictionary_lacks_is_in_no_word() {
    for square in 0..3 {
        let (mut rules, words) = playing(|_| {});
        rules.letters[square] = 0xD1;
        assert_eq!(enter(&mut rules, &words, &[0, 1, 2]), Verdict::Miss);
    }
}

#[test]
fn q_is_one_letter_if_the_option_says_so() {
    for (qu, verdict) in [(0, Verdict::Hit), (1, Verdict::Miss)] {
        let (mut rules, words) = playing(|options| options[Setting::Qu] = qu);
        assert_eq!(enter(&mut rules, &words, &[4, 1, 2]), verdict);
    }
}

#[test]
fn written_letters_find_their_path_and_change_it_if_they_must() {
    let (mut rules, words) = playing(|_| {});
    for (written, word, path) in [
        (&b"QUIT"[..], &b"QUIT"[..], None),
        (b"QIT", b"QUIT", None),
        (b"ITS", b"ITS", Some(&[5, 2, 3][..])),
        (b"ITN", b"ITN", Some(&[5, 9, 10])),
        (b"CSA\xD1", b"CA", Some(&[0, 1])),
    ] {
        rules.path.clear();
        written
            .iter()
            .for_each(|&letter| _ = rules.write(&words, letter));
        assert_eq!(*rules.word(), *word);
        assert!(path.is_none_or(|path| rules.path == path));
    }
}

#[test]
fn the_computer_keeps_to_its_lengths_its_words_and_its_time() {
    let computers = |change: &dyn Fn(&mut Options)| {
        let (mut rules, words) = playing(|options| {
            options.set_level(Options::LEVELS - 1);
            change(options);
        });
        let all = surveyed(&mut rules, &words, &WordSet::default());
        let taken: Vec<_> = all
            .split(' ')
            .filter(|word| !word.contains(char::is_lowercase))
            .collect();
        assert_eq!(
            rules.total(COMPUTER),
            taken.iter().map(|word| points(word.len())).sum::<u16>()
        );
        taken.join(" ")
    };
    assert_eq!(
        computers(&|_| {}),
        "AIRED ART ARTS CAT CATS QUIT QUITS RAT RATS RENT STAIR STARED STRAIN TAR TARS TIRED TREND"
    );
    let only_familiar_long_words = |options: &mut Options| {
        options[Setting::ThreeLetters] = 0;
        options[Setting::FourLetters] = 0;
        options[Setting::Familiar] = 1;
    };
    assert_eq!(computers(&only_familiar_long_words), "QUITS STAIR STARED");
    for (choice, words) in [(0, 2), (1, 5), (3, 10)] {
        assert_eq!(
            computers(&|options| options[Setting::ComputerSeconds] = choice)
                .split(' ')
                .count(),
            words
        );
    }
}

#[test]
fn edits_change_the_boards_words_but_not_the_computers_choice() {
    let (mut rules, words) = playing(|options| options[Setting::ComputerSeconds] = 0);
    let mut edits = WordSet::default();
    let before = surveyed(&mut rules, &words, &edits);
    let count = rules.words;
    let score = rules.total(COMPUTER);
    let struck = before
        .split(' ')
        .find(|word| !word.contains(char::is_lowercase))
        .unwrap();
    edits.mark(struck.as_bytes(), Mark::Struck).unwrap();
    for added in ["DEN", "TREND", "SCAT", "END"]
        .map(String::from)
        .into_iter()
        .chain((b'A'..=b'Z').map(|letter| format!("BB{}", letter as char)))
    {
        edits.mark(added.as_bytes(), Mark::Added).unwrap();
    }
    let after = surveyed(&mut rules, &words, &edits);
    assert_eq!(
        after,
        before.replace(&format!("{struck} "), "") + " den end"
    );
    assert_eq!(
        (rules.words, rules.total(COMPUTER)),
        (count + 1, score - points(struck.len()))
    );
}

fn dealt(number: u32, options: &Options) -> Rules {
    let mut rules = Rules {
        cubes: CubeSets::default().get(0, &[]),
        ..Rules::default()
    };
    rules.deal(options, number);
    rules
}

#[test]
fn a_tiny_dictionary_gets_the_richest_of_the_boards_tried() {
    let mut rules = dealt(7, &Options::DEFAULT);
    let words = english::dictionary(WORDS);
    let mut counts = Vec::new();
    while rules.phase == Phase::Shaking {
        let mut survey = Survey::new(&rules, &words);
        while !survey.advance(&rules, &words, Default::default(), &mut |_, _| {}) {}
        rules.take_tally(&survey.tally);
        counts.push(rules.words);
    }
    assert!(rules.has_given_up() && rules.words > 0);
    assert_eq!(
        (counts.len(), counts.iter().max()),
        (usize::from(MAX_SHAKES) + 1, Some(&rules.words))
    );
}

#[test]
fn a_rude_word_counts_but_the_computer_plays_it_at_no_level() {
    let words = english::dictionary("*cat CATS *rat");
    for level in 0..Options::LEVELS {
        let (mut rules, _) = playing(|options| options.set_level(level));
        let expected = if level == 0 {
            "cat cats rat"
        } else {
            "cat CATS rat"
        };
        assert_eq!(surveyed(&mut rules, &words, &WordSet::default()), expected);
        assert!(Words::contains(&words, b"CAT"));
    }
}

#[test]
fn the_computer_plays_with_a_dictionary_that_marks_no_word_as_familiar() {
    let mut rules = dealt(7, &Options::DEFAULT);
    rules.settle(
        &english::dictionary(&WORDS.to_lowercase()),
        Default::default(),
        &mut |_, _| {},
    );
    assert!(rules.total(COMPUTER) > 0);
}

#[test]
fn a_number_carries_the_least_words_to_a_player_with_other_options() {
    for (choice, least) in (0..).zip(LEAST_WORDS) {
        let mut options = Options::DEFAULT;
        options[Setting::LeastWords] = choice;
        let number = number_for(&options, 999_999);
        assert!(number <= 999_999);
        assert_eq!(dealt(number, &Options::DEFAULT).least_words(), least);
        assert_eq!(dealt(270_102, &options).least_words(), 50);
    }
}

#[test]
fn a_game_is_one_round_or_four_different_ones() {
    for (choice, rounds) in [(0, 1), (1, 4)] {
        let mut options = Options::DEFAULT;
        options[Setting::FourRounds] = choice;
        let mut rules = dealt(3, &options);
        let mut boards = std::collections::BTreeSet::from([rules.letters]);
        while rules.next_round() {
            boards.insert(rules.letters);
        }
        assert_eq!(boards.len(), rounds);
    }
}

#[test]
fn a_game_with_a_full_list_says_so_and_can_be_stored() {
    let (mut rules, words) = playing(|_| {});
    (1000..2000).for_each(|number| _ = rules.found.insert(number.to_string().as_bytes()));
    assert_eq!(
        (enter(&mut rules, &words, &[0, 1, 2]), rules.total(PLAYER)),
        (Verdict::ListFull, 0)
    );

    rules.path.extend(0..16);
    rules.best_word = Text::of(&[b'A'; Text::CAPACITY]);
    let mut record = Record::new();
    let mut read = Rules::default();
    assert!(Codec::encode(&mut rules, &mut record));
    assert_eq!((Codec::decode(&mut read, &record), &read), (Ok(()), &rules));
    // The session, the clock and two dictionaries' names share the record.
    assert!(record.capacity() - record.len() > 4 * size_of::<Text>());
}
