//! `palmgames data`. The formats have their tests in `tools/player-data`.

use std::fs;

use crate::Folder;

const PLAYERS: &str = "\"Lee, Jo\",12,40\r\n'=1+1,3,0\r\n";

fn imported() -> Folder {
    let folder = Folder::with(&[
        ("bogplayr.txt", PLAYERS),
        ("BOG_DICT.TXT", "zzz\ncat,struck"),
    ]);
    let [to_install, _] = folder.run("data import . -o mine.pdb", "").unwrap();
    assert_eq!(to_install, "mine.pdb\nmine-added-words.pdb\n");
    folder
}

#[test]
fn the_two_plain_commands_carry_both_of_bogests_databases() {
    let folder = imported();
    folder.run("data export mine.pdb -o text", "").unwrap();
    let text = |name| fs::read_to_string(folder.0.path().join("text").join(name)).unwrap();
    assert_eq!(text("BOGPLAYR.TXT"), PLAYERS);
    assert_eq!(text("BOG_DICT.TXT"), "ZZZ\r\nCAT,struck\r\n");
}

#[test]
fn a_mistake_in_the_last_file_changes_nothing() {
    let folder = imported();
    let path = |name| folder.0.path().join(name);
    let before = fs::read(path("mine.pdb")).unwrap();
    fs::write(path("bogplayr.txt"), "Ann,1,2").unwrap();
    fs::write(path("BOG_DICT.TXT"), "zzz\n\nr2d2").unwrap();
    let error = folder.run("data import . -o mine.pdb", "").unwrap_err();
    assert!(
        error.contains("BOG_DICT.TXT: line 3: '2' is not"),
        "{error}"
    );
    assert_eq!(fs::read(path("mine.pdb")).unwrap(), before);
}

#[test]
fn a_file_from_old_notepad_needs_its_encoding_named() {
    let folder = Folder::with(&[]);
    fs::write(
        folder.0.path().join("BOGPLAYR.TXT"),
        b"Ann,1,2\r\nZo\xEB,3,4",
    )
    .unwrap();
    let error = folder.run("data import . -o mine.pdb", "").unwrap_err();
    assert!(
        error.contains("line 2") && error.contains("--encoding"),
        "{error}"
    );
    folder
        .run("data import . -o mine.pdb --encoding windows-1252", "")
        .unwrap();
}
