//! Hands out the files that the build script put inside the program.

use device_build::Edition;

/// Name, full edition, demo.
const APPS: &[(&str, &[u8], &[u8])] = include!(concat!(env!("OUT_DIR"), "/apps.rs"));
const DATA: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/data.rs"));

pub fn app(name: &str, edition: Edition) -> Option<Vec<u8>> {
    let &(_, full, demo) = APPS.iter().find(|&&(known, ..)| known == name)?;
    Some(match edition {
        Edition::Full => full.to_vec(),
        Edition::Demo => demo.to_vec(),
    })
}

pub fn data() -> Vec<(String, Vec<u8>)> {
    let file = |&(name, bytes): &(&str, &[u8])| (name.to_owned(), bytes.to_vec());
    DATA.iter().map(file).collect()
}
