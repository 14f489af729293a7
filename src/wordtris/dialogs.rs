//! The dialogs that stop play: Game Over, Register and About.

use palm::{Font, Platform, Text};

use super::rules::{Ending, Phase, Rules};
use super::screen::write_words;
use crate::resources::wordtris::{about, over, register};
use crate::shell::layout::Lines;
use crate::shell::{Answer, Context, Dialog, Session};

const WORD_COLUMNS: [i32; 3] = [0, 50, 100];
const WORDS_PER_PAGE: usize =
    WORD_COLUMNS.len() * (over::WORDS.size.height / Font::HEIGHT) as usize;

pub fn summarise<P: Platform>(context: &mut Context<P>, rules: &Rules) {
    let os = context.os;
    let session = context.session().clone();
    let mut dialog = Dialog::open(context, over::FORM);
    if rules.log.get(WORDS_PER_PAGE).is_some() {
        os.reveal(over::MORE);
    }
    let mut first = 0;
    while let Answer::Pressed(_) = dialog.wait(over::OK, || {
        paint_summary(os, &session, rules);
        paint_words(os, rules, first);
    }) {
        first = rules
            .log
            .get(first + WORDS_PER_PAGE)
            .map_or(0, |_| first + WORDS_PER_PAGE);
    }
}

fn paint_summary(os: impl Platform, session: &Session, rules: &Rules) {
    let Rules {
        now, tiles, log, ..
    } = rules;
    let why: &[u8] = match now.phase {
        Phase::Over(Ending::OutOfTime) => b"Out of time",
        Phase::Over(Ending::OutOfMoves) => b"Out of moves",
        Phase::Over(Ending::GridFull) => b"The grid is full",
        _ => b"End of the demo",
    };
    let mut lines = Lines::new(os, &over::SUMMARY, Font::Bold);
    let mut left = Text::new();
    let mut right = Text::new();
    lines
        .row(why, right.count(now.score, b"point"))
        .font(Font::Standard);
    session.describe(&mut left);
    lines.row(&left, right.clear().add(b"Level ").number(now.level.into()));

    let best = log.best(tiles);
    for (label, words, points) in [
        (&b"Best word"[..], [best, b""], tiles.points(best)),
        (
            b"Passed by",
            [&now.passed_by.words[0], &now.passed_by.words[1]],
            now.passed_by.points,
        ),
    ] {
        if points > 0 {
            lines.row(
                label,
                write_words(right.clear(), words)
                    .push(b' ')
                    .number(points.into()),
            );
        } else {
            lines.row(label, b"none");
        }
    }
    lines.down().font(Font::Bold).left(
        0,
        left.clear()
            .count(now.words_made.into(), b"word")
            .add(b" made"),
    );
}

fn paint_words(os: impl Platform, rules: &Rules, mut index: usize) {
    let mut lines = Lines::new(os, &over::WORDS, Font::Standard);
    let mut text = Text::new();
    for _ in 0..WORDS_PER_PAGE / WORD_COLUMNS.len() {
        for indent in WORD_COLUMNS {
            let Some(word) = rules.log.get(index) else {
                return;
            };
            lines.left(
                indent,
                text.clear()
                    .add(word)
                    .push(b' ')
                    .number(rules.tiles.points(word).into()),
            );
            index += 1;
        }
        lines.down();
    }
}

pub fn ask_for_code<P: Platform>(context: &mut Context<P>) -> Option<Text> {
    let os = context.os;
    let mut dialog = Dialog::open(context, register::FORM);
    dialog.edit(register::CODE, b"");
    (dialog.wait(register::OK, || {}) == Answer::Ok).then(|| os.field_text(register::CODE))
}

/// Shows About, with what came of a code that has just been entered.
pub fn about<P: Platform>(context: &mut Context<P>, status: &[u8], verdict: &[u8]) {
    let os = context.os;
    Dialog::open(context, about::FORM).wait(about::OK, || paint_about(os, status, verdict));
}

pub fn paint_about(os: impl Platform, status: &[u8], verdict: &[u8]) {
    Lines::new(os, &about::STATUS, Font::Standard)
        .centre(status)
        .down()
        .font(Font::Bold)
        .centre(verdict);
}
