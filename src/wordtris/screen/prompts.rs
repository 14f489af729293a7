//! The dialogs that the rules ask for in the course of play.

use palm::{Font, FormId, Platform, Text};

use crate::resources::wordtris::{automatic, bonus, offer, remove};
use crate::shell::layout::Lines;
use crate::wordtris::rules::{Direction, Offer, Phase, Rules};

/// The prompt that a phase needs.
pub fn form(phase: &Phase) -> Option<FormId> {
    match phase {
        Phase::Removing(_) => Some(remove::FORM),
        Phase::Offering(_) => Some(offer::FORM),
        Phase::ClaimingItself(_) => Some(automatic::FORM),
        Phase::Bonus => Some(bonus::FORM),
        Phase::Placing | Phase::Over(_) => None,
    }
}

/// Fills that prompt in.
pub fn paint(os: impl Platform, phase: &Phase, rules: &Rules) {
    match phase {
        Phase::Offering(offer) | Phase::ClaimingItself(offer) => paint_offer(os, offer, rules),
        Phase::Bonus => paint_bonus(os, rules),
        _ => {}
    }
}

/// Adds the words of a claim, of which either may be empty.
pub fn write_words<'a>(text: &'a mut Text, [across, down]: [&[u8]; 2]) -> &'a mut Text {
    text.add(across)
        .add(if across.is_empty() || down.is_empty() {
            b""
        } else {
            b" + "
        })
        .add(down)
}

fn paint_offer(os: impl Platform, offered: &Offer, rules: &Rules) {
    let word = |direction| offered.word(direction, &rules.now.grid);
    let mut words = Text::new();
    let mut worth = Text::new();
    write_words(
        &mut words,
        [&word(Direction::Across), &word(Direction::Down)],
    );
    Lines::new(os, &offer::WORDS, Font::Bold)
        .row(&words, worth.count(offered.points.into(), b"point"));
    Lines::new(os, &offer::MOVES, Font::Standard).right(
        0,
        worth
            .clear()
            .push(b'+')
            .count(offered.moves().into(), b"move"),
    );
}

fn paint_bonus(os: impl Platform, rules: &Rules) {
    let mut left = Text::new();
    let mut right = Text::new();
    let level = rules.now.level.into();
    Lines::over(os, &bonus::HEADING, Font::Bold).row(
        left.add(b"Level ").number(level).add(b" done"),
        right.add(b"Bonus ").number(rules.bonus()),
    );
    left.clear()
        .add(b"(2 x ")
        .count(rules.now.grid.free_squares().into(), b"free square");
    right
        .clear()
        .add(b"- ")
        .number(rules.value_left().into())
        .add(b" in letters) x level ")
        .number(level);
    Lines::over(os, &bonus::WORKING, Font::Standard)
        .left(0, &left)
        .down()
        .left(3, &right);
}
