//! What cannot be imported is refused, with its file and its line.

use crate::{Disk, assert_has, dictionary_words};

#[track_caller]
fn refuses(name: &str, cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let disk = Disk::new();
        disk.write(format!("text/{name}"), text);
        assert_has(
            &disk.import("new.pdb").unwrap_err(),
            &format!("{name}: {message}"),
        );
    }
}

#[test]
fn in_the_players() {
    let crowd: String = (0..52).map(|number| format!("P{number},1,2\n")).collect();
    refuses(
        "BOGPLAYR.TXT",
        &[
            (
                "Al,1,2\r\n\r\n\r\nBo,x,2",
                "line 4: \"x\" is not a whole number",
            ),
            ("Al,70000,2", "line 1: 70000 is above 65535"),
            ("Lee, Jo,1,2", "line 1: it has 4 values where 3 belong"),
            ("Al,1,2\n\"Bo,1,2\nCy,1,2", "line 2: a quote is not closed"),
            ("Al,1,2\nAl,3,4", "line 2: \"Al\" is in the list twice"),
            (",1,2", "line 1: the name is missing"),
            (
                "Wolfgang Amadeus,1,2",
                "line 1: \"Wolfgang Amadeus\" has 16 characters",
            ),
            (
                "Łukasz,1,2",
                "line 1: \"Łukasz\" has a character that a Palm lacks",
            ),
            (&crowd, "line 52: there is room for only 51"),
        ],
    );
}

#[test]
fn in_bogests_scores() {
    let with_options =
        |scores| "5,Al\n".repeat(scores) + "1,no,yes,yes,QU,180\nyes,yes,no,no,60,no";
    refuses(
        "BOGSCORE.TXT",
        &[
            (&with_options(9), "line 10: the scores end after 9"),
            (&with_options(11), "line 13 is one too many"),
            ("", "line 1: the scores end after 0"),
        ],
    );
}

#[test]
fn past_the_limits() {
    refuses(
        "BOGPLAYR.TXT",
        &[
            (&"\n".repeat(1_000_001), "it is over the limit of 1 MB"),
            (&",".repeat(4_001), "line 1 is over the limit of 4000 bytes"),
        ],
    );
    let wide_row = ",".repeat(3_999) + "a\n";
    refuses(
        "BOG_DICT.TXT",
        &[
            (&"\n".repeat(8_000_001), "it is over the limit of 8 MB"),
            (
                &wide_row.repeat(126),
                "line 126 takes it over the limit of 500000 values",
            ),
        ],
    );
}

#[test]
fn in_the_cubes() {
    refuses(
        "BOGCUBES.TXT",
        &[
            (
                "ABCDEF\nABCDE",
                "line 2: \"ABCDE\" should have 6 letters, not 5",
            ),
            ("ABCDE1", "line 1: '1' is not one of the letters"),
            (&"ABCDEF\n".repeat(79), "line 79: there are 79 cubes"),
            (&"ABCDEF\n".repeat(90), "line 81: there are 90 cubes"),
        ],
    );
}

#[test]
fn in_the_words() {
    refuses(
        "BOG_DICT.TXT",
        &[
            ("cat\nox", "line 2: \"ox\" does not have 3 to 17 letters"),
            ("cat\nCAT,struck", "line 2: CAT is both added and struck"),
            (&"1\n".repeat(500), "no line has a word that can be played"),
            ("cat,dog", "line 1: a word is followed by nothing"),
            (
                &dictionary_words().replace("a\n", "e\n"),
                "as a whole dictionary beside \"Test\", it adds 676 and strikes 676",
            ),
        ],
    );
}

#[test]
fn in_our_own_tables() {
    let scores = |rows: &str| format!("Table,Score,Name,Date\n{rows}");
    refuses(
        "behexed-scores.csv",
        &[
            ("6x6,5,Al,2027-01-02", "line 1 should name the columns"),
            (
                &scores("5x5,5,Al"),
                "line 2: \"5x5\" is not one of the tables: 6x6",
            ),
            (
                &scores("6x6,5,Al,1/2/2027"),
                "line 2: \"1/2/2027\" could be",
            ),
            (
                &scores(&"6x6,5,Al\n".repeat(9)),
                "line 10: the table 6x6 holds only 8",
            ),
        ],
    );
    refuses(
        "wordtris-daily.csv",
        &[(
            "Date,Best score\n2027-01-02,1\n2 Jan 2027,2",
            "line 3: 2 Jan 2027 is in the list twice",
        )],
    );
    refuses(
        "behexed-statistics.csv",
        &[(
            "Games played,Total score,Best score,Longest sequence\n1,2,,4",
            "line 2: a number is missing",
        )],
    );
}

#[test]
fn a_score_too_many_is_not_taken_for_options() {
    let exported = Disk::exported().text("BOGSCORE.TXT");
    let lines: Vec<_> = exported.lines().collect();
    let text = [&lines[..10], &["Al,7"], &lines[10..11]]
        .concat()
        .join("\n");
    refuses("BOGSCORE.TXT", &[(&text, "line 11 is one score too many")]);
}
