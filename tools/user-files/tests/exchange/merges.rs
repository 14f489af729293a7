//! An import applies what was edited since the export, and keeps what was played since.

use std::fs;

use games::bogest::cubes::CubeSets;
use games::bogest::options::{Options, Setting};
use games::bogest::players::Players;
use games::bogest::{CUBES, OPTIONS, PLAYERS};
use games::shell::Session;
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{SAVED_GAME, STATISTICS, table};
use games::words::WordSet;
use games::words::edits::{Mark, SLOT};
use palm::Text;
use user_files::player_data::{Owner, Side, Store};

use crate::{BOGEST, Disk, assert_has, played};

const BACKUP: &str = "backup/a.pdb";

/// Imports onto the backup. Doing so again, even after the files have been saved anew, changes no text.
fn merge(disk: &Disk) -> Store {
    assert_eq!(disk.import(BACKUP).unwrap(), "");
    let once = disk.open(BACKUP, BOGEST);
    disk.import(BACKUP).unwrap();
    assert_eq!(disk.open(BACKUP, BOGEST), once);
    for file in fs::read_dir(disk.path("text")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().unwrap() != "kept" {
            disk.write(&path, fs::read_to_string(&path).unwrap() + "\n");
        }
    }
    disk.import(BACKUP).unwrap();
    let without_receipts = |store: &Store| Vec::from_iter(store.records().iter().take(15).cloned());
    assert_eq!(
        without_receipts(&disk.open(BACKUP, BOGEST)),
        without_receipts(&once)
    );
    once
}

#[test]
fn an_unedited_export_changes_nothing() {
    let disk = Disk::exported();
    disk.score(BACKUP, 116);
    let later = disk.open(BACKUP, BOGEST);
    assert_eq!(merge(&disk), later);
}

#[test]
fn a_later_score_stays_beside_a_corrected_a_deleted_or_an_added_row() {
    let csv = "bogest-scores.csv";
    let txt = "BOGSCORE.TXT";
    for (file, old, new, expected) in [
        (csv, "'=Zoë", "Zoe", "1200 Lee, 116 New, 31 Zoe"),
        (txt, "'=Zoë", "Zoe", "1200 Lee, 116 New, 31 Zoe"),
        (csv, ",31,", ",310,", "1200 Lee, 310 =Zo, 116 New"),
        (csv, "1 Round,31,'=Zoë,2027-03-04", "", "1200 Lee, 116 New"),
        (txt, "31,'=Zoë", "0,", "1200 Lee, 116 New"),
        (
            csv,
            "Date",
            "Date\n1 Round,50,Ann",
            "1200 Lee, 116 New, 50 Ann, 31 =Zo",
        ),
        (txt, "\n0,", "\n50,Ann", "1200 Lee, 116 New, 50 Ann, 31 =Zo"),
    ] {
        let disk = Disk::exported();
        disk.score(BACKUP, 116);
        disk.edit(file, old, new);
        let merged = merge(&disk);
        assert_eq!(disk.scores(BACKUP), expected, "{file}: {new}");
        assert_eq!(merged.get::<Session>(SAVED_GAME).number, 116);
        assert_eq!(merged.get::<Statistics>(STATISTICS).played, 1);
    }
}

#[test]
fn a_full_table_keeps_its_best_scores() {
    let disk = Disk::exported();
    (100..104).for_each(|score| disk.score(BACKUP, score));
    disk.edit("BOGSCORE.TXT", "'=Zoë\r\n0,", "Zoe\r\n50,Ann");
    assert_has(&disk.import(BACKUP).unwrap(), "leaves out 50 by \"Ann\"");
    assert_eq!(
        disk.scores(BACKUP),
        "1200 Lee, 103 New, 102 New, 101 New, 100 New"
    );
}

#[test]
fn a_renamed_player_keeps_a_later_best() {
    let disk = Disk::exported();
    disk.play(BACKUP, PLAYERS, |players: &mut Players| {
        players.0[1].best[0] = 116;
        players.enrol(b"Later").unwrap().best = [5, 0];
    });
    disk.write("text/BOGPLAYR.TXT", "Zoe,31,7\nAnn,1,2");
    let mut expected = Players::default();
    for (name, best) in [("Zoe", [116, 7]), ("Later", [5, 0]), ("Ann", [1, 2])] {
        expected.enrol(name.as_bytes()).unwrap().best = best;
    }
    assert_eq!(merge(&disk).get::<Players>(PLAYERS), expected);
}

#[test]
fn statistics_and_days_are_merged_one_by_one() {
    let day = |number, best| Day { number, best };
    let disk = Disk::exported();
    disk.play(BACKUP, STATISTICS, |statistics: &mut Statistics| {
        statistics.days.extend([day(270_102, 20), day(270_101, 10)]);
    });
    disk.export("backup").unwrap();
    disk.play(BACKUP, STATISTICS, |statistics: &mut Statistics| {
        statistics.played = 9;
        statistics.last.serial = 77;
        statistics.days.insert(0, day(270_103, 30)).unwrap();
    });
    let mut expected: Statistics = disk.open(BACKUP, BOGEST).get(STATISTICS);
    disk.edit("bogest-statistics.csv", "0,0,0,0,", "0,0,44,0,");
    disk.write(
        "text/bogest-daily.csv",
        "Date,Best score\n2027-01-02,21\n2026-12-31,5",
    );
    expected.best = 44;
    expected.days = [day(270_103, 30), day(270_102, 21), day(261_231, 5)]
        .into_iter()
        .collect();
    assert_eq!(merge(&disk).get::<Statistics>(STATISTICS), expected);
}

