//! Numbers for everything that has a name. Every group is always numbered, in one order, so the
//! constants and each app's resources agree.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

const FIRST_ID: u16 = 1000;
const FIRST_SYSTEM_ID: u16 = 10_000;

/// What a name can refer to from elsewhere.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    MenuBar,
    MenuItem,
}

#[derive(Default)]
pub struct Ids {
    issued: u16,
    named: BTreeMap<(Kind, String, String), u16>,
}

impl Ids {
    /// One more than the last id issued.
    pub fn fresh(&mut self) -> Result<u16> {
        let id = FIRST_ID + self.issued;
        ensure!(id < FIRST_SYSTEM_ID, "there are no ids left");
        self.issued += 1;
        Ok(id)
    }

    /// The id of a name, issued at its first mention.
    pub fn named(&mut self, kind: Kind, group: &str, name: &str) -> Result<u16> {
        if let Some(id) = self.find(kind, group, name) {
            return Ok(id);
        }
        let id = self.fresh()?;
        self.named.insert((kind, group.into(), name.into()), id);
        Ok(id)
    }

    pub fn find(&self, kind: Kind, group: &str, name: &str) -> Option<u16> {
        self.named.get(&(kind, group.into(), name.into())).copied()
    }

    /// Each name of one kind in one group.
    pub fn all(&self, kind: Kind, group: &str) -> impl Iterator<Item = (&str, u16)> {
        self.named
            .iter()
            .filter(move |(key, _)| key.0 == kind && key.1 == group)
            .map(|((.., name), &id)| (name.as_str(), id))
    }

    /// The groups that own a name.
    pub fn groups(&self) -> impl Iterator<Item = &str> {
        self.named.keys().map(|(_, group, _)| group.as_str())
    }
}

/// Splits `group.name`. A plain name belongs to `own_group`.
pub fn qualify<'a>(own_group: &'a str, reference: &'a str) -> (&'a str, &'a str) {
    reference.split_once('.').unwrap_or((own_group, reference))
}
