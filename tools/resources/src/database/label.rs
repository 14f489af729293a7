//! What a file's header says that it is. It can be read even if the rest is damaged.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::database::read::field;
use crate::database::{CREATOR_OFFSET, HEADER_SIZE, KIND_OFFSET, MAX_NAME_LENGTH};

/// The name, type and creator of a database.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are as in `Database`")]
pub struct Label {
    pub name: String,
    pub kind: [u8; 4],
    pub creator: [u8; 4],
}

impl Label {
    /// None if the bytes do not start as a database does.
    pub fn parse(file: &[u8]) -> Option<Self> {
        let header = file.get(..HEADER_SIZE)?;
        let name_field = &header[..=MAX_NAME_LENGTH];
        let name = &name_field[..name_field.iter().position(|&byte| byte == 0)?];
        let kind = field(header, KIND_OFFSET);
        let is_text = |bytes: &[u8]| !bytes.is_empty() && !bytes.iter().any(u8::is_ascii_control);
        (is_text(name) && is_text(&kind)).then(|| Self {
            name: String::from_utf8_lossy(name).into_owned(),
            kind,
            creator: field(header, CREATOR_OFFSET),
        })
    }

    /// As [`Label::parse`], and also None if `path` is missing, a pipe or a device.
    pub fn of_file(path: &Path) -> io::Result<Option<Self>> {
        let mut header = Vec::new();
        if path.is_file() {
            let file = File::open(path)?;
            file.take(HEADER_SIZE as u64).read_to_end(&mut header)?;
        }
        Ok(Self::parse(&header))
    }
}
