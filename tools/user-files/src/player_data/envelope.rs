//! What surrounds a record's fields: a version before them, and a checksum after.

use games::codec::{Codec, Stored, Unreadable, checksum};

/// A record of these fields.
pub fn seal(version: u8, fields: &[u8]) -> Vec<u8> {
    let mut record = [&[version], fields].concat();
    record.extend(checksum(&record).to_be_bytes());
    record
}

/// A record's fields, unchecked.
pub fn fields(record: &[u8]) -> &[u8] {
    match record {
        [_version, fields @ .., _, _] => fields,
        _ => &[],
    }
}

/// Checks a record without reading its fields.
pub fn check(record: &[u8]) -> Result<(), Unreadable> {
    struct NoFields;
    impl Stored for NoFields {
        fn transfer(&mut self, _: &mut Codec) {}
    }
    Codec::decode_start(&mut NoFields, record)
}
