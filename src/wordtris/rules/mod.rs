//! The rules of WordTris. `docs/wordtris.md` gives them in words.

mod claims;
mod grid;
mod hint;
mod levels;
mod offers;
mod position;
#[cfg(test)]
mod tests;
mod tiles;
mod word_log;

use core::cell::OnceCell;

use dictionary::Tile;
use heapless::Vec;

pub use grid::{Grid, SIZE, Square, Squares};
pub use offers::{DIRECTIONS, Direction, Offer, Word};
pub use position::{Ending, PassedBy, Phase, Position};
pub use tiles::Tiles;
pub use word_log::WordLog;

use offers::Finds;

use crate::codec::{Codec, Stored};
use crate::random::Random;
use crate::words::Words;

/// The length of a level.
pub const LEVEL_SECONDS: u16 = 300;
const FIRST_MOVES: u8 = 40;
const MAX_MOVES: u8 = 50;
const SKIP_COST: u8 = 5;
const BLANKS: u8 = 2;
const LIFTS: u8 = 3;
const UNDO_DEPTH: usize = 5;

/// Something that the player, or the clock, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Drops the waiting letter into a column.
    Place(u8),
    /// Pushes it in at the bottom of a column.
    Lift(u8),
    /// Sends it to the back of the bag.
    Skip,
    /// Asks to spend a blank on a square.
    Blank(Square),
    /// Asks for the words through the last letter played.
    Claim,
    /// Accept, Yes or OK, to whatever is being asked.
    Accept,
    /// Decline or No.
    Decline,
    /// Takes back a move, in practice.
    Undo,
    /// The clock reached zero.
    TimeUp,
    /// The demo has reached its limit.
    EndDemo,
}

/// What a move did, as far as the player should see or hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing: it is not allowed now.
    Ignored,
    /// Something that needs no show.
    Quiet,
    /// A letter dropped to this square.
    Placed(Square),
    /// This column rose.
    Lifted(u8),
    /// A blank took this letter.
    Removed(Squares),
    /// A claim took these.
    Claimed(Squares),
    /// A claim came to nothing.
    Missed,
    /// A level began.
    NextLevel,
}

/// A game of WordTris.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Its tiles.
    pub tiles: Tiles,
    /// Where it stands.
    pub now: Position,
    /// The words made.
    pub log: WordLog,
    /// Whether it is practice, which has Undo and hints, and no clock.
    pub practice: bool,
    undo: Vec<Position, UNDO_DEPTH, u8>,
    /// The words through the open claim's letter, once they have been looked up.
    finds: OnceCell<Finds>,
}

impl Rules {
    /// Starts the game with this number. It works in place because a game is too large to move
    /// around on the device's stack.
    pub fn deal(&mut self, tiles: &[Tile], number: u32) {
        self.tiles.set(tiles);
        self.now = Position {
            moves: FIRST_MOVES,
            lifts: [LIFTS; SIZE as usize],
            random: Random::new(number),
            ..Position::default()
        };
        self.log.truncate(0);
        self.undo.clear();
        self.practice = false;
        self.look_again();
        self.next_level();
    }

