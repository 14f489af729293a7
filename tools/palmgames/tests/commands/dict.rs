//! `palmgames dict`, as a user runs it.

use std::fs;

use crate::Folder;

impl Folder {
    fn dict(&self, arguments: &str, input: &str) -> Result<[String; 2], String> {
        self.run(&format!("dict {arguments}"), input)
    }
}

#[test]
fn builds_from_files_and_standard_input_then_lists_and_describes() {
    let folder = Folder::with(&[
        ("a.txt", "Niño\nsol\nel\n"),
        ("no.txt", "sol"),
        ("easy.txt", "mar"),
    ]);
    let build = "build a.txt - --language es --exclude no.txt --familiar easy.txt -o mío.pdb";
    let [out, summary] = folder.dict(build, "mar\n").unwrap();
    assert_eq!(out, "");
    assert!(
        summary.contains("1 too short (--min-length), such as \"el\""),
        "{summary}"
    );

    assert_eq!(folder.dict("words mío.pdb", "").unwrap()[0], "mar\nniño\n");
    assert_eq!(
        folder.dict("words --familiar mío.pdb", "").unwrap()[0],
        "mar\n"
    );
    let [info, _] = folder.dict("info mío.pdb", "").unwrap();
    assert!(info.starts_with("Name: mio\nLanguage: Spanish\n"), "{info}");
    assert!(info.ends_with("Familiar words: 1\n"), "{info}");
}

#[test]
fn a_failure_names_its_cause_and_changes_no_file() {
    let files = [
        ("a.txt", "oak"),
        ("pairs.csv", "oak,elm\nyew,fir"),
        ("old.pdb", "old"),
    ];
    let folder = Folder::with(&files);
    for (arguments, cause) in [
        ("build a.txt absent.txt -o old.pdb", "absent.txt: "),
        (
            "build pairs.csv -o old.pdb",
            "pairs.csv: there are words in column 1",
        ),
        ("build -o old.pdb", "standard input: it has no words"),
        (
            "build a.txt --min-length 4 -o old.pdb",
            "a.txt: no word is left",
        ),
        (
            "build a.txt --min-length 18 -o old.pdb",
            "above --max-length",
        ),
        ("build a.txt --name English -o old.pdb", "another --name"),
        ("build a.txt --encoding ansi -o old.pdb", "windows-1252"),
        ("build a.txt -o ./a.txt", "would be overwritten"),
        ("words a.txt", "a.txt: not a Palm database"),
    ] {
        let error = folder.dict(arguments, "").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    for (name, text) in files {
        assert_eq!(
            fs::read_to_string(folder.0.path().join(name)).unwrap(),
            text
        );
    }
}

#[test]
fn a_dictionary_with_no_warning_fits_a_palm_iii_beside_all_our_files() {
    // What the Palm OS 3.3 ROM lets be installed in 2 MB.
    const FREE_STORAGE: usize = 1_926_000;
    // Four full stores, and the spare room that replacing a record takes.
    const SAVES: usize = 30_000;
    let files = device_files::all(device_files::Edition::Full).unwrap();
    let ours: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    assert!(
        ours + SAVES + user_files::word_list::PALM_III_ROOM <= FREE_STORAGE,
        "{ours}"
    );
}
