//! Each record of a store, with its checksum corrected, read as every stored type and then played.

#![no_main]

use std::sync::LazyLock;

use dictionary::{Dictionary, english};
use games::bogest::{cubes::CubeSets, options::Options, players::Players};
use games::codec::{Codec, Record, Stored};
use games::shell::{Session, scores::Table, statistics::Statistics};
use games::words::{WordSet, edits::Mark};
use games::wordtris::rules::Move;
use games::{behexed, bogest, wordtris};
use palm_resources::database::Database;
use user_files::player_data::{Owner, Store, envelope};

static WORDS: LazyLock<Dictionary<Vec<Vec<u8>>>> =
    LazyLock::new(|| english::dictionary("cat cats dog tea eat ate rate"));

/// A game panics rather than save what it could not read back.
fn read_and_use<T: Stored + Default>(record: &[u8], change: impl FnOnce(&mut T)) {
    let mut value = T::default();
    if Codec::decode_start(&mut value, record).is_ok() {
        change(&mut value);
        assert!(Codec::encode(&mut value, &mut Record::new()));
    }
}

fn play_wordtris((_, rules): &mut (Session, wordtris::rules::Rules)) {
    for column in 0..wordtris::rules::SIZE {
        for chosen in [
            Move::Accept,
            Move::Claim,
            Move::Decline,
            Move::Undo,
            Move::Place(column),
            Move::Lift(column),
            Move::Skip,
        ] {
            rules.play(chosen, &*WORDS);
        }
    }
    rules.log.best(&rules.tiles);
}

fn play_bogest((_, rules): &mut (Session, bogest::rules::Rules)) {
    (0..3).for_each(|square| _ = rules.pick(square));
    rules.write(&WORDS, b'A');
    rules.finish(true);
    rules.settle(&WORDS, Default::default(), &mut |_, _| {});
    rules.next_round();
}

fn play_behexed((_, game): &mut (Session, behexed::rules::Rules)) {
    (0..3).for_each(|_| game.advance(true));
    if let Some(swap) = game.hint() {
        game.swap(swap.from, swap.to);
        game.advance(true);
    }
}

fn open_store(file: &[u8]) -> Option<Store> {
    let database = Database::parse(file).ok()?;
    Store::from_database(&database, Owner::of(&database)?).ok()
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(store) = open_store(file) else {
        return;
    };
    for record in store.records() {
        // A store has no empty record.
        let record = &envelope::seal(record[0], envelope::fields(record));
        read_and_use(record, play_wordtris);
        read_and_use(record, play_bogest);
        read_and_use(record, play_behexed);
        read_and_use(record, |table: &mut Table| {
            _ = table.offer(Default::default(), 5)
        });
        read_and_use(record, |statistics: &mut Statistics| _ = statistics.mean());
        read_and_use(record, |players: &mut Players| _ = players.enrol(b"Ada"));
        read_and_use(record, |options: &mut Options| _ = options.level());
        read_and_use(record, |sets: &mut CubeSets| {
            _ = sets.get(0, &english::TILES)
        });
        read_and_use(record, |words: &mut WordSet| {
            _ = words.mark(b"CAT", Mark::Added)
        });
    }
});