    /// Makes a move, if it is allowed.
    pub fn play(&mut self, chosen: Move, words: &impl Words) -> Effect {
        // A blank is a move only once it is accepted.
        let can_be_undone = self.practice
            && matches!(self.now.phase, Phase::Placing | Phase::Removing(_))
            && !matches!(chosen, Move::Blank(_) | Move::Decline);
        let before = can_be_undone.then(|| self.now.clone());
        let effect = match (self.now.phase, chosen) {
            (Phase::Placing, Move::Undo) => return self.undo(),
            (Phase::Placing, Move::Place(column)) => self.put(column, false, words),
            (Phase::Placing, Move::Lift(column)) => self.put(column, true, words),
            (Phase::Placing, Move::Skip) => self.skip(),
            (Phase::Placing, Move::Claim) if self.now.claim.is_some() => self.offer(None, words),
            (Phase::Placing | Phase::Removing(_), Move::Blank(square))
                if self.now.blanks > 0 && self.now.grid.letter(square).is_some() =>
            {
                self.enter(Phase::Removing(square))
            }
            (Phase::Removing(square), Move::Accept) => self.remove(square),
            (Phase::Removing(_), Move::Decline) => self.enter(Phase::Placing),
            (Phase::Offering(offer) | Phase::ClaimingItself(offer), Move::Accept) => {
                self.accept(&offer)
            }
            (Phase::Offering(offer), Move::Decline) => self.offer(Some(&offer), words),
            (Phase::Bonus, Move::Accept) => self.leave_level(),
            (Phase::Bonus, Move::EndDemo) => self.enter(Phase::Over(Ending::EndOfDemo)),
            (Phase::Over(_) | Phase::Bonus, _) => Effect::Ignored,
            (phase, Move::TimeUp) => {
                self.now.time_is_up = true;
                self.enter(if let Phase::Removing(_) = phase {
                    Phase::Placing
                } else {
                    phase
                })
            }
            _ => Effect::Ignored,
        };
        if effect == Effect::Ignored {
            return effect;
        }
        if let Some(mut before) = before {
            before.phase = Phase::Placing;
            if self.undo.is_full() {
                self.undo.remove(0);
            }
            self.undo.push(before).ok();
        }
        if self.now.phase == Phase::Placing {
            self.settle(words);
        }
        effect
    }

    fn enter(&mut self, phase: Phase) -> Effect {
        self.now.phase = phase;
        Effect::Quiet
    }

    fn put(&mut self, column: u8, from_below: bool, words: &impl Words) -> Effect {
        let (Some(landing), Some(letter)) = (self.now.grid.landing(column), self.now.waiting())
        else {
            return Effect::Ignored;
        };
        let (square, effect) = if from_below {
            let uses = &mut self.now.lifts[usize::from(column)];
            let Some(fewer) = uses.checked_sub(1) else {
                return Effect::Ignored;
            };
            *uses = fewer;
            (Square { column, row: 0 }, Effect::Lifted(column))
        } else {
            (landing, Effect::Placed(landing))
        };
        self.pass_claim_by(words);
        self.now.bag.pop();
        self.now.grid.insert(square, letter);
        self.now.moves = self.now.moves.saturating_sub(1);
        self.now.claim = Some(square);
        effect
    }

    fn skip(&mut self) -> Effect {
        if self.now.moves < SKIP_COST || self.now.in_bag() == 0 {
            return Effect::Ignored;
        }
        self.now.moves -= SKIP_COST;
        if let Some(letter) = self.now.bag.pop() {
            self.now.bag.insert(0, letter).ok();
        }
        Effect::Quiet
    }

    fn remove(&mut self, square: Square) -> Effect {
        let removed = Squares::only(square);
        self.now.grid.remove(&removed);
        self.now.blanks = self.now.blanks.saturating_sub(1);
        self.now.claim = self
            .now
            .claim
            .filter(|&claim| claim != square)
            .map(|claim| {
                let falls = claim.column == square.column && claim.row > square.row;
                Square {
                    row: claim.row - u8::from(falls),
                    ..claim
                }
            });
        self.now.phase = Phase::Placing;
        self.look_again();
        Effect::Removed(removed)
    }

    fn undo(&mut self) -> Effect {
        let Some(earlier) = self.undo.pop() else {
            return Effect::Ignored;
        };
        self.log.truncate(earlier.words_made);
        self.now = earlier;
        self.look_again();
        Effect::Quiet
    }
}

impl Stored for Rules {
    fn transfer(&mut self, codec: &mut Codec) {
        self.tiles.transfer(codec);
        self.now.transfer(codec);
        self.log.transfer(codec);
        codec.flag(&mut self.practice);
        codec.list(&mut self.undo);
    }
}
