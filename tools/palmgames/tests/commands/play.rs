//! `palmgames build`, `play` and `register`.

use std::fs;

use games::wordtris::registration;
use palm_emulator::Screen;

use crate::Folder;

#[test]
fn a_game_built_then_played_by_script_is_there_in_the_next_run() {
    let practice =
        "wait 500\ntap 80 144\nwait 500\nshot new.png\ntap 10 30\nkey 2\nwait 500\nshot left.png";
    let folder = Folder::with(&[
        ("first.txt", practice),
        ("second.txt", "wait 500\nshot back.png"),
    ]);
    let [listing, _] = folder.run("build", "").unwrap();
    assert!(
        listing.contains("wordtris.prc") && listing.contains("dictionary.pdb"),
        "{listing}"
    );

    folder
        .run(
            "play dist/wordtris.prc --saves saves --script first.txt",
            "",
        )
        .unwrap();
    folder
        .run("play wordtris --saves saves --script second.txt", "")
        .unwrap();
    let [new, left, back] = ["new", "left", "back"]
        .map(|name| Screen::open_png(folder.0.path().join(name).with_extension("png")).unwrap());
    assert!(new != left && left == back);
}

#[test]
fn a_mistake_in_a_script_names_its_line_and_nothing_runs() {
    let folder = Folder::with(&[("moves.txt", "shot early.png\ntap 10")]);
    let error = folder
        .run("play wordtris --saves saves --script moves.txt", "")
        .unwrap_err();
    assert!(
        error.contains("moves.txt") && error.contains("line 2"),
        "{error}"
    );
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_says_what_to_do_instead() {
    let error = Folder::with(&[])
        .run("play wordtris --saves saves", "")
        .unwrap_err();
    assert!(error.contains("--script"), "{error}");
}

#[test]
fn register_issues_a_code_that_the_game_accepts() {
    let [code, _] = Folder::with(&[]).run("register", "").unwrap();
    assert!(registration::is_valid(code.trim_end().as_bytes()), "{code}");
}
