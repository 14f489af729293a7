//! Deleting a file in the launcher, which must take only what its name says.

use crate::autoplayer::shipped;
use anyhow::{Result, ensure};
use fastrand::Rng;
use palm_emulator::{DeleteList, Device};
use palm_resources::database::Database;

use crate::monkey::{Game, Recorder};

const THEME: [u8; 4] = *b"Thme";

/// Deletes any entry, checks what has gone, and installs that again.
pub fn delete_and_reinstall(palm: &mut Recorder, random: &mut Rng) -> Result<()> {
    palm.leave()?;
    let before = DeleteList(palm.device.all_databases()?);
    // Themes are part of Behexed, and are listed only on a device that lacks it.
    let entries: Vec<_> = before
        .entries()
        .filter(|entry| entry.kind != THEME)
        .collect();
    let entry = entries[random.usize(..entries.len())];
    palm.delete_in_launcher(&entry.name)?;
    let after = palm.device.all_databases()?;
    check(entry, before.0.iter().filter(|old| !after.contains(old)))?;
    Ok(palm.reinstall()?)
}

fn check<'a>(entry: &Database, gone: impl IntoIterator<Item = &'a Database>) -> Result<()> {
    let mut own = vec![&*entry.name];
    let game = Game::named(&entry.name);
    if let Some(game) = game {
        own.push(game.profile.manifest.store_name);
        for file in &game.files[1..] {
            own.push(&shipped::file(file)?.name);
        }
    }
    // What belongs to an app that is not ours is that app's affair.
    let is_foreign_app = game.is_none() && &entry.kind == b"appl";
    let others: Vec<_> = (gone.into_iter())
        .filter(|gone| !is_foreign_app && gone.kind != THEME && !own.contains(&&*gone.name))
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

        let (app, store) = (
            database("Bogest", b"appl"),
            database("Bogest-RsBG", b"Save"),
        );
        check(&app, [&app, &store, shipped::file("bogest-words.pdb")?])?;
        assert!(check(&app, [&app, &french]).is_err());
        assert!(check(&app, [&app, shipped::file("dictionary.pdb")?]).is_err());
        Ok(())
    }
}
