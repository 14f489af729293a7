//! The `.pdb` files that the apps come with. The build script uses this too.

use anyhow::Result;

pub fn make() -> Result<Vec<(String, Vec<u8>)>> {
    let dictionaries = user_files::word_list::default_dictionaries()?.into_iter();
    let themes =
        user_files::theme::build_all(&device_build::root().join("resources/behexed/themes"))?;
    Ok(dictionaries
        .map(|(name, bytes)| (name.to_owned(), bytes))
        .chain(themes)
        .collect())
}
