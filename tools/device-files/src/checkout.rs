//! Makes the files from the sources.

use anyhow::Result;
use device_build::{Builder, Edition};

pub use crate::data::make as data;
pub use device_build::app_names;

pub fn app(name: &str, edition: Edition) -> Result<Vec<u8>> {
    Ok(Builder::new()?.app(name, edition)?.prc)
}
