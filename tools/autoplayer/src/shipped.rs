//! The files that players get, each built once for the whole process.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use device_files::Edition;
use dictionary::Dictionary;
use palm_database::Database;
use palm_emulator::Device;

/// The file of this name in `dist/`.
pub fn file(name: &str) -> Result<&'static Database> {
    static FILES: OnceLock<Result<BTreeMap<String, Database>>> = OnceLock::new();
    let parse = |(name, bytes): (String, Vec<u8>)| Ok((name, Database::parse(&bytes)?));
    let files = FILES.get_or_init(|| {
        device_files::all(Edition::Full)?
            .into_iter()
            .map(parse)
            .collect()
    });
    let files = files.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    files
        .get(name)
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
