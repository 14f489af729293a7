//! Whatever the games can store comes back.

use std::fs;

use games::bogest::cubes::CubeSets;
use games::bogest::options::{Options, Setting};
use games::bogest::players::Players;
use games::bogest::{CUBES, OPTIONS, PLAYERS};
use games::shell::daily_number;
use games::shell::scores::Table;
use games::shell::statistics::{Day, Statistics};
use games::shell::store::{SAVED_GAME, STATISTICS, Slot, table};
use games::words::WordSet;
use games::words::edits::{Mark, SLOT};
use palm::Date;
use palm::Text;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use user_files::player_data::{Game, Owner, Store};

use crate::{Disk, entry, session};

const UNKNOWN: Slot = Slot {
    index: 11,
    noun: "record of some later feature",
};

fn name() -> impl Strategy<Value = Vec<u8>> {
    vec(
        prop_oneof![select(&b",;\t|\"'=+-@ \n1a"[..]), 1..=u8::MAX],
        0..=12,
    )
}

fn letters(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<u8>> {
    vec(select(&b"AEQUZ\xD1"[..]), count)
}

fn date() -> impl Strategy<Value = (u16, u8, u8)> {
    (1941..=2040u16, 1..=12u8, 1..=28u8)
}

prop_compose! {
    fn game_store(game: Game)(
        scores in vec((0..game.0.tables.len() as u8, 1..6u32, 0..30u32, name(), date()), 0..25),
        (played, total, best, worth, last_serial) in any::<(u32, u32, u32, u16, u32)>(),
        word in letters(0..=if game.0.dictionary.is_some() { 17 } else { 0 }),
        days in btree_map(date(), any::<u32>(), 0..=6),
    ) -> Store {
        let mut store = Store::new(Owner::Game(game));
        for (serial, (index, score, shift, name, date)) in (500..).zip(scores) {
            let mut scores: Table = store.get(table(index));
            scores.offer(entry(score << shift, &name, serial, date), game.0.table_length);
            store.set(table(index), scores).unwrap();
        }
        let mut statistics = Statistics { played, total, best, ..Statistics::default() };
        statistics.last.serial = last_serial;
        statistics.feat.word = Text::of(&word);
        statistics.feat.worth = worth;
        for ((year, month, day), best) in days {
            statistics.days.push(Day { number: daily_number(Date { year, month, day }), best }).unwrap();
        }
        store.set(STATISTICS, statistics).unwrap();
        store.set(SAVED_GAME, session(played)).unwrap();
        store.set(UNKNOWN, session(total)).unwrap();
        store
    }
}

prop_compose! {
    fn bogest_store()(
        mut store in game_store(Game::BOGEST),
        people in vec((name(), any::<[u16; 2]>()), 0..=51),
        own_sets in btree_map(0..5usize, letters(96..=96), 0..3),
        (level, seconds, switches) in (0..Options::LEVELS, 0..10u8, any::<[bool; 4]>()),
    ) -> Store {
        let (mut players, mut sets, mut options) = <(Players, CubeSets, Options)>::default();
        for (name, best) in people.iter().filter(|(name, _)| !name.is_empty()) {
            players.enrol(name).unwrap().best = *best;
        }
        own_sets.iter().for_each(|(&set, faces)| sets.0[set].copy_from_slice(faces));
        options.set_level(level);
        options[Setting::Seconds] = seconds;
        for (setting, on) in [Setting::FourRounds, Setting::Qu, Setting::Beep, Setting::Ijkl].into_iter().zip(switches) {
            options[setting] = on.into();
        }
        store.set(PLAYERS, players).unwrap();
        store.set(CUBES, sets).unwrap();
        store.set(OPTIONS, options).unwrap();
        store
    }
}

prop_compose! {
    fn word_store()(words in vec((letters(3..=17), select(&[Mark::Added, Mark::Struck][..])), 0..60)) -> Store {
        let mut store = Store::new(Owner::Words);
        let mut edits = WordSet::default();
        words.iter().for_each(|(word, mark)| edits.mark(word, *mark).unwrap());
        store.set(SLOT, edits).unwrap();
        store
    }
}

fn any_store(owner: Owner) -> BoxedStrategy<Store> {
    match owner {
        Owner::Game(Game::BOGEST) => bogest_store().boxed(),
        Owner::Game(game) => game_store(game).boxed(),
        Owner::Words => word_store().boxed(),
    }
}

/// The text files in a folder, by name.
fn texts(disk: &Disk) -> Vec<(String, String)> {
    let names = fs::read_dir(disk.path("text"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut texts: Vec<_> = (names.filter(|name| !name.ends_with(".kept")))
        .map(|name| (name.clone(), disk.text(&name)))
        .collect();
    texts.sort();
    texts
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_gives_back_every_byte(
        stores in Vec::from_iter(Owner::all().map(any_store)),
    ) {
        let disk = Disk::new();
        let file = |folder, store: &Store| format!("{folder}/{}.pdb", store.owner().database_name());
        stores.iter().for_each(|store| disk.save(&file("backup", store), store));
        assert_eq!(disk.export("backup").unwrap(), "");
        assert_eq!(disk.import("new/").unwrap(), "");
        for store in &stores {
            assert_eq!(&disk.open(&file("new", store), store.owner()), store);
        }

        // The text files must hold their data without help from the snapshots.
        let exported = texts(&disk);
        let bare = Disk::new();
        exported.iter().for_each(|(name, text)| bare.write(format!("text/{name}"), text));
        bare.import("new/").unwrap();
        fs::remove_dir_all(bare.path("text")).unwrap();
        bare.export("new").unwrap();
        assert_eq!(texts(&bare), exported);
    }
}
