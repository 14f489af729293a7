//! Converts what the games store between a HotSync backup and a folder of text files.
//! `docs/data.md` is the guide.
//!
//! [`export`] and [`import`] only read. Each gives back the files to write, so that a mistake on the
//! last line of the last file leaves everything as it was.

mod backup;
mod draft;
pub mod envelope;
mod export;
mod folder;
mod formats;
mod import;
mod letters;
mod marks;
mod merge;
mod owner;
mod receipts;
mod settings;
mod sheet;
mod store;
mod target;
mod texts;

use std::path::PathBuf;

pub use export::export;
pub use import::import;
pub use letters::faces;
pub use merge::merge_words;
pub use owner::{Game, Owner};
pub use settings::{Settings, Side};
pub use store::Store;

/// The result of an export or an import.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The files to write, with their bytes.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// What the user should be told.
    pub notices: Vec<String>,
}
