//! The dictionaries that come with the games.

use dictionary::{Usage, Word, english};
use user_files::word_list::{DictionaryFile, default_dictionaries};

use crate::default_words::{ALL, FAMILIAR, RUDE, SHORT};

#[test]
fn they_hold_exactly_their_lists() {
    let files = default_dictionaries().unwrap();
    for (name, words) in [("dictionary.pdb", &SHORT), ("bogest-words.pdb", &ALL)] {
        let (_, bytes) = files.iter().find(|file| file.0 == name).unwrap();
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
