//! A square field of hexagonal cells, in which every odd column sits half a cell lower.
//!
//! Columns are stored 10 and 11 bytes apart by turns. Each neighbour is then a fixed distance away
//! in memory, and the spare bytes fence the field in, so a walk needs no bounds test.
//!
//! ```
//! use games::hex::{Cell, Grid, Step};
//!
//! let mut grid = Grid::new(6);
//! grid.set(Cell::at(2, 1), 7);
//! assert_eq!(grid.get(Cell::at(1, 0).step(Step::DOWN_RIGHT)), 7);
//! assert!(!grid.contains(Cell::at(0, 0).step(Step::UP_RIGHT)));
//! ```

/// The most columns, and cells in a column.
pub const MAX_SIDE: u8 = 9;
/// What [`Grid::get`] finds beyond the edge.
pub const OUTSIDE: u8 = 0xFF;

const SLOTS: usize = 128;
/// From a column's top to the top of the next but one.
const COLUMN_PAIR: u8 = 21;
/// Leaves room for the fence to the left of column 0.
const ORIGIN: u8 = 11;

/// A move from a cell to one of its six neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(i8);

#[expect(missing_docs, reason = "the names say it")]
impl Step {
    pub const DOWN: Self = Self(1);
    pub const UP_RIGHT: Self = Self(10);
    pub const DOWN_RIGHT: Self = Self(11);
    pub const UP: Self = Self::DOWN.reversed();
    pub const DOWN_LEFT: Self = Self::UP_RIGHT.reversed();
    pub const UP_LEFT: Self = Self::DOWN_RIGHT.reversed();

    /// One way along each of the three lines through a cell.
    pub const AXES: [Self; 3] = [Self::DOWN, Self::UP_RIGHT, Self::DOWN_RIGHT];
    /// All six, clockwise.
    pub const AROUND: [Self; 6] = [
        Self::UP,
        Self::UP_RIGHT,
        Self::DOWN_RIGHT,
        Self::DOWN,
        Self::DOWN_LEFT,
        Self::UP_LEFT,
    ];

    pub const fn reversed(self) -> Self {
        Self(-self.0)
    }
}

/// A place on a grid, or just beyond its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// The cell of a column and a row, both counted from 0 and below [`MAX_SIDE`].
    pub const fn at(column: u8, row: u8) -> Self {
        Self(ORIGIN + (column * COLUMN_PAIR).div_ceil(2) + row)
    }

    /// Its column and row, if it is on a grid.
    pub fn position(self) -> (u8, u8) {
        let column = self.0.wrapping_sub(ORIGIN).wrapping_mul(2).wrapping_add(1) / COLUMN_PAIR;
        (column, self.0.wrapping_sub(Self::at(column, 0).0))
    }

    /// The cell one step away.
    #[inline(always)]
    pub const fn step(self, step: Step) -> Self {
        Self(self.0.wrapping_add_signed(step.0))
    }

    /// Whether the two share a side.
    pub fn touches(self, other: Self) -> bool {
        Step::AROUND.iter().any(|&step| self.step(step) == other)
    }
}

/// A byte for each cell of a square field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(2))]
pub struct Grid {
    slots: [u8; SLOTS],
    side: u8,
}

impl Grid {
    /// `side` columns of `side` zeros, at most [`MAX_SIDE`].
    pub fn new(side: u8) -> Self {
        let mut grid = Self {
            slots: [OUTSIDE; SLOTS],
            side: side.min(MAX_SIDE),
        };
        for column in 0..grid.side {
            grid.column_mut(column).fill(0);
        }
        grid
    }

    /// How many columns it has, and cells in each.
    pub fn side(&self) -> u8 {
        self.side
    }

    /// What a cell holds, or [`OUTSIDE`].
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u8 {
        self.slots[usize::from(cell.0) % SLOTS]
    }

