//! The data manager's calls, between the app's memory and [`Storage`](crate::storage::Storage).

use palm_abi::system::{ATTRIBUTE_RESOURCES, MODE_READ, MODE_READ_WRITE};
use palm_abi::traps::Trap;
use palm_resources::database::{Contents, Database};

use super::Model;
use super::processor::Arguments;
use crate::fault::{Checked, require};
use crate::memory::split;
use crate::prices;
use crate::settings::is_failure_due;

const ERROR_MEMORY: u32 = 0x0201;
const ERROR_NOT_FOUND: u32 = 0x0207;
const ERROR_OPEN: u32 = 0x0208;
const ERROR_EXISTS: u32 = 0x0219;
const ERROR_NAME: u32 = 0x021A;
const ATTRIBUTE_READ_ONLY: u16 = 0x0002;
const ATTRIBUTE_OPEN: u16 = 0x8000;

fn check_card(card: u32) -> Checked {
    require(card == 0, "there is no such card")
}

impl Model {
    /// The result of a call that the settings make fail.
    pub(super) fn injected_database_error(
        &mut self,
        trap: Trap,
        arguments: Arguments,
    ) -> Option<u32> {
        let (result, needs_room) = match trap {
            Trap::DmCreateDatabase => (ERROR_MEMORY, true),
            Trap::DmNewHandle => (0, true),
            Trap::DmAttachRecord => (ERROR_MEMORY, arguments[3] == 0),
            Trap::DmSetDatabaseInfo | Trap::DmDeleteDatabase => (ERROR_MEMORY, false),
            Trap::DmOpenDatabase | Trap::DmQueryRecord => (0, false),
            _ => return None,
        };
        let struck = is_failure_due(&mut self.settings.fail_database_call);
        (struck || needs_room && self.settings.storage_full).then_some(result)
    }

    pub(super) fn find_database(&self, card: u32, name: u32) -> Checked<u32> {
        check_card(card)?;
        Ok(self.storage.find(self.memory.string(name)?).unwrap_or(0))
    }

    /// Goes from newest to oldest, and keeps the last id found in the app's search state.
    pub(super) fn next_database(&mut self, arguments: Arguments) -> Checked<u32> {
        let [
            first,
            state,
            kind,
            creator,
            latest_only,
            card_out,
            id_out,
            ..,
        ] = arguments;
        require(
            latest_only == 0,
            "a search for the latest version is not modelled",
        )?;
        let last = if first == 0 {
            self.memory.long(state)?
        } else {
            u32::MAX
        };
        let fits = |wanted: u32, code: [u8; 4]| wanted == 0 || wanted.to_be_bytes() == code;
        let matches = |one: &Database| fits(kind, one.kind) && fits(creator, one.creator);
        // As on Palm OS 3.3 and 4.0, a search for any creator needs a match whose creator, as a signed
        // number, is not negative.
        let mut all = self.storage.databases.values();
        if creator == 0 && !all.any(|one| matches(one) && i32::from_be_bytes(one.creator) >= 0) {
            return Ok(ERROR_NOT_FOUND);
        }
        let mut older = self.storage.databases.range(..last).rev();
        let Some((&id, _)) = older.find(|(_, one)| matches(one)) else {
            return Ok(ERROR_NOT_FOUND);
        };
        self.memory.set_words(state, &[0; 16])?;
        self.memory.set_long(state, id)?;
        self.memory.set_words(card_out, &[0])?;
        self.memory.set_long(id_out, id)?;
        Ok(0)
    }

    pub(super) fn create_database(
        &mut self,
        card: u32,
        name: u32,
        creator: u32,
        kind: u32,
        resources: bool,
    ) -> Checked<u32> {
        require(!resources, "making a resource database is not modelled")?;
        if self.find_database(card, name)? != 0 {
            return Ok(ERROR_EXISTS);
        }
        let name = String::from_utf8_lossy(self.memory.string(name)?);
        if palm_resources::database::check_name(&name).is_err() {
            return Ok(ERROR_NAME);
        }
        let empty =
            Database::with_records(&name, kind.to_be_bytes(), creator.to_be_bytes(), Vec::new());
        self.storage.add(Database {
            attributes: 0,
            version: 0,
            ..empty
        });
        Ok(0)
    }

