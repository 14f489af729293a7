//! Lines and rings of equal icons, and what they are worth.

use heapless::Vec;

use crate::hex::{Cell, Grid, MAX_SIDE, OUTSIDE, Step};

const SHORTEST_LINE: u8 = 3;
const RING_POINTS: u16 = 300;
const RING_LENGTH: u8 = 6;

/// 20, 60, 120, 200... for 3, 4, 5, 6... icons, and nothing for fewer.
fn line_points(length: u8) -> u16 {
    10 * u16::from(length - 1) * u16::from(length.saturating_sub(2))
}

/// Whether six equal icons surround a different one here.
fn is_ring(board: &Grid, centre: Cell) -> bool {
    let kind = board.get(centre.step(Step::UP));
    kind == board.get(centre.step(Step::DOWN))
        && kind != OUTSIDE
        && kind != board.get(centre)
        && Step::AROUND
            .iter()
            .all(|&step| board.get(centre.step(step)) == kind)
}

/// The worth of the sequences that the icon in `cell` is part of.
pub fn points_through(board: &Grid, cell: Cell) -> u16 {
    let mut points = 0;
    let mut axes_with_equals = 0;
    for &axis in &Step::AXES {
        let equals = board.run(cell, axis) + board.run(cell, axis.reversed());
        if equals > 0 {
            axes_with_equals += 1;
            if equals + 1 >= SHORTEST_LINE {
                points += line_points(equals + 1);
            }
        }
    }
    // A ring bends at each of its icons, so most cells need no search for one.
    if axes_with_equals >= 2 {
        for &step in &Step::AROUND {
            if is_ring(board, cell.step(step)) {
                points += RING_POINTS;
            }
        }
    }
    points
}

/// Whether the icon in `cell` explodes, and one above it stays to fall.
pub fn undermines(board: &Grid, cell: Cell) -> bool {
    let mut above = cell;
    while board.contains(above) && points_through(board, above) > 0 {
        above = above.step(Step::UP);
    }
    above != cell && board.contains(above)
}

/// All the sequences on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequences {
    /// The icons in them, each once.
    pub cells: Vec<Cell, { (MAX_SIDE * MAX_SIDE) as usize }, u8>,
    /// Their worth together; 0 when there are none.
    pub points: u16,
    /// The most icons in any one of them.
    pub longest: u8,
}

impl Sequences {
    /// Finds them.
    pub fn on(board: &Grid) -> Self {
        let mut found = Self {
            cells: Vec::new(),
            points: 0,
            longest: 0,
        };
        board.find_pairs::<2>(|cell, axis| found.look_between(board, cell, axis));
        found
    }

    /// Whether the icon in `cell` is in one, and so explodes.
    pub fn include(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    /// Given equal icons at `first` and two steps on: a line may start there, or a ring pass through both.
    fn look_between(&mut self, board: &Grid, first: Cell, axis: Step) {
        let kind = board.get(first);
        let middle = first.step(axis);
        if board.get(middle) != kind {
            if axis == Step::DOWN && is_ring(board, middle) {
                self.add_ring(middle);
            }
        } else if board.get(first.step(axis.reversed())) != kind {
            self.add_line(first, axis, 1 + board.run(first, axis));
        }
    }

    fn add_line(&mut self, mut cell: Cell, axis: Step, length: u8) {
        for _ in 0..length {
            self.add(cell);
            cell = cell.step(axis);
        }
        self.count(line_points(length), length);
    }

    fn add_ring(&mut self, centre: Cell) {
        for &step in &Step::AROUND {
            self.add(centre.step(step));
        }
        self.count(RING_POINTS, RING_LENGTH);
    }

    fn add(&mut self, cell: Cell) {
        if !self.include(cell) {
            self.cells.push(cell).ok();
        }
    }

    fn count(&mut self, points: u16, length: u8) {
        self.points += points;
        self.longest = self.longest.max(length);
    }
}
