//! Filters, marks, names and limits.

use std::io::{self, Read};
use std::path::Path;

use user_files::word_list::{
    DictionaryFile, Language, MAX_INPUT_SIZE, Options, Reason, Role, WordList, check_custom_name,
    name_for_file,
};

use crate::{assert_says, build, open, options, outcome};

#[test]
fn lengths_are_counted_after_folding() {
    let options = Options {
        lengths: 3..=4,
        ..options("de")
    };
    assert_eq!(outcome(options, "Öl\nEi\nsüß\nFuß"), "fuss oel");
}

#[test]
fn case_matters_only_when_skipping_names() {
    let list = "Oslo\nÉire\nUNO\nRose\nrose";
    assert_eq!(outcome(options("en"), list), "eire oslo rose uno");
    assert_eq!(
        outcome(
            Options {
                skip_names: true,
                ..options("en")
            },
            list
        ),
        "rose"
    );
}

#[test]
fn lists_are_merged_excluded_and_marked_after_folding() {
    let mut list = WordList::new(options("fr"));
    for (role, text) in [
        (Role::Words, "hêtre\npin"),
        (Role::Words, "PIN\nchêne\nif\nsaule pleureur\n"),
        (Role::Excluded, "CHENE"),
        (Role::Excluded, ""),
        (Role::Familiar, "Hetre\norme"),
    ] {
        list.read(role, text.as_bytes()).unwrap();
    }
    let built = list.build("Arbres").unwrap();
    assert_eq!(
        Vec::from_iter(open(&built).words()),
        [("hetre".into(), true), ("pin".into(), false)]
    );
    for reason in [
        Reason::Repeat,
        Reason::Excluded,
        Reason::TooShort,
        Reason::Phrase,
    ] {
        assert_eq!(built.summary.count(reason), 1, "{reason:?}");
    }
    assert_says(
        &built.summary.to_string(),
        "1 excluded (--exclude), such as \"chene\"",
    );
    assert_says(&open(&built).to_string(), "Words: 2\n        1 of length 3");
}

#[test]
fn a_doubtful_dictionary_brings_a_warning() {
    let warnings = |list| build(options("en"), list).unwrap().warnings.concat();
    assert_says(&warnings("año\nniño"), "--language");
    assert_says(&warnings("sycamore"), "WordTris cannot use");
}

#[test]
fn a_custom_dictionary_never_takes_a_name_that_is_in_use() {
    let english = Language::find("en").unwrap();
    let name = |file| name_for_file(Path::new(file), &english);
    assert_eq!(name("out/español.pdb").unwrap(), "espanol");
    assert_eq!(name("English.pdb").unwrap(), "My English");
    assert_eq!(name("out/dictionary.pdb").unwrap(), "My English");
    assert_eq!(name("wordtris+bogest.pdb").unwrap(), "My wordtris+bogest");
    assert_eq!(name("cœur.pdb").unwrap(), "coeur");
    let too_long = name("abcdefghijklmnopqrstuvwxyzabcdef.pdb");
    assert_says(&too_long.unwrap_err().to_string(), "--name");
    for taken in [
        "english",
        "English (long words)",
        "WordTris+Bogest",
        " ",
        "",
    ] {
        assert!(check_custom_name(taken).is_err(), "{taken:?}");
    }
}

#[test]
fn an_endless_list_is_refused_at_the_limit() {
    let mut input = io::repeat(b'a').take(2 * MAX_INPUT_SIZE);
    let error = WordList::new(options("en"))
        .read(Role::Words, &mut input)
        .unwrap_err();
    assert_says(&error.to_string(), "limit of 64 MB");
    assert_eq!(input.limit(), MAX_INPUT_SIZE - 1);
}

#[test]
fn a_damaged_dictionary_is_refused() {
    let mut file = build(options("en"), "oak\nelm").unwrap().file;
    *file.last_mut().unwrap() ^= 1;
    assert_says(
        &DictionaryFile::read(&file[..]).err().unwrap().to_string(),
        "damaged",
    );
}
