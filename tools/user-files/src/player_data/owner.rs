//! The databases in which the games keep a player's data.

use games::manifest::Manifest;
use games::resources::{GAMES, bogest};
use games::shell::store::{self, Slot};
use games::words::edits;
use palm::FileKind;
use palm_resources::database::Database;

/// One of the games, as its manifest describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game(pub &'static Manifest);

/// Whose data a database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// One game's.
    Game(Game),
    /// The added and struck words, which the word games share.
    Words,
}

impl Game {
    /// The only game with text formats of its own: those of its Windows original.
    pub const BOGEST: Self = Self(&bogest::MANIFEST);

    pub(crate) fn has_words(self) -> bool {
        self.0.dictionary.is_some()
    }

    /// Its score tables, with the names that they have in a file.
    pub(crate) fn tables(self) -> impl Iterator<Item = (Slot, &'static str)> {
        (0..).map(store::table).zip(self.0.tables.iter().copied())
    }
}

impl Owner {
    /// Every one, in the order of `docs/data.md`: Bogest, the other word games, the other games, and
    /// the words.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut games: Vec<_> = GAMES.iter().map(Game).collect();
        games.sort_by_key(|&game| (game != Game::BOGEST, !game.has_words()));
        games.into_iter().map(Self::Game).chain([Self::Words])
    }

    /// Those that a player can have.
    pub fn shipped() -> impl Iterator<Item = Self> {
        Self::all().filter(|owner| match owner {
            Self::Game(game) => game.0.is_shipped,
            Self::Words => true,
        })
    }

    /// Whose a database is, if it is one of ours.
    pub fn of(database: &Database) -> Option<Self> {
        Self::all().find(|owner| owner.database_name() == database.name)
    }

    /// The name of its database, which HotSync also gives to the backup.
    pub fn database_name(self) -> &'static str {
        match self {
            Self::Game(game) => game.0.store_name,
            Self::Words => edits::STORE_NAME,
        }
    }

    pub(crate) fn file_kind(self) -> FileKind {
        match self {
            Self::Game(game) => store::app_store(game.0.creator),
            Self::Words => edits::STORE_KIND,
        }
    }

    /// What stands for it in the names of our files.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Game(game) => game.0.folder,
            Self::Words => "added-words",
        }
    }

    /// The name of the copy of its database that is exported with the text files. The copy holds
    /// whatever they leave out.
    pub(crate) fn snapshot_name(self) -> String {
        format!("{}.kept", self.label())
    }
}
