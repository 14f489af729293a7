//! The dictionaries that come with the games.

use std::collections::BTreeSet;

use dictionary::english;
use word_list::{DictionaryFile, default_dictionaries};

macro_rules! list {
    ($name:literal) => {
        BTreeSet::from_iter(include_str!(concat!("../../../../dictionary/lists/", $name)).lines())
    };
}

#[test]
fn they_hold_exactly_their_lists() {
    let (short, familiar) = (list!("short.txt"), list!("familiar.txt"));
    let all = &short | &list!("long.txt");
    assert!(all.is_superset(&familiar));
    assert!(all.is_disjoint(&list!("excluded.txt")));

    let files = default_dictionaries().unwrap();
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.0)),
        ["dictionary.pdb", "bogest-words.pdb"]
    );
    for ((name, bytes), words) in files.iter().zip([short, all]) {
        let file = DictionaryFile::read(&bytes[..]).unwrap();
        let expected = words
            .iter()
            .map(|&word| (word.to_owned(), familiar.contains(word)));
        assert!(file.words().eq(expected), "{name}");
        assert_eq!(file.dictionary.tiles(), english::TILES);
    }
}
