//! Where things are on the screen, for each size of board, upright or turned.

use core::ops::Range;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use crate::behexed::theme::{BUTTON_HEIGHT, BUTTON_WIDTH, EXPLOSION_SIZE, IconSize};
use crate::hex::{Cell, MAX_SIDE};
use palm::canvas::{SCREEN_SIZE, rectangle};

/// The whole screen.
pub const SCREEN: Rectangle = rectangle(0, 0, SCREEN_SIZE, SCREEN_SIZE);
/// New, Save and Hint.
pub const BUTTONS: [Rectangle; 3] = [button(2), button(38), button(74)];
/// The score's digits.
pub const SCORE: Rectangle = rectangle(112, 144, 46, 14);
/// The rows of that which its digits cover.
pub const SCORE_DIGITS: Rectangle = rectangle(112, 146, 46, 10);

const fn button(x: i32) -> Rectangle {
    rectangle(x, 143, BUTTON_WIDTH as u32, BUTTON_HEIGHT as u32)
}

const CENTRE_X: i16 = 80;
const CENTRE_Y: i16 = 70;

/// A part of the screen, by its edges. It is far cheaper to join and clip than a [`Rectangle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    left: i16,
    top: i16,
    right: i16,
    bottom: i16,
}

impl Area {
    /// All of it.
    pub const ALL: Self = Self {
        left: 0,
        top: 0,
        right: 2 * CENTRE_X,
        bottom: 2 * CENTRE_Y,
    };

    /// Grows to take in `other`.
    pub fn join(&mut self, other: &Self) {
        self.left = self.left.min(other.left);
        self.top = self.top.min(other.top);
        self.right = self.right.max(other.right);
        self.bottom = self.bottom.max(other.bottom);
    }

    /// Gives up a band from its top, or all that is left.
    pub fn take_top(&mut self, height: i16) -> Self {
        let bottom = self.top + height;
        if bottom >= self.bottom {
            return core::mem::take(self);
        }
        let band = Self { bottom, ..*self };
        self.top = bottom;
        band
    }
}

impl Default for Area {
    /// None of it.
    fn default() -> Self {
        Self {
            left: Self::ALL.right,
            top: Self::ALL.bottom,
            right: 0,
            bottom: 0,
        }
    }
}

/// A board's place on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    side: u8,
    turned: bool,
    left: i16,
    top: i16,
}

impl Layout {
    /// A board of `side` columns, `turned` a quarter clockwise or not.
    pub fn new(side: u8, turned: bool) -> Self {
        let mut layout = Self {
            side,
            turned,
            left: 0,
            top: 0,
        };
        let (across, along) = (layout.pitch() * i16::from(side), layout.column_length());
        let (width, height) = if turned {
            (along, across)
        } else {
            (across, along)
        };
        (layout.left, layout.top) = (CENTRE_X - width / 2, CENTRE_Y - height / 2);
        layout
    }

    /// Its columns, and the cells in each.
    pub fn side(&self) -> u8 {
        self.side
    }

    /// Whether its icons fall to the left.
    pub fn is_turned(&self) -> bool {
        self.turned
    }

    /// The size of its icons.
    pub fn icon_size(&self) -> IconSize {
        match self.side {
            MAX_SIDE => IconSize::Small,
            _ => IconSize::Large,
        }
    }

    /// The pixels from one cell to the next in a column.
    pub fn pitch(&self) -> i16 {
        self.icon_size() as i16
    }

    fn column_length(&self) -> i16 {
        self.pitch() * i16::from(self.side) + self.pitch() / 2
    }

    /// The white ground under the icons.
    pub fn plate(&self) -> Rectangle {
        self.patch(&Area::ALL).unwrap_or_default()
    }

    /// The part of the plate to paint for an area, if any. Both are widened to multiples of 16
    /// pixels, because the system copies such patches three times as fast.
    pub fn patch(&self, area: &Area) -> Option<Rectangle> {
        let left = area.left.max(self.left) & !15;
        let right = (area.right.min(2 * CENTRE_X - self.left) + 15) & !15;
        let top = area.top.max(self.top - 1);
        let bottom = area.bottom.min(2 * CENTRE_Y - self.top + 1);
        (left < right && top < bottom).then(|| {
            rectangle(
                left.into(),
                top.into(),
                (right - left) as u32,
                (bottom - top) as u32,
            )
        })
    }

    /// Stretches an area to the edge where new icons come in.
    pub fn with_upstream(&self, mut area: Area) -> Area {
        match self.turned {
            true => area.right = 2 * CENTRE_X,
            false => area.top = 0,
        }
        area
    }

    /// The distances across the columns, and along them, at which an icon would touch a patch.
    pub fn reach(&self, patch: &Rectangle) -> (Range<i16>, Range<i16>) {
        let (x, y) = (
            patch.top_left.x as i16 - self.left,
            patch.top_left.y as i16 - self.top,
        );
        let (width, height) = (patch.size.width as i16, patch.size.height as i16);
        let from = |start: i16, length| start + 1 - self.pitch()..start + length;
        match self.turned {
            true => (
                from(y, height),
                from(self.column_length() - x - width, width),
            ),
            false => (from(x, width), from(y, height)),
        }
    }

