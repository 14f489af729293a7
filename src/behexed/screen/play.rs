//! The play screen as it has been drawn.

use palm::{Font, Platform};

use super::activity::Activity;
use super::animation::Animation;
use super::layout::{Area, BUTTONS, Layout, SCORE_DIGITS, SCREEN};
use super::scene::{Motion, Scene};
use crate::behexed::theme::Face;
use crate::hex::Cell;
use crate::resources::behexed::play;
use crate::shell::layout::{Lines, paint_pause};
use crate::shell::{Drawn, Frame, Progress};

/// Each explosion takes as long to draw as ten icons, so more than this many are shown a band of
/// the board at a time, with a look at the pen between.
const MOST_EXPLOSIONS_AT_ONCE: usize = 8;
const BAND_HEIGHT: i16 = 32;

#[derive(Default)]
pub struct PlayView {
    /// The counts of [`Activity`].
    boards: Drawn<u8>,
    falls: Drawn<u8>,
    swaps: Drawn<u8>,
    is_turned: Drawn<bool>,
    is_paused: Drawn<bool>,
    travelled: Drawn<Option<i16>>,
    selected: Drawn<Option<Cell>>,
    flashes: Drawn<Option<u8>>,
    cursor: Drawn<Option<Cell>>,
    buttons: [Drawn<Face>; 3],
    score: Drawn<u32>,
    /// What the explosion of the fall on show covers.
    blast: Area,
    /// The part of the board that differs from the above, and has yet to be painted.
    stale: Area,
}

impl PlayView {
    /// Paints what differs from `scene`.
    pub fn update<P: Platform>(
        &mut self,
        frame: &Frame<P>,
        scene: &Scene,
        activity: &Activity,
    ) -> Progress {
        let &Frame { os, is_paused, .. } = frame;
        let layout = &scene.layout;
        let is_new =
            self.boards.changes_to(activity.boards) | self.is_turned.changes_to(layout.is_turned());
        if is_new {
            self.paint_all(os, scene, activity, is_paused);
        }
        for (button, bounds) in BUTTONS.iter().enumerate() {
            if self.buttons[button].changes_to(scene.buttons[button]) && !is_new {
                os.paint(bounds, |canvas| scene.draw_button(canvas, button));
            }
        }
        if self.score.changes_to(scene.score) && !is_new {
            os.paint(&SCORE_DIGITS, |canvas| scene.draw_score(canvas));
        }

        let was_paused = self.is_paused.replace(is_paused) == Some(true);
        if is_paused {
            if !is_new && !was_paused {
                os.erase(&layout.plate());
            }
            if is_new || !was_paused {
                paint_pause(os, &layout.plate());
            }
            return Progress::Done;
        }
        if was_paused {
            self.stale = Area::ALL;
        }
        self.follow_activity(layout, activity);
        self.update_board(os, scene, activity);
        if scene.is_stuck {
            Lines::new(os, &play::NOTICE, Font::Bold)
                .centre(b"No swap: reshuffling")
                .highlight();
        }
        if self.stale == Area::default() {
            Progress::Done
        } else {
            Progress::Behind
        }
    }

    fn paint_all(
        &mut self,
        os: impl Platform,
        scene: &Scene,
        activity: &Activity,
        is_paused: bool,
    ) {
        // Moving icons need a patch of their own, to be cut off at the plate's edge.
        let is_still = activity.animation.is_none() && !is_paused;
        os.paint(&SCREEN, |canvas| {
            scene.draw_surround(canvas);
            if is_still {
                scene.draw_board(canvas, Motion::Still);
            }
        });
        self.stale = if is_still { Area::default() } else { Area::ALL };
        self.blast = Area::default();
        self.falls.invalidate();
        self.swaps.invalidate();
    }

    /// Marks as stale what swaps and falls have changed.
    fn follow_activity(&mut self, layout: &Layout, activity: &Activity) {
        let swaps_before = self.swaps.replace(activity.swaps).unwrap_or(activity.swaps);
        match activity.swaps.wrapping_sub(swaps_before) {
            0 => {}
            1 => activity
                .last_swap
                .iter()
                .for_each(|&cell| self.invalidate(cell, layout)),
            _ => self.stale = Area::ALL,
        }

        let travelled = activity.animation.as_ref().and_then(Animation::travelled);
        let has_moved = self.travelled.changes_to(travelled);
        if self.falls.changes_to(activity.falls) {
            if self.blast != Area::default() {
                self.invalidate_fall(layout);
            }
            self.blast = Area::default();
            for &cell in activity
                .animation
                .iter()
                .flat_map(|animation| &animation.fall.sequences.cells)
            {
                self.blast.join(&layout.area(cell, layout.overhang()));
            }
            self.stale.join(&self.blast);
        }
        if has_moved && travelled.is_some() {
            self.invalidate_fall(layout);
        }
    }

    fn update_board(&mut self, os: impl Platform, scene: &Scene, activity: &Activity) {
        let layout = &scene.layout;
        let has_flashed = self.flashes.changes_to(scene.flashes);
        let marks = [
            (
                self.selected.replace(scene.selected).flatten(),
                scene.selected,
                has_flashed,
            ),
            (
                self.cursor.replace(scene.cursor).flatten(),
                scene.cursor,
                false,
            ),
        ];
        for &(before, now, has_flashed) in &marks {
            if before != now {
                self.invalidate(before, layout);
                // Two patches far apart are quicker than one over both.
                if before
                    .zip(now)
                    .is_some_and(|(before, now)| !before.touches(now))
                {
                    self.paint_stale(os, scene, activity);
                }
            }
            if before != now || has_flashed {
                self.invalidate(now, layout);
            }
        }
        if self.stale != Area::default() {
            self.paint_stale(os, scene, activity);
        }
    }

    fn invalidate(&mut self, cell: Option<Cell>, layout: &Layout) {
        if let Some(cell) = cell {
            self.stale.join(&layout.area(cell, 0));
        }
    }

    fn invalidate_fall(&mut self, layout: &Layout) {
        self.stale.join(&layout.with_upstream(self.blast));
    }

    fn paint_stale(&mut self, os: impl Platform, scene: &Scene, activity: &Activity) {
        let motion = activity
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
            os.paint(&patch, |canvas| scene.draw_board(canvas, motion));
        }
    }
}
