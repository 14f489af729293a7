//! A Template player.

use embedded_graphics::prelude::Point;
use games::template::rules::{Rules, SQUARES};
use games::template::screen::bounds;

/// Where to tap to score.
pub fn scoring_tap(rules: &Rules) -> Point {
    bounds(rules.lit).center()
}

/// Where to tap to end the game.
pub fn losing_tap(rules: &Rules) -> Point {
    bounds((rules.lit + 1) % SQUARES).center()
}
