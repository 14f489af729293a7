//! A list of words in any layout and encoding. What is built from it must open.

#![no_main]

use word_list::{DictionaryFile, Language, Options, Role, WordList};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let language = Language::find(["en", "es", "de"][file.len() % 3]).unwrap();
    let mut list = WordList::new(Options::new(language));
    if list.read(Role::Words, file).is_ok()
        && let Ok(built) = list.build("Fuzz")
    {
        DictionaryFile::read(&built.file[..]).unwrap();
    }
});
