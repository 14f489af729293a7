//! The ways in which people save and type a list.

use user_files::word_list::{Encoding, Options};

use crate::{assert_says, build, options, outcome};

const WORDS: &str = "elm oak pine yew";

#[test]
fn every_layout_gives_the_same_words() {
    for list in [
        "oak\nyew\nelm\npine\n",
        "\u{FEFF}oak\r\n\r\nyew\r\n\u{FEFF}elm\r\npine",
        "oak\ryew\relm\rpine\r",
        "OAK\r\nYEW\r\nELM\r\nPINE\r\n\x1A",
        "Trees I know\n\n Oak \nyew\t\n# tall\nELM\u{A0}\noak\npi\u{AD}ne # evergreen\nred fir\no'ak\nbo-tree\nr2d2\nbo",
        "1. oak\n2) yew\n- elm\n• pine (noun)\n",
        "06\nelm\nkbit/s\noak\npine\nyew\nyew\nyew\nyew\nyew\nyew\nyew\nyew\nyew\n",
        "oak, yew, elm, pine",
        "Some trees\noak; yew; elm; pine\n",
        "oak yew  elm pine\n",
        "[\"oak\", \"yew\", \"elm\", \"pine\"]",
        "[\n  \"oak\",\n  \"yew\",\n  \"elm\",\n  \"pine\"\n]\n",
        "oak 1,204\nyew 77\nred fir 60\nelm 0.5\npine 1e-3\n",
        "   12 oak\n    7 yew\n    3 elm\n    1 pine\n",
        "rank word count\n1 oak 9\n2 yew 8\n3 elm 7\n4 pine 6\n",
        "Tree;Seen\r\n\"oak\";3\r\n;\r\nyew;2\r\nelm;9\r\npine;1\r\nTotal;15\r\n",
        "sep=,\nSurvey,\n#,tree\n1,oak\n#N/A,yew\n3,elm\n4,pine\n",
        "Trees,Counts\nWord,Seen\noak,3\nyew,2\nelm,9\npine,1\n",
        "kind,word\nnoun,oak\nnoun,yew\nnoun,elm\nverb,pine\n",
        "word,notes\noak,\nyew,\nelm,\npine,\n",
        "oak,n\nyew,n\nelm,n\npine,v\n",
        "OAK\tbears acorns, slowly\nYEW\ta dark tree\nELM\ta tall tree\nPINE\tto long for\n",
        "oak\tbears acorns\nyew\t\nelm\t\npine\t\n",
        "oak: bears acorns\nyew: a dark tree\nelm: a tall tree\npine: to long for\n",
        "oak,\"bears\nacorns\"\nyew,a dark tree\nelm,a tall tree\npine,to long for\n",
        "4\n\tnotice\noak/SM\nyew\nelm po:noun\npine/DGS\tst:pine\n",
    ] {
        assert_eq!(outcome(options("en"), list), WORDS, "{list:?}");
    }
}

#[test]
fn the_word_word_is_not_a_header() {
    assert_eq!(outcome(options("en"), "word,9\noak,3\n"), "oak word");
    assert_eq!(outcome(options("en"), "word\noak\n"), "oak word");
    assert_eq!(outcome(options("en"), "word, oak"), "oak word");
}

#[test]
fn two_columns_of_words_need_a_choice() {
    for list in [
        "oak,elm\nyew,pine\n",
        "oak\telm\nyew\tpine\n",
        "oak elm\nyew pine\n",
    ] {
        let with = |column: &str| {
            let column = column.parse().ok();
            outcome(
                Options {
                    column,
                    ..options("en")
                },
                list,
            )
        };
        assert_says(&with("none"), "--column 1, --column 2 or --column all");
        assert_eq!(with("2"), "elm pine");
        assert_eq!(with("all"), WORDS);
        assert_says(&with("3"), "it has 2 columns");
    }
}

#[test]
fn words_that_may_be_missing_bring_a_warning() {
    let warnings = |list| build(options("en"), list).unwrap().warnings.concat();
    assert_says(&warnings("2\noak/S\nelm\n"), "only stems");
    assert_says(
        &warnings("oak,\nyew,elm\nfir,\nash,\npine,\n"),
        "--column all",
    );
    assert_eq!(warnings("oak\nand/or\nelm\n"), "");
}

#[test]
fn text_is_utf_8_unless_a_mark_or_the_option_says_otherwise() {
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(outcome(options("fr"), utf_16("\u{FEFF}hêtre\r\n")), "hetre");
    assert_says(
        &outcome(options("fr"), utf_16("pin\r\n")),
        "--encoding utf-16le",
    );

    let ansi = b"pin\r\nh\xEAtre\r\n";
    let refusal = outcome(options("fr"), ansi);
    assert_says(&refusal, "line 2 is not UTF-8");
    assert_says(&refusal, "--encoding");
    let encoding = Encoding::for_label(b"windows-1252").unwrap();
    assert_eq!(
        outcome(
            Options {
                encoding,
                ..options("fr")
            },
            ansi
        ),
        "hetre pin"
    );
}

#[test]
fn a_list_that_cannot_be_used_is_refused_with_the_cause() {
    for (list, cause) in [
        ("", "no words"),
        ("# only a comment\n\n", "no words"),
        ("дуб\nвяз\n", "2 with a letter outside the alphabet"),
        ("an\nox\n", "2 too short"),
        ("{\\rtf1\\ansi oak\\\nelm}", "not plain text"),
        (
            "oak,1\nyew,\"2\nelm,3\n",
            "the quote on line 2 is never closed",
        ),
        (
            "oak,1\nyew,\"2\nelm,3\" x\n",
            "the quote on line 2 is never closed",
        ),
        (
            &"oak,".repeat(2_000_001),
            "line 1 is over the limit of 8 MB",
        ),
    ] {
        assert_says(&outcome(options("en"), list), cause);
    }
}
