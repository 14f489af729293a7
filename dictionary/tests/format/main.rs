//! The builder against the reader.

mod damage;
mod round_trip;

use std::collections::BTreeMap;

use dictionary::{MAX_LETTERS, MAX_WORD_LENGTH, Tile, Usage, builder, english};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type List = BTreeMap<Vec<u8>, Usage>;

const USAGES: [Usage; 3] = [Usage::Rude, Usage::Plain, Usage::Familiar];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The largest alphabet.
fn tiles() -> Vec<Tile> {
    let more = (0xc0..).map(|character| Tile {
        character,
        value: 8,
        count: 0,
        vowel: false,
    });
    english::TILES
        .into_iter()
        .chain(more)
        .take(MAX_LETTERS)
        .collect()
}

fn pack(list: &List) -> Vec<Vec<u8>> {
    builder::build(
        &tiles(),
        "en",
        list.iter().map(|(word, &usage)| (word, usage)),
    )
    .unwrap()
}

/// From a few letters with much shared, to wide nodes, to long chains.
fn list() -> impl Strategy<Value = List> {
    let shapes = [
        (0..1u8, 24),
        (0..2, 10),
        (28..32, 6),
        (0..32, 2),
        (0..32, 3),
        (0..32, MAX_WORD_LENGTH),
    ];
    prop::sample::select(shapes.to_vec()).prop_flat_map(|(letters, longest)| {
        btree_map(
            vec(letters, 1..=longest),
            prop::sample::select(&USAGES[..]),
            1..300,
        )
    })
}

/// Words that share little, and so fill many records.
fn noise(count: usize, length: usize) -> impl Iterator<Item = (Vec<u8>, Usage)> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..count).map(move |_| {
        (
            (0..length).map(|_| random.u8(..32)).collect(),
            if random.bool() {
                Usage::Familiar
            } else {
                Usage::Plain
            },
        )
    })
}
