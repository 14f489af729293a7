//! What a run reached, and what it did not.

use std::collections::BTreeSet;
use std::fmt;

use crate::built;
use anyhow::{Context, Result};
use games::resources::SCREENS;
use palm_resources::database::Database;

use super::game::Game;
use super::player_data::PlayerData;

/// The most bytes of heap and stack together that a game may take.
pub const MEMORY_BUDGET: u32 = 20 * 1024;

/// The sum of any number of runs of one game.
pub struct Report {
    /// The game.
    pub game: &'static Game,
    /// Taps, parts of drags, keys and interruptions. Waits do not count.
    pub events: u64,
    /// Games played to their end.
    pub games_finished: u32,
    /// The highest level or round.
    pub level: u16,
    /// The highest score.
    pub score: u32,
    /// The most words that it found in one round of Bogest.
    pub longest_list: usize,
    /// How often it came back to a game after leaving or a reset, and checked the clock.
    pub returns_checked: u64,
    /// How many entries it deleted in the launcher.
    pub deletions: u64,
    /// The score tables that have been full.
    pub full_tables: BTreeSet<usize>,
    /// The ids of the forms, alerts and texts that have been in front. None are known on a ROM.
    pub seen: BTreeSet<u16>,
    /// The most bytes of stack that the game's own code used on the model.
    pub peak_stack: u32,
    /// The most bytes of heap.
    pub peak_heap: u32,
    /// The bytes of stack that the game asks for.
    pub stack_size: u32,
    screens: Vec<(u16, &'static str)>,
    /// What each new device gets, in order.
    pub(crate) files: Vec<Database>,
}

impl Report {
    /// An empty report. The `extras` are installed as well as the game.
    pub fn new(game: &'static Game, extras: &[Database]) -> Result<Self> {
        // This is what `palmgames play` installs, so that a script does the same there.
        let data = built::all_data()?.iter().map(|(_, file)| file);
        let mut files: Vec<_> = data
            .chain([built::app(game.manifest())?])
            .cloned()
            .collect();
        files.extend_from_slice(extras);
        let app = files.iter().rfind(|file| file.name == game.name());
        let resources = app.context("there is no app")?.resources();
        let is_its_own = |id| {
            resources.iter().any(|resource| {
                resource.id == id && matches!(&resource.kind, b"tFRM" | b"Talt" | b"tSTR")
            })
        };
        let preference = resources.iter().find(|resource| &resource.kind == b"pref");
        let stack_size = preference.and_then(|resource| resource.data.get(2..)?.first_chunk());
        Ok(Self {
            game,
            events: 0,
            games_finished: 0,
            level: 0,
            score: 0,
            longest_list: 0,
            returns_checked: 0,
            deletions: 0,
            full_tables: BTreeSet::new(),
            seen: BTreeSet::new(),
            peak_stack: 0,
            peak_heap: 0,
            stack_size: u32::from_be_bytes(*stack_size.context("the app asks for no stack")?),
            screens: SCREENS
                .iter()
                .copied()
                .filter(|&(id, _)| is_its_own(id))
                .collect(),
            files,
        })
    }

    /// The names of the game's forms, alerts and texts that were never in front.
    pub fn missed(&self) -> Vec<&'static str> {
        let missed = self
            .screens
            .iter()
            .filter(|(id, _)| !self.seen.contains(id));
        missed.map(|&(_, name)| name).collect()
    }

    pub(crate) fn note(&mut self, now: &PlayerData, before: &PlayerData) {
        self.games_finished += now
            .statistics
            .played
            .saturating_sub(before.statistics.played);
        self.level = self.level.max(now.state.level);
        self.score = self.score.max(now.state.score);
        self.longest_list = self.longest_list.max(now.state.words_found);
        let length = usize::from(self.game.manifest().table_length);
        let full = (0..now.tables.len()).filter(|&index| now.tables[index].entries.len() == length);
        self.full_tables.extend(full);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game;
        writeln!(out, "{}: {} events, no fault", game.name(), self.events)?;
        write!(
            out,
            "Games finished: {}; best score: {}",
            self.games_finished, self.score
        )?;
        if let Some(noun) = game.level_noun {
            write!(out, "; highest {noun}: {}", self.level)?;
        }
        if self.longest_list > 0 {
            write!(out, "; longest list: {} words", self.longest_list)?;
        }
        writeln!(
            out,
            "\nScore tables filled: {} of {}; deletions in the launcher: {}",
            self.full_tables.len(),
            game.manifest().tables.len(),
            self.deletions
        )?;
        if self.seen.is_empty() {
            return write!(
                out,
                "Screens, memory, clocks and totals are watched only on the model"
            );
        }
        if game.clock.is_some() {
            writeln!(
                out,
                "Clock checked after leaving or a reset: {} times",
                self.returns_checked
            )?;
        }
        let missed = self.missed();
        let all = self.screens.len();
        writeln!(
            out,
            "Peak stack: {} of {} bytes; peak heap: {}",
            self.peak_stack, self.stack_size, self.peak_heap
        )?;
        write!(
            out,
            "Forms, alerts and texts reached: {} of {all}",
            all - missed.len()
        )?;
        missed
            .iter()
            .try_for_each(|name| write!(out, "\nNot reached: {name}"))
    }
}
