//! Which files are read and written, and that nothing in them is lost.

use std::fs;

use games::bogest::PLAYERS;
use games::bogest::players::Players;
use games::shell::Session;
use games::shell::store::{SAVED_GAME, table};
use palm_resources::database::{Contents, Database};
use user_files::player_data::{Owner, Store};

use crate::{BOGEST, Disk, WORDTRIS, assert_has, played, session};

/// A record of version 2, with no fields and a valid checksum.
const NEWER: &[u8] = &[2, 0x2D, 0x2F];

fn with_first_table(record: &[u8]) -> Vec<u8> {
    let mut database = played().database();
    let mut records = database.records().to_vec();
    records[usize::from(table(0).index)] = record.into();
    database.contents = Contents::Records(records);
    database.to_bytes().unwrap()
}

#[test]
fn importing_onto_a_later_backup_keeps_its_saved_game() {
    let disk = Disk::exported();
    let mut later = played();
    later.set(SAVED_GAME, session(2000)).unwrap();
    disk.save("backup/a.pdb", &later);
    disk.edit("BOGPLAYR.TXT", "31,7", "31,8");
    assert_eq!(disk.import("backup/a.pdb").unwrap(), "");
    let store = disk.open("backup/a.pdb", BOGEST);
    assert_eq!(store.get::<Session>(SAVED_GAME).number, 2000);
    assert_eq!(store.get::<Players>(PLAYERS).0[1].best, [31, 8]);
}

#[test]
fn an_unreadable_record_is_reported_and_kept_and_blanks_nothing() {
    for (record, why) in [
        (&b"\x01junk"[..], "is damaged"),
        (NEWER, "is from a newer version"),
    ] {
        let disk = Disk::new();
        disk.write("bad.pdb", with_first_table(record));
        assert_has(
            &disk.export("bad.pdb").unwrap(),
            &format!("bad.pdb: the 1 Round score table {why}"),
        );
        assert_has(&disk.import("new.pdb").unwrap(), why);
        assert_eq!(disk.open("new.pdb", BOGEST), disk.open("bad.pdb", BOGEST));

        disk.save("good.pdb", &played());
        disk.import("good.pdb").unwrap();
        assert_eq!(disk.open("good.pdb", BOGEST), played());
    }
}

#[test]
fn text_replaces_a_damaged_record_but_not_a_newer_one() {
    let disk = Disk::exported();
    disk.write("a.pdb", with_first_table(b"\x01junk"));
    assert_has(
        &disk.import("a.pdb").unwrap(),
        "replaces the damaged score table",
    );
    assert_eq!(disk.open("a.pdb", BOGEST), played());
    disk.write("a.pdb", with_first_table(NEWER));
    disk.edit("BOGSCORE.TXT", "31,", "32,");
    assert_has(&disk.import("a.pdb").unwrap_err(), "a newer version");
}

#[test]
fn each_database_finds_its_file() {
    let disk = Disk::new();
    disk.save("backup/a.PDB", &played());
    disk.save("backup/b.PDB", &Store::new(WORDTRIS));
    disk.save("backup/c.PDB", &Store::new(Owner::Words));
    disk.write("backup/MemoDB.PDB", "not ours");
    disk.export("backup").unwrap();
    disk.write("text/BOG_DICT.TXT", "zzz");

    disk.import("backup/my-wordtris.pdb").unwrap();
    disk.open("backup/my-wordtris.pdb", WORDTRIS);
    assert_eq!(disk.open("backup/my-wordtris-bogest.pdb", BOGEST), played());
    assert_eq!(
        disk.open("backup/c.PDB", Owner::Words),
        Store::new(Owner::Words)
    );
    assert_has(
        &disk.export("backup").unwrap_err(),
        "two files for the same data",
    );

    let words = disk.open("backup/my-wordtris-added-words.pdb", Owner::Words);
    for name in ["", "-bogest", "-added-words"] {
        fs::remove_file(disk.path(&format!("backup/my-wordtris{name}.pdb"))).unwrap();
    }
    disk.import("backup/a.PDB").unwrap();
    assert_eq!(disk.open("backup/c.PDB", Owner::Words), words);
}

#[test]
fn other_files_are_neither_read_nor_replaced() {
    let disk = Disk::exported();
    let memos = Database::with_records("MemoDB", *b"DATA", *b"memo", vec![b"milk".into()]);
    disk.write("memos.pdb", memos.to_bytes().unwrap());
    assert_has(&disk.export("memos.pdb").unwrap_err(), "no game's data in");
    assert_has(
        &disk.import("memos.pdb").unwrap_err(),
        "memos.pdb is not a game's data",
    );
    disk.write("cut.pdb", &played().database().to_bytes().unwrap()[..100]);
    assert_has(
        &disk.export("cut.pdb").unwrap_err(),
        "cut.pdb: not a Palm database, or a damaged one",
    );
}
