//! Folding, and the tiles that a list gets.

use dictionary::{Tile, english};
use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use user_files::word_list::Language;

use crate::{assert_says, build, open, options, outcome};

fn tiles(language: &str, list: &str) -> Vec<Tile> {
    open(&build(options(language), list).unwrap())
        .dictionary
        .tiles()
        .to_vec()
}

#[test]
fn each_language_folds_in_its_own_way() {
    for (language, list, words) in [
        (
            "en",
            "café\nencyclopædia\npiñata",
            "cafe encyclopaedia pinata",
        ),
        (
            "fr",
            "CŒUR\nmai\u{308}s\nleçon\nŸS\u{301}E",
            "coeur lecon mais yse",
        ),
        (
            "de",
            "Öde\nFuß\nGRUẞ\ntu\u{308}r\nCafé",
            "cafe fuss gruss oede tuer",
        ),
        (
            "es",
            "caña\ncana\nUN\u{303}A\npingüino",
            "cana caña pinguino uña",
        ),
        ("it", "città\nperché", "citta perche"),
        ("nl", "ĳs\nzeeën", "ijs zeeen"),
    ] {
        assert_eq!(outcome(options(language), list), words);
    }
}

#[test]
fn a_language_is_found_by_code_or_name() {
    for wanted in ["fr", "FR", "fr_CA", "french"] {
        assert_eq!(Language::find(wanted).unwrap().code, "fr");
    }
    assert_says(&Language::find("xx").unwrap_err().to_string(), "nl (Dutch)");
}

#[test]
fn every_alphabet_is_one_that_the_device_can_draw() {
    for language in Language::all() {
        for tile in tiles(language.code, "abc") {
            assert!(matches!(char::from(tile.character), 'A'..='Z' | 'Ñ'));
        }
    }
}

#[test]
fn english_has_the_standard_tiles_less_those_that_no_word_uses() {
    let pangram = "pack army box with five dozen liquor jugs";
    assert_eq!(tiles("en", pangram), english::TILES);

    let without_x = tiles("en", &pangram.replace('x', "b"));
    let changes = without_x
        .iter()
        .zip(english::TILES)
        .filter(|(ours, standard)| *ours != standard);
    let changes: Vec<_> = changes
        .map(|(tile, _)| (tile.character, tile.count))
        .collect();
    assert_eq!(changes, [(b'B', 3), (b'X', 0)]);
}

#[test]
fn a_commoner_letter_has_more_tiles_and_a_lower_value() {
    let list: String = (3..=17)
        .map(|length| "sa".repeat(9)[..length].to_owned() + "\n")
        .collect();
    let tiles = tiles("es", &(list + "aña"));
    let tile = |character| {
        tiles
            .iter()
            .find(|tile| char::from(tile.character) == character)
    };
    let score = |character| tile(character).map(|tile| (tile.value, tile.count));
    assert_eq!(
        ['A', 'S', 'Ñ'].map(score),
        [(1, 42), (1, 55), (5, 1)].map(Some)
    );
}

#[test]
fn a_list_without_vowels_still_fills_a_bag() {
    assert_eq!(outcome(options("en"), "cwm\nnth"), "cwm nth");
    assert_eq!(outcome(options("it"), "aia"), "aia");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_goes_in_comes_out(words in btree_set("[a-zñ]{3,17}", 1..60), end in "\r?\n|\r") {
        let list = Vec::from_iter(words.iter().rev().map(|word| word.to_uppercase())).join(&end);
        let file = open(&build(options("es"), &list).unwrap());
        let mut found: Vec<_> = file.words().map(|(word, _)| word).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(words));
        for tile in file.dictionary.tiles().iter().filter(|tile| !tile.vowel) {
            prop_assert_eq!(tile.count > 0, list.contains(char::from(tile.character)));
        }
    }

    #[test]
    fn any_text_gives_words_or_a_message(list in "([a-cñ1 \t,;:\"#/().\n\u{303}]|word){0,40}") {
        prop_assert!(!outcome(options("es"), list).is_empty());
    }
}
