//! From the bytes of lists to a `.pdb`, and back to words through the device's reader.

mod default_words;
mod defaults;
mod languages;
mod layouts;
mod options;

use anyhow::Result;
use user_files::word_list::{Built, DictionaryFile, Language, Options, Role, WordList};

fn options(language: &str) -> Options {
    Options::new(Language::find(language).unwrap())
}

fn build(options: Options, list: impl AsRef<[u8]>) -> Result<Built> {
    let mut words = WordList::new(options);
    words.read(Role::Words, list.as_ref())?;
    words.build("Test")
}

fn open(built: &Built) -> DictionaryFile {
    DictionaryFile::read(&built.file[..]).unwrap()
}

/// The dictionary's words with spaces between, or the error.
fn outcome(options: Options, list: impl AsRef<[u8]>) -> String {
    match build(options, list) {
        Ok(built) => Vec::from_iter(open(&built).words().map(|(word, _)| word)).join(" "),
        Err(error) => format!("{error:#}"),
    }
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in {text:?}");
}
