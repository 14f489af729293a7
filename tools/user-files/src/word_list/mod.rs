//! Makes dictionaries from word lists as people save them. `docs/dictionaries.md` is the guide.
//!
//! ```
//! use user_files::word_list::{DictionaryFile, Language, Options, Role, WordList};
//!
//! let mut list = WordList::new(Options::new(Language::find("es")?));
//! list.read(Role::Words, "Niño\r\nárbol\r\n".as_bytes())?;
//! let built = list.build("Mi lista")?;
//!
//! let file = DictionaryFile::read(&built.file[..])?;
//! assert_eq!(file.words().map(|(word, _)| word).collect::<Vec<_>>(), ["arbol", "niño"]);
//! # anyhow::Ok(())
//! ```

mod defaults;
mod file;
mod language;
mod layout;
mod list;
mod name;
mod summary;
mod tiles;

pub use defaults::{SCOWL_NOTICES, default_dictionaries};
pub use encoding_rs::Encoding;
pub use file::{DictionaryFile, is_dictionary};
pub use language::{Language, Word};
pub use layout::Column;
pub use list::{Built, Options, PALM_III_ROOM, Role, WordList};
pub use name::{check_custom_name, name_for_file};
pub use summary::{Reason, Summary};

/// The largest list or dictionary that is read, in bytes.
pub const MAX_INPUT_SIZE: u64 = 64_000_000;
