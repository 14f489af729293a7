//! The play screen. It remembers what it has drawn, and draws only what differs from that.

pub mod layout;
mod motion;
mod scene;
pub(super) mod title;

use core::mem::replace;

pub use scene::{Motion, Scene};

use super::rules::{Phase, Rules};
use super::theme::Face;
use crate::canvas::paint;
use crate::hex::Cell;
use crate::platform::{Font, Platform};
use crate::resources::behexed::play;
use crate::shell::Shell;
use crate::shell::layout::{Lines, paint_pause};
use layout::{Area, BUTTONS, Layout, SCORE, SCREEN};
use motion::Animation;

/// Each explosion takes as long to draw as ten icons, so more than this many are shown a band of
/// the board at a time, with a look at the pen between.
const MOST_EXPLOSIONS_AT_ONCE: usize = 8;
const BAND_HEIGHT: i16 = 32;

/// What is on the screen.
#[derive(Default)]
struct Drawn {
    paused: bool,
    travelled: Option<i16>,
    selected: Option<Cell>,
    flashes: Option<u8>,
    cursor: Option<Cell>,
    buttons: [Face; 3],
    score: u32,
}

/// The play screen.
#[derive(Default)]
pub struct Screen {
    drawn: Drawn,
    animation: Option<Animation>,
    /// What the animation's explosion covers.
    blast: Area,
    /// The part of the board that is known to be out of date.
    stale: Area,
}

impl Screen {
    /// Starts the explosion and fall that the game has under way, in place of any other.
    #[inline(never)]
    pub fn animate(&mut self, rules: &Rules, layout: &Layout) {
        self.stop(layout);
        if matches!(rules.phase(), Phase::OpenFall | Phase::ClosedFall) {
            self.animation = Some(Animation::of(rules));
            self.measure_blast(layout);
            self.stale.join(&self.blast);
        }
    }

    /// Has the icons shown as the game has them: landed, or put back.
    #[inline(never)]
    pub fn stop(&mut self, layout: &Layout) {
        if self.animation.is_some() {
            self.spoil_fall(layout);
        }
        (self.animation, self.drawn.travelled) = (None, None);
    }

    /// Moves the icons on, and returns whether any is still on its way.
    pub fn elapse(&mut self, ticks: u16, layout: &Layout) -> bool {
        self.animation.as_mut().is_some_and(|animation| {
            animation.elapse(ticks);
            !animation.has_landed(layout.pitch())
        })
    }

    /// The ticks until the next frame, if icons are exploding or falling.
    pub fn patience(&self) -> Option<u16> {
        let animation = self.animation.as_ref()?;
        Some(if self.stale == Area::default() {
            animation.patience()
        } else {
            0
        })
    }

    /// Has a cell painted again.
    #[inline(never)]
    pub fn spoil(&mut self, cell: Option<Cell>, layout: &Layout) {
        if let Some(cell) = cell {
            self.stale.join(&layout.area(cell, 0));
        }
    }

    fn spoil_fall(&mut self, layout: &Layout) {
        self.stale.join(&layout.with_upstream(self.blast));
    }

    #[inline(never)]
    fn measure_blast(&mut self, layout: &Layout) {
        self.blast = Area::default();
        let going = self
            .animation
            .iter()
            .flat_map(|animation| &animation.fall.sequences.cells);
        for &cell in going {
            self.blast.join(&layout.area(cell, layout.overhang()));
        }
    }

    /// Brings the screen up to date. The scene's motion is left to this.
    #[inline(never)]
    pub fn show<P: Platform>(&mut self, shell: &mut Shell<P>, scene: &Scene) {
        let (os, layout) = (shell.os, &scene.layout);
        let everything = shell.show_form(play::FORM, |_| {});

        let old_buttons = replace(&mut self.drawn.buttons, scene.buttons);
        let old_score = replace(&mut self.drawn.score, scene.score);
        if everything {
            // Moving icons need a patch of their own, to be cut off at the plate's edge.
            let is_still = self.animation.is_none() && !shell.is_paused();
            paint(os, &SCREEN, |canvas| {
                scene.draw_surround(canvas);
                if is_still {
                    scene.draw_board(canvas, Motion::Still);
                }
            });
            // The board may have been turned.
            self.measure_blast(layout);
            self.stale = if is_still { Area::default() } else { Area::ALL };
        } else {
            for (button, bounds) in BUTTONS.iter().enumerate() {
                if old_buttons[button] != scene.buttons[button] {
                    paint(os, bounds, |canvas| scene.draw_button(canvas, button));
                }
            }
            if old_score != scene.score {
                paint(os, &SCORE, |canvas| scene.draw_score(canvas));
            }
        }
        let was_paused = replace(&mut self.drawn.paused, shell.is_paused());
        if !shell.is_paused() {
            if was_paused {
                self.stale = Area::ALL;
            }
            self.show_board(os, scene);
        } else if everything || !was_paused {
            let plate = layout.plate();
            if !everything {
                os.erase(&plate);
            }
            paint_pause(os, &plate);
        }
    }

    fn show_board(&mut self, os: impl Platform, scene: &Scene) {
        let layout = &scene.layout;
        let travelled = self.animation.as_ref().and_then(Animation::travelled);
        if replace(&mut self.drawn.travelled, travelled) != travelled {
            self.spoil_fall(layout);
        }
        let drawn = &mut self.drawn;
        let flashed = replace(&mut drawn.flashes, scene.flashes) != scene.flashes;
        let marks = [
            (
                replace(&mut drawn.selected, scene.selected),
                scene.selected,
                flashed,
            ),
            (
                replace(&mut drawn.cursor, scene.cursor),
                scene.cursor,
                false,
            ),
        ];
        for &(before, now, flashed) in &marks {
            if before != now {
                self.spoil(before, layout);
                // Two patches far apart are quicker than one over both.
                if before
                    .zip(now)
                    .is_some_and(|(before, now)| !before.touches(now))
                {
                    self.paint_stale(os, scene);
                }
            }
            if before != now || flashed {
                self.spoil(now, layout);
            }
        }
        self.paint_stale(os, scene);
    }

    #[inline(never)]
    fn paint_stale(&mut self, os: impl Platform, scene: &Scene) {
        let motion = self
            .animation
            .as_ref()
            .map_or(Motion::Still, Animation::motion);
        let area = match motion {
            Motion::Exploding(fall) if fall.sequences.cells.len() > MOST_EXPLOSIONS_AT_ONCE => {
                self.stale.take_top(BAND_HEIGHT)
            }
            _ => core::mem::take(&mut self.stale),
        };
        if let Some(patch) = scene.layout.patch(&area) {
            paint(os, &patch, |canvas| scene.draw_board(canvas, motion));
        }
    }
}

/// Says, over the board, why it is about to change.
pub(super) fn announce_reshuffle(os: impl Platform) {
    Lines::new(os, &play::NOTICE, Font::Bold)
        .centre(b"No swap: reshuffling")
        .highlight();
}
