//! The form in which everything is stored: a version byte, big-endian fields, and a checksum.
//!
//! A type lists its fields once, in [`Stored::transfer`], and that one list both reads and writes
//! them. It is a fraction of the size of a general serializer on the device.

use heapless::{LenType, Vec};

use crate::text::Text;

/// The version that this release writes.
pub const VERSION: u8 = 1;
/// The largest record, with its version and checksum.
pub const MAX_RECORD_SIZE: usize = 2560;

/// A record, ready to be stored.
pub type Record = Vec<u8, MAX_RECORD_SIZE, u16>;

/// Something that can be stored.
pub trait Stored {
    /// Hands each field to `codec` in turn, and says what must hold of them.
    fn transfer(&mut self, codec: &mut Codec);
}

impl<T: Stored> Stored for &mut T {
    fn transfer(&mut self, codec: &mut Codec) {
        T::transfer(self, codec);
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    #[inline(never)]
    fn transfer(&mut self, codec: &mut Codec) {
        self.0.transfer(codec);
        self.1.transfer(codec);
    }
}

/// Why a record cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Its checksum or its fields are wrong.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Moves fields into a record, or out of one.
pub struct Codec<'a> {
    /// Where fields go. Without it they come from `unread`.
    output: Option<&'a mut Record>,
    unread: &'a [u8],
    sound: bool,
}

impl<'a> Codec<'a> {
    /// Writes `value` into `record`. Returns false if it does not fit or breaks its own rules.
    #[must_use]
    pub fn encode(value: &mut dyn Stored, record: &'a mut Record) -> bool {
        let mut codec = Self::writing(record);
        value.transfer(&mut codec);
        codec.seal()
    }

    /// Reads `record` into `value`, which is fit only to be replaced if that fails.
    pub fn decode(value: &mut dyn Stored, record: &'a [u8]) -> Result<(), Unreadable> {
        let mut codec = Self::reading(record)?;
        value.transfer(&mut codec);
        (codec.sound && codec.unread.is_empty())
            .then_some(())
            .ok_or(Unreadable::Damaged)
    }

    /// Reads the first fields of `record`, for tools that have no use for the rest.
    pub fn decode_start(value: &mut impl Stored, record: &'a [u8]) -> Result<(), Unreadable> {
        let mut codec = Self::reading(record)?;
        value.transfer(&mut codec);
        codec.sound.then_some(()).ok_or(Unreadable::Damaged)
    }

    fn writing(record: &'a mut Record) -> Self {
        record.clear();
        let sound = record.push(VERSION).is_ok();
        Self {
            output: Some(record),
            unread: &[],
            sound,
        }
    }

    fn seal(mut self) -> bool {
        let mut sum = checksum(self.output.as_deref().map_or(&[], |record| record));
        self.word(&mut sum);
        self.sound
    }

    fn reading(record: &'a [u8]) -> Result<Self, Unreadable> {
        match record.split_last_chunk() {
            Some((body, &sum)) if checksum(body) == u16::from_be_bytes(sum) => match body {
                [VERSION, unread @ ..] => Ok(Self {
                    output: None,
                    unread,
                    sound: true,
                }),
                [version, ..] if *version > VERSION => Err(Unreadable::Newer),
                _ => Err(Unreadable::Damaged),
            },
            _ => Err(Unreadable::Damaged),
        }
    }

    /// Marks the record as damaged unless `holds`.
    #[inline(never)]
    pub fn require(&mut self, holds: bool) {
        self.sound &= holds;
    }

    /// Transfers a fixed number of bytes.
    #[inline(never)]
    pub fn bytes(&mut self, bytes: &mut [u8]) {
        self.sound &= match &mut self.output {
            Some(record) => record.extend_from_slice(bytes).is_ok(),
            None => self
                .unread
                .split_off(..bytes.len())
                .map(|read| bytes.copy_from_slice(read))
                .is_some(),
        };
    }

    /// Transfers a byte.
    #[inline(never)]
    pub fn byte(&mut self, byte: &mut u8) {
        // Most of a save is single bytes, and the general way takes twice as long over one.
        match &mut self.output {
            Some(record) => self.sound &= record.push(*byte).is_ok(),
            None => self.bytes(core::slice::from_mut(byte)),
        }
    }

    /// Transfers a byte that is never above `most`, even when the record is damaged.
    #[inline(never)]
    pub fn up_to(&mut self, byte: &mut u8, most: u8) {
        self.byte(byte);
        if *byte > most {
            (*byte, self.sound) = (0, false);
        }
    }

    /// Transfers a flag.
    #[inline(never)]
    pub fn flag(&mut self, flag: &mut bool) {
        self.one_of(flag, &[false, true]);
    }

