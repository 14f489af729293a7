//! The screen. It remembers what it has drawn, and draws only what differs from that.

mod board;
mod word_line;

use embedded_graphics::prelude::Point;

pub use board::{centre_of, square_at};
pub(super) use word_line::Remark;

use super::listing::{List, Listing, ROWS};
use super::options::Setting;
use super::rules::{COMPUTER, PLAYER, Phase, Rules};
use super::solver::Squares;
use crate::canvas::{Ink, paint, rectangle};
use crate::platform::{Font, ObjectId, Platform};
use crate::resources::bogest::{art, play, review, title};
use crate::shell::Shell;
use crate::shell::layout::{Lines, paint_counter, paint_pause};
use crate::shell::lexicon::CASE_BIT;
use crate::text::Text;
use board::{Cubes, Marks};
use word_line::WordLine;

static TABS: [ObjectId; 3] = [review::PLAYER, review::COMPUTER, review::MISSED];
const ROW_HEIGHT: u16 = Font::HEIGHT as u16;

/// All that there is to show, but for the list.
pub(super) struct Scene<'a> {
    pub rules: &'a Rules,
    /// The squares of the word being built, or of the one chosen in the list.
    pub path: &'a [u8],
    pub word: &'a [u8],
    pub remark: Remark,
    pub focus: Option<u8>,
    pub disappearing: bool,
    pub seconds: u16,
}

/// What is on the screen. None is what has yet to be drawn.
#[derive(Default)]
pub(super) struct Screen {
    marks: Marks,
    line: WordLine,
    seconds: Option<u16>,
    status: Option<[u16; 3]>,
    arrows: Option<[bool; 2]>,
}

impl Screen {
    /// Brings the screen up to date, but for any rows of the list after the first that is stale.
    #[inline(never)]
    pub fn show<P: Platform>(
        &mut self,
        shell: &mut Shell<P>,
        scene: &Scene,
        listing: &mut Listing,
    ) {
        let (os, rules, paused) = (shell.os, scene.rules, shell.is_paused());
        let reviewing = rules.phase == Phase::Review;
        let everything = shell.show_form(if reviewing { review::FORM } else { play::FORM }, |_| {});
        if everything {
            (self.line, self.seconds, self.status, self.arrows) = Default::default();
            listing.stale = (1 << ROWS) - 1;
            if paused {
                paint_pause(os, &play::TABLE);
            } else {
                os.erase(&play::TABLE);
            }
        }
        if !paused {
            self.show_board(os, scene, everything);
            self.show_list(os, listing);
        }

        let second = if reviewing {
            rules.total(COMPUTER)
        } else {
            rules.words
        };
        let third = if reviewing {
            listing.list as u16
        } else {
            listing.total.0
        };
        let status = [rules.total(PLAYER), second, third];
        if self.status.replace(status) != Some(status) {
            if reviewing {
                paint_result(os, status, listing.list);
            } else {
                paint_progress(os, status, rules);
            }
        }
        if !reviewing && self.seconds.replace(scene.seconds) != Some(scene.seconds) {
            paint_counter(os, &play::TIME, Text::new().minutes(scene.seconds));
        }
    }

    fn show_board(&mut self, os: impl Platform, scene: &Scene, everything: bool) {
        let rules = scene.rules;
        let lit = squares(scene.path);
        let mut cubes = Cubes {
            letters: &rules.letters,
            qu: rules.options.is_on(Setting::Qu),
            marks: Marks {
                lit,
                blank: 0,
                focus: 0,
            },
        };
        let mut links = &[][..];
        match rules.phase {
            Phase::Shaking => cubes.marks.blank = Squares::MAX,
            Phase::Review => {
                (links, cubes.marks.focus) =
                    (scene.path, squares(scene.path.get(..1).unwrap_or_default()))
            }
            _ => {
                cubes.marks.focus = squares(scene.focus.as_slice());
                if scene.disappearing {
                    (cubes.marks.lit, cubes.marks.blank) = (0, lit);
                }
            }
        }
        let new_word = self.line.show(os, scene.word, scene.remark);
        if everything || (new_word && rules.phase == Phase::Review) {
            cubes.paint_all(os, links);
        } else {
            cubes.paint_changes(os, self.marks);
        }
        self.marks = cubes.marks;
    }

