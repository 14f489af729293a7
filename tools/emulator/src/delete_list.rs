//! The Delete list in the launcher of Palm OS 3.3 and 3.5.

use palm_resources::database::Database;

use crate::{Error, Result};

/// The databases on a device, as that list sees them.
pub struct DeleteList(pub Vec<Database>);

impl DeleteList {
    /// What the list shows: each app, and each database whose creator has no app.
    pub fn entries(&self) -> impl Iterator<Item = &Database> {
        let is_app = |database: &Database| &database.kind == b"appl";
        self.0.iter().filter(move |database| {
            is_app(database)
                || !(self.0.iter()).any(|app| is_app(app) && app.creator == database.creator)
        })
    }

    /// What deleting an entry takes: every database with its creator.
    pub fn taken_by(mut self, name: &str) -> Result<Vec<Database>> {
        let entry = self.entries().find(|entry| entry.name == name);
        let creator = entry
            .ok_or_else(|| Error::NotListed(name.to_owned()))?
            .creator;
        self.0.retain(|database| database.creator == creator);
        Ok(self.0)
    }
}
