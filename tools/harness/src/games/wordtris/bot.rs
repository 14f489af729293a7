//! A WordTris player. It knows the order of the bag, so it lasts for levels.

use std::cmp::Reverse;

use embedded_graphics::prelude::Point;
use games::resources::wordtris::{automatic, bonus, offer, play, remove};
use games::words::Words;
use games::wordtris::rules::{Effect, Move, Phase, Rules, SIZE, Square};
use games::wordtris::screen::Target;

const BEAM_WIDTH: usize = 24;

/// Where to tap to make a move. The clock's moves are not made by tapping.
pub fn tap_for(rules: &Rules, chosen: Move) -> Option<Point> {
    let button = match (chosen, rules.now.phase) {
        (Move::Place(column), _) => {
            return Some(
                Target::Square(Square {
                    column,
                    row: SIZE - 1,
                })
                .centre(),
            );
        }
        (Move::Lift(column), _) => return Some(Target::Lift(column).centre()),
        (Move::Blank(square), _) => return Some(Target::Square(square).centre()),
        (Move::Skip, _) => play::SKIP_BOUNDS,
        (Move::Claim, _) => play::CLAIM_BOUNDS,
        (Move::Undo, _) => play::UNDO_BOUNDS,
        (Move::Accept, Phase::Removing(_)) => remove::YES_BOUNDS,
        (Move::Decline, Phase::Removing(_)) => remove::NO_BOUNDS,
        (Move::Accept, Phase::ClaimingItself(_)) => automatic::OK_BOUNDS,
        (Move::Accept, Phase::Bonus) => bonus::OK_BOUNDS,
        (Move::Accept, _) => offer::ACCEPT_BOUNDS,
        (Move::Decline, _) => offer::DECLINE_BOUNDS,
        (Move::TimeUp | Move::EndDemo, _) => return None,
    };
    Some(button.center())
}

/// Good moves for the next `letters` letters, or until the game is over.
pub fn plan(rules: &Rules, words: &impl Words, letters: usize) -> Vec<Move> {
    let mut beam = vec![Line {
        rules: rules.clone(),
        moves: Vec::new(),
    }];
    beam[0].answer_prompts(words);
    for _ in 0..letters {
        let mut next: Vec<Line> = beam
            .iter()
            .flat_map(|line| line.continuations(words))
            .collect();
        if next.is_empty() {
            break;
        }
        next.sort_by_key(|line| Reverse(line.evaluate()));
        next.truncate(BEAM_WIDTH);
        beam = next;
    }
    beam.swap_remove(0).moves
}

/// A move that brings the end of the game nearer.
pub fn losing_move(rules: &Rules) -> Option<Move> {
    match rules.now.phase {
        Phase::Over(_) => None,
        Phase::Placing => (0..SIZE)
            .find(|&column| rules.now.grid.landing(column).is_some())
            .map(Move::Place),
        _ => Some(Move::Accept),
    }
}

#[derive(Clone)]
struct Line {
    rules: Rules,
    moves: Vec<Move>,
}

impl Line {
    fn make(&mut self, chosen: Move, words: &impl Words) -> bool {
        self.moves.push(chosen);
        self.rules.play(chosen, words) != Effect::Ignored
    }

    fn answer_prompts(&mut self, words: &impl Words) {
        while !matches!(self.rules.now.phase, Phase::Placing | Phase::Over(_)) {
            self.make(Move::Accept, words);
        }
    }

    /// Each way to play one more letter, with and without its claim.
    fn continuations(&self, words: &impl Words) -> Vec<Line> {
        let mut lines = Vec::new();
        for chosen in (0..SIZE).flat_map(|column| [Move::Place(column), Move::Lift(column)]) {
            let mut line = self.clone();
            if line.make(chosen, words) {
                line.answer_prompts(words);
                if line.rules.best_offer(words).is_some() {
                    let mut claimed = line.clone();
                    claimed.make(Move::Claim, words);
                    claimed.answer_prompts(words);
                    lines.push(claimed);
                }
                lines.push(line);
            }
        }
        lines
    }

    fn evaluate(&self) -> (bool, u32) {
        let now = &self.rules.now;
        let lifts: u8 = now.lifts.iter().sum();
        let resources = 3 * u32::from(now.moves)
            + 2 * u32::from(now.grid.free_squares())
            + 2 * u32::from(lifts);
        (now.phase == Phase::Placing, resources + now.score / 4)
    }
}
