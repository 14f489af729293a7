//! Databases, with their records locked so that they can be read in place.

use core::ptr::{from_ref, null, null_mut};
use core::slice;

use dictionary::{MAX_RECORDS, Records};
use games::platform::{Database, FileKind, NoRoom};
use games::shell::store::MAX_STORE_RECORDS;
use games::text::Text;
use palm_abi::system::{ATTRIBUTE_BACKUP, MODE_READ, MODE_READ_WRITE, Opaque};
use palm_abi::traps::*;

use crate::c_string::{until_zero, with_zero};
use crate::global::Global;

const CARD: u16 = 0;
/// Stands for a record that the system will not give. It reads as damaged, whereas no bytes would
/// read as vacant and be saved over.
const OUT_OF_REACH: &[u8] = &[0; 2];

/// An open database; or, while `database` is null, room for one.
struct Slot {
    database: Global<Opaque>,
    count: Global<u16>,
    /// Its part of [`LOCKED`].
    first: u8,
    end: u8,
}

/// A game's data file, its own store, and the store that the word games share.
static SLOTS: [Slot; 3] = [
    Slot::over(0, MAX_RECORDS),
    Slot::over(MAX_RECORDS, MAX_STORE_RECORDS),
    Slot::over(MAX_RECORDS + MAX_STORE_RECORDS, MAX_STORE_RECORDS),
];
/// A record is locked when it is first read or written.
static LOCKED: [Global<Option<&[u8]>>; MAX_RECORDS + 2 * MAX_STORE_RECORDS] =
    [const { Global::new(None) }; _];

