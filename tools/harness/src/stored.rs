//! Reading and changing what a game has stored on a device.

use anyhow::{Context, Result, anyhow, ensure};
use dictionary::Dictionary;
use dictionary::database::suffix_for;
use games::codec::{Codec, Record, Stored};
use games::shell::store::{SAVED_GAME, Slot};
use games::shell::{Profile, Session};
use palm::{TICKS_PER_SECOND, Text};
use palm_emulator::{Device, Error};
use palm_resources::database::Database;
use user_files::player_data::{Owner, Store};

/// The store that a database holds.
pub fn parse(database: &Database) -> Result<Store> {
    let owner =
        Owner::of(database).with_context(|| format!("{:?} is not a store", database.name))?;
    Store::from_database(database, owner)
}

/// A copy of a game's store on a device.
pub fn export(palm: &mut dyn Device, game: &Profile) -> Result<Store> {
    parse(&palm.export(game.manifest.store_name)?)
}

/// The first fields of a record, or the default if the record is vacant.
pub fn start_of<T: Stored + Default>(store: &Store, slot: Slot) -> Result<T> {
    (store.try_get_start(slot)).map_err(|why| anyhow!("the stored {} is {why:?}", slot.noun))
}

/// The same for a record of a game's store on a device.
pub fn read_record<T: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
    slot: Slot,
) -> Result<T> {
    start_of(&export(palm, game)?, slot)
}

/// The session and the rules, with which every saved game starts.
pub fn saved_game<Rules: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
) -> Result<(Session, Rules)> {
    read_record(palm, game, SAVED_GAME)
}

/// The dictionary that a word game's saved game began with, if that is on the device.
pub fn dictionary_in_play<Rules: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
) -> Result<Option<Dictionary<Vec<Vec<u8>>>>> {
    let (_, names): (TimedGame<Rules>, DictionaryNames) = read_record(palm, game, SAVED_GAME)?;
    let name = String::from_utf8_lossy(&names.in_play);
    // A dictionary of release 1.0.0 has no suffix.
    for suffix in [suffix_for(&names.in_play), ""] {
        match palm.export(&format!("{name}{suffix}")) {
            Err(Error::NoDatabase(_)) => {}
            file => return Ok(Dictionary::open(file?.records().to_vec()).ok()),
        }
    }
    Ok(None)
}

/// Puts other rules into the saved game of an app that is not running, to set up a position that
/// play would take long to reach.
pub fn replace_rules<Rules: Stored + Default + Clone>(
    palm: &mut dyn Device,
    game: &Profile,
    rules: &Rules,
) -> Result<()> {
    let mut store = export(palm, game)?;
    let session: Session = start_of(&store, SAVED_GAME)?;
    store.set_start(SAVED_GAME, (session, rules.clone()))?;
    Ok(palm.install(&store.database())?)
}

/// The seconds on the clock of a word game's saved game, rounded up.
pub fn seconds_left<Rules: Stored + Default>(store: &Store) -> Result<u32> {
    let game: TimedGame<Rules> = start_of(store, SAVED_GAME)?;
    Ok(game.ticks_left.div_ceil(TICKS_PER_SECOND).into())
}

/// Zeroes the serial of the game in `slot`.
pub fn clear_serial(store: &mut Store, slot: Slot) -> Result<()> {
    let mut session: Session = start_of(store, slot)?;
    session.serial = 0;
    store.set_start(slot, session)
}

/// Zeroes the serial and the clock of a word game's saved game.
pub fn clear_serial_and_clock<Rules: Stored + Default>(store: &mut Store) -> Result<()> {
    let mut game: TimedGame<Rules> = start_of(store, SAVED_GAME)?;
    game.session.serial = 0;
    game.ticks_left = 0;
    store.set_start(SAVED_GAME, game)
}

/// Whether `record` starts with a `T`. It is an error if that `T` cannot be encoded again, because
/// a game would panic when it next saved.
pub fn decodes_as<T: Stored + Default>(record: &[u8]) -> Result<bool> {
    let mut value = T::default();
    if Codec::decode_start(&mut value, record).is_err() {
        return Ok(false);
    }
    encode(&mut value)?;
    Ok(true)
}

/// The start of a word game's saved game.
#[derive(Default)]
#[expect(missing_docs)]
pub struct TimedGame<Rules> {
    pub session: Session,
    pub rules: Rules,
    pub ticks_left: u16,
}

impl<Rules: Stored> Stored for TimedGame<Rules> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.session.transfer(codec);
        self.rules.transfer(codec);
        codec.word(&mut self.ticks_left);
    }
}

/// What follows a [`TimedGame`].
#[derive(Default)]
struct DictionaryNames {
    chosen: Text,
    in_play: Text,
}

impl Stored for DictionaryNames {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.text(&mut self.chosen);
        codec.text(&mut self.in_play);
    }
}

/// A whole record that holds `value`.
pub fn encode(value: &mut impl Stored) -> Result<Vec<u8>> {
    let mut record = Record::new();
    ensure!(
        Codec::encode(value, &mut record),
        "it is invalid, and cannot be stored"
    );
    Ok(record.to_vec())
}
