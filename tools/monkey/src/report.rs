//! What a run reached, and what it did not.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Context, Result};
use autoplayer::shipped;
use games::resources::SCREENS;

use crate::{Game, Holdings};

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
}

impl Report {
    /// A report of nothing so far.
    pub fn new(game: &'static Game) -> Result<Self> {
        let resources = shipped::file(game.files[0])?.resources();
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

    pub(crate) fn note(&mut self, now: &Holdings, before: &Holdings) {
        self.games_finished += now
            .statistics
            .played
            .saturating_sub(before.statistics.played);
        self.level = self.level.max(now.standing.level);
        self.score = self.score.max(now.standing.score);
        let length = usize::from(self.game.profile.table_length);
        let full = (0..now.tables.len()).filter(|&index| now.tables[index].entries.len() == length);
        self.full_tables.extend(full);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game;
        writeln!(out, "{}: {} events, no fault", game.name, self.events)?;
        write!(
            out,
            "Games finished: {}; best score: {}",
            self.games_finished, self.score
        )?;
        if let Some(noun) = game.level_noun {
            write!(out, "; highest {noun}: {}", self.level)?;
        }
        writeln!(
            out,
            "\nScore tables filled: {} of {}",
            self.full_tables.len(),
            game.profile.tables
        )?;
        if self.seen.is_empty() {
            return write!(out, "Screens and memory are watched only on the model");
        }
        let (missed, all) = (self.missed(), self.screens.len());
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
