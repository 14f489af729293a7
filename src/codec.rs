//! The form in which everything is stored: a version byte, big-endian fields, and a checksum.
//!
//! A type lists its fields once, in [`Stored::transfer`], and that one list both reads and writes
//! them. It is a fraction of the size of a general serializer on the device.
//!
//! Each type has its own version, which it states with [`Codec::since`] beside the fields that the
//! version added. A record has the highest version of the types in it.

use heapless::{LenType, Vec};
use palm::Text;

/// The version of a type that has never changed.
const FIRST_VERSION: u8 = 1;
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
    /// The version of the record being read.
    version: u8,
    /// The highest version that the types so far have.
    latest: u8,
    valid: bool,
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
        if codec.version > codec.latest {
            return Err(Unreadable::Newer);
        }
        (codec.valid && codec.unread.is_empty())
            .then_some(())
            .ok_or(Unreadable::Damaged)
    }

    /// Reads the first fields of `record`, for tools that have no use for the rest. It cannot tell
    /// whether the record is newer than this release, since that may be so of the rest alone.
    pub fn decode_start(value: &mut impl Stored, record: &'a [u8]) -> Result<(), Unreadable> {
        let mut codec = Self::reading(record)?;
        value.transfer(&mut codec);
        codec.valid.then_some(()).ok_or(Unreadable::Damaged)
    }

    fn writing(record: &'a mut Record) -> Self {
        record.clear();
        let valid = record.push(FIRST_VERSION).is_ok();
        Self {
            output: Some(record),
            unread: &[],
            version: u8::MAX,
            latest: FIRST_VERSION,
            valid,
        }
    }

    fn seal(mut self) -> bool {
        let Some(record) = &mut self.output else {
            return false;
        };
        record[0] = self.latest;
        let mut sum = checksum(record);
        self.word(&mut sum);
        self.valid
    }

    fn reading(record: &'a [u8]) -> Result<Self, Unreadable> {
        match record.split_last_chunk() {
            Some((body @ [version @ FIRST_VERSION..=u8::MAX, unread @ ..], &sum))
                if checksum(body) == u16::from_be_bytes(sum) =>
            {
                Ok(Self {
                    output: None,
                    unread,
                    version: *version,
                    latest: FIRST_VERSION,
                    valid: true,
                })
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    /// Whether the record has what `version` added, as every record being written has.
    ///
    /// A type that changes takes a version above that of every record that holds it.
    pub fn since(&mut self, version: u8) -> bool {
        self.latest = self.latest.max(version);
        self.version >= version
    }

    /// Marks the record as damaged unless `holds`.
    pub fn require(&mut self, holds: bool) {
        self.valid &= holds;
    }

    /// Transfers a fixed number of bytes.
    pub fn bytes(&mut self, bytes: &mut [u8]) {
        self.valid &= match &mut self.output {
            Some(record) => record.extend_from_slice(bytes).is_ok(),
            None => self
                .unread
                .split_off(..bytes.len())
                .map(|read| bytes.copy_from_slice(read))
                .is_some(),
        };
    }

    /// Transfers a byte.
    pub fn byte(&mut self, byte: &mut u8) {
        // Most of a save is single bytes, and the general way takes twice as long over one.
        match &mut self.output {
            Some(record) => self.valid &= record.push(*byte).is_ok(),
            None => self.bytes(core::slice::from_mut(byte)),
        }
    }

    /// Transfers a byte that is never above `most`, even when the record is damaged.
    pub fn up_to(&mut self, byte: &mut u8, most: u8) {
        self.byte(byte);
        if *byte > most {
            *byte = 0;
            self.valid = false;
        }
    }

    /// Transfers a flag.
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
    pub fn word(&mut self, word: &mut u16) {
        let mut bytes = word.to_be_bytes();
        self.bytes(&mut bytes);
        *word = u16::from_be_bytes(bytes);
    }

    /// Transfers 32 bits.
    pub fn long(&mut self, long: &mut u32) {
        let mut bytes = long.to_be_bytes();
        self.bytes(&mut bytes);
        *long = u32::from_be_bytes(bytes);
    }

    /// Transfers a length byte and then that many characters.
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
    // Four at a time, because a build for size unrolls nothing.
    let (fours, rest) = bytes.as_chunks();
    let sum = (fours.iter()).fold(0x5A5A, |sum, &[a, b, c, d]| {
        add(add(add(add(sum, a), b), c), d)
    });
    rest.iter().copied().fold(sum, add)
}

/// What takes the place of a record's last word and checksum, `end`, to change that word. The rest
/// of the record need not be read, because the checksum can be run backwards.
pub fn with_last_word(end: [u8; 4], word: u16) -> [u8; 4] {
    let subtract = |sum: u16, byte: u8| sum.wrapping_sub(byte.into()).rotate_left(1);
    let sum = u16::from_be_bytes([end[2], end[3]]);
    let sum_before = subtract(subtract(sum, end[1]), end[0]);
    let [high, low] = word.to_be_bytes();
    let [sum_high, sum_low] = add(add(sum_before, high), low).to_be_bytes();
    [high, low, sum_high, sum_low]
}

fn add(sum: u16, byte: u8) -> u16 {
    sum.rotate_right(1).wrapping_add(byte.into())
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

    /// A type whose second version added a field.
    #[derive(Debug, Default, PartialEq)]
    struct Grown {
        old: u8,
        new: u8,
    }

    impl Stored for Grown {
        fn transfer(&mut self, codec: &mut Codec) {
            codec.byte(&mut self.old);
            if codec.since(2) {
                codec.byte(&mut self.new);
            }
        }
    }

    #[test]
    fn a_type_writes_its_own_version_and_reads_its_older_ones() {
        let mut record = Record::new();
        assert!(Codec::encode(
            &mut (Grown { old: 7, new: 8 }, Sample::default()),
            &mut record
        ));
        assert_eq!(record[..], sealed(b"\x02\x07\x08\0\0\0\0\0\0"));

        let decode = |body| {
            let mut read = Grown::default();
            Codec::decode(&mut read, &sealed(body)).map(|()| read)
        };
        assert_eq!(decode(b"\x00\x07"), Err(Unreadable::Damaged));
        assert_eq!(decode(b"\x01\x07"), Ok(Grown { old: 7, new: 0 }));
        assert_eq!(decode(b"\x02\x07\x08"), Ok(Grown { old: 7, new: 8 }));
        assert_eq!(decode(b"\x03\x07\x08"), Err(Unreadable::Newer));
    }

    proptest::proptest! {
        #[test]
        fn changing_the_last_word_gives_the_checksum_of_the_whole(start: std::vec::Vec<u8>, old: u16, new: u16) {
            let [before, after] = [old, new].map(|word| sealed(&[&start[..], &word.to_be_bytes()].concat()));
            assert_eq!(with_last_word(*before.last_chunk().unwrap(), new), *after.last_chunk().unwrap());
        }
    }
}
