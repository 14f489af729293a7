//! The dictionaries that come with the games.

use dictionary::{Usage, Word, english};
use user_files::word_list::{DictionaryFile, default_dictionaries};

use crate::default_words::{ALL, FAMILIAR, RUDE, SHORT};

#[test]
fn they_hold_exactly_their_lists() {
    let files = default_dictionaries().unwrap();
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.0)),
        ["dictionary.pdb", "bogest-words.pdb"]
    );
    for ((name, bytes), words) in files.iter().zip([&SHORT, &ALL]) {
        let file = DictionaryFile::read(&bytes[..]).unwrap();
        let expected = words.iter().map(|word| {
            let usage = if RUDE.contains(word) {
                Usage::Rude
            } else if FAMILIAR.contains(word) {
                Usage::Familiar
            } else {
                Usage::Plain
            };
            Word {
                letters: english::spell(word),
                usage,
            }
        });
        assert!(file.dictionary.words().eq(expected), "{name}");
        assert_eq!(file.dictionary.tiles(), english::TILES);
    }
}
