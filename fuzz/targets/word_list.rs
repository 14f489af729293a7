//! A list of words in any layout and encoding. What is built from it must open.

#![no_main]

use std::sync::LazyLock;

use user_files::word_list::{DictionaryFile, Language, Options, Role, WordList};

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| Language::all().collect());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let language = LANGUAGES[file.len() % LANGUAGES.len()].clone();
    let mut list = WordList::new(Options::new(language));
    if list.read(Role::Words, file).is_ok()
        && let Ok(built) = list.build("Fuzz")
    {
        DictionaryFile::read(&built.file[..]).unwrap();
    }
});
