//! A stamp on a file that lasts only until a device or [`Database`] rewrites it.
//!
//! It has two parts, both in places that a device ignores. The header's change count holds a checksum
//! of the items, and the gap after the table of contents holds the caller's mark.

use std::ops::Range;

use crate::database::{Database, Error, HEADER_SIZE, RECORD_ENTRY_SIZE, RESOURCE_ENTRY_SIZE};

const CHANGE_COUNT: Range<usize> = 48..52;

impl Database {
    /// As [`Database::to_bytes`], with a stamp from which [`stamp_of`] gives `mark` back.
    pub fn to_stamped_bytes(&self, mark: u16) -> Result<Vec<u8>, Error> {
        let mut file = self.to_bytes()?;
        let gap = self.gap();
        file[gap..][..2].copy_from_slice(&mark.to_be_bytes());
        let checksum = crc32fast::hash(&file[HEADER_SIZE..]);
        file[CHANGE_COUNT].copy_from_slice(&checksum.to_be_bytes());
        Ok(file)
    }

    fn gap(&self) -> usize {
        HEADER_SIZE
            + self.records().len() * RECORD_ENTRY_SIZE
            + self.resources().len() * RESOURCE_ENTRY_SIZE
    }
}

/// The mark of a file that is still as [`Database::to_stamped_bytes`] made it.
pub fn stamp_of(file: &[u8]) -> Option<u16> {
    let gap = Database::parse(file).ok()?.gap();
    let mark = u16::from_be_bytes(*file.get(gap..)?.first_chunk()?);
    (file[CHANGE_COUNT] == crc32fast::hash(&file[HEADER_SIZE..]).to_be_bytes()).then_some(mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_changes_no_contents_and_outlasts_no_change() -> Result<(), Error> {
        let notes = Database::with_records("Notes", *b"DATA", *b"Demo", vec![b"hello".to_vec()]);
        let mut file = notes.to_stamped_bytes(1999)?;
        assert_eq!(Database::parse(&file)?, notes);
        assert_eq!(stamp_of(&file), Some(1999));
        assert_eq!(stamp_of(&notes.to_bytes()?), None);
        file.push(b'!');
        assert_eq!(stamp_of(&file), None);
        Ok(())
    }
}
