use dictionary::builder::Error;
use dictionary::{Dictionary, MAX_RECORDS, Records};

use super::*;

fn words(dictionary: &Dictionary<impl Records>) -> Vec<(Vec<u8>, Usage)> {
    dictionary
        .words()
        .map(|word| (word.letters, word.usage))
        .collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn words_out_equal_words_in(list in list()) {
        let mut dictionary = Dictionary::open(pack(&list)).unwrap();
        prop_assert_eq!(nb::block!(dictionary.check()), Ok(()));
        for length in 0..=MAX_WORD_LENGTH + 1 {
            let count = list.keys().filter(|word| word.len() == length).count();
            prop_assert_eq!(dictionary.words_of_length(length) as usize, count);
        }
        prop_assert_eq!(words(&dictionary), Vec::from_iter(list));
    }

    #[test]
    fn near_misses_are_told_apart(list in list(), letter in 0..40u8, place: prop::sample::Index) {
        let dictionary = Dictionary::open(pack(&list)).unwrap();
        for word in list.keys() {
            let (start, end) = word.split_at(place.index(word.len()));
            let near = [word.clone(), start.to_vec(), [start, &end[1..]].concat(), [start, &[letter], end].concat(), [start, &[letter], &end[1..]].concat(), [word, &[letter][..]].concat()];
            for letters in near {
                let starts_a_word = list.range(letters.clone()..).next().is_some_and(|(next, _)| next.starts_with(&letters));
                prop_assert_eq!(dictionary.find(&letters).is_some(), starts_a_word);
                prop_assert_eq!(dictionary.contains(&letters), list.contains_key(&letters));
            }
            let lengths = (1..=word.len()).filter(|&length| list.contains_key(&word[..length]));
            prop_assert_eq!(dictionary.word_lengths(word), lengths.map(|length| 1 << length).sum::<u32>());
        }
    }

    #[test]
    fn order_and_repeats_change_no_byte(list in list()) {
        let backwards = list.iter().rev().flat_map(|(word, &usage)| [(word, Usage::Plain), (word, usage)]);
        prop_assert_eq!(builder::build(&tiles(), "en", backwards).unwrap(), pack(&list));
    }
}

#[test]
fn a_list_may_span_many_records() {
    let list: List = noise(12_000, 12).collect();
    let records = pack(&list);
    assert!(
        (4..=MAX_RECORDS).contains(&records.len()),
        "{} records",
        records.len()
    );
    assert!(records.iter().all(|record| record.len() <= 64_720));
    assert_eq!(
        words(&Dictionary::open(records).unwrap()),
        Vec::from_iter(list)
    );
}

#[test]
fn the_header_describes_the_language() {
    let dictionary =
        Dictionary::open(builder::build(&tiles(), "pt-br-90", [([0], Usage::Plain)]).unwrap())
            .unwrap();
    assert_eq!(dictionary.language(), b"pt-br-90");
    assert_eq!(dictionary.tiles(), tiles());
    assert_eq!(
        [b'A', 0xc5, b'a'].map(|character| dictionary.letter(character)),
        [Some(0), Some(31), None]
    );
}

#[test]
fn the_fingerprint_follows_words_and_marks() {
    let fingerprints = ["cat dog", "cat DOG", "cat *dog", "cat dig"]
        .map(|text| english::dictionary(text).fingerprint());
    assert_eq!(std::collections::BTreeSet::from(fingerprints).len(), 4);
}

#[test]
fn a_word_is_rude_if_any_copy_is() {
    let dictionary = english::dictionary("TIT *tit tit");
    assert_eq!(words(&dictionary), [(english::spell("tit"), Usage::Rude)]);
}

#[test]
fn more_rude_words_than_the_header_holds_are_refused() {
    let list = noise(6_000, 10)
        .flat_map(|(word, usage)| [(word[..5].to_vec(), Usage::Rude), (word, usage)]);
    assert_eq!(
        builder::build(&tiles(), "en", list),
        Err(Error::TooManyRude)
    );
}

/// Saved games remember a fingerprint. If this changes, so has the format or the builder.
#[test]
fn the_bytes_are_the_same_on_every_machine() {
    let dictionary = Dictionary::open(pack(&noise(2_000, 4).collect())).unwrap();
    assert_eq!(dictionary.fingerprint(), 2780186924);
}

#[test]
fn the_builder_says_what_it_cannot_pack() {
    let refusal = |tiles: &[Tile], language, words: &[&[u8]]| {
        builder::build(
            tiles,
            language,
            words.iter().map(|word| (word, Usage::Plain)),
        )
        .unwrap_err()
    };
    let english = &english::TILES[..];
    assert_eq!(refusal(english, "en", &[]), Error::NoWords);
    assert_eq!(refusal(english, "en", &[&[]]), Error::WordLength(0));
    assert_eq!(refusal(english, "en", &[&[0; 25]]), Error::WordLength(25));
    assert_eq!(refusal(english, "en", &[&[26]]), Error::Letter(26));
    assert_eq!(refusal(english, "far too long", &[&[0]]), Error::Language);
    assert_eq!(refusal(&english[1..], "en", &[&[0]]), Error::Bag);
    assert_eq!(
        refusal(&[english, &english[..1]].concat(), "en", &[&[0]]),
        Error::Alphabet
    );
}

#[test]
fn crosswords_takes_three_bytes_an_edge() {
    // T, then A and O into one node, then P and S. STOP adds S, T and O.
    let words = ["tap", "taps", "top", "tops", "stop", "stops"].map(english::spell);
    assert_eq!(builder::crosswords_size(&words[..4]), Ok(3 * 5));
    assert_eq!(builder::crosswords_size(&words), Ok(3 * 8));
}
