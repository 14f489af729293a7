//! The screen as it has been drawn.

use palm::{ControlId, Font, Platform, Text};

use super::board::{Cubes, Marks};
use super::list::ListView;
use super::title;
use super::word_line::{Remark, WordLine};
use crate::bogest::listing::Listing;
use crate::bogest::options::Setting;
use crate::bogest::rules::{COMPUTER, PLAYER, Phase, Rules, squares};
use crate::bogest::solver::Squares;
use crate::resources::bogest::{play, review};
use crate::shell::layout::{Lines, paint_pause, pause_notice, update_clock};
use crate::shell::{Backdrop, Drawn, Frame, Progress};

static TABS: [ControlId; 3] = [review::PLAYER, review::COMPUTER, review::MISSED];

/// All that there is to show in a round.
pub struct Scene<'a> {
    pub rules: &'a Rules,
    pub listing: &'a Listing,
    /// The squares of the word being built, or of the one chosen in the list.
    pub path: &'a [u8],
    pub word: &'a [u8],
    pub remark: Remark,
    /// The square that Enter picks, or on which the chosen word starts.
    pub focus: Option<u8>,
    pub disappearing: bool,
    pub seconds: u16,
    /// A count that changes whenever the system may have darkened a tab.
    pub tab_taps: u8,
}

#[derive(Default)]
pub struct View {
    is_paused: Drawn<bool>,
    marks: Drawn<Marks>,
    seconds: Drawn<u16>,
    /// The player's score, and two more numbers that depend on the phase.
    status: [Drawn<u16>; 3],
    list: ListView,
    line: WordLine,
    /// On the title screen.
    player: Drawn<Text>,
}

impl View {
    pub fn update_title<P: Platform>(&mut self, frame: &Frame<P>) {
        if frame.backdrop != Backdrop::Current {
            title::paint_logo(frame.os);
        }
        if self.player.changes_to(frame.session.name.clone()) {
            title::paint_player(frame.os, &frame.session.name);
        }
    }

    /// Paints what is quick, and one thing that is slow, so that the pen never waits long.
    pub fn update<P: Platform>(&mut self, frame: &Frame<P>, scene: &Scene) -> Progress {
        let &Frame {
            os,
            is_paused,
            backdrop,
            ..
        } = frame;
        let is_review = scene.rules.phase == Phase::Review;
        if self.is_paused.changes_to(is_paused) {
            self.marks.invalidate();
            self.line = WordLine::default();
            self.list = ListView::default();
            if is_review {
                // The tap that ends a pause may have been on a tab.
                self.status[0].invalidate();
            }
            match backdrop {
                Backdrop::Current if !is_paused => os.erase(&pause_notice(&play::TABLE)),
                Backdrop::Blank => {}
                _ => os.erase(&play::TABLE),
            }
            if is_paused {
                paint_pause(os, &play::TABLE);
            }
        }
        let was_slow = if is_paused {
            self.update_status(os, scene);
            false
        } else {
            backdrop != Backdrop::Current
                || self.update_board(os, scene)
                || self.update_status(os, scene)
                || self.list.update(os, scene.listing)
        };
        if !is_review {
            update_clock(os, &play::TIME, &mut self.seconds, scene.seconds);
        }
        if was_slow {
            Progress::Behind
        } else {
            Progress::Done
        }
    }

    /// Returns whether it drew something slow.
    fn update_board(&mut self, os: impl Platform, scene: &Scene) -> bool {
        let rules = scene.rules;
        let mut marks = Marks {
            lit: squares(scene.path),
            blank: 0,
            focus: squares(scene.focus.as_slice()),
        };
        let mut links = &[][..];
        match rules.phase {
            Phase::Shaking => marks.blank = Squares::MAX,
            Phase::Review => links = scene.path,
            _ if scene.disappearing => marks.blank = core::mem::take(&mut marks.lit),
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
        let is_new = self.line.update(os, scene.word, scene.remark);
        if is_new && rules.phase == Phase::Review {
            self.marks.invalidate();
        } else {
            cubes.paint_changes(os, drawn);
        }
        is_new && scene.remark != Remark::None
    }

    /// Returns whether it drew anything.
    fn update_status(&mut self, os: impl Platform, scene: &Scene) -> bool {
        let &Scene { rules, listing, .. } = scene;
        let score = rules.total(PLAYER);
        let (first, second) = match rules.phase {
            Phase::Review => (rules.total(COMPUTER), scene.tab_taps.into()),
            Phase::Shaking => (0, 0),
            _ => (listing.total.0, rules.words),
        };
        let [drawn_score, drawn_first, drawn_second] = &mut self.status;
        let has_changed = drawn_score.changes_to(score)
            | drawn_first.changes_to(first)
            | drawn_second.changes_to(second);
        if has_changed && rules.phase == Phase::Review {
            paint_result(os, score, first, listing);
        } else if has_changed {
            paint_progress(os, score, rules, listing);
        }
        has_changed
    }
}

fn paint_result(os: impl Platform, score: u16, computers: u16, listing: &Listing) {
    let mut text = Text::new();
    text.add(b"You ")
        .number(score.into())
        .add(b"   Palm ")
        .number(computers.into());
    Lines::new(os, &review::RESULT, Font::Bold).right(0, &text);
    for (index, &tab) in (0..).zip(&TABS) {
        os.set_on(tab, index == listing.list as u8);
    }
}

fn paint_progress(os: impl Platform, score: u16, rules: &Rules, listing: &Listing) {
    let mut text = Text::new();
    let mut line = Lines::new(os, &play::STATUS, Font::Bold);
    line.left(2, text.add(b"Score ").number(score.into()));
    if rules.phase != Phase::Shaking {
        text.clear().number(listing.total.0.into()).add(b" of ");
        line.font(Font::Standard)
            .right(0, text.count(rules.words.into(), b"word"));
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
