//! Letters on their way to where the rules have already put them.

use fixed::types::U8F8;

use super::tile::HEIGHT;
use crate::wordtris::rules::{Effect, SIZE, Square};

/// The time between frames.
const FRAME_TICKS: u16 = 4;
/// The pixels fallen after one tick. A fall down the whole grid takes a sixth of a second.
const GRAVITY: U8F8 = U8F8::lit("0.3125");
const LONGEST_FALL_TICKS: u16 = 20;
/// A bit for each.
pub const EVERY_COLUMN: u8 = (1 << SIZE) - 1;

#[derive(Default)]
pub struct Motion {
    /// Counts the moves, so that one is not taken for the last.
    serial: u8,
    /// How many rows above its square each letter began. One that rises began below.
    rows_above: [[i8; SIZE as usize]; SIZE as usize],
    /// The pixels that the letter with furthest to go has to travel, and how far all have got.
    furthest: u8,
    travelled: u8,
    ticks: u16,
    columns: u8,
    is_rising: bool,
}

impl Motion {
    /// Starts the letters moving as a move requires. Any that were still moving arrive at once.
    pub fn start(&mut self, effect: &Effect) {
        *self = Self {
            serial: self.serial.wrapping_add(1),
            ..Self::default()
        };
        self.columns = match *effect {
            Effect::Placed(Square { column, .. }) | Effect::Lifted(column) => 1 << column,
            _ => EVERY_COLUMN,
        };
        match *effect {
            Effect::Placed(square) => {
                // Even in the top row, it takes a frame to land.
                self.furthest = 1;
                self.set(square, (SIZE - 1 - square.row) as i8);
            }
            Effect::Lifted(column) => {
                (0..SIZE).for_each(|row| self.set(Square { column, row }, -1));
                // Until it has risen a little, the column looks as it did.
                self.elapse(FRAME_TICKS);
                self.is_rising = true;
            }
            Effect::Removed(gone) | Effect::Claimed(gone) => {
                for column in 0..SIZE {
                    let staying = (0..SIZE).filter(|&row| !gone.contains(Square { column, row }));
                    for (row, old_row) in (0..).zip(staying) {
                        self.set(Square { column, row }, (old_row - row) as i8);
                    }
                }
            }
            _ => {}
        }
    }

    fn set(&mut self, square: Square, rows: i8) {
        self.rows_above[usize::from(square.column)][usize::from(square.row)] = rows;
        self.furthest = self.furthest.max(rows.unsigned_abs() * HEIGHT);
    }

    pub fn elapse(&mut self, ticks: u16) {
        if self.is_moving() {
            self.ticks = self.ticks.saturating_add(ticks).min(LONGEST_FALL_TICKS);
            self.travelled = (GRAVITY * (self.ticks * self.ticks)).to_num();
        }
    }

    /// A number that changes whenever a letter does.
    pub fn moment(&self) -> u16 {
        u16::from_be_bytes([self.serial, self.travelled])
    }

    /// The ticks until the next frame.
    pub fn timeout(&self) -> Option<u16> {
        self.is_moving().then_some(FRAME_TICKS)
    }

    /// A bit for each column that the move may have changed.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn is_rising(&self) -> bool {
        self.is_rising
    }

    pub fn is_moving(&self) -> bool {
        self.travelled < self.furthest
    }

    /// How many pixels above its square a letter is.
    pub fn height_above(&self, square: Square) -> i8 {
        match self.rows_above[usize::from(square.column)][usize::from(square.row)] {
            0 => 0,
            rows => {
                rows.signum() * (rows.unsigned_abs() * HEIGHT).saturating_sub(self.travelled) as i8
            }
        }
    }
}
