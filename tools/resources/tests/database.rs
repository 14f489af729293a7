//! The file format, written and read back.

use palm_resources::database::{Database, Error, MAX_ITEM_SIZE, Resource};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn notes(name: &str, records: Vec<Vec<u8>>) -> Database {
    Database::with_records(name, *b"DATA", *b"Demo", records)
}

fn resource(id: u16, data: &[u8]) -> Resource {
    Resource {
        kind: *b"tSTR",
        id,
        data: data.to_vec(),
    }
}

#[test]
fn records_are_laid_out_as_palm_os_expects() -> Result<(), Error> {
    let file = notes("Notes", vec![b"abc".to_vec(), b"d".to_vec()]).to_bytes()?;
    assert_eq!(&file[..6], b"Notes\0");
    assert_eq!(file[32..36], [0, 8, 0, 1], "backed up, version 1");
    assert_eq!(&file[60..68], b"DATADemo");
    assert_eq!(file[76..78], [0, 2]);
    assert_eq!(file[78..86], [0, 0, 0, 96, 0, 0, 0, 1]);
    assert_eq!(file[86..94], [0, 0, 0, 99, 0, 0, 0, 2]);
    assert_eq!(&file[94..], b"\0\0abcd");
    Ok(())
}

#[test]
fn resources_are_laid_out_as_palm_os_expects() -> Result<(), Error> {
    let file = Database::application("App", *b"Demo", vec![resource(258, b"x")]).to_bytes()?;
    assert_eq!(file[32..34], [0, 9]);
    assert_eq!(&file[60..68], b"applDemo");
    assert_eq!(&file[76..], b"\0\x01tSTR\x01\x02\0\0\0\x5A\0\0x");
    Ok(())
}

#[test]
fn what_a_device_would_refuse_is_not_written() {
    for name in ["", "Café", "two\nlines", &"x".repeat(32)] {
        assert_eq!(
            notes(name, vec![]).to_bytes(),
            Err(Error::Name(name.into()))
        );
    }
    for size in [0, MAX_ITEM_SIZE + 1] {
        let item = "record 1".into();
        assert_eq!(
            notes("Notes", vec![vec![0; MAX_ITEM_SIZE], vec![0; size]]).to_bytes(),
            Err(Error::ItemSize { item, size })
        );
    }
    assert_eq!(
        notes("Notes", vec![vec![0]; 65_536]).to_bytes(),
        Err(Error::TooManyItems(65_536))
    );
    let twice = vec![resource(1, b"a"), resource(1, b"b")];
    assert_eq!(
        Database::application("App", *b"Demo", twice).to_bytes(),
        Err(Error::Duplicate("resource tSTR 1".into()))
    );
}

#[test]
fn a_file_cut_before_its_last_item_is_refused() -> Result<(), Error> {
    let file = notes("Notes", vec![b"abc".to_vec(), b"d".to_vec()]).to_bytes()?;
    for length in 0..file.len() - 1 {
        let outcome = Database::parse(&file[..length]);
        assert!(matches!(outcome, Err(Error::Malformed(_))), "{length}");
    }
    Ok(())
}

fn databases() -> impl Strategy<Value = Database> {
    let item = || vec(any::<u8>(), 1..40);
    let name = || vec(b' '..=b'~', 1..=31).prop_map(|name| String::from_utf8(name).unwrap());
    let of_records = (name(), vec(item(), 0..8)).prop_map(|(name, records)| notes(&name, records));
    let of_resources = (name(), btree_map(any::<u16>(), item(), 0..8)).prop_map(|(name, items)| {
        let resources = items.iter().map(|(&id, data)| resource(id, data));
        Database::application(&name, *b"Demo", resources.collect())
    });
    prop_oneof![of_records, of_resources]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(database in databases()) {
        prop_assert_eq!(Database::parse(&database.to_bytes()?)?, database);
    }

    #[test]
    fn damage_never_yields_more_than_the_file_holds(
        database in databases(),
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut file = database.to_bytes()?;
        for (place, byte) in damage {
            *place.get_mut(&mut file) = byte;
        }
        if let Ok(read) = Database::parse(&file) {
            let resources = read.resources().iter().map(|resource| &resource.data);
            let held: usize = read.records().iter().chain(resources).map(Vec::len).sum();
            prop_assert!(held < file.len());
        }
    }
}
