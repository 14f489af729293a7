//! The stored databases, and the running app's references and handles to them.
//!
//! An item has an address only while it is locked, and a new one each time.

use std::collections::BTreeMap;

use palm_abi::system::MODE_READ_WRITE;
use palm_resources::database::{Contents, Database};

use crate::fault::{Checked, FaultKind, require};
use crate::memory::{Access, JUNK, Memory};

const MAX_CHUNK_SIZE: u32 = 65_505;
const MAX_LOCKS: u8 = 14;
/// The processor reads this far ahead of the instruction that it is running.
const PREFETCH: usize = 4;
/// References and handles lie outside memory, so that looking inside one faults.
const FIRST_HANDLE: u32 = 0x4000_0000;

#[derive(Default)]
pub struct Storage {
    /// By id, which is never reused.
    pub databases: BTreeMap<u32, Database>,
    last_id: u32,
    open: BTreeMap<u32, Open>,
    items: BTreeMap<u32, Item>,
    handles_given: u32,
}

struct Open {
    id: u32,
    writable: bool,
}

/// A record or resource to which the app has a handle.
struct Item {
    id: u32,
    place: Place,
    locks: u8,
    address: u32,
}

#[derive(PartialEq)]
enum Place {
    Attached(usize),
    /// In storage but in no database, so lost at a reset.
    Detached(Vec<u8>),
}

impl Storage {
    pub fn find(&self, name: &[u8]) -> Option<u32> {
        let mut all = self.databases.iter();
        all.find_map(|(&id, database)| (database.name.as_bytes() == name).then_some(id))
    }

    pub fn add(&mut self, database: Database) {
        self.last_id += 1;
        self.databases.insert(self.last_id, database);
    }

    pub fn database(&mut self, id: u32) -> Checked<&mut Database> {
        (self.databases.get_mut(&id)).ok_or(FaultKind::BadHandle("database id"))
    }

    pub fn is_open(&self, id: u32) -> bool {
        self.open.values().any(|open| open.id == id)
    }

    fn is_writable(&self, id: u32) -> bool {
        (self.open.values()).any(|open| open.id == id && open.writable)
    }

    fn new_handle(&mut self) -> u32 {
        self.handles_given += 1;
        FIRST_HANDLE + 4 * self.handles_given
    }

    /// Returns a reference, or 0 if `mode` is for writing and the database already has a writer.
    pub fn open(&mut self, id: u32, mode: u16) -> Checked<u32> {
        self.database(id)?;
        let writable = mode == MODE_READ_WRITE;
        if writable && self.is_writable(id) {
            return Ok(0);
        }
        let reference = self.new_handle();
        self.open.insert(reference, Open { id, writable });
        Ok(reference)
    }

    fn opened(&self, reference: u32) -> Checked<&Open> {
        (self.open.get(&reference)).ok_or(FaultKind::BadHandle("open database"))
    }

    pub fn close(&mut self, reference: u32) -> Checked {
        let id = self.opened(reference)?.id;
        self.open.remove(&reference);
        if !self.is_open(id) {
            for (_, item) in self.items.extract_if(.., |_, item| item.id == id) {
                if let Place::Detached(_) = item.place {
                    return Err(FaultKind::Leak("chunk of storage"));
                } else if item.locks > 0 {
                    return Err(FaultKind::Leak("lock"));
                }
            }
        }
        Ok(())
    }

    /// Forgets every reference and handle, and says whether a database was open.
    pub fn close_all(&mut self) -> bool {
        self.items.clear();
        self.handles_given = 0;
        !std::mem::take(&mut self.open).is_empty()
    }

    fn records(&mut self, reference: u32, to_write: bool) -> Checked<(u32, &mut Vec<Vec<u8>>)> {
        let &Open { id, writable } = self.opened(reference)?;
        match &mut self.database(id)?.contents {
            _ if to_write && !writable => Err(FaultKind::ReadOnlyDatabase),
            Contents::Records(records) => Ok((id, records)),
            Contents::Resources(_) => Err(FaultKind::BadHandle("database of records")),
        }
    }

    pub fn record_count(&mut self, reference: u32) -> Checked<usize> {
        Ok(self.records(reference, false)?.1.len())
    }

    fn add_item(&mut self, id: u32, place: Place) -> u32 {
        let handle = self.new_handle();
        self.items.insert(
            handle,
            Item {
                id,
                place,
                locks: 0,
                address: 0,
            },
        );
        handle
    }

    fn handle(&mut self, id: u32, index: usize) -> u32 {
        let place = Place::Attached(index);
        match (self.items.iter()).find(|(_, item)| item.id == id && item.place == place) {
            Some((&handle, _)) => handle,
            None => self.add_item(id, place),
        }
    }

    fn item(&mut self, handle: u32) -> Checked<&mut Item> {
        (self.items.get_mut(&handle)).ok_or(FaultKind::BadHandle("handle"))
    }

    pub fn query_record(&mut self, reference: u32, index: usize) -> Checked<u32> {
        let (id, records) = self.records(reference, false)?;
        require(index < records.len(), "no record has that index")?;
        Ok(self.handle(id, index))
    }

