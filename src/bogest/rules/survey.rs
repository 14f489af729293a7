//! One pass over all the words of a board, in slices: it counts them, and plays the computer's round.
//!
//! No word is stored. The computer takes its words at even steps through those that it may play,
//! so every pass finds that it took the same ones.

use core::ops::ControlFlow;

use dictionary::{Dictionary, Records};

use super::{Phase, Rules};
use crate::bogest::options::Setting;
use crate::bogest::solver::{Solver, points};
use crate::words::edits::Mark;
use crate::words::{Sorted, Words};
use palm::Text;

/// The computer's pace.
const SECONDS_A_WORD: u16 = 6;
/// A word is slow to look up when the player's list and the edits are both full.
const WORDS_A_SLICE: u8 = 16;

/// What a survey counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Words of the dictionary. The choice of a board goes by these, so edits cannot change it.
    pub listed: u16,
    /// Those of them that the computer may play.
    pub known: u16,
    /// Words that count, after the player's edits.
    pub words: u16,
    /// What the computer's words score.
    pub computer_points: u16,
}

/// A pass under way.
pub struct Survey {
    solver: Solver,
    /// What it has counted so far.
    pub tally: Tally,
    /// Grows with each word that the computer may play, and pays for each that it does.
    credit: u16,
    /// The bytes of the edits that have been looked through.
    edits_read: usize,
}

impl Survey {
    /// A pass over the board of `rules`.
    pub fn new(rules: &Rules, dictionary: &Dictionary<impl Records>) -> Self {
        Self {
            solver: Solver::new(&rules.board(dictionary)),
            tally: Tally::default(),
            credit: rules.known / 2,
            edits_read: 0,
        }
    }

    /// Does a slice, and tells `see` of each word and whether it is the computer's. Returns
    /// whether the pass is complete.
    pub fn advance(
        &mut self,
        rules: &Rules,
        dictionary: &Dictionary<impl Records>,
        edits: Sorted,
        see: &mut dyn FnMut(&[u8], bool),
    ) -> bool {
        let quota =
            (rules.options.seconds(Setting::ComputerSeconds) / SECONDS_A_WORD).min(rules.known);
        let tally = &mut self.tally;
        let credit = &mut self.credit;
        let mut left = WORDS_A_SLICE;
        let solved = self.solver.run(dictionary, &mut |found, letters| {
            tally.listed += 1;
            let mut taken = false;
            if rules.options.computer_knows(letters.len(), found.usage) {
                tally.known += 1;
                *credit += quota;
                taken = *credit >= rules.known;
                if taken {
                    *credit -= rules.known;
                }
            }
            let mut word = Text::new();
            for &letter in letters {
                word.push(
                    dictionary
                        .tiles()
                        .get(usize::from(letter))
                        .map_or(0, |tile| tile.character),
                );
            }
            if edits.allow(&word, true) {
                tally.words += 1;
                if taken {
                    tally.computer_points += points(word.len());
                }
                see(&word, taken);
            }
            left -= 1;
            if left == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if solved.is_err() {
            return false;
        }

        let mut unread = Sorted(edits.0.get(self.edits_read..).unwrap_or_default());
        for _ in 0..left {
            // Added words sort before struck ones.
            let Some(word) = unread
                .next()
                .and_then(|line| line.strip_prefix(&[Mark::Added as u8]))
            else {
                return true;
            };
            self.edits_read += word.len() + 2;
            if rules.trace(dictionary, word).is_some() && !Words::contains(dictionary, word) {
                tally.words += 1;
                see(word, false);
            }
        }
        false
    }
}

impl Rules {
    /// For the host, where nobody waits: shakes until the board will do, and surveys that board.
    pub fn settle(
        &mut self,
        dictionary: &Dictionary<impl Records>,
        edits: Sorted,
        see: &mut dyn FnMut(&[u8], bool),
    ) {
        loop {
            let mut survey = Survey::new(self, dictionary);
            let settled = self.phase != Phase::Shaking;
            while !survey.advance(self, dictionary, edits, &mut |word, is_computers| {
                if settled {
                    see(word, is_computers);
                }
            }) {}
            self.take_tally(&survey.tally);
            if settled {
                return;
            }
        }
    }
}
