//! Which existing files a command may replace.

use std::path::Path;

use anyhow::{Result, ensure};
use dictionary::database::{OLD_CREATOR, OLD_TYPE, TYPE};
use games::behexed::theme::{FILE_KIND, is_theme_name};
use palm_resources::database::Label;

const THEME_TYPE: [u8; 4] = FILE_KIND.kind.to_be_bytes();

/// Refuses to put `bytes` in place of a Palm database, unless they are one of the same category.
pub fn check(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(old) = Label::of_file(path)? {
        ensure!(
            Label::parse(bytes).is_some_and(|new| category_of(&new) == category_of(&old)),
            "it holds the Palm database {:?}, which would be lost. Choose another name, or move it away",
            old.name
        );
    }
    Ok(())
}

#[derive(PartialEq)]
enum Category<'a> {
    Dictionary,
    Theme,
    /// An app or a save. Only a database of the same name and type may replace it.
    Single {
        name: &'a str,
        kind: [u8; 4],
    },
}

fn category_of(label: &Label) -> Category<'_> {
    match (label.kind, label.creator) {
        (TYPE, _) | (OLD_TYPE, OLD_CREATOR) => Category::Dictionary,
        (THEME_TYPE, _) if is_theme_name(label.name.as_bytes()) => Category::Theme,
        (kind, _) => Category::Single {
            name: &label.name,
            kind,
        },
    }
}
