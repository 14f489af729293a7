//! Finding, making, marking and deleting databases, without opening them.

use core::ptr::{from_ref, null, null_mut};

use palm_abi::traps::*;

use super::c_string::{until_zero, with_zero};
use crate::{FileKind, Text};

pub const CARD: u16 = 0;

/// The system's id of a database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Id(u32);

impl Id {
    pub fn get(self) -> u32 {
        self.0
    }
}

/// What we need of a database's header.
pub struct Header {
    name: [u8; 32],
    pub attributes: u16,
    pub kind: FileKind,
}

pub fn find(name: &[u8]) -> Option<Id> {
    // SAFETY: the name ends with a zero.
    let id = unsafe { DmFindDatabase(CARD, with_zero(name).as_ptr()) };
    (id != 0).then_some(Id(id))
}

pub fn create(kind: FileKind, name: &[u8]) -> Option<Id> {
    // SAFETY: the name ends with a zero.
    unsafe { DmCreateDatabase(CARD, with_zero(name).as_ptr(), kind.creator, kind.kind, 0) };
    find(name)
}

pub fn delete(name: &[u8]) {
    if let Some(Id(id)) = find(name) {
        // SAFETY: the id is a database's, and the system refuses to delete one that is open.
        unsafe { DmDeleteDatabase(CARD, id) };
    }
}

pub fn read(Id(id): Id) -> Header {
    let mut header = Header {
        name: [0; 32],
        attributes: 0,
        kind: FileKind {
            kind: 0,
            creator: 0,
        },
    };
    let Header {
        name,
        attributes,
        kind: FileKind { kind, creator },
    } = &mut header;
    let name = name.as_mut_ptr();
    let skip = null_mut();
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

/// Changes the parts of a header that are given, and returns whether the system allowed it.
pub fn write(Id(id): Id, attributes: Option<&u16>, kind: Option<&FileKind>) -> bool {
    let attributes = attributes.map_or(null(), from_ref);
    let creator = kind.map_or(null(), |kind| &raw const kind.creator);
    let kind = kind.map_or(null(), |kind| &raw const kind.kind);
    let keep = null();
    // SAFETY: the id is a database's, and a null pointer leaves its field as it is.
    let error = unsafe {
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
        )
    };
    error == 0
}

/// A search for the databases of one kind.
pub struct FileNames {
    kind: FileKind,
    is_new: bool,
    state: [u16; 16],
}

impl FileNames {
    pub fn of(kind: FileKind) -> Self {
        Self {
            kind,
            is_new: true,
            state: [0; 16],
        }
    }
}

impl Iterator for FileNames {
    type Item = Text;

    fn next(&mut self) -> Option<Text> {
        let FileKind { kind, creator } = self.kind;
        let mut card = 0;
        let mut id = 0;
        loop {
            let is_new = core::mem::take(&mut self.is_new).into();
            // SAFETY: the system keeps its place in `state`, and writes `card` and `id`.
            let error = unsafe {
                DmGetNextDatabaseByTypeCreator(
                    is_new,
                    &mut self.state,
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
                return Some(Text::of(until_zero(&read(Id(id)).name)));
            }
        }
    }
}
