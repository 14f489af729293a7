//! A record of the edited files that have been imported into a database. The games leave it alone, so
//! it survives a trip to the Palm. It stops an edit being applied twice, even after more play.

use games::codec::{Codec, Stored};
use games::shell::store::{MAX_STORE_RECORDS, Slot};

pub const SLOT: Slot = Slot {
    index: MAX_STORE_RECORDS - 1,
    noun: "list of imports",
};
const MAX_RECEIPTS: usize = 32;

/// A checksum for each file, the latest first.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Receipts(Vec<u32>);

impl Receipts {
    /// The receipt for a text file. The same edit to a later export gets another.
    pub fn issue(exported: &[u8], file_name: &str, text: &[u8]) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        for part in [exported, file_name.as_bytes(), text] {
            checksum.update(part);
        }
        checksum.finalize()
    }

    pub fn has(&self, receipt: u32) -> bool {
        self.0.contains(&receipt)
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.0.iter().all(|&receipt| self.has(receipt))
    }

    pub fn add(&mut self, receipt: u32) {
        self.0.insert(0, receipt);
        self.0.truncate(MAX_RECEIPTS);
    }
}

impl Stored for Receipts {
    fn transfer(&mut self, codec: &mut Codec) {
        let mut count = self.0.len() as u8;
        codec.byte(&mut count);
        self.0.resize(count.into(), 0);
        self.0.iter_mut().for_each(|receipt| codec.long(receipt));
    }
}
