//! The files that go on a Palm.
//!
//! A release build, which is what `cargo install` makes, carries them inside it and needs no checkout.
//! Any other build makes them from the checkout when asked, so `cargo check` needs no cross compiler.

#[cfg(not(embedded))]
mod data;
#[cfg_attr(embedded, path = "embedded.rs")]
#[cfg_attr(not(embedded), path = "checkout.rs")]
mod source;

use anyhow::{Result, ensure};

pub use device_build::Edition;

/// Whether this build carries the files, and so works without its checkout.
pub const ARE_EMBEDDED: bool = cfg!(embedded);

/// A file's name and bytes.
pub type File = (String, Vec<u8>);

/// The names of the apps, such as `wordtris`.
pub fn app_names() -> Result<Vec<String>> {
    source::app_names()
}

/// An app's `.prc`. The demo of an app that has none is the whole app.
pub fn app(name: &str, edition: Edition) -> Result<Vec<u8>> {
    let names = app_names()?;
    ensure!(
        names.iter().any(|known| known == name),
        "there is no game called {name:?}; the games are {}",
        names.join(", ")
    );
    source::app(name, edition)
}

/// The `.pdb` files that the apps come with.
pub fn data() -> Result<Vec<File>> {
    source::data()
}

/// Every app, then the data.
pub fn all(edition: Edition) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for name in app_names()? {
        files.push((format!("{name}.prc"), source::app(&name, edition)?));
    }
    files.extend(data()?);
    Ok(files)
}
