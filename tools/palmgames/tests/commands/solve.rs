//! `palmgames solve`

use crate::Folder;

fn with_dictionary(language: &str, words: &str) -> Folder {
    let folder = Folder::with(&[]);
    let command = format!("dict build --language {language} -o mine.pdb");
    folder.run(&command, &words.replace(' ', "\n")).unwrap();
    folder
}

fn solve(folder: &Folder, board: &str) -> Result<[String; 2], String> {
    folder.run(&format!("solve --dictionary mine.pdb {board}"), "")
}

#[test]
fn a_board_gives_the_same_words_however_it_is_typed() {
    let folder = with_dictionary("en", "quit quits its sit qis tit");
    for board in [
        "qitxxsxxxxxxxxxx",
        "QITX/XSXX/XXXX/XXXX",
        "Quitx xsxx xxxx xxxx",
        "quitxxsxxxxxxxxxx",
        "Qu i t x / x s x x / x x x x / x x x x",
    ] {
        let expected = ["its\nquit\nquits\nsit\n", "4 words, 7 points\n"];
        assert_eq!(solve(&folder, board).unwrap(), expected, "{board}");
    }
    let [words, _] = solve(&folder, "--plain-q qitxxsxxxxxxxxxx").unwrap();
    assert_eq!(words, "its\nqis\nsit\n");
}

#[test]
fn n_with_a_tilde_is_a_letter_of_its_own() {
    let folder = with_dictionary("es", "año ano");
    for board in ["AÑOXxxxxxxxxxxxx", "an\u{303}oxxxxxxxxxxxxx"] {
        assert_eq!(
            solve(&folder, board).unwrap(),
            ["año\n", "1 word, 1 point\n"]
        );
    }
}

#[test]
fn a_mistake_is_named() {
    let folder = with_dictionary("en", "cat");
    for (board, cause) in [
        ("abcdefghijklmno", "should have 16 letters, not 15"),
        (
            "abc/defgh/ijkl/mnop",
            "\"abc\" should have 4 letters, not 3",
        ),
        ("abcd/efgh/ijkl", "it has 3 parts"),
        ("/", "it has 0 parts"),
        ("abcdefghijklmn0p", "'0' is not one of the letters"),
        ("abcdefghijklmñop", "has no letter Ñ"),
    ] {
        let error = solve(&folder, board).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let error = solve(&Folder::with(&[]), "abcdefghijklmnop").unwrap_err();
    assert!(error.contains("mine.pdb"), "{error}");
}

#[test]
fn the_default_dictionary_has_long_words() {
    let [words, _] = Folder::with(&[])
        .run("solve unde/atsr/ndin/xxgx", "")
        .unwrap();
    assert!(words.lines().any(|word| word == "understand"), "{words}");
}
