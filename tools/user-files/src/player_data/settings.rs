//! How to read and apply text files.

use anyhow::Result;
use encoding_rs::Encoding;
use jiff::civil::Date;

use crate::word_list::DictionaryFile;

/// What an import needs besides its files.
pub struct Settings<'a> {
    /// The encoding of files without a byte-order mark.
    pub encoding: &'static Encoding,
    /// The date of a score that has none.
    pub today: Date,
    /// Gives the dictionary to compare with, if `BOG_DICT.TXT` turns out to be a whole one.
    pub dictionary: &'a dyn Fn() -> Result<DictionaryFile>,
    /// Settles what both sides have changed. With None, that is an error.
    pub prefer: Option<Side>,
}

/// Which side wins where both have changed one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The text files.
    Text,
    /// The database that they are imported onto.
    Backup,
}
