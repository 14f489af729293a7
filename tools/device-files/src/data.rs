//! The `.pdb` files that the apps come with. The build script uses this too.

use anyhow::Result;
use user_files::{theme, word_list};

pub fn make() -> Result<Vec<(String, Vec<u8>)>> {
    let dictionaries = word_list::default_dictionaries()?;
    let themes = theme::default_themes(&device_build::root().join("resources"))?;
    let files = dictionaries.into_iter().chain(themes);
    Ok(files.map(|(name, bytes)| (name.into(), bytes)).collect())
}
