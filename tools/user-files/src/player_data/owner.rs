//! The four databases in which the games keep a player's data.

use games::shell::Profile;
use games::shell::store::{self, Slot};
use games::words::edits;
use games::{behexed, bogest, wordtris};
use palm::FileKind;
use palm_resources::database::Database;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Game {
    Bogest,
    WordTris,
    Behexed,
}

/// Whose data a database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// One game's.
    Game(Game),
    /// The added and struck words, which both word games share.
    Words,
}

impl Game {
    /// Its constants.
    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Bogest => &bogest::PROFILE,
            Self::WordTris => &wordtris::PROFILE,
            Self::Behexed => &behexed::PROFILE,
        }
    }

    pub(crate) fn has_words(self) -> bool {
        self != Self::Behexed
    }

    /// Its score tables, with the names that they have in a file.
    pub(crate) fn tables(self) -> Vec<(Slot, String)> {
        let names: Vec<String> = match self {
            Self::Bogest => vec!["1 Round".into(), "4 Rounds".into()],
            Self::WordTris => vec!["Against the Clock".into(), "Practice".into()],
            Self::Behexed => (behexed::rules::SIDES.map(|side| format!("{side}x{side}"))).collect(),
        };
        (0..).map(store::table).zip(names).collect()
    }
}

impl Owner {
    /// Every one.
    pub const ALL: [Self; 4] = [
        Self::Game(Game::Bogest),
        Self::Game(Game::WordTris),
        Self::Game(Game::Behexed),
        Self::Words,
    ];

    /// Whose a database is, if it is one of the four.
    pub fn of(database: &Database) -> Option<Self> {
        (Self::ALL.into_iter()).find(|owner| owner.database_name() == database.name)
    }

    /// The name of its database, which HotSync also gives to the backup.
    pub fn database_name(self) -> &'static str {
        match self {
            Self::Game(game) => game.profile().manifest.store_name,
            Self::Words => edits::STORE_NAME,
        }
    }

    pub(crate) fn file_kind(self) -> FileKind {
        match self {
            Self::Game(game) => store::app_store(game.profile().manifest.creator),
            Self::Words => edits::STORE_KIND,
        }
    }

    /// What stands for it in the names of our files.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Game(Game::Bogest) => "bogest",
            Self::Game(Game::WordTris) => "wordtris",
            Self::Game(Game::Behexed) => "behexed",
            Self::Words => "added-words",
        }
    }

    /// The copy of its database that goes with the text files, for all that they do not say.
    pub(crate) fn side_file(self) -> String {
        format!("{}.kept", self.label())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_table_has_a_name() {
        for game in [Game::Bogest, Game::WordTris, Game::Behexed] {
            assert_eq!(game.tables().len(), game.profile().manifest.tables.len());
        }
    }
}