    fn show_list(&mut self, os: impl Platform, listing: &mut Listing) {
        let Point { x, y } = play::LIST.top_left;
        if let Some(row) = (listing.stale != 0)
            .then(|| (0..ROWS).find(|row| listing.stale & 1 << row != 0))
            .flatten()
        {
            listing.stale &= !(1 << row);
            let mut word = Text::new();
            for &letter in listing.rows[usize::from(row)].iter() {
                word.push(letter | CASE_BIT);
            }
            let area = rectangle(
                x,
                y + i32::from(row * ROW_HEIGHT),
                play::LIST.size.width,
                Font::HEIGHT,
            );
            let mut line = Lines::new(os, &area, Font::Standard);
            if !word.is_empty() {
                line.left(2, &word);
                if row == listing.row() {
                    line.highlight();
                }
            }
        }

        let arrows = [
            listing.cursor >= ROWS,
            listing.first() + ROWS < listing.total.0,
        ];
        if self.arrows.replace(arrows) != Some(arrows) {
            paint(os, &play::ARROWS, |canvas| {
                for (frame, _) in (0..).zip(arrows).filter(|&(_, shown)| shown) {
                    let offset = Point::new(7 + 23 * i32::from(frame), 3);
                    canvas.draw(
                        art::ARROWS.frame(frame),
                        play::ARROWS.top_left + offset,
                        Ink::Black,
                    );
                }
            });
        }
    }
}

/// The row of the list under the pen. The arrows are the row after the last.
pub(super) fn row_at(point: Point) -> Option<u16> {
    let row = u16::try_from(point.y - play::LIST.top_left.y).ok()? / ROW_HEIGHT;
    (point.x >= play::LIST.top_left.x && row <= ROWS).then_some(row)
}

#[inline(never)]
fn squares(path: &[u8]) -> Squares {
    path.iter().fold(0, |squares, square| squares | 1 << square)
}

fn paint_progress(os: impl Platform, [score, words, found]: [u16; 3], rules: &Rules) {
    let mut text = Text::new();
    let mut line = Lines::new(os, &play::STATUS, Font::Bold);
    line.left(2, text.add(b"Score ").number(score.into()))
        .font(Font::Standard);
    if rules.phase != Phase::Shaking {
        line.right(
            0,
            text.clear()
                .number(found.into())
                .add(b" of ")
                .count(words.into(), b"word"),
        );
    }
    let mut line = Lines::new(os, &play::ROUND, Font::Standard);
    if rules.options.is_on(Setting::FourRounds) {
        line.centre(
            text.clear()
                .add(b"Round ")
                .push(b'1' + rules.round)
                .add(b" of 4"),
        );
    }
}

fn paint_result(os: impl Platform, [player, computer, _]: [u16; 3], list: List) {
    let mut text = Text::of(b"You ");
    text.number(player.into())
        .add(b"   Palm ")
        .number(computer.into());
    Lines::new(os, &review::RESULT, Font::Bold).right(0, &text);
    for (index, &tab) in TABS.iter().enumerate() {
        os.set_on(tab, index == list as usize);
    }
}

/// Shows the first screen.
pub(super) fn show_title<P: Platform>(shell: &mut Shell<P>) {
    const NAME: &[u8] = &[0, 5, 6, 10, 11, 15];
    if shell.show_form(title::FORM, |_| {}) {
        let logo = Cubes {
            letters: b"BWRDIOGANLESFUNT",
            qu: false,
            marks: Marks {
                lit: squares(NAME),
                blank: 0,
                focus: 0,
            },
        };
        logo.paint_all(shell.os, NAME);
        Lines::new(shell.os, &title::PLAYER, Font::Bold).right(0, &shell.session().name);
    }
}
