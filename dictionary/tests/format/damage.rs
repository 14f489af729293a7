use std::sync::LazyLock;

use dictionary::{Dictionary, Error};
use proptest::sample::Index;

use super::*;

static LARGE: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| pack(&noise(9_000, 12).collect()));

fn verdict(records: &[Vec<u8>]) -> Result<(), Error> {
    let mut dictionary = Dictionary::open(records)?;
    nb::block!(dictionary.check())
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn unchecked_damage_neither_panics_nor_hangs(list in list(), damage in vec(any::<(bool, Index, u8)>(), 1..200), cut: Option<Index>) {
        let mut records = pack(&list);
        for (record, place, byte) in damage {
            // Past the tiles, so that the dictionary still opens.
            *place.get_mut(&mut records[usize::from(record)][148..]) = byte;
        }
        if let Some(cut) = cut {
            let length = cut.index(records[1].len());
            records[1].truncate(length);
        }
        let dictionary = Dictionary::open(records).unwrap();
        for word in list.keys() {
            prop_assert_eq!(dictionary.contains(word), dictionary.word_lengths(word) >> word.len() == 1);
        }
        for word in dictionary.words().take(1000) {
            prop_assert!(dictionary.contains(&word.letters));
        }
    }

    #[test]
    fn a_change_in_any_record_is_found(record: Index, place: Index, other: Index, change in 1..=255u8, kind in 0..4) {
        let mut records = LARGE.clone();
        let record = record.get_mut(&mut records);
        let (place, other) = (place.index(record.len()), other.index(record.len()));
        match kind {
            0 => record[place] ^= change,
            1 => record.swap(place, other),
            2 => record.truncate(place),
            _ => record.extend(vec![0; change.into()]),
        }
        prop_assert_eq!(verdict(&records).is_ok(), records == *LARGE);
    }
}

#[test]
fn a_flipped_bit_in_any_byte_is_found() {
    let mut records = english::dictionary("cat CATS dog dogs").records().clone();
    assert_eq!(verdict(&records), Ok(()));
    for record in 0..records.len() {
        for place in 0..records[record].len() {
            let bit = 1 << (place % 8);
            records[record][place] ^= bit;
            assert!(verdict(&records).is_err(), "record {record}, byte {place}");
            records[record][place] ^= bit;
        }
    }
}

#[test]
fn records_swapped_lost_or_added_are_found() {
    assert_eq!((LARGE[1].len(), verdict(&LARGE)), (LARGE[2].len(), Ok(())));
    let changes: [fn(&mut Vec<Vec<u8>>); 6] = [
        |records| records.swap(1, 2),
        |records| records.swap(0, 1),
        |records| records[1] = records[2].clone(),
        |records| records.truncate(2),
        |records| records.push(Vec::new()),
        Vec::clear,
    ];
    for change in changes {
        let mut records = LARGE.clone();
        change(&mut records);
        assert_eq!(verdict(&records), Err(Error::Damaged));
    }
}

#[test]
fn a_later_version_is_not_called_damaged() {
    assert_eq!(verdict(&[b"RsWD\0\x03".to_vec()]), Err(Error::Newer));
    assert_eq!(verdict(&[b"RsWX\0\x03".to_vec()]), Err(Error::Damaged));
}

#[test]
fn version_1_is_read_and_version_0_is_not() {
    let mut records = english::dictionary("cat CATS").records().clone();
    assert_eq!(records[0][4..6], [0, 2]);
    records[0][5] = 1;
    assert_eq!(verdict(&records), Ok(()));
    records[0][5] = 0;
    assert_eq!(verdict(&records), Err(Error::Damaged));
}

#[test]
fn the_check_takes_many_slices_and_then_keeps_its_answer() {
    let mut dictionary = Dictionary::open(&LARGE[..]).unwrap();
    let slices = (0..)
        .take_while(|_| dictionary.check() == Err(nb::Error::WouldBlock))
        .count();
    assert!(slices >= LARGE.concat().len() / 24_576, "{slices} slices");
    assert_eq!(dictionary.check(), Ok(()));
}
