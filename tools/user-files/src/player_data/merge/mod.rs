//! The three-way merge: what was edited since an export is applied to a database that may have been
//! played since.

mod bogest;
mod scores;
mod statistics;
mod words;

use anyhow::{Result, bail};
use games::bogest::{CUBES, OPTIONS, PLAYERS};
use games::codec::{Stored, Unreadable};
use games::shell::store::{STATISTICS, Slot};
use games::words::edits;
use palm_resources::database::Database;

use crate::player_data::{Game, Owner, Side, Store};

/// One thing as it was exported, as the text has it, and as the database has it now.
#[derive(Clone, Copy)]
pub struct Versions<T> {
    pub exported: T,
    pub edited: T,
    pub current: T,
}

impl<T> Versions<T> {
    fn map<U>(self, mut part: impl FnMut(T) -> U) -> Versions<U> {
        Versions {
            exported: part(self.exported),
            edited: part(self.edited),
            current: part(self.current),
        }
    }
}

/// One thing that the two sides changed differently, in words.
pub struct Conflict {
    pub subject: String,
    pub edited: String,
    pub current: String,
}

/// A merge's result.
pub struct Merged {
    pub store: Store,
    /// The conflicts that no preference settled. If there are any, `store` must not be written.
    pub conflicts: Vec<Conflict>,
    pub notices: Vec<String>,
}

/// Records and fields that the text does not cover stay as they are in `stores.current`.
pub fn merge(stores: Versions<&Store>, prefer: Option<Side>) -> Result<Merged> {
    let mut merge = Merge {
        stores,
        prefer,
        merged: Merged {
            store: stores.current.clone(),
            conflicts: Vec::new(),
            notices: Vec::new(),
        },
    };
    match stores.current.owner() {
        Owner::Words => merge.record(edits::SLOT, words::merge)?,
        Owner::Game(game) => {
            merge.record(STATISTICS, statistics::merge)?;
            for (slot, title) in game.tables() {
                merge.record(slot, |merge, tables| {
                    Ok(scores::merge(merge, tables, game, title))
                })?;
            }
            if game == Game::BOGEST {
                merge.record(PLAYERS, bogest::merge_players)?;
                merge.record(OPTIONS, bogest::merge_options)?;
                merge.record(CUBES, bogest::merge_cubes)?;
            }
        }
    }
    Ok(merge.merged)
}

/// Applies to the database of added words, `onto`, the changes that made `after` of `before`. Those
/// changes win where both sides have changed one word.
pub fn merge_words(
    before: Option<&Database>,
    after: &Database,
    onto: &Database,
) -> Result<Database> {
    let open = |database| Store::from_database(database, Owner::Words);
    let stores = Versions {
        exported: &before.map_or(Ok(Store::new(Owner::Words)), open)?,
        edited: &open(after)?,
        current: &open(onto)?,
    };
    Ok(merge(stores, Some(Side::Text))?.store.database())
}

struct Merge<'a> {
    stores: Versions<&'a Store>,
    prefer: Option<Side>,
    merged: Merged,
}

impl Merge<'_> {
    /// Merges one record. `combine` is needed only if both sides have changed it.
    fn record<T: Stored + Default + PartialEq>(
        &mut self,
        slot: Slot,
        combine: impl FnOnce(&mut Self, Versions<&T>) -> Result<T>,
    ) -> Result<()> {
        let exported: T = self.stores.exported.get(slot);
        let edited: T = self.stores.edited.get(slot);
        let value = match self.stores.current.try_get::<T>(slot) {
            Err(Unreadable::Damaged) if edited != T::default() => {
                self.notify(format!("the text replaces the damaged {}", slot.noun));
                edited
            }
            Err(Unreadable::Newer) if edited != exported => bail!(
                "the text would replace the {} that a newer version of the game stored. Use a newer palmgames",
                slot.noun
            ),
            Err(_) => return Ok(()),
            Ok(current) if edited == exported || edited == current => return Ok(()),
            Ok(current) if current == exported => edited,
            Ok(current) => {
                let versions = Versions {
                    exported: &exported,
                    edited: &edited,
                    current: &current,
                };
                match combine(self, versions)? {
                    combined if combined == current => return Ok(()),
                    combined => combined,
                }
            }
        };
        self.merged.store.set(slot, value)
    }

    /// Merges something that has no parts.
    fn value<T: PartialEq>(
        &mut self,
        subject: &str,
        versions: Versions<T>,
        describe: impl Fn(&T) -> String,
    ) -> T {
        let Versions {
            exported,
            edited,
            current,
        } = versions;
        if edited == exported || edited == current {
            return current;
        }
        if current == exported || self.prefer == Some(Side::Text) {
            return edited;
        }
        if self.prefer.is_none() {
            self.merged.conflicts.push(Conflict {
                subject: subject.into(),
                edited: describe(&edited),
                current: describe(&current),
            });
        }
        current
    }

    /// Merges lists whose rows are told apart by `key`. The current rows come first. A row that both
    /// sides have is merged by `combine`, from a blank if it was not exported.
    fn rows<T: Clone + Default + PartialEq, K: PartialEq>(
        &mut self,
        lists: Versions<&[T]>,
        key: impl Fn(&T) -> K,
        subject: impl Fn(&T) -> String,
        describe: impl Fn(&T) -> String,
        combine: impl Fn(&mut Self, &str, Versions<&T>) -> T,
    ) -> Vec<T> {
        let is_current = |row: &T| lists.current.iter().any(|other| key(other) == key(row));
        let others = lists.edited.iter().filter(|row| !is_current(row));
        let blank = T::default();
        let mut merged = Vec::new();
        for row in lists.current.iter().chain(others) {
            let found = lists.map(|list| list.iter().find(|other| key(other) == key(row)));
            let subject = subject(found.exported.unwrap_or(row));
            if found.edited.is_some() && found.current.is_some() {
                merged.push(combine(
                    self,
                    &subject,
                    found.map(|row| row.unwrap_or(&blank)),
                ));
            } else {
                let describe = |row: &Option<&T>| row.map_or("nothing".into(), &describe);
                merged.extend(self.value(&subject, found, describe).cloned());
            }
        }
        merged
    }

    fn notify(&mut self, notice: String) {
        self.merged.notices.push(notice);
    }
}