    /// Stores a value in one of its cells.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, value: u8) {
        self.slots[usize::from(cell.0) % SLOTS] = value;
    }

    /// Whether the cell is one of its own.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.get(cell) != OUTSIDE
    }

    /// Exchanges what two of its cells hold.
    pub fn exchange(&mut self, one: Cell, other: Cell) {
        let held = self.get(one);
        self.set(one, self.get(other));
        self.set(other, held);
    }

    /// How many cells after `from`, going one way, hold the same as it does.
    #[inline(always)]
    pub fn run(&self, from: Cell, step: Step) -> u8 {
        let value = self.get(from);
        let mut cell = from.step(step);
        let mut length = 0;
        while self.get(cell) == value {
            cell = cell.step(step);
            length += 1;
        }
        length
    }

    /// The cells of one of its columns, from the top.
    pub fn column_mut(&mut self, column: u8) -> &mut [u8] {
        let top = usize::from(Cell::at(column, 0).0);
        self.slots
            .get_mut(top..top + usize::from(self.side))
            .unwrap_or_default()
    }

    /// Calls `found` with each cell and axis where the cell `STEPS` further on, 1 or 2, holds the same.
    /// It reads the bytes in order and at fixed offsets, which is the quickest search there is.
    #[inline(always)]
    pub fn find_pairs<const STEPS: usize>(&self, mut found: impl FnMut(Cell, Step)) {
        const REACH: usize = 2 * Step::DOWN_RIGHT.0 as usize + 1;
        let end = Cell::at(self.side, 0).0.min((SLOTS - REACH + 1) as u8);
        for index in ORIGIN..end {
            let ahead = &self.slots[index.into()..][..REACH];
            let mut look = |axis: Step| {
                if ahead[STEPS * axis.0 as usize] == ahead[0] {
                    found(Cell(index), axis);
                }
            };
            if ahead[0] != OUTSIDE {
                look(Step::DOWN);
                look(Step::UP_RIGHT);
                look(Step::DOWN_RIGHT);
            }
        }
    }

    /// Its cells in reading order: row by row, from left to right.
    pub fn cells(&self) -> Cells {
        Cells {
            side: self.side,
            column: 0,
            row: 0,
            next: Cell::at(0, 0),
        }
    }
}

/// See [`Grid::cells`].
#[derive(Clone, Debug)]
pub struct Cells {
    side: u8,
    column: u8,
    row: u8,
    next: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.column == self.side {
            self.column = 0;
            self.row += 1;
            self.next = Cell::at(0, self.row);
        }
        if self.row >= self.side {
            return None;
        }
        let cell = self.next;
        self.next = cell.step(match self.column % 2 {
            0 => Step::DOWN_RIGHT,
            _ => Step::UP_RIGHT,
        });
        self.column += 1;
        Some(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_in_reading_order_and_know_their_position() {
        for side in 1..=MAX_SIDE {
            let expected = (0..side).flat_map(|row| (0..side).map(move |column| (column, row)));
            assert!(Grid::new(side).cells().map(Cell::position).eq(expected));
        }
    }

    #[test]
    fn every_step_leads_to_the_neighbour_on_paper_or_outside() {
        // In columns and half rows, as Step::AROUND lists them.
        let on_paper = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
        for side in 1..=MAX_SIDE {
            let grid = Grid::new(side);
            for cell in grid.cells() {
                let (column, row) = cell.position();
                for (step, (across, down)) in Step::AROUND.into_iter().zip(on_paper) {
                    let x = i16::from(column) + across;
                    let y = i16::from(2 * row + column % 2) + down;
                    let inside =
                        (0..side.into()).contains(&x) && (0..2 * i16::from(side)).contains(&y);
                    assert_eq!(grid.contains(cell.step(step)), inside);
                    if inside {
                        assert_eq!(cell.step(step), Cell::at(x as u8, y as u8 / 2));
                    }
                }
            }
        }
    }
}
