//! The supplied dictionaries, searched on the 68000.

use dictionary::english;
use harness::search_bench::{Bench, RICH_BOARD, Task, boards};
use user_files::word_list::DictionaryFile;

/// `Bench::run` fails on any answer that differs from the host's.
#[test]
fn the_68000_agrees_with_the_host() {
    let (_, bytes) = user_files::word_list::default_dictionaries()
        .unwrap()
        .pop()
        .unwrap();
    let file = DictionaryFile::read(bytes.as_slice()).unwrap();
    let mut bench = Bench::new(&file.dictionary).unwrap().unwrap();
    assert_eq!(bench.run(Task::Check, "").unwrap().answer, 1);
    for board in boards(5, 1) {
        bench.run(Task::Solve, &board).unwrap();
        bench.run(Task::PlainWalk, &board).unwrap();
    }
    let rich = bench.run(Task::Solve, RICH_BOARD).unwrap();
    assert!(rich.answer >> 16 > 900 && rich.stack < 4096, "{rich:?}");
}

#[test]
fn both_searches_find_the_same_words() {
    let dictionary = english::dictionary("at cat cats quit quits squat tact");
    let mut bench = Bench::new(&dictionary).unwrap().unwrap();
    for task in [Task::Solve, Task::PlainWalk] {
        assert_eq!(
            bench.run(task, "CATSXQIXXXXXXXXX").unwrap().answer,
            4 << 16 | 8
        );
    }
}

#[test]
#[ignore = "needs ENABLE2K set to the path of that word list"]
fn the_68000_gives_the_known_answers_for_enable2k() {
    let dictionary = english::enable2k();
    let mut bench = Bench::new(&dictionary).unwrap().unwrap();
    for (rows, words, points) in english::ENABLE2K_BOARDS {
        assert_eq!(
            bench.run(Task::Solve, rows).unwrap().answer,
            u32::from(words) << 16 | u32::from(points)
        );
    }
}
