//! The play screen as it has been drawn.

use embedded_graphics::prelude::Point;
use palm::Platform;
use palm::canvas::Ink;

use super::counters::{self, Counters};
use super::grid::{self, GridView};
use super::motion::EVERY_COLUMN;
use super::scene::Scene;
use super::{prompts, tile};
use crate::resources::wordtris::{art, play};
use crate::shell::layout::paint_pause;
use crate::shell::{Backdrop, Drawn, Frame};
use crate::wordtris::rules::{Offer, Phase, Rules, SIZE};

#[derive(Default)]
pub struct View {
    is_paused: Drawn<bool>,
    /// The [rank](Offer::rank) of the offer that is lit, or 0.
    lit: Drawn<u32>,
    cursor: Drawn<Option<u8>>,
    /// The waiting letter, or 0.
    waiting: Drawn<u8>,
    word_mark: Drawn<bool>,
    lifts: Drawn<[u8; SIZE as usize]>,
    level: Drawn<u16>,
    score: Drawn<u32>,
    /// The rank of the offer in the prompt, or 0 for any other prompt.
    prompt: Drawn<u32>,
    counters: Counters,
    grid: GridView,
}

impl View {
    /// Paints what differs from `scene`.
    pub fn update<P: Platform>(&mut self, frame: &Frame<P>, scene: &Scene) {
        let &Frame {
            os,
            is_paused,
            backdrop,
            ..
        } = frame;
        let is_moving = scene.motion.is_moving();
        if backdrop != Backdrop::Current {
            self.counters.paint_all(os, scene);
        }
        if backdrop == Backdrop::Blank {
            self.waiting.replace(0);
            self.word_mark.replace(false);
        }
        let mut columns = 0;
        if self.is_paused.changes_to(is_paused) {
            self.grid = GridView::default();
            columns = EVERY_COLUMN;
            if is_paused {
                if backdrop != Backdrop::Blank {
                    os.erase(&play::GRID);
                }
                paint_pause(os, &play::GRID);
            }
        }

        let asking = if is_paused || is_moving {
            &Phase::Placing
        } else {
            &scene.rules.now.phase
        };
        let offer = asking.offer().map_or(0, Offer::rank);
        let cursor = scene.cursor.filter(|_| !is_moving);
        if self.lit.changes_to(offer) | self.cursor.changes_to(cursor) {
            columns = EVERY_COLUMN;
        }
        if !is_paused {
            columns |= self.grid.follow(scene.motion);
            if columns != 0 {
                self.grid.update(os, scene, columns, asking, cursor);
            }
        }

        // The rest waits for the letters to land, which keeps each frame short. A rising
        // column leaves no time even to show the next letter.
        let is_still = backdrop != Backdrop::Current || is_paused || !is_moving;
        if !frame.has_prompt && (is_still || !scene.motion.is_rising()) {
            self.update_waiting(os, scene, is_paused);
        }
        if is_still {
            self.update_numbers(os, scene);
        }
        if !frame.has_prompt {
            self.prompt.invalidate();
        } else if self.prompt.changes_to(offer) {
            prompts::paint(os, asking, scene.rules);
        }
    }

    fn update_waiting(&mut self, os: impl Platform, scene: &Scene, is_paused: bool) {
        let Rules { now, tiles, .. } = scene.rules;
        let waiting = now.waiting().filter(|_| !is_paused).unwrap_or(0);
        if self.waiting.changes_to(waiting) | self.word_mark.changes_to(scene.word_mark) {
            let corner = play::WAITING.top_left;
            os.paint(&play::WAITING, |canvas| {
                if waiting != 0 {
                    tile::draw(canvas, waiting, tiles.value(&[waiting]), corner, false);
                }
                if scene.word_mark {
                    canvas.draw(art::MARK, corner + Point::new(25, 5), Ink::Black);
                }
            });
        }
    }

    fn update_numbers(&mut self, os: impl Platform, scene: &Scene) {
        let now = &scene.rules.now;
        self.counters.update(os, scene);
        if self.lifts.changes_to(now.lifts) {
            grid::paint_lifts(os, &now.lifts);
        }
        if self.level.changes_to(now.level) | self.score.changes_to(now.score) {
            counters::paint_status(os, now.level, now.score);
        }
    }
}
