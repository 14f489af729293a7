//! Palm database files: a `.prc` holds resources and a `.pdb` holds records.
//!
//! ```
//! use palm_resources::database::Database;
//!
//! let notes = Database::with_records("Notes", *b"DATA", *b"Demo", vec![b"hello".to_vec()]);
//! assert_eq!(Database::parse(&notes.to_bytes()?)?, notes);
//! # Ok::<(), palm_resources::database::Error>(())
//! ```

mod label;
mod read;
mod stamp;
mod write;

pub use label::Label;
pub use stamp::stamp_of;
pub use write::check_name;

/// The largest record or resource that every version of Palm OS can hold.
pub const MAX_ITEM_SIZE: usize = 64_720;
/// The largest file that the tools read: more than the storage of any 68000 Palm.
pub const MAX_FILE_SIZE: u64 = 16_000_000;
/// The longest database name, in bytes.
pub const MAX_NAME_LENGTH: usize = 31;

/// The attribute that makes HotSync keep a copy.
pub const ATTRIBUTE_BACKUP: u16 = 0x0008;
/// The attribute that makes Palm OS 4 beam or copy a database along with the app of its creator.
pub const ATTRIBUTE_BUNDLE: u16 = 0x0800;
const ATTRIBUTE_RESOURCES: u16 = 0x0001;

/// 2000-01-01 in seconds since 1904. A fixed date keeps builds reproducible.
const FIXED_DATE: u32 = 3_029_529_600;

const HEADER_SIZE: usize = 78;
const KIND_OFFSET: usize = 60;
const CREATOR_OFFSET: usize = 64;
const RESOURCE_ENTRY_SIZE: usize = 10;
const RECORD_ENTRY_SIZE: usize = 8;

/// A database, whole and in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Database {
    /// Its key on the device: installing a file replaces the database of the same name.
    pub name: String,
    /// Header attributes, less the one that [`Contents`] implies.
    pub attributes: u16,
    /// The header's version, which the system does not interpret.
    pub version: u16,
    /// Its type, such as `appl`.
    pub kind: [u8; 4],
    /// Deleting an app deletes every database with its creator.
    pub creator: [u8; 4],
    /// What it holds.
    pub contents: Contents,
}

/// What a database holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Items found by type and id.
    Resources(Vec<Resource>),
    /// Items found by position.
    Records(Vec<Vec<u8>>),
}

/// One item of a `.prc`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    /// Its type, such as `tFRM`.
    pub kind: [u8; 4],
    /// Its number among those of its type.
    pub id: u16,
    /// Its bytes.
    pub data: Vec<u8>,
}

/// Why a database cannot be read or written.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("not a Palm database, or a damaged one: {0}")]
    Malformed(&'static str),
    #[error("the name {0:?} must be 1 to {MAX_NAME_LENGTH} plain ASCII characters")]
    Name(String),
    #[error("{item} is {size} bytes, and must be 1 to {MAX_ITEM_SIZE}")]
    ItemSize { item: String, size: usize },
    #[error("{0} appears twice")]
    Duplicate(String),
    #[error("{0} items are more than a Palm database holds")]
    TooManyItems(usize),
}

impl Database {
    /// An application.
    pub fn application(name: &str, creator: [u8; 4], resources: Vec<Resource>) -> Self {
        Self::new(name, *b"appl", creator, Contents::Resources(resources))
    }

    /// A data file.
    pub fn with_records(
        name: &str,
        kind: [u8; 4],
        creator: [u8; 4],
        records: Vec<Vec<u8>>,
    ) -> Self {
        Self::new(name, kind, creator, Contents::Records(records))
    }

    fn new(name: &str, kind: [u8; 4], creator: [u8; 4], contents: Contents) -> Self {
        Self {
            name: name.to_owned(),
            attributes: ATTRIBUTE_BACKUP,
            version: 1,
            kind,
            creator,
            contents,
        }
    }

    /// Its records; none if it holds resources.
    pub fn records(&self) -> &[Vec<u8>] {
        match &self.contents {
            Contents::Records(records) => records,
            Contents::Resources(_) => &[],
        }
    }

    /// Its resources; none if it holds records.
    pub fn resources(&self) -> &[Resource] {
        match &self.contents {
            Contents::Resources(resources) => resources,
            Contents::Records(_) => &[],
        }
    }
}

impl Resource {
    fn describe(&self) -> String {
        format!("resource {} {}", self.kind.escape_ascii(), self.id)
    }
}