#[test]
fn options_and_cubes_are_merged_one_by_one() {
    let disk = Disk::exported();
    disk.play(BACKUP, OPTIONS, |options: &mut Options| {
        options[Setting::Beep] = 0
    });
    disk.play(BACKUP, CUBES, |sets: &mut CubeSets| {
        sets.0[0] = sets.get(0, &[]);
        sets.0[0][..6].fill(b'X');
    });
    disk.edit("BOGSCORE.TXT", "QU,180", "QU,60");
    disk.edit("BOGCUBES.TXT", "ABILTY", "ZZZZZZ");
    let merged = merge(&disk);
    let options: Options = merged.get(OPTIONS);
    assert_eq!(
        (options[Setting::Beep], options.seconds(Setting::Seconds)),
        (0, 60)
    );
    let sets: CubeSets = merged.get(CUBES);
    assert!(sets.0[0].starts_with(b"XXXXXXZZZZZZ"));
    assert_eq!(sets.0[1..], CubeSets::default().0[1..]);
}

#[test]
fn words_are_merged_one_by_one() {
    let disk = Disk::exported();
    let mark = |word: &[u8], mark| {
        disk.play("backup/words.pdb", SLOT, |edits: &mut WordSet| {
            edits.mark(word, mark).unwrap()
        });
    };
    disk.save("backup/words.pdb", &Store::new(Owner::Words));
    mark(b"GONE", Mark::Added);
    mark(b"TURNED", Mark::Added);
    disk.export("backup").unwrap();
    mark(b"LATER", Mark::Added);
    mark(b"TURNED", Mark::Struck);
    disk.edit("BOG_DICT.TXT", "GONE", "typed");
    merge(&disk);
    let edits: WordSet = disk.open("backup/words.pdb", Owner::Words).get(SLOT);
    assert_eq!(
        Vec::from_iter(edits.words()),
        [&b"+LATER"[..], b"+TYPED", b"-TURNED"]
    );

    mark(b"BOTH", Mark::Struck);
    disk.edit("BOG_DICT.TXT", "typed", "both");
    assert_has(
        &disk.import(BACKUP).unwrap_err(),
        "the word \"BOTH\": the text has it added, and the backup has it struck",
    );
}

#[test]
fn every_conflict_is_named_and_either_side_can_win() {
    for (side, scores, best) in [
        (Side::Text, "1200 Lee, 116 New, 31 Zoe", 40),
        (Side::Backup, "116 New, 31 Zed", 116),
    ] {
        let disk = Disk::exported();
        disk.play(BACKUP, table(0), |scores: &mut Table| {
            scores.entries.remove(0);
            scores.entries[0].name = Text::of(b"Zed");
        });
        disk.score(BACKUP, 116);
        disk.play(BACKUP, PLAYERS, |players: &mut Players| {
            players.0[1].best[0] = 116
        });
        disk.edit("BOGSCORE.TXT", "'=Zoë", "Zoe");
        disk.edit("BOGSCORE.TXT", "Jo", "Joe");
        disk.edit("BOGPLAYR.TXT", "31,7", "40,8");

        let error = disk.import(BACKUP).unwrap_err();
        for part in [
            "the 1 Round score 31 by \"=Zoë\": the text has \"Zoe\", and the backup has \"Zed\"",
            "and the backup has nothing",
            "the player \"=Zoë\": the text has 40 in 1 round, and the backup has 116 in 1 round",
            "--prefer text",
        ] {
            assert_has(&error, part);
        }
        disk.import_preferring(BACKUP, Some(side)).unwrap();
        assert_eq!(disk.scores(BACKUP), scores);
        let players: Players = disk.open(BACKUP, BOGEST).get(PLAYERS);
        assert_eq!(players.0[1].best, [best, 8]);
    }
}

#[test]
fn files_with_no_export_behind_them_only_add() {
    let disk = Disk::new();
    disk.save(BACKUP, &played());
    disk.write(
        "text/BOGSCORE.TXT",
        format!("31,'=Zoë\n50,Ann\n{}", "0\n".repeat(8)),
    );
    disk.write("text/BOGPLAYR.TXT", "Ann,50,0");
    assert_eq!(merge(&disk).get::<Players>(PLAYERS).0.len(), 3);
    assert_eq!(disk.scores(BACKUP), "1200 Lee, 50 Ann, 31 =Zo");
    assert_has(
        &disk.import("new.pdb").unwrap(),
        "has only what the text files say",
    );

    disk.write(
        "text/bogest-scores.csv",
        "Table,Score,Name,Date\n1 Round,50,Anne",
    );
    assert_has(
        &disk.import(BACKUP).unwrap_err(),
        "are not those of bogest-scores.csv",
    );
}

#[test]
fn a_backup_from_before_the_export_is_refused() {
    let disk = Disk::exported();
    disk.score(BACKUP, 100);
    disk.save("old.pdb", &disk.open(BACKUP, BOGEST));
    disk.score(BACKUP, 116);
    disk.export("backup").unwrap();
    assert_has(
        &disk.import("old.pdb").unwrap_err(),
        "looks older than the export",
    );
    disk.save("blank.pdb", &played());
    assert_has(&disk.import("blank.pdb").unwrap(), "gets only your edits");
}
