//! From the bytes of a file to a [`Database`].

use crate::database::{
    ATTRIBUTE_RESOURCES, CREATOR_OFFSET, Contents, Database, Error, HEADER_SIZE, KIND_OFFSET,
    MAX_NAME_LENGTH, RECORD_ENTRY_SIZE, RESOURCE_ENTRY_SIZE, Resource,
};

impl Database {
    /// Reads a `.prc` or `.pdb` file. Dates, record flags and the two info blocks are not kept.
    pub fn parse(file: &[u8]) -> Result<Self, Error> {
        let (header, rest) = file
            .split_at_checked(HEADER_SIZE)
            .ok_or(Error::Malformed("it is shorter than a header"))?;
        let name_length = header[..=MAX_NAME_LENGTH]
            .iter()
            .position(|&byte| byte == 0)
            .filter(|&length| length > 0)
            .ok_or(Error::Malformed("it does not start with a name"))?;
        let attributes = u16::from_be_bytes(field(header, 32));
        let holds_resources = attributes & ATTRIBUTE_RESOURCES != 0;
        let (entry_size, offset_at) = if holds_resources {
            (RESOURCE_ENTRY_SIZE, 6)
        } else {
            (RECORD_ENTRY_SIZE, 0)
        };

        let count = usize::from(u16::from_be_bytes(field(header, 76)));
        let table = rest
            .get(..count * entry_size)
            .ok_or(Error::Malformed("it ends inside its table of contents"))?;
        let entries = table.chunks_exact(entry_size);

        // No lengths are stored: an item ends where the next begins.
        let mut bounds = vec![HEADER_SIZE + table.len()];
        bounds.extend(
            entries
                .clone()
                .map(|entry| u32::from_be_bytes(field(entry, offset_at)) as usize),
        );
        bounds.push(file.len());
        if !bounds.is_sorted() {
            return Err(Error::Malformed(
                "its table of contents points outside the file",
            ));
        }
        let items = bounds[1..]
            .windows(2)
            .map(|pair| file[pair[0]..pair[1]].to_vec());

        let contents = if holds_resources {
            let resource = |(entry, data)| Resource {
                kind: field(entry, 0),
                id: u16::from_be_bytes(field(entry, 4)),
                data,
            };
            Contents::Resources(entries.zip(items).map(resource).collect())
        } else {
            Contents::Records(items.collect())
        };
        Ok(Self {
            name: String::from_utf8_lossy(&header[..name_length]).into_owned(),
            attributes: attributes & !ATTRIBUTE_RESOURCES,
            version: u16::from_be_bytes(field(header, 34)),
            kind: field(header, KIND_OFFSET),
            creator: field(header, CREATOR_OFFSET),
            contents,
        })
    }
}

pub(crate) fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[at + index])
}