    /// Transfers one of a few values, as its place among them.
    pub fn one_of<T: Copy + PartialEq>(&mut self, value: &mut T, values: &[T]) {
        let mut place = values.iter().take_while(|other| *other != value).count() as u8;
        self.up_to(&mut place, values.len() as u8 - 1);
        *value = values[usize::from(place)];
    }

    /// Transfers 16 bits.
    #[inline(never)]
    pub fn word(&mut self, word: &mut u16) {
        let mut bytes = word.to_be_bytes();
        self.bytes(&mut bytes);
        *word = u16::from_be_bytes(bytes);
    }

    /// Transfers 32 bits.
    #[inline(never)]
    pub fn long(&mut self, long: &mut u32) {
        let mut bytes = long.to_be_bytes();
        self.bytes(&mut bytes);
        *long = u32::from_be_bytes(bytes);
    }

    /// Transfers a length byte and then that many characters.
    #[inline(never)]
    pub fn text(&mut self, text: &mut Text) {
        let mut characters = [0; Text::CAPACITY];
        characters[..text.len()].copy_from_slice(text);
        let mut length = text.len() as u8;
        self.up_to(&mut length, Text::CAPACITY as u8);
        let characters = &mut characters[..usize::from(length)];
        self.bytes(characters);
        text.clear().add(characters);
    }

    /// Transfers a list's length, as one byte, and returns its items for the caller to transfer.
    pub fn length<'v, T: Clone + Default, const N: usize, L: LenType>(
        &mut self,
        list: &'v mut Vec<T, N, L>,
    ) -> &'v mut [T] {
        const { assert!(N <= u8::MAX as usize) };
        let mut length = list.len() as u8;
        self.up_to(&mut length, N as u8);
        list.resize_default(usize::from(length)).ok();
        list
    }

    /// Transfers a list's length and then its items.
    pub fn list<T: Stored + Clone + Default, const N: usize, L: LenType>(
        &mut self,
        list: &mut Vec<T, N, L>,
    ) {
        for item in self.length(list) {
            item.transfer(self);
        }
    }

    /// Transfers a list's length and then its bytes.
    pub fn byte_list<const N: usize, L: LenType>(&mut self, list: &mut Vec<u8, N, L>) {
        let bytes = self.length(list);
        self.bytes(bytes);
    }
}

/// The BSD checksum, which rotates and adds: cheap on a 68000, and it notices order.
pub fn checksum(bytes: &[u8]) -> u16 {
    let add = |sum: u16, byte: u8| sum.rotate_right(1).wrapping_add(byte.into());
    // Four at a time, because a build for size unrolls nothing.
    let (fours, rest) = bytes.as_chunks();
    let sum = (fours.iter()).fold(0x5A5A, |sum, &[a, b, c, d]| {
        add(add(add(add(sum, a), b), c), d)
    });
    rest.iter().copied().fold(sum, add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Debug, Default, PartialEq)]
    struct Sample {
        level: u8,
        score: u32,
        name: Text,
    }

    impl Stored for Sample {
        fn transfer(&mut self, codec: &mut Codec) {
            codec.up_to(&mut self.level, 9);
            codec.long(&mut self.score);
            codec.text(&mut self.name);
        }
    }

    fn sample() -> Sample {
        Sample {
            level: 3,
            score: 70_000,
            name: Text::of(b"Jo"),
        }
    }

    fn sealed(body: &[u8]) -> std::vec::Vec<u8> {
        [body, &checksum(body).to_be_bytes()].concat()
    }

    fn decode(record: &[u8]) -> Result<Sample, Unreadable> {
        let mut read = Sample::default();
        Codec::decode(&mut read, record).map(|()| read)
    }

    #[test]
    fn a_record_is_its_version_its_fields_and_a_checksum() {
        let mut record = Record::new();
        assert!(Codec::encode(&mut sample(), &mut record));
        assert_eq!(record[..], sealed(b"\x01\x03\x00\x01\x11\x70\x02Jo"));
        assert_eq!(decode(&record), Ok(sample()));
    }

    #[test]
    fn any_changed_byte_or_truncation_is_damage() {
        let record = sealed(b"\x01\x03\x00\x01\x11\x70\x02Jo");
        for index in 0..record.len() {
            assert_eq!(decode(&record[..index]), Err(Unreadable::Damaged));
            for change in 1..=u8::MAX {
                let mut changed = record.clone();
                changed[index] ^= change;
                assert_eq!(decode(&changed), Err(Unreadable::Damaged));
            }
        }
    }

    #[test]
    fn fields_out_of_range_missing_or_left_over_are_damage() {
        for body in [
            &b"\x01\x0A\0\0\0\0\0"[..],
            b"\x01\x03\0\0\0\0\x02J",
            b"\x01\x03\0\0\0\0\0!",
        ] {
            assert_eq!(decode(&sealed(body)), Err(Unreadable::Damaged));
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(decode(&sealed(b"\x02anything")), Err(Unreadable::Newer));
    }
}
