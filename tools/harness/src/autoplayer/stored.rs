//! Reading what a game has stored on a device.

use anyhow::{Result, anyhow, bail, ensure};
use dictionary::Dictionary;
use dictionary::database::suffix_for;
use games::codec::{Codec, Record, Stored, checksum};
use games::shell::store::{SAVED_GAME, Slot, is_vacant};
use games::shell::{Profile, Session};
use palm::Text;
use palm_emulator::{Device, Error};
use palm_resources::database::Contents;

/// The first fields of a record in a game's store, or the default if the record is vacant.
pub fn read_record<T: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
    slot: Slot,
) -> Result<T> {
    let store = palm.export(game.manifest.store_name)?;
    let mut value = T::default();
    if let Some(record) = store
        .records()
        .get(usize::from(slot.index))
        .filter(|record| !is_vacant(record))
    {
        Codec::decode_start(&mut value, record)
            .map_err(|why| anyhow!("the stored {} is {why:?}", slot.noun))?;
    }
    Ok(value)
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
    rules: &mut Rules,
) -> Result<()> {
    let mut store = palm.export(game.manifest.store_name)?;
    let Contents::Records(records) = &mut store.contents else {
        bail!("a store holds records")
    };
    let saved = &mut records[usize::from(SAVED_GAME.index)];
    amend(saved, |(_, old): &mut (Session, Rules)| {
        old.clone_from(rules)
    })?;
    Ok(palm.install(&store)?)
}

/// Changes the first fields of a record, and leaves the rest as they are.
pub fn amend<T: Stored + Default>(record: &mut Vec<u8>, change: impl FnOnce(&mut T)) -> Result<()> {
    const CHECKSUM_SIZE: usize = 2;
    let mut start = T::default();
    Codec::decode_start(&mut start, record).map_err(|why| anyhow!("the record is {why:?}"))?;
    // The version stays, since it is that of the rest too.
    let fields = |record: &[u8]| 1..record.len() - CHECKSUM_SIZE;
    let old = fields(&encode(&mut start)?);
    change(&mut start);
    let new = encode(&mut start)?;
    record.truncate(record.len() - CHECKSUM_SIZE);
    record.splice(old, new[fields(&new)].iter().copied());
    record.extend(checksum(record).to_be_bytes());
    Ok(())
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

fn encode(value: &mut impl Stored) -> Result<Vec<u8>> {
    let mut record = Record::new();
    ensure!(Codec::encode(value, &mut record), "that cannot be stored");
    Ok(record.to_vec())
}
