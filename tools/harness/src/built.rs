//! The games' device files, each built once for the whole process.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use device_files::Edition;
use dictionary::Dictionary;
use games::manifest::Manifest;
use palm_emulator::Device;
use palm_resources::database::Database;

type DataFiles = &'static [(String, Database)];

/// A game's `.prc`.
pub fn app(game: &Manifest) -> Result<&'static Database> {
    static APPS: Mutex<BTreeMap<&str, &Database>> = Mutex::new(BTreeMap::new());
    let mut apps = APPS.lock().unwrap_or_else(PoisonError::into_inner);
    if !apps.contains_key(game.folder) {
        let app = Database::parse(&device_files::app(game.folder, Edition::Full)?)?;
        apps.insert(game.folder, Box::leak(Box::new(app)));
    }
    Ok(apps[game.folder])
}

/// Every game's data files with their names, in the order in which `palmgames play` installs them.
pub fn all_data() -> Result<DataFiles> {
    static DATA: Mutex<Option<DataFiles>> = Mutex::new(None);
    let mut data = DATA.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(files) = *data {
        return Ok(files);
    }
    let mut files = Vec::new();
    for (name, bytes) in device_files::data()? {
        files.push((name, Database::parse(&bytes)?));
    }
    Ok(data.insert(files.leak()))
}

/// The data file of this name.
pub fn data_file(name: &str) -> Result<&'static Database> {
    let found = all_data()?.iter().find(|(known, _)| known == name);
    let (_, file) = found.with_context(|| format!("{name} is not one of our data files"))?;
    Ok(file)
}

/// The dictionary and themes that a game comes with.
pub fn data_of(game: &Manifest) -> Result<Vec<&'static Database>> {
    game.data_files().map(data_file).collect()
}

/// The dictionary that a word game comes with.
pub fn dictionary(game: &Manifest) -> Result<Dictionary<Vec<Vec<u8>>>> {
    let dictionary =
        (game.dictionary).with_context(|| format!("{} has no dictionary", game.name))?;
    Ok(Dictionary::open(
        data_file(dictionary.file)?.records().to_vec(),
    )?)
}

/// Installs a game and its data files.
pub fn install(palm: &mut dyn Device, game: &Manifest) -> Result<()> {
    palm.install(app(game)?)?;
    for file in data_of(game)? {
        palm.install(file)?;
    }
    Ok(())
}

/// Installs a game and its data files, and launches it.
pub fn launch<D: Device>(mut palm: D, game: &Manifest) -> Result<D> {
    install(&mut palm, game)?;
    palm.launch(game.name)?;
    Ok(palm)
}

/// Installs a game without its data files, and launches it.
pub fn launch_alone<D: Device>(mut palm: D, game: &Manifest) -> Result<D> {
    palm.install(app(game)?)?;
    palm.launch(game.name)?;
    Ok(palm)
}