    /// A handle to one of a database's resources, or 0 if it has no such resource.
    pub fn resource(&mut self, id: u32, kind: [u8; 4], number: u16) -> u32 {
        let mut all = self.databases[&id].resources().iter();
        let index = all.position(|one| (one.kind, one.id) == (kind, number));
        index.map_or(0, |index| self.handle(id, index))
    }

    /// A handle to a chunk that can become a record, or 0 if it is too large.
    pub fn new_chunk(&mut self, reference: u32, size: u32) -> Checked<u32> {
        require(size > 0, "a chunk cannot be empty")?;
        let (id, _) = self.records(reference, true)?;
        if size > MAX_CHUNK_SIZE {
            return Ok(0);
        }
        Ok(self.add_item(id, Place::Detached(vec![JUNK; size as usize])))
    }

    fn take_detached(&mut self, handle: u32) -> Checked<Vec<u8>> {
        match &mut self.item(handle)?.place {
            Place::Detached(bytes) => Ok(std::mem::take(bytes)),
            Place::Attached(_) => Err(FaultKind::BadArgument("the chunk is in a database")),
        }
    }

    pub fn free_chunk(&mut self, handle: u32) -> Checked {
        self.take_detached(handle)?;
        require(self.item(handle)?.locks == 0, "the chunk is locked")?;
        self.items.remove(&handle);
        Ok(())
    }

    /// Makes a detached chunk a new record, and gives the index that it got.
    pub fn insert_record(&mut self, reference: u32, index: usize, handle: u32) -> Checked<usize> {
        let bytes = self.take_detached(handle)?;
        let (id, records) = self.records(reference, true)?;
        let index = index.min(records.len());
        records.insert(index, bytes);
        for item in self.items.values_mut().filter(|item| item.id == id) {
            if let Place::Attached(other) = &mut item.place {
                *other += usize::from(*other >= index);
            }
        }
        self.place(handle, id, Place::Attached(index))?;
        Ok(index)
    }

    /// Puts a detached chunk in place of a record, and returns the old record's handle, now detached.
    pub fn replace_record(&mut self, reference: u32, index: usize, handle: u32) -> Checked<u32> {
        let old = self.query_record(reference, index)?;
        let bytes = self.take_detached(handle)?;
        let (id, records) = self.records(reference, true)?;
        let old_bytes = std::mem::replace(&mut records[index], bytes);
        self.place(old, id, Place::Detached(old_bytes))?;
        self.place(handle, id, Place::Attached(index))?;
        Ok(old)
    }

    fn place(&mut self, handle: u32, id: u32, place: Place) -> Checked {
        let item = self.item(handle)?;
        item.id = id;
        item.place = place;
        Ok(())
    }

    pub fn contents(&mut self, handle: u32) -> Checked<&mut Vec<u8>> {
        let item = (self.items.get_mut(&handle)).ok_or(FaultKind::BadHandle("handle"))?;
        let database = self
            .databases
            .get_mut(&item.id)
            .expect("an open database stays");
        Ok(match (&mut item.place, &mut database.contents) {
            (Place::Detached(bytes), _) => bytes,
            (Place::Attached(index), Contents::Records(records)) => &mut records[*index],
            (Place::Attached(index), Contents::Resources(all)) => &mut all[*index].data,
        })
    }

    pub fn lock(&mut self, handle: u32, memory: &mut Memory) -> Checked<u32> {
        let &mut Item { id, locks, .. } = self.item(handle)?;
        require(locks < MAX_LOCKS, "the chunk is locked too many times")?;
        if locks == 0 {
            // Any resource may be code.
            let slack = if self.databases[&id].resources().is_empty() {
                0
            } else {
                PREFETCH
            };
            let bytes = [self.contents(handle)?, &[JUNK; PREFETCH][..slack]].concat();
            self.item(handle)?.address = memory.allocate(&bytes, Access::Read)?;
        }
        let item = self.item(handle)?;
        item.locks += 1;
        Ok(item.address)
    }

    /// The handle of the locked chunk that starts at `address`.
    pub fn locked_at(&self, address: u32) -> Checked<u32> {
        let mut items = self.items.iter();
        let found = items.find(|(_, item)| item.locks > 0 && item.address == address);
        Ok(*found.ok_or(FaultKind::BadHandle("locked chunk"))?.0)
    }

    pub fn unlock(&mut self, handle: u32, memory: &mut Memory) -> Checked {
        let item = self.item(handle)?;
        require(item.locks > 0, "the chunk is not locked")?;
        item.locks -= 1;
        if item.locks == 0 {
            memory.free(item.address);
        }
        Ok(())
    }

    /// Writes into the locked record that starts at `address`.
    pub fn write(
        &mut self,
        address: u32,
        offset: u32,
        bytes: &[u8],
        memory: &mut Memory,
    ) -> Checked {
        let handle = self.locked_at(address)?;
        if !self.is_writable(self.items[&handle].id) {
            return Err(FaultKind::ReadOnlyDatabase);
        }
        let span = offset as usize..offset as usize + bytes.len();
        let target = self.contents(handle)?.get_mut(span);
        target
            .ok_or(FaultKind::RecordOverrun)?
            .copy_from_slice(bytes);
        memory.overwrite(address + offset, bytes);
        Ok(())
    }
}
