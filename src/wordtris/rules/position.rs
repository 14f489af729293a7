//! All that a move can change, and so all that Undo puts back.

use super::grid::{Grid, SIZE, Square};
use super::offers::{Offer, Word};
use super::tiles::Bag;
use super::{BLANKS, LIFTS, MAX_MOVES};
use crate::codec::{Codec, Stored};
use crate::random::Random;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// A move.
    #[default]
    Placing,
    /// Yes or no, to spending a blank on this square.
    Removing(Square),
    /// Accept or Decline.
    Offering(Offer),
    /// The player to have seen the claim that the game made itself.
    ClaimingItself(Offer),
    /// The player to have seen the level's bonus, which has been paid.
    Bonus,
    /// Nothing more.
    Over(Ending),
}

impl Phase {
    /// The offer on show, if there is one.
    pub fn offer(&self) -> Option<&Offer> {
        match self {
            Self::Offering(offer) | Self::ClaimingItself(offer) => Some(offer),
            _ => None,
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Ending {
    OutOfTime,
    OutOfMoves,
    GridFull,
    EndOfDemo,
}

/// The best claim that could have been made, and was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassedBy {
    /// Its word across and its word down; either may be empty.
    pub words: [Word; 2],
    /// What it would have scored.
    pub points: u16,
}

/// A moment in a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// What the game is waiting for.
    pub phase: Phase,
    /// The letters in play.
    pub grid: Grid,
    /// The letters to come.
    pub bag: Bag,
    /// The letter that can still be claimed.
    pub claim: Option<Square>,
    /// The score.
    pub score: u32,
    /// The level, from 1.
    pub level: u16,
    /// Move points.
    pub moves: u8,
    /// Blanks.
    pub blanks: u8,
    /// The uses left in each column's move-up icon, which shows one bar fewer than this.
    pub lifts: [u8; SIZE as usize],
    /// How many words have been made.
    pub words_made: u16,
    /// The best claim passed by.
    pub passed_by: PassedBy,
    /// Whether the clock has reached zero, which ends the game once an open offer is answered.
    pub(super) time_is_up: bool,
    pub(super) random: Random,
}

impl Position {
    /// The letter to be played next.
    pub fn waiting(&self) -> Option<u8> {
        self.bag.last().copied()
    }

    /// How many letters come after it.
    pub fn in_bag(&self) -> u8 {
        (self.bag.len() as u8).saturating_sub(1)
    }
}

impl Stored for Phase {
    fn transfer(&mut self, codec: &mut Codec) {
        let mut square = Square::default();
        let mut offer = Offer::default();
        let mut ending = Ending::OutOfTime;
        let mut kind = 0;
        match *self {
            Self::Placing => {}
            Self::Removing(marked) => (kind, square) = (1, marked),
            Self::Offering(open) => (kind, offer) = (2, open),
            Self::ClaimingItself(open) => (kind, offer) = (3, open),
            Self::Bonus => kind = 4,
            Self::Over(why) => (kind, ending) = (5, why),
        }
        codec.up_to(&mut kind, 5);
        square.transfer(codec);
        offer.transfer(codec);
        codec.one_of(
            &mut ending,
            &[
                Ending::OutOfTime,
                Ending::OutOfMoves,
                Ending::GridFull,
                Ending::EndOfDemo,
            ],
        );
        *self = match kind {
            0 => Self::Placing,
            1 => Self::Removing(square),
            2 => Self::Offering(offer),
            3 => Self::ClaimingItself(offer),
            4 => Self::Bonus,
            _ => Self::Over(ending),
        };
    }
}

impl Stored for Position {
    fn transfer(&mut self, codec: &mut Codec) {
        self.phase.transfer(codec);
        self.grid.transfer(codec);
        codec.byte_list(&mut self.bag);

        let mut open = self.claim.is_some();
        let mut square = self.claim.unwrap_or_default();
        codec.flag(&mut open);
        square.transfer(codec);
        self.claim = open.then_some(square);

        codec.long(&mut self.score);
        codec.word(&mut self.level);
        codec.up_to(&mut self.moves, MAX_MOVES);
        codec.up_to(&mut self.blanks, BLANKS);
        self.lifts
            .iter_mut()
            .for_each(|uses| codec.up_to(uses, LIFTS));
        codec.word(&mut self.words_made);
        self.passed_by
            .words
            .iter_mut()
            .for_each(|word| codec.byte_list(word));
        codec.word(&mut self.passed_by.points);
        codec.flag(&mut self.time_is_up);
        self.random.transfer(codec);
    }
}
