//! Reading what a game has stored on a device.

use anyhow::{Result, anyhow, bail, ensure};
use games::codec::{Codec, Record, Stored, checksum};
use games::shell::store::{SAVED_GAME, Slot, is_vacant};
use games::shell::{Profile, Session};
use palm_database::Contents;
use palm_emulator::Device;

/// The first fields of a record in a game's store, or the default if the record is vacant.
pub fn read_record<T: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
    slot: Slot,
) -> Result<T> {
    let store = palm.export(game.store_name)?;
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

/// Puts other rules into the saved game of an app that is not running, to set up a position that
/// play would take long to reach.
pub fn replace_rules<Rules: Stored + Default>(
    palm: &mut dyn Device,
    game: &Profile,
    rules: &mut Rules,
) -> Result<()> {
    let mut old = saved_game::<Rules>(palm, game)?;
    let mut store = palm.export(game.store_name)?;
    let Contents::Records(records) = &mut store.contents else {
        bail!("a store holds records")
    };
    let saved = &mut records[usize::from(SAVED_GAME.index)];

    const CHECKSUM_SIZE: usize = 2;
    let (old_start, new_start) = (encode(&mut old)?, encode(&mut (old.0, rules))?);
    saved.truncate(saved.len() - CHECKSUM_SIZE);
    saved.splice(
        1..old_start.len() - CHECKSUM_SIZE,
        new_start[1..new_start.len() - CHECKSUM_SIZE]
            .iter()
            .copied(),
    );
    saved.extend(checksum(saved).to_be_bytes());
    Ok(palm.install(&store)?)
}

fn encode(value: &mut impl Stored) -> Result<Vec<u8>> {
    let mut record = Record::new();
    ensure!(Codec::encode(value, &mut record), "that cannot be stored");
    Ok(record.to_vec())
}
