//! What has been happening on the board.
//!
//! Comparing every cell would slow each tap. So each kind of change is counted here, and the screen
//! compares the counts.

use super::animation::Animation;
use crate::behexed::rules::{Phase, Rules};
use crate::hex::Cell;

#[derive(Default)]
pub struct Activity {
    /// Counts the changes after which everything has to be painted.
    pub boards: u8,
    /// Counts the animations that have been started or stopped.
    pub falls: u8,
    pub swaps: u8,
    pub last_swap: [Option<Cell>; 2],
    pub animation: Option<Animation>,
}

impl Activity {
    pub fn change_everything(&mut self) {
        self.boards = self.boards.wrapping_add(1);
    }

    /// Starts the explosion and fall that the game has under way, if any, in place of any other.
    pub fn animate(&mut self, rules: &Rules) {
        self.stop();
        if matches!(rules.phase(), Phase::OpenFall | Phase::ClosedFall) {
            self.animation = Some(Animation::of(rules));
        }
    }

    /// Notes a swap, which puts any falling icons back where the game has them.
    pub fn swap(&mut self, one: Cell, other: Cell) {
        self.stop();
        self.swaps = self.swaps.wrapping_add(1);
        self.last_swap = [Some(one), Some(other)];
    }

    /// Moves the icons on, and returns whether any is still on its way.
    pub fn elapse(&mut self, ticks: u16, pitch: i16) -> bool {
        self.animation.as_mut().is_some_and(|animation| {
            animation.elapse(ticks);
            !animation.has_landed(pitch)
        })
    }

    /// The ticks until the next frame, if icons are exploding or falling.
    pub fn timeout(&self) -> Option<u16> {
        self.animation.as_ref().map(Animation::timeout)
    }

    fn stop(&mut self) {
        self.animation = None;
        self.falls = self.falls.wrapping_add(1);
    }
}
