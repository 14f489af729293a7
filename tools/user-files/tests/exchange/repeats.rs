//! Exporting and importing again and again, to the same folder and the same file.

use std::fs;

use games::shell::Session;
use games::shell::statistics::Statistics;
use games::shell::store::{SAVED_GAME, STATISTICS};

use crate::{BOGEST, Disk, assert_has};

const BACKUP: &str = "backup/a.pdb";
const OUTPUT: &str = "out.pdb";

fn install(disk: &Disk) {
    disk.save(BACKUP, &disk.open(OUTPUT, BOGEST));
}

fn game_number(disk: &Disk) -> u32 {
    disk.open(OUTPUT, BOGEST).get::<Session>(SAVED_GAME).number
}

#[test]
fn each_round_has_the_newest_game_and_every_edit_whether_or_not_the_last_was_installed() {
    for is_installed in [true, false] {
        let disk = Disk::exported();
        for (score, old, new) in [
            (100, "'=Zoë", "Zoe"),
            (101, "New", "Ann"),
            (102, "Zoe", "Zed"),
        ] {
            disk.score(BACKUP, score);
            disk.export("backup").unwrap();
            disk.edit("BOGSCORE.TXT", old, new);
            assert_eq!(disk.import(OUTPUT).unwrap(), "");
            assert_eq!(game_number(&disk), score);
            if is_installed {
                install(&disk);
            }
        }
        assert_eq!(
            disk.scores(OUTPUT),
            "1200 Lee, 102 New, 101 Ann, 100 New, 31 Zed"
        );
    }
}

#[test]
fn an_edit_is_applied_once_though_play_then_changes_the_same_thing() {
    let disk = Disk::exported();
    disk.edit("bogest-statistics.csv", "\n0,", "\n10,");
    disk.import(OUTPUT).unwrap();
    install(&disk);
    disk.score(BACKUP, 116);
    disk.import(BACKUP).unwrap();
    assert!(!disk.export("backup").unwrap().contains("keeps your edits"));
    disk.import(OUTPUT).unwrap();
    let statistics: Statistics = disk.open(OUTPUT, BOGEST).get(STATISTICS);
    assert_eq!(statistics.played, 11);
}

#[test]
fn an_edit_can_be_changed_or_undone_before_it_is_installed() {
    let disk = Disk::exported();
    for (old, new) in [("'=Zoë", "Zoe"), ("Zoe", "Zed"), ("Zed", "'=Zoë")] {
        disk.edit("BOGSCORE.TXT", old, new);
        disk.import(OUTPUT).unwrap();
    }
    assert_eq!(disk.open(OUTPUT, BOGEST), disk.open(BACKUP, BOGEST));
}

#[test]
fn another_folders_import_is_replaced_only_if_it_has_nothing_that_this_one_lacks() {
    let disk = Disk::exported();
    let import_elsewhere = || {
        fs::rename(disk.path("text"), disk.path("other")).unwrap();
        let outcome = user_files::player_data::import(
            &disk.path("other"),
            &disk.path(OUTPUT),
            &crate::settings(None),
        );
        fs::rename(disk.path("other"), disk.path("text")).unwrap();
        disk.finish(outcome)
    };
    let move_on = |number| {
        disk.play(BACKUP, SAVED_GAME, |saved: &mut Session| {
            saved.number = number
        });
        fs::remove_dir_all(disk.path("text")).unwrap();
        disk.export("backup").unwrap();
    };
    disk.edit("BOGSCORE.TXT", "'=Zoë", "Zoe");
    import_elsewhere().unwrap();
    move_on(5);
    assert_has(
        &disk.import(OUTPUT).unwrap_err(),
        "was imported from another folder",
    );
    install(&disk);
    move_on(6);
    disk.import(OUTPUT).unwrap();
    assert_eq!(game_number(&disk), 6);

    let older = disk.open(BACKUP, BOGEST);
    disk.score(BACKUP, 116);
    disk.export("backup").unwrap();
    import_elsewhere().unwrap();
    disk.save(BACKUP, &older);
    disk.export("backup").unwrap();
    disk.import(OUTPUT).unwrap();
    assert_eq!(disk.scores(OUTPUT), "1200 Lee, 116 New, 31 Zoe");
}

#[test]
fn an_export_carries_edits_over_and_copies_the_file_unless_it_is_forced() {
    let disk = Disk::exported();
    disk.write("text/BOGPLAYR.TXT", "Al;1;2");
    assert_has(
        &disk.export("backup").unwrap(),
        "BOGPLAYR.TXT keeps your edits",
    );
    assert_eq!(disk.text("BOGPLAYR.TXT"), "Al,1,2\r\n");
    assert_eq!(disk.text("BOGPLAYR.TXT.bak"), "Al;1;2");

    disk.write("text/BOGPLAYR.TXT", "Al,one");
    assert_has(
        &disk.export("backup").unwrap_err(),
        "cannot be carried over",
    );
    fs::remove_file(disk.path("text/bogest.kept")).unwrap();
    assert_has(
        &disk.export("backup").unwrap_err(),
        "is not as an export left it",
    );
    let forced = user_files::player_data::export(&[disk.path("backup")], &disk.path("text"), None);
    disk.finish(forced).unwrap();
    assert_has(&disk.text("BOGPLAYR.TXT"), "Zoë");
}
