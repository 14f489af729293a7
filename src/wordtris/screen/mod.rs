//! The screen. It remembers what it has drawn, and draws only what differs from that.

mod counters;
mod grid;
mod motion;
mod prompts;
mod tile;
pub(super) mod title;

use embedded_graphics::prelude::Point;

pub use grid::{Target, target_at};
pub use prompts::write_words;

use super::rules::{Effect, Offer, Phase, Rules, SIZE};
use crate::canvas::{Ink, paint};
use crate::platform::Platform;
use crate::resources::wordtris::{art, play};
use crate::shell::Shell;
use crate::shell::layout::paint_pause;
use counters::Counters;
use grid::GridView;
use motion::{EVERY_COLUMN, Motion};

/// All that there is to show.
pub struct Scene<'a> {
    /// The game.
    pub rules: &'a Rules,
    /// The clock, if there is one.
    pub seconds: Option<u16>,
    /// The column to point at.
    pub cursor: Option<u8>,
    /// Whether to mark Claim as sure to find a word.
    pub word_mark: bool,
}

/// The parts of the screen, other than the letters on the grid and the counters.
#[derive(Clone, Copy)]
enum Part {
    Waiting,
    Lifts,
    Status,
    Paused,
    /// The cursor, and the letters that are lit.
    Marks,
    Prompt,
}

/// The play screen.
#[derive(Default)]
pub struct Screen {
    grid: GridView,
    counters: Counters,
    /// For each [`Part`], a number that changes whenever its look does.
    drawn: [u32; Part::Prompt as usize + 1],
    motion: Motion,
}

impl Screen {
    /// Starts the letters moving as a move requires. Any still moving arrive at once.
    pub fn animate(&mut self, effect: &Effect) {
        self.motion.start(effect);
        self.grid.spoil(self.motion.columns());
    }

    /// Moves them on.
    pub fn elapse(&mut self, ticks: u16) {
        if self.is_moving() {
            self.grid.spoil(self.motion.columns());
        }
        self.motion.elapse(ticks);
    }

    /// Whether any is still on its way.
    pub fn is_moving(&self) -> bool {
        self.motion.is_moving()
    }

    /// The ticks until the next frame.
    pub fn patience(&self) -> Option<u16> {
        self.is_moving().then_some(motion::FRAME_TICKS)
    }

    /// Brings the screen up to date.
    #[inline(never)]
    pub fn show<P: Platform>(&mut self, shell: &mut Shell<P>, scene: &Scene) {
        let (os, now, paused) = (shell.os, &scene.rules.now, shell.is_paused());
        let is_blank = !shell.is_showing(play::FORM);
        let everything = shell.show_form(play::FORM, |os| {
            if scene.rules.practice {
                os.reveal(play::UNDO);
                os.reveal(play::HINT);
            }
        });
        let asking = if paused || self.is_moving() {
            &Phase::Placing
        } else {
            &now.phase
        };
        let prompt = prompts::form(asking);
        // Nothing can be drawn under a prompt, so it is the first to go and the last to come.
        if everything || shell.prompt() != prompt {
            shell.show_prompt(None);
        }
        if everything {
            self.drawn = [u32::MAX; _];
            self.counters.paint_all(os, scene);
            if is_blank {
                self.drawn[Part::Waiting as usize] = 0;
            }
        }
        if self.changed(Part::Paused, paused.into()) {
            self.grid = GridView::default();
            self.grid.spoil(EVERY_COLUMN);
            if paused {
                if !is_blank {
                    os.erase(&play::GRID);
                }
                paint_pause(os, &play::GRID);
            }
        }
        let offer = asking.offer().map_or(0, Offer::rank);
        let cursor = scene.cursor.filter(|_| !self.is_moving());
        if self.changed(Part::Marks, offer << 3 | u32::from(cursor.unwrap_or(SIZE))) {
            self.grid.spoil(EVERY_COLUMN);
        }
        if !paused {
            self.grid
                .show(os, scene.rules, asking, cursor, &self.motion);
        }
        // The rest waits for the letters to land, which keeps each frame short. A rising
        // column leaves no time even to show the next letter.
        let is_still = everything || paused || !self.is_moving();
        let is_under_prompt = shell.prompt().is_some();
        if !is_under_prompt && (is_still || !self.motion.is_rising()) {
            self.show_waiting(os, scene, paused);
        }
        if is_still {
            self.show_numbers(os, scene);
        }

        // A prompt is slow to open, so the pen gets a look before it is filled in.
        if shell.show_prompt(prompt) {
            self.drawn[Part::Prompt as usize] = u32::MAX;
        } else if self.changed(Part::Prompt, offer) {
            prompts::paint(os, asking, scene.rules);
        }
    }

    fn show_waiting(&mut self, os: impl Platform, scene: &Scene, paused: bool) {
        let Rules { now, tiles, .. } = scene.rules;
        let waiting = now.waiting().filter(|_| !paused).unwrap_or(0);
        if self.changed(
            Part::Waiting,
            u32::from(waiting) << 1 | u32::from(scene.word_mark),
        ) {
            paint(os, &play::WAITING, |canvas| {
                if waiting != 0 {
                    tile::draw(
                        canvas,
                        waiting,
                        tiles.value(&[waiting]),
                        play::WAITING.top_left,
                        false,
                    );
                }
                if scene.word_mark {
                    canvas.draw(
                        art::MARK,
                        play::WAITING.top_left + Point::new(25, 5),
                        Ink::Black,
                    );
                }
            });
        }
    }

    fn show_numbers(&mut self, os: impl Platform, scene: &Scene) {
        let now = &scene.rules.now;
        self.counters.show(os, scene);
        if self.changed(
            Part::Lifts,
            now.lifts
                .iter()
                .fold(0, |packed, &uses| packed << 2 | u32::from(uses)),
        ) {
            grid::paint_lifts(os, &now.lifts);
        }
        if self.changed(Part::Status, now.score ^ u32::from(now.level) << 24) {
            counters::paint_status(os, now.level, now.score);
        }
    }

    /// Notes that a part is about to look like this, and says whether it has to be drawn.
    fn changed(&mut self, part: Part, look: u32) -> bool {
        core::mem::replace(&mut self.drawn[part as usize], look) != look
    }
}
