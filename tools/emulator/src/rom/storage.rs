//! Databases in and out. MAME's Palms have no serial port, so they travel as if they were beamed.

use crate::{Error, Result};
use palm_abi::traps::Trap;
use palm_resources::database::Database;

use crate::rom::hooks::CALLBACK;
use crate::rom::mame::Mame;
use crate::rom::processor::Argument::{Byte, Long, Word};
use crate::rom::processor::{Argument, Caller, argument};
use crate::rom::traps;

pub const CARD: Argument = Word(0);
pub const NULL: Argument = Long(0);
/// `memErrNotEnoughSpace` and `dmErrMemError`.
const NO_ROOM: [u16; 2] = [0x0102, 0x0201];

/// The id of the named database. Its name is left in the scratch bytes.
pub fn find(caller: &mut Caller, name: &str) -> Result<u32> {
    let missing = || Error::NoDatabase(name.to_owned());
    palm_resources::database::check_name(name).map_err(|_| missing())?;
    let text = [name.as_bytes(), &[0]].concat();
    caller.mame.write(caller.scratch, &text)?;
    match caller.call(Trap::DmFindDatabase as u16, &[CARD, Long(caller.scratch)])? {
        0 => Err(missing()),
        id => Ok(id),
    }
}

pub fn names(caller: &mut Caller) -> Result<Vec<String>> {
    let count = caller.call(traps::DM_NUM_DATABASES, &[CARD])? as u16;
    let name_at = |index| {
        let id = caller.call(traps::DM_GET_DATABASE, &[CARD, Word(index)])?;
        let mut arguments = vec![CARD, Long(id), Long(caller.scratch)];
        arguments.resize(Trap::DmDatabaseInfo.signature().arguments.len(), NULL);
        caller.call(Trap::DmDatabaseInfo as u16, &arguments)?;
        caller.mame.read_text(caller.scratch)
    };
    (0..count).map(name_at).collect()
}

pub fn install(caller: &mut Caller, database: &Database) -> Result<()> {
    let file = database.to_bytes()?;
    match find(caller, &database.name) {
        Ok(id) => {
            let status = caller.call(traps::DM_DELETE_DATABASE, &[CARD, Long(id)])?;
            check(status, "replace", &database.name)?;
        }
        Err(Error::NoDatabase(_)) => {}
        Err(other) => return Err(other),
    }

    let new_id = Long(caller.scratch);
    let needs_reset = Long(caller.scratch + 4);
    let keep_dates = Byte(1);
    let arguments = [
        Long(CALLBACK),
        NULL,
        NULL,
        new_id,
        CARD,
        needs_reset,
        keep_dates,
    ];
    let mut unread = &file[..];
    let status = caller.call_serving(traps::EXG_DB_READ, &arguments, |mame| {
        let buffer = Buffer::offered(mame)?;
        let piece;
        (piece, unread) = unread.split_at(unread.len().min(buffer.size as usize));
        mame.write(buffer.address, piece)?;
        mame.write(buffer.size_address, &(piece.len() as u32).to_be_bytes())
    })?;
    if NO_ROOM.contains(&(status as u16)) {
        return Err(Error::Rom(format!(
            "the Palm's storage has no room for the {} bytes of {:?}",
            file.len(),
            database.name
        )));
    }
    check(status, "install", &database.name)
}

pub fn export(caller: &mut Caller, name: &str) -> Result<Database> {
    let id = find(caller, name)?;
    let arguments = [Long(CALLBACK), NULL, Long(caller.scratch), Long(id), CARD];
    let mut file = Vec::new();
    let status = caller.call_serving(traps::EXG_DB_WRITE, &arguments, |mame| {
        let buffer = Buffer::offered(mame)?;
        file.extend(mame.read(buffer.address, buffer.size)?);
        Ok(())
    })?;
    check(status, "export", name)?;
    Ok(Database::parse(&file)?)
}

/// Turns the status that a system call returned into an error.
pub fn check(status: u32, action: &str, name: &str) -> Result<()> {
    match status as u16 {
        0 => Ok(()),
        code => Err(Error::Rom(format!(
            "cannot {action} {name:?}: Palm OS error {code:#06x}"
        ))),
    }
}

/// What the Exchange Manager hands to its read and write callbacks.
struct Buffer {
    address: u32,
    size_address: u32,
    size: u32,
}

impl Buffer {
    fn offered(mame: &mut Mame) -> Result<Self> {
        let size_address = argument(mame, 4)?;
        Ok(Self {
            address: argument(mame, 0)?,
            size_address,
            size: mame.read_long(size_address)?,
        })
    }
}
