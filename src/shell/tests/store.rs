//! A store that is damaged, newer or full.

use palm::fake::Step::{Answer, Full, Wait};
use palm::fake::{Call, Fake};

use super::counter::*;
use crate::codec::checksum;
use crate::resources::shell::alert;

/// A device whose saved game has a score of 1, with `change` made to that record.
fn device_with(change: impl FnOnce(&mut Vec<u8>)) -> Fake {
    let device = Fake::default();
    Counter::default().run(&device, &[START, SCORE]);
    let mut file = device.file(STORE).unwrap();
    change(&mut file.records[0]);
    device.install(STORE, file);
    device
}

/// Changes a record's fields or its version, and makes its checksum right.
fn resealed(change: impl FnOnce(&mut Vec<u8>)) -> impl FnOnce(&mut Vec<u8>) {
    |record| {
        record.truncate(record.len() - 2);
        change(record);
        record.extend(checksum(record).to_be_bytes());
    }
}

#[test]
fn a_record_that_cannot_be_read_is_reported_and_kept_unless_the_player_erases_it() {
    let damaged = device_with(|record| record[3] ^= 1);
    let newer = device_with(resealed(|record| record[0] += 1));
    for (device, report) in [(damaged, alert::DAMAGED.0), (newer, alert::NEWER.0)] {
        let before = device.file(STORE);
        let calls = Counter::default().run(&device, &[START, SCORE, SCORE]);
        assert_eq!(calls[0], Call::Alert(report));
        assert_eq!(device.file(STORE), before);

        Counter::default().run(&device, &[Answer(0), START, SCORE, SCORE]);
        assert_eq!(saved_game(&device).1.score, 2);
    }
}

#[test]
fn a_saved_game_of_version_1_goes_on() {
    let device = device_with(resealed(|record| {
        record.truncate(record.len() - 2);
        record[0] = 1;
    }));
    let calls = Counter::default().run(&device, &[SCORE]);
    assert_eq!(texts(&calls), ["1", "2"]);
    assert_eq!(device.file(STORE).unwrap().records[0][0], 2);
}

#[test]
fn a_full_device_is_reported_once_each_time_and_keeps_the_last_save() {
    let device = Fake::default();
    let script = [
        Wait(1),
        START,
        SCORE,
        Full(true),
        SCORE,
        SCORE,
        Full(false),
        SCORE,
        Full(true),
        SCORE,
        SCORE,
    ];
    let calls = Counter::default().run(&device, &script);
    assert_eq!(count(&calls, &Call::Alert(alert::NO_ROOM.0)), 2);
    assert_eq!(saved_game(&device).1.score, 4);
}
