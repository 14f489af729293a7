//! Files as Notepad and spreadsheets leave them.

use std::fs;

use games::bogest::cubes::CubeSets;
use games::bogest::options::{Options, Setting};
use games::bogest::players::Players;
use games::bogest::{CUBES, OPTIONS, PLAYERS};
use games::shell::scores::Table;
use games::shell::store::table;
use games::words::WordSet;
use games::words::edits::SLOT;
use user_files::player_data::{Owner, Store};

use crate::{BOGEST, Disk, assert_has, dictionary_words, entry, played, table_of};

fn imported(disk: &Disk) -> Store {
    disk.import("new.pdb").unwrap();
    disk.open("new.pdb", BOGEST)
}

fn words_after(text: &str) -> Vec<String> {
    let disk = Disk::new();
    disk.write("text/BOG_DICT.TXT", text);
    disk.import("new.pdb").unwrap();
    let edits: WordSet = disk.open("new.pdb", Owner::Words).get(SLOT);
    edits
        .words()
        .map(|word| word.escape_ascii().to_string())
        .collect()
}

#[test]
fn the_files_are_laid_out_as_documented() {
    let disk = Disk::exported();
    let lines = |name| {
        disk.text(name)
            .trim_start_matches('\u{FEFF}')
            .replace("\r\n", "|")
    };
    assert_eq!(lines("BOGPLAYR.TXT"), r#""Lee, ""Jo""",1200,0|'=Zoë,31,7|"#);
    let scores = r#"1200,"Lee, ""Jo"""|31,'=Zoë|0,|0,|0,|0,|0,|0,|0,|0,"#;
    let seconds = Options::DEFAULT.seconds(Setting::ComputerSeconds);
    assert_eq!(
        lines("BOGSCORE.TXT"),
        format!("{scores}|1,no,yes,yes,QU,180|yes,yes,no,no,{seconds},no|")
    );
    assert_has(
        &lines("bogest-scores.csv"),
        "Table,Score,Name,Date|1 Round,1200,",
    );
    assert_has(&lines("bogest-scores.csv"), "|1 Round,31,'=Zoë,2027-03-04|");
    assert!(lines("BOGCUBES.TXT").starts_with("AACIOT|ABILTY|"));
    assert_eq!(lines("BOGCUBES.TXT").len(), 80 * 7);
}

#[test]
fn players_read_the_same_however_they_were_saved() {
    let utf_16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    for bytes in [
        "\u{FEFF}\"Lee, \"\"Jo\"\"\",\"1,200\",0,,\r\n,,,,\r\n\r\n'=Zoë,31,7,,".into(),
        "sep=;\n\"Lee, \"\"Jo\"\"\";1.200;\n=Zoë;31;7\n".into(),
        "Lee, \"Jo\";1200;0\r=Zoe\u{308} ; 31 ; 7\r\x1A".into(),
        utf_16("\u{FEFF}\"Lee, \"\"Jo\"\"\"\t1200\t0\r\n'=Zoë\t31.00\t7\r\n"),
    ] {
        let disk = Disk::new();
        disk.write("text/BogPlayr.txt", &bytes);
        let read: Players = imported(&disk).get(PLAYERS);
        let expected: Players = played().get(PLAYERS);
        assert_eq!(read, expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_spreadsheet_may_reorder_rows_and_columns_and_rewrite_dates() {
    for [january, march] in [
        ["1/2/2027", "3/4/2027"],
        ["02/01/27", "04/03/27"],
        ["2-Jan-27", ""],
    ] {
        let disk = Disk::exported();
        let text = format!(
            "My scores;;\n\nNAME;date;Table;Score;Notes\n'=Zoë;{march};1 round;31;lucky\nLee, \"Jo\";{january};1 Round;1 200"
        );
        disk.write("text/bogest-scores.csv", text);
        assert_eq!(imported(&disk), played(), "{january}");
    }
}

#[test]
fn a_corrected_score_keeps_its_date_and_a_new_one_is_todays() {
    let disk = Disk::exported();
    disk.edit("BOGSCORE.TXT", "31,'=Zoë\r\n0,", "31, Zoe\r\n50, \"Al Jr\"");
    let expected = table_of([
        entry(1200, b"Lee, \"Jo\"", 901, (2027, 1, 2)),
        entry(50, b"Al Jr", 1, (2030, 6, 7)),
        entry(31, b"Zoe", 902, (2027, 3, 4)),
    ]);
    assert_eq!(imported(&disk).get::<Table>(table(0)), expected);
}

#[test]
fn either_of_bogests_score_files_may_be_edited_but_they_may_not_disagree() {
    let disk = Disk::exported();
    disk.edit("bogest-scores.csv", ",31,", ",32,");
    assert_eq!(imported(&disk).get::<Table>(table(0)).entries[1].score, 32);
    disk.edit("BOGSCORE.TXT", "31,", "33,");
    assert_has(
        &disk.import("new.pdb").unwrap_err(),
        "both here and in bogest-scores.csv",
    );
}

#[test]
fn an_option_that_cannot_be_read_is_skipped_with_a_notice() {
    let disk = Disk::exported();
    disk.edit(
        "BOGSCORE.TXT",
        "1,no,yes,yes,QU,180",
        "4,TRUE,0,whatever,q,100",
    );
    assert_has(
        &disk.import("new.pdb").unwrap(),
        "BOGSCORE.TXT: line 11: \"100\" is skipped",
    );
    let mut expected = Options::default();
    for setting in [
        Setting::FourRounds,
        Setting::AddWords,
        Setting::Beep,
        Setting::Qu,
    ] {
        expected[setting] ^= 1;
    }
    assert_eq!(
        disk.open("new.pdb", BOGEST).get::<Options>(OPTIONS),
        expected
    );
}

#[test]
fn a_name_alone_is_pointed_out_as_it_may_be_a_title() {
    let disk = Disk::new();
    disk.write("text/BOGPLAYR.TXT", "Players\nAl,1,2");
    assert_has(
        &disk.import("new.pdb").unwrap(),
        "line 1: \"Players\" is taken for a player",
    );
}

#[test]
fn only_a_set_that_was_changed_is_replaced() {
    let disk = Disk::exported();
    disk.edit("BOGCUBES.TXT", "AAEEGN", "a ñ e e Qu n");
    let sets: CubeSets = imported(&disk).get(CUBES);
    assert!(sets.0[1].starts_with(b"A\xD1EEQNABBJOO"));
    assert_eq!(
        sets.0.map(|set| set[0] != 0),
        [false, true, false, false, false]
    );
}

#[test]
fn words_are_added_or_struck() {
    assert_eq!(
        words_after("niño\n+Zzz\n-dog\ncat;Struck\nZZZ;added"),
        ["+NI\\xd1O", "+ZZZ", "-CAT", "-DOG"]
    );
}

#[test]
fn a_whole_dictionary_gives_its_differences_from_ours() {
    let edited = dictionary_words().replace("bba\n", "zebra\nit's\nox\n");
    assert_eq!(words_after(&edited), ["+ZEBRA", "-BBA"]);
}

#[test]
fn a_file_saved_under_another_name_is_pointed_out() {
    let disk = Disk::exported();
    fs::rename(
        disk.path("text/BOGPLAYR.TXT"),
        disk.path("text/BOGPLAYR.csv"),
    )
    .unwrap();
    assert_has(&disk.import("new.pdb").unwrap(), "BOGPLAYR.csv is not read");
    assert_eq!(disk.open("new.pdb", BOGEST), played());
}

#[test]
fn a_row_of_totals_is_no_player_and_a_new_name_with_no_ending_is_a_folder() {
    let disk = Disk::new();
    disk.write("text/BOGPLAYR.TXT", "'Total,1,2\nAl,3,4\nTotal:,4,6\n");
    assert_has(&disk.import("backup").unwrap(), "line 3 is skipped");
    assert!(disk.path("backup").is_dir());
    std::fs::remove_dir_all(disk.path("text")).unwrap();
    disk.export("backup").unwrap();
    let players = disk.text("BOGPLAYR.TXT");
    assert_eq!(Vec::from_iter(players.lines()), ["'Total,1,2", "Al,3,4"]);
}
