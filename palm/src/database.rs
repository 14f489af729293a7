//! Databases of records.

/// The type and creator that mark one kind of database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct FileKind {
    pub kind: u32,
    pub creator: u32,
}

impl FileKind {
    /// As a type or a creator to look for, matches every one.
    pub const ANY: u32 = 0;

    /// Whether a database of the kind `found` is what this one looks for.
    pub fn matches(self, found: Self) -> bool {
        let fits = |wanted, found| wanted == Self::ANY || wanted == found;
        fits(self.kind, found.kind) && fits(self.creator, found.creator)
    }
}

/// The device has no room for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// An open database, read in place. Dropping it closes it.
pub trait Database {
    /// How many records it has.
    fn count(&self) -> usize;
    /// The bytes of a record, or none past the last.
    fn get(&self, index: usize) -> &[u8];
    /// Replaces a record, wholly or not at all. Missing records before it are made one byte long.
    fn replace(&mut self, index: usize, record: &[u8]) -> Result<(), NoRoom>;
    /// Overwrites the last bytes of a record that has been read or replaced. It is far quicker than
    /// replacing the record.
    fn overwrite_end(&mut self, index: usize, bytes: &[u8]);
}
