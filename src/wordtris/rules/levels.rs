//! The end of a level, the start of the next, and the end of the game.

use super::{BLANKS, Effect, Ending, LIFTS, Phase, Rules, SIZE};
use crate::words::Words;

impl Rules {
    /// The values of the letters on the grid.
    pub fn value_left(&self) -> u16 {
        (0..SIZE)
            .map(|column| self.tiles.value(self.now.grid.column(column)))
            .sum()
    }

    /// The bonus for ending the level with the grid as it is.
    pub fn bonus(&self) -> u32 {
        let per_level =
            (2 * u16::from(self.now.grid.free_squares())).saturating_sub(self.value_left());
        u32::from(per_level) * u32::from(self.now.level)
    }

    /// After a move: the automatic claim, then the level's bonus, then the test for game over.
    pub(super) fn settle(&mut self, words: &impl Words) {
        let level_done = self.now.bag.is_empty();
        let stuck = self.stuck();
        if self.now.time_is_up && !level_done {
            self.pass_claim_by(words);
            self.now.phase = Phase::Over(Ending::OutOfTime);
        } else if !level_done && stuck.is_none() {
            // Play goes on.
        } else if let Some(offer) = self.best_offer(words) {
            self.now.phase = Phase::ClaimingItself(offer);
        } else if level_done {
            self.pass_claim_by(words);
            self.now.score = self.now.score.saturating_add(self.bonus());
            self.now.phase = Phase::Bonus;
        } else if let Some(ending) = stuck {
            self.now.phase = Phase::Over(ending);
        }
    }

    fn stuck(&self) -> Option<Ending> {
        if self.now.moves == 0 {
            Some(Ending::OutOfMoves)
        } else {
            (self.now.grid.free_squares() == 0).then_some(Ending::GridFull)
        }
    }

    pub(super) fn leave_level(&mut self) -> Effect {
        if let Some(ending) = self.stuck() {
            return self.enter(Phase::Over(ending));
        }
        self.next_level();
        Effect::NextLevel
    }

    pub(super) fn next_level(&mut self) {
        let now = &mut self.now;
        self.tiles.deal(&mut now.random, &mut now.bag);
        for uses in now
            .lifts
            .iter_mut()
            .filter(|uses| (1..LIFTS).contains(*uses))
        {
            *uses += 1;
        }
        now.level = now.level.saturating_add(1);
        now.phase = Phase::Placing;
        now.blanks = BLANKS;
        now.time_is_up = false;
    }
}