/// An open database.
pub struct OpenDatabase(&'static Slot);

/// What we need of a database's header.
struct Header {
    name: [u8; 32],
    attributes: u16,
    file_kind: FileKind,
}

#[inline(never)]
fn header(id: u32) -> Header {
    let mut header = Header {
        name: [0; 32],
        attributes: 0,
        file_kind: FileKind {
            kind: 0,
            creator: 0,
        },
    };
    let (name, FileKind { kind, creator }) = (header.name.as_mut_ptr(), &mut header.file_kind);
    let (attributes, skip) = (&mut header.attributes, null_mut());
    // SAFETY: each pointer is null or to a field of the size that the system writes.
    unsafe {
        DmDatabaseInfo(
            CARD,
            id,
            name,
            attributes,
            null_mut(),
            skip,
            skip,
            skip,
            skip,
            skip,
            skip,
            kind,
            creator,
        )
    };
    header
}

/// A search for the databases of one kind.
pub struct FileNames {
    kind: FileKind,
    is_new: bool,
    place: [u16; 16],
}

impl FileNames {
    pub fn of(kind: FileKind) -> Self {
        Self {
            kind,
            is_new: true,
            place: [0; 16],
        }
    }
}

impl Iterator for FileNames {
    type Item = Text;

    #[inline(never)]
    fn next(&mut self) -> Option<Text> {
        let (FileKind { kind, creator }, mut card, mut id) = (self.kind, 0, 0);
        loop {
            let is_new = core::mem::take(&mut self.is_new).into();
            // SAFETY: the system keeps its state in `place`, and writes `card` and `id`.
            let error = unsafe {
                DmGetNextDatabaseByTypeCreator(
                    is_new,
                    &mut self.place,
                    kind,
                    creator,
                    0,
                    &mut card,
                    &mut id,
                )
            };
            if error != 0 {
                return None;
            } else if card == CARD {
                return Some(Text::of(until_zero(&header(id).name)));
            }
        }
    }
}

pub fn has_file(kind: FileKind, name: &[u8]) -> bool {
    find(name).is_some_and(|id| kind.matches(header(id).file_kind))
}

pub fn set_file_kind(name: &[u8], kind: FileKind) -> bool {
    find(name).is_some_and(|id| set_header(id, None, Some(&kind)))
}

pub fn delete_file(name: &[u8]) {
    if let Some(id) = find(name) {
        // SAFETY: the id is a database's, and the system refuses to delete one that is open.
        unsafe { DmDeleteDatabase(CARD, id) };
    }
}

/// Changes the parts of a header that are given, and returns whether the system allowed it.
fn set_header(id: u32, attributes: Option<&u16>, kind: Option<&FileKind>) -> bool {
    let attributes = attributes.map_or(null(), from_ref);
    let creator = kind.map_or(null(), |kind| &raw const kind.creator);
    let kind = kind.map_or(null(), |kind| &raw const kind.kind);
    let keep = null();
    // SAFETY: the id is a database's, and a null pointer leaves its field as it is.
    unsafe {
        DmSetDatabaseInfo(
            CARD,
            id,
            null(),
            attributes,
            null(),
            keep,
            keep,
            keep,
            keep,
            keep,
            keep,
            kind,
            creator,
        ) == 0
    }
}

pub fn open_file(kind: FileKind, name: &[u8]) -> Option<OpenDatabase> {
    open(kind, find(name)?, MODE_READ)
}

pub fn open_store(kind: FileKind, name: &[u8]) -> Option<OpenDatabase> {
    let id = find(name).or_else(|| {
        // SAFETY: the name ends with a zero.
        unsafe { DmCreateDatabase(CARD, with_zero(name).as_ptr(), kind.creator, kind.kind, 0) };
        find(name)
    })?;
    open(kind, id, MODE_READ_WRITE)
}

#[inline(never)]
fn find(name: &[u8]) -> Option<u32> {
    // SAFETY: the name ends with a zero.
    Some(unsafe { DmFindDatabase(CARD, with_zero(name).as_ptr()) }).filter(|&id| id != 0)
}

#[inline(never)]
fn open(kind: FileKind, id: u32, mode: u16) -> Option<OpenDatabase> {
    const ATTRIBUTE_RESOURCES: u16 = 0x0001;
    let Header {
        attributes,
        file_kind,
        ..
    } = header(id);
    // Someone else's database can have the name that we looked for.
    if !kind.matches(file_kind) || attributes & ATTRIBUTE_RESOURCES != 0 {
        return None;
    }
    let (for_files, for_stores) = SLOTS.split_at(1);
    let slots = if mode == MODE_READ {
        for_files
    } else {
        for_stores
    };
    let slot = slots.iter().find(|slot| slot.database.get().is_null())?;
    if mode == MODE_READ_WRITE && attributes & ATTRIBUTE_BACKUP == 0 {
        set_header(id, Some(&(attributes | ATTRIBUTE_BACKUP)), None);
    }
    // SAFETY: the id is of a database of records.
    unsafe {
        let database = DmOpenDatabase(CARD, id, mode);
        if database.is_null() {
            return None;
        }
        slot.database.set(database);
        slot.count.set(DmNumRecords(database));
    }
    Some(OpenDatabase(slot))
}

pub fn close_all() {
    SLOTS.iter().for_each(Slot::close);
}

impl Slot {
    const fn over(first: usize, records: usize) -> Self {
        Self {
            database: Global::new(null_mut()),
            count: Global::new(0),
            first: first as u8,
            end: (first + records) as u8,
        }
    }

    #[inline(never)]
    fn locked(&self) -> &'static [Global<Option<&'static [u8]>>] {
        &LOCKED[self.first.into()..self.end.into()]
    }

    fn unlock(entry: &Global<Option<&[u8]>>) {
        if let Some(record) = entry.take() {
            // SAFETY: we locked it, and its callers hold the database by `&mut` or are leaving.
            unsafe { MemPtrUnlock(record.as_ptr()) };
        }
    }

    #[inline(never)]
    fn close(&self) {
        if !self.database.get().is_null() {
            self.locked().iter().for_each(Self::unlock);
            // SAFETY: it is open, and nothing in it is locked.
            unsafe { DmCloseDatabase(self.database.replace(null_mut())) };
        }
    }

    /// Replaces the record at `index`, or adds one if that is the end. The record is whole before
    /// the database points to it, so a reset leaves either the old one or the new. It stays locked,
    /// so that what has been saved can always be read.
    fn attach(&self, mut index: u16, record: &[u8]) -> Result<(), NoRoom> {
        let (database, size) = (self.database.get(), record.len() as u32);
        let entry = &self.locked()[usize::from(index)];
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

impl Records for OpenDatabase {
    fn count(&self) -> usize {
        self.0.count.get().into()
    }

    #[inline(never)]
    fn get(&self, index: usize) -> &[u8] {
        let Some(entry) = self.0.locked().get(index).filter(|_| index < self.count()) else {
            return &[];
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
        entry.get().unwrap_or(OUT_OF_REACH)
    }
}

impl Database for OpenDatabase {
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
        if let Some(record) = self.0.locked()[index].get()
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