    /// How far across the board a column lies, and how far along it its top cell.
    #[inline(always)]
    pub fn column(&self, column: u8) -> (i16, i16) {
        let pitch = self.pitch();
        (
            i16::from(column) * pitch,
            if column % 2 == 1 { pitch / 2 } else { 0 },
        )
    }

    /// The top left corner of an icon at these distances.
    #[inline(always)]
    pub fn corner(&self, across: i16, along: i16) -> Point {
        let pitch = self.pitch();
        let (x, y) = match self.turned {
            true => (self.column_length() - pitch - along, across),
            false => (across, along),
        };
        Point::new((self.left + x).into(), (self.top + y).into())
    }

    /// The square that a cell's icon fills.
    pub fn bounds(&self, cell: Cell) -> Rectangle {
        let (column, row) = cell.position();
        let (across, along) = self.column(column);
        let corner = self.corner(across, along + i16::from(row) * self.pitch());
        rectangle(corner.x, corner.y, self.pitch() as u32, self.pitch() as u32)
    }

    /// That square, with a margin round it.
    pub fn area(&self, cell: Cell, margin: i16) -> Area {
        let corner = self.bounds(cell).top_left;
        let left = corner.x as i16 - margin;
        let top = corner.y as i16 - margin;
        let size = self.pitch() + 2 * margin;
        Area {
            left,
            top,
            right: left + size,
            bottom: top + size,
        }
    }

    /// How far an explosion reaches beyond its cell.
    pub fn overhang(&self) -> i16 {
        (i16::from(EXPLOSION_SIZE) - self.pitch()) / 2
    }

    /// The cell whose centre is nearest to the pen, unless that is a cell's width away or more.
    pub fn cell_at(&self, pen: Point) -> Option<Cell> {
        let pitch = self.pitch();
        let (x, y) = (pen.x as i16 - self.left, pen.y as i16 - self.top);
        let (across, along) = match self.turned {
            true => (y, self.column_length() - 1 - x),
            false => (x, y),
        };
        let mut nearest = None;
        let mut least = pitch * pitch;
        for column in 0..self.side {
            let start = self.column(column);
            let off_column = across - start.0 - pitch / 2;
            let along = along - start.1;
            let row = (along.max(0) as u16 / pitch as u16).min(u16::from(self.side) - 1);
            let off_row = along - row as i16 * pitch - pitch / 2;
            if off_column.abs() < pitch && off_row.abs() < pitch {
                let distance = off_column * off_column + off_row * off_row;
                if distance < least {
                    nearest = Some(Cell::at(column, row as u8));
                    least = distance;
                }
            }
        }
        nearest
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::prelude::PointsIter;

    use super::*;
    use crate::behexed::rules::SIDES;
    use crate::hex::Grid;

    fn layouts() -> impl Iterator<Item = Layout> {
        SIDES.flat_map(|side| [false, true].map(|turned| Layout::new(side, turned)))
    }

    #[test]
    fn every_cell_is_on_the_plate_and_the_plate_clears_the_buttons() {
        for layout in layouts() {
            let plate = layout.plate();
            assert_eq!(SCREEN.intersection(&plate), plate);
            assert!(plate.rows().end < BUTTONS[0].top_left.y);
            for cell in Grid::new(layout.side).cells() {
                assert_eq!(
                    plate.intersection(&layout.bounds(cell)),
                    layout.bounds(cell)
                );
            }
        }
    }

    #[test]
    fn a_tap_goes_to_the_nearest_cell() {
        for layout in layouts() {
            // In half pixels, as an icon's centre lies between two.
            let distance = |pen: Point, cell| {
                let centre = layout.bounds(cell).top_left * 2
                    + Point::new(1, 1) * i32::from(layout.pitch() - 1);
                let off = pen * 2 - centre;
                f64::from(off.x).hypot(off.y.into()) / 2.0
            };
            let cells: Vec<_> = Grid::new(layout.side).cells().collect();
            for pen in SCREEN.points().step_by(13) {
                let least = cells
                    .iter()
                    .map(|&cell| distance(pen, cell))
                    .fold(f64::MAX, f64::min);
                match layout.cell_at(pen) {
                    Some(cell) => assert!(distance(pen, cell) < least + 1.5, "{pen}"),
                    None => assert!(least > f64::from(layout.pitch() - 1), "{pen}"),
                }
            }
        }
    }

    #[test]
    fn on_a_turned_board_icons_fall_to_the_left() {
        let layout = Layout::new(8, true);
        let corner = |column, row| layout.bounds(Cell::at(column, row)).top_left;
        assert_eq!(corner(0, 1) - corner(0, 0), Point::new(-16, 0));
        assert_eq!(corner(1, 0) - corner(0, 0), Point::new(-8, 16));
    }
}
