//! The text files. Each module writes and reads one or two.

pub mod bog_score;
mod cubes;
pub mod options;
mod players;
mod scores;
mod statistics;
mod words;

use anyhow::Result;

pub use scores::unused_serial;

use crate::player_data::draft::Draft;
use crate::player_data::sheet::{Row, Rows};
use crate::player_data::{Game, Owner, Settings, Store};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Scores(Game),
    Statistics(Game),
    Daily(Game),
    BogScore,
    Players,
    Cubes,
    Words,
}

impl Format {
    /// The files of a database, in the order in which they are read.
    pub fn all_of(owner: Owner) -> Vec<Self> {
        let Owner::Game(game) = owner else {
            return vec![Self::Words];
        };
        let mut formats = vec![
            Self::Scores(game),
            Self::Statistics(game),
            Self::Daily(game),
        ];
        if game == Game::BOGEST {
            formats.extend([Self::BogScore, Self::Players, Self::Cubes]);
        }
        formats
    }

    pub fn file_name(self) -> String {
        let ours = |game, topic| format!("{}-{topic}.csv", Owner::Game(game).label());
        match self {
            Self::Scores(game) => ours(game, "scores"),
            Self::Statistics(game) => ours(game, "statistics"),
            Self::Daily(game) => ours(game, "daily"),
            Self::BogScore => "BOGSCORE.TXT".into(),
            Self::Players => "BOGPLAYR.TXT".into(),
            Self::Cubes => "BOGCUBES.TXT".into(),
            Self::Words => "BOG_DICT.TXT".into(),
        }
    }

    /// In bytes. The list of words may be a whole dictionary.
    pub fn max_size(self) -> u64 {
        match self {
            Self::Words => 8_000_000,
            _ => 1_000_000,
        }
    }

    pub fn write(self, store: &Store) -> Rows {
        match self {
            Self::Scores(game) => scores::write(game, store),
            Self::Statistics(game) => statistics::write_totals(game, store),
            Self::Daily(_) => statistics::write_days(store),
            Self::BogScore => bog_score::write(store),
            Self::Players => players::write(store),
            Self::Cubes => cubes::write(store),
            Self::Words => words::write(store),
        }
    }

    pub fn read(self, rows: &[Row], draft: &mut Draft, settings: &Settings) -> Result<()> {
        match self {
            Self::Scores(game) => scores::read(game, rows, draft, settings),
            Self::Statistics(game) => statistics::read_totals(game, rows, draft),
            Self::Daily(_) => statistics::read_days(rows, draft),
            Self::BogScore => bog_score::read(rows, draft, settings),
            Self::Players => players::read(rows, draft),
            Self::Cubes => cubes::read(rows, draft),
            Self::Words => words::read(rows, draft, settings),
        }
    }
}

fn header(columns: &[&str]) -> Vec<String> {
    columns.iter().map(|&column| column.into()).collect()
}
