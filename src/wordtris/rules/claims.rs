//! Offering, accepting and passing by the words through the last letter played.

use super::{
    DIRECTIONS, Direction, Effect, Finds, MAX_MOVES, Offer, PassedBy, Phase, Rules, Squares,
};
use crate::words::Words;

const MISS_COST: u8 = 10;

impl Rules {
    /// The offer that Claim would make.
    pub fn best_offer(&self, words: &impl Words) -> Option<Offer> {
        self.finds(words)?.best_after(None)
    }

    /// Whether Claim would make one. Calling this while idle takes the search off the next move.
    pub fn has_offer(&self, words: &impl Words) -> bool {
        self.finds(words).is_some_and(Finds::has_any)
    }

    /// The words through the open claim's letter, which are looked up only once.
    fn finds(&self, words: &impl Words) -> Option<&Finds> {
        let claim = self.now.claim?;
        Some(
            self.finds
                .get_or_init(|| Finds::search(&self.now.grid, claim, &self.tiles, words)),
        )
    }

    /// Forgets what was looked up, because the words that count have changed.
    pub fn look_again(&mut self) {
        self.finds.take();
    }

    /// Shows the first offer, or the one after `declined`.
    pub(super) fn offer(&mut self, declined: Option<&Offer>, words: &impl Words) -> Effect {
        match self
            .finds(words)
            .and_then(|finds| finds.best_after(declined))
        {
            Some(offer) if !self.now.time_is_up => self.enter(Phase::Offering(offer)),
            _ => {
                self.pass_claim_by(words);
                self.now.moves = self.now.moves.saturating_sub(MISS_COST);
                self.now.phase = Phase::Placing;
                Effect::Missed
            }
        }
    }

    pub(super) fn accept(&mut self, offer: &Offer) -> Effect {
        let now = &mut self.now;
        for direction in DIRECTIONS {
            let word = offer.word(direction, &now.grid);
            if !word.is_empty() {
                self.log.add(&word, &self.tiles);
                now.words_made = now.words_made.saturating_add(1);
            }
        }
        let mut squares = Squares::default();
        offer.mark(&mut squares);
        now.grid.remove(&squares);
        now.score = now.score.saturating_add(offer.points.into());
        now.moves = (now.moves + offer.moves()).min(MAX_MOVES);
        now.phase = Phase::Placing;
        now.claim = None;
        self.look_again();
        Effect::Claimed(squares)
    }

    /// Closes the open claim, and remembers it if it was the best yet to go unmade.
    pub(super) fn pass_claim_by(&mut self, words: &impl Words) {
        if let Some(offer) = self.best_offer(words)
            && offer.points > self.now.passed_by.points
        {
            let word = |direction| offer.word(direction, &self.now.grid);
            self.now.passed_by = PassedBy {
                words: [word(Direction::Across), word(Direction::Down)],
                points: offer.points,
            };
        }
        self.now.claim = None;
        self.look_again();
    }
}
