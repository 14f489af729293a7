//! The rules of Behexed.
//!
//! A move is one or more calls of [`Rules::swap`], then [`Rules::advance`] until the game is at rest.
//! The board stays as it was before the explosion until `advance`, which is all that multi-swap
//! needs: the screen shows the [`Fall`] to come, and another swap only changes what that will be.

mod board;
mod fall;
pub mod picture;
mod sequences;
#[cfg(test)]
mod tests;

use core::ops::RangeInclusive;

use fixed::types::U16F16;

use crate::codec::{Codec, Stored};
use crate::hex::{Cell, Grid, MAX_SIDE};
use crate::random::Random;
pub use board::{Swap, best_swap, kinds};
pub use fall::Fall;
pub use sequences::Sequences;
use sequences::{points_through, undermines};

/// The sizes that a board comes in.
pub const SIDES: RangeInclusive<u8> = 6..=MAX_SIDE;
/// The size of the classic board.
pub const CLASSIC_SIDE: u8 = 8;

/// Where a game stands between two calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a swap.
    AtRest,
    /// Sequences are exploding, and another swap may add to them.
    OpenFall,
    /// Sequences are exploding, too late for another swap.
    ClosedFall,
    /// An Endless game has no swap left, and is about to be reshuffled.
    Stuck,
    /// No swap is left, or the player ended the game.
    Over,
}

impl Phase {
    /// Whether a swap can be made now.
    pub fn takes_swaps(self) -> bool {
        matches!(self, Self::AtRest | Self::OpenFall)
    }
}

/// A game of Behexed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    board: Grid,
    random: Random,
    phase: Phase,
    score: u32,
    /// The worth of the falls of this move so far.
    unscored: u32,
    longest: u8,
    hints: u8,
    hinted: bool,
    endless: bool,
}

impl Rules {
    /// Deals a board of one of the [`SIDES`]. The seed fixes it and every icon to come.
    pub fn new(seed: u32, side: u8, endless: bool) -> Self {
        let mut game = Self {
            board: Grid::new(side.clamp(*SIDES.start(), *SIDES.end())),
            random: Random::new(seed),
            phase: Phase::AtRest,
            endless,
            ..Self::default()
        };
        board::deal(&mut game.board, &mut game.random);
        game
    }

    /// The kind of icon in each cell; during a fall, as they were before the explosion.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The points of the moves that have come to rest, less hints and time.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The most icons in any sequence so far.
    pub fn longest_sequence(&self) -> u8 {
        self.longest
    }

    /// Whether it reshuffles instead of ending.
    pub fn is_endless(&self) -> bool {
        self.endless
    }

    /// Whether a hint has been given since the last swap, so that the game may be ended.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Swaps two neighbours if that makes or lengthens a sequence and shortens none.
    pub fn swap(&mut self, one: Cell, other: Cell) -> bool {
        let board = &mut self.board;
        let in_sequence =
            |board: &Grid| points_through(board, one) > 0 || points_through(board, other) > 0;
        let are_neighbours = board.contains(one) && board.contains(other) && one.touches(other);
        if !self.phase.takes_swaps() || !are_neighbours || in_sequence(board) {
            return false;
        }
        board.exchange(one, other);
        if !in_sequence(board) {
            board.exchange(one, other);
            return false;
        }
        self.hinted = false;
        let any_undermines = |cells: &[Cell]| cells.iter().any(|&cell| undermines(board, cell));
        // The two cells are quick to check, and settle it for nearly every swap.
        self.phase =
            match any_undermines(&[one, other]) || any_undermines(&Sequences::on(board).cells) {
                true => Phase::OpenFall,
                false => Phase::ClosedFall,
            };
        true
    }

    /// The explosion and fall that are under way.
    pub fn fall(&self) -> Fall {
        Fall::on(&self.board, self.random)
    }

    /// Lands the fall under way, or reshuffles a stuck board. Once all is at rest the move is
    /// scored, half as high again if `timed`.
    pub fn advance(&mut self, timed: bool) {
        match self.phase {
            Phase::AtRest | Phase::Over => return,
            Phase::Stuck => board::shuffle(&mut self.board, &mut self.random),
            Phase::OpenFall | Phase::ClosedFall => self.land(),
        }
        if Sequences::on(&self.board).points > 0 {
            self.phase = Phase::ClosedFall;
            return;
        }
        let bonus = if timed { self.unscored / 2 } else { 0 };
        self.score = self
            .score
            .saturating_add(self.unscored.saturating_add(bonus));
        self.unscored = 0;
        self.phase = match best_swap(&self.board) {
            Some(_) => Phase::AtRest,
            None if self.endless => Phase::Stuck,
            None => Phase::Over,
        };
    }

    fn land(&mut self) {
        let fall = self.fall();
        self.board.clone_from(&fall.landed);
        self.random = fall.random;
        self.unscored = self.unscored.saturating_add(fall.sequences.points.into());
        self.longest = self.longest.max(fall.sequences.longest);
    }

    /// Advances until the move is over.
    pub fn settle(&mut self, timed: bool) {
        while !matches!(self.phase, Phase::AtRest | Phase::Over) {
            self.advance(timed);
        }
    }

    /// 10 for the first hint, then 17, 23, 27... and never quite 40.
    fn hint_price(&self) -> u8 {
        let mut discount = U16F16::const_from_int(30);
        for _ in 0..self.hints {
            discount -= discount >> 2;
        }
        (U16F16::const_from_int(40) - discount).to_num()
    }

    /// Charges for a hint and gives the best swap, if the board is at rest.
    pub fn hint(&mut self) -> Option<Swap> {
        if self.phase != Phase::AtRest {
            return None;
        }
        let Some(swap) = best_swap(&self.board) else {
            self.end();
            return None;
        };
        self.deduct(self.hint_price().into());
        self.hints = self.hints.saturating_add(1);
        self.hinted = true;
        Some(swap)
    }

    /// Takes points off the score, as the timer does, but never below 0.
    pub fn deduct(&mut self, points: u32) {
        if self.phase != Phase::Over {
            self.score = self.score.saturating_sub(points);
        }
    }

    /// Ends the game as it stands.
    pub fn end(&mut self) {
        self.phase = Phase::Over;
    }
}

impl Default for Rules {
    /// A game that is over, with nothing dealt.
    fn default() -> Self {
        Self {
            board: Grid::new(CLASSIC_SIDE),
            random: Random::default(),
            phase: Phase::Over,
            score: 0,
            unscored: 0,
            longest: 0,
            hints: 0,
            hinted: false,
            endless: false,
        }
    }
}

impl Stored for Rules {
    fn transfer(&mut self, codec: &mut Codec) {
        let mut side = self.board.side();
        codec.up_to(&mut side, MAX_SIDE);
        codec.require(SIDES.contains(&side));
        if side != self.board.side() {
            self.board = Grid::new(side);
        }
        for column in 0..side {
            let icons = self.board.column_mut(column);
            codec.bytes(icons);
            codec.require(icons.iter().all(|&kind| kind < kinds(side)));
        }
        self.random.transfer(codec);
        let phases = [
            Phase::AtRest,
            Phase::OpenFall,
            Phase::ClosedFall,
            Phase::Stuck,
            Phase::Over,
        ];
        codec.one_of(&mut self.phase, &phases);
        codec.long(&mut self.score);
        codec.long(&mut self.unscored);
        codec.byte(&mut self.longest);
        codec.byte(&mut self.hints);
        codec.flag(&mut self.hinted);
        codec.flag(&mut self.endless);
    }
}
