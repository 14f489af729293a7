//! Deleting a file in the launcher, which must delete nothing that belongs to another entry.

use crate::built;
use anyhow::{Result, ensure};
use fastrand::Rng;
use games::resources::GAMES;
use palm_emulator::{DeleteList, Device};
use palm_resources::database::Database;

use super::recorder::Recorder;

/// Deletes any entry, checks what has gone, and installs that again.
pub fn delete_and_reinstall(palm: &mut Recorder, random: &mut Rng) -> Result<()> {
    palm.leave()?;
    let before = DeleteList(palm.device.all_databases()?);
    let entries: Vec<_> = before.entries().collect();
    let entry = entries[random.usize(..entries.len())];
    palm.delete_in_launcher(&entry.name)?;
    let after = palm.device.all_databases()?;
    check(entry, before.0.iter().filter(|old| !after.contains(old)))?;
    Ok(palm.reinstall()?)
}

fn check<'a>(entry: &Database, gone: impl IntoIterator<Item = &'a Database>) -> Result<()> {
    let mut own = vec![&*entry.name];
    let game = GAMES.iter().find(|game| game.name == entry.name);
    if let Some(game) = game {
        own.push(game.store_name);
        own.extend(built::data_of(game)?.iter().map(|file| &*file.name));
    }
    // A game's themes share its creator, and are listed only on a device that lacks the game.
    for game in GAMES.iter().filter(|game| !game.themes.is_empty()) {
        let themes = built::data_of(game)?;
        if themes.iter().any(|theme| theme.name == entry.name) {
            own.extend(themes.iter().map(|theme| &*theme.name));
        }
    }
    // An app that is not ours may take any files with it.
    let is_foreign_app = game.is_none() && &entry.kind == b"appl";
    let others: Vec<_> = (gone.into_iter())
        .filter(|gone| !is_foreign_app && !own.contains(&&*gone.name))
        .map(|gone| format!("{:?}", gone.name))
        .collect();
    ensure!(
        others.is_empty(),
        "deleting {:?} also deleted {}",
        entry.name,
        others.join(" and ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database(name: &str, kind: &[u8; 4]) -> Database {
        Database::with_records(name, *kind, *b"Test", Vec::new())
    }

    #[test]
    fn an_entry_may_take_only_what_is_its_own() -> Result<()> {
        let (french, spanish) = (database("French", b"Dict"), database("Spanish", b"Dict"));
        check(&french, [&french])?;
        assert_eq!(
            check(&french, [&french, &spanish]).unwrap_err().to_string(),
            r#"deleting "French" also deleted "Spanish""#
        );

        let app = database("Bogest", b"appl");
        let store = database("Bogest-RsBG", b"Save");
        check(&app, [&app, &store, built::data_file("bogest-words.pdb")?])?;
        assert!(check(&app, [&app, &french]).is_err());
        assert!(check(&app, [&app, built::data_file("dictionary.pdb")?]).is_err());
        Ok(())
    }
}
