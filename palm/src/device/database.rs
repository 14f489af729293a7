//! Open databases, with their records locked so that they can be read in place.

use core::ptr::null_mut;
use core::slice;

use palm_abi::system::{ATTRIBUTE_BACKUP, ATTRIBUTE_RESOURCES, MODE_READ, MODE_READ_WRITE, Opaque};
use palm_abi::traps::*;

use super::global::Global;
use super::headers::{self, CARD, Id};
use crate::{Database, FileKind, NoRoom};

/// The most databases that can be open at once.
const MAX_OPEN: usize = 4;
/// The most records that those can have between them. Each takes 8 bytes of globals.
const MAX_RECORDS: u8 = 96;
/// Stands for a record that the system will not give. An app would take no bytes to mean that
/// nothing is stored, and save over the record.
const UNREADABLE: &[u8] = &[0; 2];

/// An open database or, while it has no `id`, room for one.
struct Slot {
    database: Global<Opaque>,
    id: Global<Option<Id>>,
    count: Global<u16>,
    /// Its part of [`LOCKED`].
    locked: Global<&'static [Lock]>,
    /// Where that part ends.
    end: Global<u8>,
}

/// A record, once it is locked. That happens when it is first read or written.
type Lock = Global<Option<&'static [u8]>>;

static SLOTS: [Slot; MAX_OPEN] = [const { Slot::new() }; _];
static LOCKED: [Lock; MAX_RECORDS as usize] = [const { Global::new(None) }; _];

/// An open database.
pub struct OpenDatabase(&'static Slot);

pub fn open_file(kind: FileKind, name: &[u8]) -> Option<OpenDatabase> {
    open(kind, headers::find(name)?, None)
}

pub fn open_store(kind: FileKind, name: &[u8], records: u8) -> Option<OpenDatabase> {
    let id = headers::find(name).or_else(|| headers::create(kind, name))?;
    open(kind, id, Some(records))
}

/// Opens a database for reading or, given the most records that it will have, for writing.
fn open(kind: FileKind, id: Id, records_to_write: Option<u8>) -> Option<OpenDatabase> {
    let header = headers::read(id);
    // Someone else's database can have the name that we looked for.
    if !kind.matches(header.kind) || header.attributes & ATTRIBUTE_RESOURCES != 0 {
        return None;
    }
    let mut free = None;
    let mut first = 0;
    for slot in &SLOTS {
        match slot.id.get() {
            None => free = Some(slot),
            // Writing through one would free a record that the other is reading.
            Some(open) if open == id => return None,
            Some(_) => first = first.max(slot.end.get()),
        }
    }
    let slot = free?;

    let mut mode = MODE_READ;
    if records_to_write.is_some() {
        mode = MODE_READ_WRITE;
        if header.attributes & ATTRIBUTE_BACKUP == 0 {
            headers::write(id, Some(&(header.attributes | ATTRIBUTE_BACKUP)), None);
        }
    }
    // SAFETY: the id is of a database of records.
    let database = unsafe { DmOpenDatabase(CARD, id.get(), mode) };
    if database.is_null() {
        return None;
    }
    // SAFETY: it is open.
    let count = unsafe { DmNumRecords(database) };
    let wanted = records_to_write.map_or(count, u16::from);
    let end = first + wanted.min((MAX_RECORDS - first).into()) as u8;
    slot.database.set(database);
    slot.id.set(Some(id));
    slot.count.set(count);
    slot.locked.set(&LOCKED[first.into()..end.into()]);
    slot.end.set(end);
    Some(OpenDatabase(slot))
}

pub fn close_all() {
    SLOTS.iter().for_each(Slot::close);
}

impl Slot {
    const fn new() -> Self {
        Self {
            database: Global::new(null_mut()),
            id: Global::new(None),
            count: Global::new(0),
            locked: Global::new(&[]),
            end: Global::new(0),
        }
    }

    fn unlock(entry: &Lock) {
        if let Some(record) = entry.take() {
            // SAFETY: we locked it, and its callers hold the database by `&mut` or are leaving.
            unsafe { MemPtrUnlock(record.as_ptr()) };
        }
    }

    fn close(&self) {
        if self.id.take().is_some() {
            self.locked.get().iter().for_each(Self::unlock);
            // SAFETY: it is open, and nothing in it is locked.
            unsafe { DmCloseDatabase(self.database.get()) };
        }
    }

    /// Replaces the record at `index`, or adds one if that is the end. The record is whole before
    /// the database points to it, so a reset leaves either the old one or the new. It stays locked,
    /// so that what has been saved can always be read.
    fn attach(&self, mut index: u16, record: &[u8]) -> Result<(), NoRoom> {
        let database = self.database.get();
        let size = record.len() as u32;
        let entry = self.locked.get().get(usize::from(index)).ok_or(NoRoom)?;
        // SAFETY: the chunk is as large as the record, and ends up either attached or freed.
        unsafe {
            let chunk = DmNewHandle(database, size);
            if chunk.is_null() {
                return Err(NoRoom);
            }
            let place = MemHandleLock(chunk);
            let written = DmWrite(place, 0, record.as_ptr(), size) == 0;
            Self::unlock(entry);

            let mut old = null_mut();
            let replaced = if index < self.count.get() {
                &raw mut old
            } else {
                null_mut()
            };
            let attached = written && DmAttachRecord(database, &mut index, chunk, replaced) == 0;
            let spare = if attached {
                entry.set(Some(slice::from_raw_parts(place, record.len())));
                old
            } else {
                MemPtrUnlock(place);
                chunk
            };
            if !spare.is_null() {
                MemHandleFree(spare);
            }
            if attached && replaced.is_null() {
                self.count.set(index + 1);
            }
            attached.then_some(()).ok_or(NoRoom)
        }
    }
}

impl Database for OpenDatabase {
    fn count(&self) -> usize {
        self.0.count.get().into()
    }

    fn get(&self, index: usize) -> &[u8] {
        if index >= self.count() {
            return &[];
        }
        let Some(entry) = self.0.locked.get().get(index) else {
            return UNREADABLE;
        };
        if entry.get().is_none() {
            // SAFETY: a locked record stays put, and is unlocked only through `&mut self`.
            unsafe {
                let handle = DmQueryRecord(self.0.database.get(), index as u16);
                if !handle.is_null() {
                    entry.set(Some(slice::from_raw_parts(
                        MemHandleLock(handle),
                        MemHandleSize(handle) as usize,
                    )));
                }
            }
        }
        entry.get().unwrap_or(UNREADABLE)
    }

    fn replace(&mut self, index: usize, record: &[u8]) -> Result<(), NoRoom> {
        loop {
            let count = self.count();
            self.0.attach(
                index.min(count) as u16,
                if count < index { &[0] } else { record },
            )?;
            if count >= index {
                return Ok(());
            }
        }
    }

    fn overwrite_end(&mut self, index: usize, bytes: &[u8]) {
        if let Some(record) = self.0.locked.get().get(index).and_then(|entry| entry.get())
            && let Some(offset) = record.len().checked_sub(bytes.len())
        {
            // SAFETY: the record is locked, the bytes lie inside it, and `&mut self` shows that
            // nobody is reading it.
            unsafe {
                DmWrite(
                    record.as_ptr().cast_mut(),
                    offset as u32,
                    bytes.as_ptr(),
                    bytes.len() as u32,
                )
            };
        }
    }
}

impl Drop for OpenDatabase {
    fn drop(&mut self) {
        self.0.close();
    }
}
