//! Hands out the files that the build script put inside the program.

use anyhow::{Context, Result};

use crate::{Edition, File};

/// Name, full edition, demo.
const APPS: &[(&str, &[u8], &[u8])] = include!(concat!(env!("OUT_DIR"), "/apps.rs"));
const DATA: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/data.rs"));

pub fn app_names() -> Result<Vec<String>> {
    Ok(APPS.iter().map(|&(name, ..)| name.to_owned()).collect())
}

pub fn app(name: &str, edition: Edition) -> Result<Vec<u8>> {
    let found = APPS.iter().find(|&&(known, ..)| known == name);
    let &(_, full, demo) = found.context("no such app")?;
    Ok(match edition {
        Edition::Full => full.to_vec(),
        Edition::Demo => demo.to_vec(),
    })
}

pub fn data() -> Result<Vec<File>> {
    let file = |&(name, bytes): &(&str, &[u8])| (name.to_owned(), bytes.to_vec());
    Ok(DATA.iter().map(file).collect())
}
