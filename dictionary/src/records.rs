//! Where a dictionary's bytes are kept.

/// The records of a Palm database, which stay in place while the dictionary is open.
pub trait Records {
    /// How many records there are.
    fn count(&self) -> usize;

    /// The bytes of a record, or none past the last.
    fn get(&self, index: usize) -> &[u8];
}

impl<T: AsRef<[u8]>> Records for &[T] {
    fn count(&self) -> usize {
        self.len()
    }

    fn get(&self, index: usize) -> &[u8] {
        <[T]>::get(self, index).map_or(&[], T::as_ref)
    }
}

#[cfg(feature = "std")]
impl Records for Vec<Vec<u8>> {
    fn count(&self) -> usize {
        self.len()
    }

    fn get(&self, index: usize) -> &[u8] {
        <[Vec<u8>]>::get(self, index).map_or(&[], Vec::as_slice)
    }
}