    pub(super) fn delete_database(&mut self, card: u32, id: u32) -> Checked<u32> {
        check_card(card)?;
        self.storage.database(id)?;
        if self.storage.is_open(id) {
            return Ok(ERROR_OPEN);
        }
        self.storage.databases.remove(&id);
        Ok(0)
    }

    pub(super) fn open_database(&mut self, card: u32, id: u32, mode: u16) -> Checked<u32> {
        check_card(card)?;
        require(
            matches!(mode, MODE_READ | MODE_READ_WRITE),
            "that mode is not modelled",
        )?;
        if mode == MODE_READ_WRITE
            && self.storage.database(id)?.attributes & ATTRIBUTE_READ_ONLY != 0
        {
            return Ok(0);
        }
        self.storage.open(id, mode)
    }

    pub(super) fn database_info(&mut self, arguments: Arguments) -> Checked {
        let [
            card,
            id,
            name,
            attributes,
            version,
            unmodelled @ ..,
            kind,
            creator,
        ] = arguments;
        check_card(card)?;
        require(
            unmodelled == [0; 6],
            "a database's dates and blocks are not modelled",
        )?;
        let open = if self.storage.is_open(id) {
            ATTRIBUTE_OPEN
        } else {
            0
        };
        let database = self.storage.database(id)?;
        let layout = match database.contents {
            Contents::Resources(_) => ATTRIBUTE_RESOURCES,
            Contents::Records(_) => 0,
        };
        if name != 0 {
            self.memory.set_string(name, database.name.as_bytes())?;
        }
        let outputs: [(u32, &[u16]); 4] = [
            (attributes, &[database.attributes | open | layout]),
            (version, &[database.version]),
            (kind, &split(u32::from_be_bytes(database.kind))),
            (creator, &split(u32::from_be_bytes(database.creator))),
        ];
        let mut wanted = outputs.into_iter().filter(|&(address, _)| address != 0);
        wanted.try_for_each(|(address, words)| self.memory.set_words(address, words))
    }

    pub(super) fn set_database_info(&mut self, arguments: Arguments) -> Checked {
        let [
            card,
            id,
            name,
            attributes,
            version,
            unmodelled @ ..,
            kind,
            creator,
        ] = arguments;
        check_card(card)?;
        require(
            name == 0 && unmodelled == [0; 6],
            "changing a database's name, dates or blocks is not modelled",
        )?;
        let database = self.storage.database(id)?;
        if attributes != 0 {
            database.attributes =
                self.memory.word(attributes)? & !(ATTRIBUTE_OPEN | ATTRIBUTE_RESOURCES);
        }
        if version != 0 {
            database.version = self.memory.word(version)?;
        }
        for (address, code) in [(kind, &mut database.kind), (creator, &mut database.creator)] {
            if address != 0 {
                *code = self.memory.long(address)?.to_be_bytes();
            }
        }
        Ok(())
    }

    pub(super) fn attach_record(
        &mut self,
        reference: u32,
        index_at: u32,
        handle: u32,
        replaced_out: u32,
    ) -> Checked {
        let index = self.memory.word(index_at)?.into();
        if replaced_out == 0 {
            let index = self.storage.insert_record(reference, index, handle)?;
            return self.memory.set_words(index_at, &[index as u16]);
        }
        let replaced = self.storage.replace_record(reference, index, handle)?;
        self.memory.set_long(replaced_out, replaced)
    }

    pub(super) fn write_record(
        &mut self,
        record: u32,
        offset: u32,
        source: u32,
        count: u32,
    ) -> Checked {
        let bytes = self.memory.read(source, count as usize)?.to_vec();
        self.charge(prices::BYTE_WRITTEN * count);
        self.storage.write(record, offset, &bytes, &mut self.memory)
    }
}
