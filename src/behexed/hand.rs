//! From taps, drags and the hardware buttons to swaps.

use embedded_graphics::prelude::Point;
use heapless::Deque;

use super::screen::layout::Layout;
use crate::hex::Cell;

/// A selected icon changes frame about six times a second...
const FLASH_TICKS: u16 = 17;
/// ...for five seconds. Then it holds still, and the device can doze.
const FLASHING_TICKS: u16 = 30 * FLASH_TICKS;
/// A pen that slides less than this many pixels is tapping, even across a cell's edge.
const SHORTEST_DRAG: i16 = 7;
/// More swaps than anyone makes during one cascade.
const MAX_WAITING: usize = 4;

/// What the player has picked, and has asked for.
#[derive(Default)]
pub struct Hand {
    pub selected: Option<Cell>,
    /// Where the hardware buttons are, once they have been used.
    pub cursor: Option<Cell>,
    /// Swaps asked for and not yet tried. They wait here while a fall is closed.
    pub swaps: Deque<(Cell, Cell), MAX_WAITING>,
    selected_for: u16,
    /// Where the pen came down, while it could still drag the selected icon.
    grip: Option<Point>,
}

impl Hand {
    pub fn select(&mut self, cell: Option<Cell>) {
        (self.selected, self.selected_for, self.grip) = (cell, FLASH_TICKS, None);
    }

    /// Asks for a swap if `cell` is next to the selected one, and otherwise selects it.
    #[inline(never)]
    pub fn pick(&mut self, cell: Option<Cell>) {
        match self.selected.zip(cell) {
            Some((selected, cell)) if selected.touches(cell) => {
                self.swaps.push_back((selected, cell)).ok();
                self.select(None);
            }
            _ => self.select(cell),
        }
    }

    pub fn pen_down(&mut self, layout: &Layout, pen: Point) {
        self.cursor = None;
        self.pick(layout.cell_at(pen));
        self.grip = self.selected.map(|_| pen);
    }

    /// A drag swaps as soon as the pen is well inside a neighbour, or lifts anywhere in one.
    #[inline(never)]
    pub fn pen_moved(&mut self, layout: &Layout, pen: Point, has_lifted: bool) {
        let distance = |from: Point| {
            ((pen.x - from.x) as i16)
                .abs()
                .max(((pen.y - from.y) as i16).abs())
        };
        if let Some((selected, grip)) = self.selected.zip(self.grip)
            && distance(grip) >= SHORTEST_DRAG
            && let Some(cell) = layout.cell_at(pen)
            && selected.touches(cell)
            && (has_lifted || distance(layout.bounds(cell).center()) < layout.pitch() / 3)
        {
            self.pick(Some(cell));
        }
    }

    pub fn elapse(&mut self, ticks: u16) {
        self.selected_for = self.selected_for.saturating_add(ticks);
    }

    /// How many times the selected icon has changed frame, for as long as it flashes.
    pub fn flashes(&self) -> Option<u8> {
        let is_flashing = self.selected.is_some() && self.selected_for < FLASHING_TICKS;
        is_flashing.then_some((self.selected_for / FLASH_TICKS) as u8)
    }

    /// The ticks until it next does.
    pub fn patience(&self) -> Option<u16> {
        self.flashes()
            .map(|_| FLASH_TICKS - self.selected_for % FLASH_TICKS)
    }
}
