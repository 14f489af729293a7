//! The line under the board: the word being built, and then what came of it.

use embedded_graphics::prelude::Point;
use palm::canvas::rectangle;
use palm::{Font, Platform, Text};

use crate::bogest::rules::Verdict;
use crate::bogest::solver::points;
use crate::resources::bogest::play::WORD;
use crate::shell::Drawn;
use crate::shell::layout::Lines;

const INDENT: i32 = 2;
/// A longer word leaves no room for a list's totals.
const MOST_LETTERS_BESIDE_TOTALS: usize = 9;

/// What is said beside the word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Remark {
    #[default]
    None,
    Shaking,
    HowToPlay,
    Verdict(Verdict),
    TimeUp,
    /// A list's words and points.
    Totals((u16, u16)),
}

/// What the line shows. Until it has been drawn, it is blank.
#[derive(Default)]
pub struct WordLine {
    remark: Drawn<Remark>,
    word: Drawn<Text>,
}

impl WordLine {
    /// Makes it show `word` and `remark`, and returns whether that is new.
    pub fn update(&mut self, os: impl Platform, word: &[u8], remark: Remark) -> bool {
        let old_word: &[u8] = self.word.get().map_or(&[], |word| word);
        let old_remark = self.remark.get().copied().unwrap_or_default();
        let same = word
            .iter()
            .zip(old_word)
            .take_while(|(new, old)| new == old)
            .count();
        let shrinks = same < old_word.len();
        if !shrinks && same == word.len() && remark == old_remark {
            return false;
        }
        // Each character is slow to draw, so a word being built keeps those that it has.
        let building = remark == Remark::None && old_remark == Remark::None;
        let (kept, new) = word.split_at(if building { same } else { 0 });
        let Point { x, y } = WORD.top_left;
        let left = if kept.is_empty() {
            0
        } else {
            INDENT + os.text_width(kept, Font::Bold)
        };
        if shrinks || !building {
            os.erase(&rectangle(
                x + left,
                y,
                WORD.size.width - left as u32,
                Font::HEIGHT,
            ));
        }
        let mut line = Lines::over(os, &WORD, Font::Bold);
        line.left(left.max(INDENT), new).font(Font::Standard);
        if remark != Remark::None {
            paint_remark(os, &mut line, word, remark);
        }
        self.word.replace(Text::of(word));
        self.remark.replace(remark);
        true
    }
}

fn paint_remark<P: Platform>(os: P, line: &mut Lines<P>, word: &[u8], remark: Remark) {
    let mut text = Text::new();
    let said: &[u8] = match remark {
        Remark::Shaking => b"Shaking the cubes\x85",
        Remark::HowToPlay => b"Tap letters, then the frame",
        Remark::TimeUp => b"Time is up!",
        Remark::Verdict(Verdict::Hit) => text.push(b'+').count(points(word.len()).into(), b"point"),
        Remark::Verdict(Verdict::Repeat) => b"Already found",
        Remark::Verdict(Verdict::Miss) => b"Not a word",
        Remark::Verdict(Verdict::TooShort) => b"Too short",
        Remark::Verdict(Verdict::ListFull) => b"List is full",
        Remark::Totals((words, points)) if word.len() <= MOST_LETTERS_BESIDE_TOTALS => text
            .count(words.into(), b"word")
            .add(b", ")
            .count(points.into(), b"pt"),
        _ => b"",
    };
    if word.is_empty() {
        line.centre(said);
    } else {
        line.right(INDENT, said);
    }
    match remark {
        Remark::Verdict(Verdict::Hit) | Remark::TimeUp => _ = line.highlight(),
        Remark::Verdict(Verdict::Miss) => {
            let width = os.text_width(word, Font::Bold) + 2 * INDENT;
            let stroke = rectangle(WORD.top_left.x, WORD.top_left.y + 5, width as u32, 1);
            os.erase(&stroke);
            os.invert(&stroke);
        }
        _ => {}
    }
}
