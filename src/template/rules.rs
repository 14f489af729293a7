//! The rules. They know no pixels or ticks, so the host can run them too.

use crate::codec::{Codec, Stored};
use crate::random::Random;

/// How many squares there are.
pub const SQUARES: u8 = 9;

/// A game in play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The square to tap.
    pub lit: u8,
    /// How many squares have been hit.
    pub score: u32,
    random: Random,
}

impl Rules {
    /// Deals the game that has this number.
    pub fn new(number: u32) -> Self {
        let mut random = Random::new(number);
        let lit = random.below(SQUARES.into()) as u8;
        Self {
            lit,
            score: 0,
            random,
        }
    }

    /// Taps a square, and returns whether it was the lit one. If so, another is lit.
    pub fn tap(&mut self, square: u8) -> bool {
        if square != self.lit {
            return false;
        }
        self.score = self.score.saturating_add(1);
        let step = 1 + self.random.below((SQUARES - 1).into()) as u8;
        self.lit = (self.lit + step) % SQUARES;
        true
    }
}

/// This one function both saves and loads.
impl Stored for Rules {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.up_to(&mut self.lit, SQUARES - 1);
        codec.long(&mut self.score);
        self.random.transfer(codec);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lit_square_scores_and_then_another_is_lit() {
        let mut rules = Rules::new(1);
        for score in 1..100 {
            let lit = rules.lit;
            assert!(rules.tap(lit));
            assert!(!rules.tap(lit));
            assert_eq!(rules.score, score);
            assert!(rules.lit < SQUARES);
        }
    }
}
