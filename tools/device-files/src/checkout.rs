//! Makes the files from the sources. The build script uses this too.

use anyhow::Result;
use device_build::{Builder, Edition};

pub use device_build::app_names;

const APPS_WITH_A_DEMO: [&str; 1] = ["wordtris"];

pub fn app(name: &str, edition: Edition) -> Result<Vec<u8>> {
    let has_demo = APPS_WITH_A_DEMO.contains(&name);
    let edition = if has_demo { edition } else { Edition::Full };
    Ok(Builder::new()?.app(name, edition)?.prc)
}

pub fn data() -> Result<Vec<(String, Vec<u8>)>> {
    let dictionaries = word_list::default_dictionaries()?.into_iter();
    Ok(dictionaries
        .map(|(name, bytes)| (name.to_owned(), bytes))
        .collect())
}
