//! A dictionary, searched as the games search it and without the check that would refuse it.

#![no_main]

use std::ops::ControlFlow;

use dictionary::Dictionary;
use games::bogest::solver::{Board, Solver};
use palm_resources::database::Database;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(database) = Database::parse(file) else {
        return;
    };
    let Ok(mut dictionary) = Dictionary::open(database.records()) else {
        return;
    };
    _ = dictionary.check();
    for word in dictionary.words().take(200) {
        assert!(dictionary.contains(&word.letters));
        dictionary.word_lengths(&word.letters);
    }
    let mut solver = Solver::new(&Board::new([
        2, 0, 19, 18, 3, 14, 6, 4, 17, 8, 13, 11, 16, 20, 4, 0,
    ]));
    for _ in 0..20 {
        _ = solver.run(&dictionary, &mut |_, _| ControlFlow::Continue(()));
    }
});
