//! The screen. It remembers what it has drawn, and draws only what differs from that.

mod board;
pub(super) mod title;
mod word_line;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

pub use board::{centre_of, square_at};
pub(super) use word_line::Remark;

use super::listing::{Listing, ROWS};
use super::options::Setting;
use super::rules::{COMPUTER, PLAYER, Phase, Rules, squares};
use super::solver::Squares;
use crate::canvas::{Ink, paint};
use crate::platform::{Font, ObjectId, Platform};
use crate::resources::bogest::{art, play, review};
use crate::shell::Shell;
use crate::shell::layout::{Lines, paint_counter, paint_pause, pause_notice};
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
    /// The square that Enter picks, or on which the chosen word starts.
    pub focus: Option<u8>,
    pub disappearing: bool,
    pub seconds: u16,
}

/// What is on the screen. None is what has yet to be drawn.
#[derive(Default)]
pub(super) struct Screen {
    paused: bool,
    marks: Option<Marks>,
    line: WordLine,
    seconds: Option<u16>,
    status: Option<[u16; 3]>,
    arrows: Option<[bool; 2]>,
    /// Whether there may be more to draw.
    pub is_behind: bool,
}

impl Screen {
    /// The system has darkened a tab, whatever was drawn before.
    pub fn spoil_tabs(&mut self) {
        self.status = None;
    }

    /// Draws what is quick, and one thing that is slow, so that the pen never waits long.
    #[inline(never)]
    pub fn show<P: Platform>(
        &mut self,
        shell: &mut Shell<P>,
        scene: &Scene,
        listing: &mut Listing,
    ) {
        let (os, paused) = (shell.os, shell.is_paused());
        let reviewing = scene.rules.phase == Phase::Review;
        let form = if reviewing { review::FORM } else { play::FORM };
        let is_blank = !shell.is_showing(form);
        let everything = shell.show_form(form, |_| {});
        if everything {
            *self = Self::default();
        }
        let wipe = core::mem::replace(&mut self.paused, paused) != paused || everything;
        if wipe {
            (self.marks, self.line, self.arrows) = Default::default();
            listing.stale = (1 << ROWS) - 1;
            if reviewing {
                // The tap that ends a pause may have been on a tab.
                self.spoil_tabs();
            }
            if !paused && !everything {
                os.erase(&pause_notice(&play::TABLE));
            } else if !is_blank {
                os.erase(&play::TABLE);
            }
            if paused {
                paint_pause(os, &play::TABLE);
            }
        }
        if paused {
            self.show_status(os, scene.rules, listing);
        } else {
            self.is_behind = everything
                || self.show_board(os, scene)
                || self.show_status(os, scene.rules, listing)
                || self.show_list(os, listing);
        }
        if !reviewing && self.seconds.replace(scene.seconds) != Some(scene.seconds) {
            paint_counter(os, &play::TIME, Text::new().minutes(scene.seconds));
        }
    }

    /// This and the two below return whether they drew something slow.
    fn show_board(&mut self, os: impl Platform, scene: &Scene) -> bool {
        let (rules, lit) = (scene.rules, squares(scene.path));
        let mut marks = Marks {
            lit,
            blank: 0,
            focus: squares(scene.focus.as_slice()),
        };
        let mut links = &[][..];
        match rules.phase {
            Phase::Shaking => marks.blank = Squares::MAX,
            Phase::Review => links = scene.path,
            _ if scene.disappearing => (marks.lit, marks.blank) = (0, lit),
            _ => {}
        }
        let cubes = Cubes {
            letters: &rules.letters,
            qu: rules.options.is_on(Setting::Qu),
            marks,
        };
        let Some(drawn) = self.marks.replace(marks) else {
            cubes.paint_all(os, links);
            return true;
        };
        let is_new = self.line.show(os, scene.word, scene.remark);
        if is_new && rules.phase == Phase::Review {
            self.marks = None;
        } else {
            cubes.paint_changes(os, drawn);
        }
        is_new && scene.remark != Remark::None
    }

    fn show_status(&mut self, os: impl Platform, rules: &Rules, listing: &Listing) -> bool {
        let score = rules.total(PLAYER);
        let status @ [_, first, second] = match rules.phase {
            Phase::Review => [score, rules.total(COMPUTER), listing.list as u16],
            Phase::Shaking => [score, 0, 0],
            _ => [score, listing.total.0, rules.words],
        };
        if self.status.replace(status) == Some(status) {
            return false;
        }
        let mut text = Text::new();
        if rules.phase == Phase::Review {
            text.add(b"You ")
                .number(score.into())
                .add(b"   Palm ")
                .number(first.into());
            Lines::new(os, &review::RESULT, Font::Bold).right(0, &text);
            for (index, &tab) in (0..).zip(&TABS) {
                os.set_on(tab, index == second);
            }
        } else {
            let mut line = Lines::new(os, &play::STATUS, Font::Bold);
            line.left(2, text.add(b"Score ").number(score.into()));
            if rules.phase != Phase::Shaking {
                text.clear().number(first.into()).add(b" of ");
                line.font(Font::Standard)
                    .right(0, text.count(second.into(), b"word"));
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
        true
    }

    fn show_list(&mut self, os: impl Platform, listing: &mut Listing) -> bool {
        let mut area = Rectangle::new(
            play::LIST.top_left,
            Size::new(play::LIST.size.width, Font::HEIGHT),
        );
        let mut row = 0;
        while listing.stale >> row != 0 {
            if listing.stale & 1 << row != 0 {
                listing.stale ^= 1 << row;
                let mut word = Text::new();
                for &letter in listing.rows[usize::from(row)].iter() {
                    word.push(letter | CASE_BIT);
                }
                let mut line = Lines::new(os, &area, Font::Standard);
                line.left(2, &word);
                if row == listing.row() && !word.is_empty() {
                    line.highlight();
                }
                return true;
            }
            row += 1;
            area.top_left.y += i32::from(ROW_HEIGHT);
        }

        let arrows = [
            listing.cursor >= ROWS,
            listing.first() + ROWS < listing.total.0,
        ];
        if self.arrows.replace(arrows) != Some(arrows) {
            paint(os, &play::ARROWS, |canvas| {
                let Point { x, y } = play::ARROWS.top_left;
                if arrows[0] {
                    canvas.draw(art::UP, Point::new(x + 7, y + 3), Ink::Black);
                }
                if arrows[1] {
                    canvas.draw(art::DOWN, Point::new(x + 30, y + 3), Ink::Black);
                }
            });
        }
        false
    }
}

/// The row of the list under the pen. The arrows are the row after the last.
pub(super) fn row_at(point: Point) -> Option<u16> {
    let row = u16::try_from(point.y - play::LIST.top_left.y).ok()? / ROW_HEIGHT;
    (point.x >= play::LIST.top_left.x && row <= ROWS).then_some(row)
}
