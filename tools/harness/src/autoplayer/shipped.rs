//! The files that players get, each built once for the whole process.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use device_files::Edition;
use dictionary::Dictionary;
use palm_emulator::Device;
use palm_resources::database::Database;

/// The file of this name in `dist/`.
pub fn file(name: &str) -> Result<&'static Database> {
    static BUILT: Mutex<BTreeMap<String, &'static Database>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains_key(name) {
        let files = match name.strip_suffix(".prc") {
            Some(app) => vec![(name.to_owned(), device_files::app(app, Edition::Full)?)],
            None => device_files::data()?,
        };
        for (name, bytes) in files {
            built.insert(name, Box::leak(Box::new(Database::parse(&bytes)?)));
        }
    }
    built
        .get(name)
        .copied()
        .with_context(|| format!("{name} is not one of our files"))
}

/// The dictionary in the file of this name.
pub fn dictionary(name: &str) -> Result<Dictionary<Vec<Vec<u8>>>> {
    Ok(Dictionary::open(file(name)?.records().to_vec())?)
}

/// Installs files, and launches the first.
pub fn launch<D: Device>(mut palm: D, names: &[&str]) -> Result<D> {
    for name in names {
        palm.install(file(name)?)?;
    }
    palm.launch(&file(names[0])?.name)?;
    Ok(palm)
}
