//! Which existing files a command may replace.

use std::path::Path;

use anyhow::{Result, ensure};
use dictionary::database::{OLD_CREATOR, OLD_TYPE, TYPE};
use games::behexed::theme::{FILE_KIND, is_theme_name};
use palm_resources::database::Label;

const THEME_TYPE: [u8; 4] = FILE_KIND.kind.to_be_bytes();

/// Refuses to put `bytes` in place of a Palm database, unless they are another of its sort.
pub fn check(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(old) = Label::of_file(path)? {
        ensure!(
            Label::parse(bytes).is_some_and(|new| sort_of(&new) == sort_of(&old)),
            "it holds the Palm database {:?}, which would be lost. Choose another name, or move it away",
            old.name
        );
    }
    Ok(())
}

#[derive(PartialEq)]
enum Sort<'a> {
    Dictionary,
    Theme,
    /// An app or a save, which only a later state of itself replaces.
    Single {
        name: &'a str,
        kind: [u8; 4],
    },
}

fn sort_of(label: &Label) -> Sort<'_> {
    match (label.kind, label.creator) {
        (TYPE, _) | (OLD_TYPE, OLD_CREATOR) => Sort::Dictionary,
        (THEME_TYPE, _) if is_theme_name(label.name.as_bytes()) => Sort::Theme,
        (kind, _) => Sort::Single {
            name: &label.name,
            kind,
        },
    }
}
