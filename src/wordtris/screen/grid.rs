//! The grid and the move-up icons under it: where they are, and drawing them.

use embedded_graphics::prelude::Point;
use palm::Platform;
use palm::canvas::{Canvas, Ink, rectangle};

use super::motion::Motion;
use super::scene::Scene;
use super::tile::{self, Face, HEIGHT, WIDTH};
use crate::resources::wordtris::{art, play};
use crate::shell::Drawn;
use crate::wordtris::rules::{Phase, SIZE, Square, Squares, Tiles};

const TOP: u8 = play::GRID.top_left.y as u8;
const BOTTOM: u8 = TOP + SIZE * HEIGHT;

/// Something that the pen can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A square of the grid.
    Square(Square),
    /// The move-up icon of a column.
    Lift(u8),
}

impl Target {
    /// Its middle.
    pub fn centre(self) -> Point {
        let (column, y) = match self {
            Self::Square(square) => (square.column, i32::from(top_of(square.row) + HEIGHT / 2)),
            Self::Lift(column) => (column, play::LIFTS.center().y),
        };
        Point::new((column * WIDTH + WIDTH / 2).into(), y)
    }
}

/// What is at a point of the screen.
pub fn target_at(point: Point) -> Option<Target> {
    let column = point.x as u8 / WIDTH;
    if play::GRID.contains(point) {
        Some(Target::Square(Square {
            column,
            row: (BOTTOM - 1 - point.y as u8) / HEIGHT,
        }))
    } else {
        play::LIFTS.contains(point).then_some(Target::Lift(column))
    }
}

fn top_of(row: u8) -> u8 {
    BOTTOM - (row + 1) * HEIGHT
}

/// How a square, or the letter on its way to it, looks.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(2))]
struct Look {
    top: u8,
    /// Zero if there is none.
    letter: u8,
    /// A lit letter, or the cursor on an empty square.
    marked: bool,
}

/// The grid as it is on the screen.
#[derive(Default)]
pub struct GridView {
    moment: Drawn<u16>,
    /// A bit for each column that has a letter in mid-air.
    moving_columns: u8,
    looks: [[Drawn<Look>; SIZE as usize]; SIZE as usize],
}

impl GridView {
    /// A bit for each column in which a letter may have moved since the last call.
    pub fn follow(&mut self, motion: &Motion) -> u8 {
        if !self.moment.changes_to(motion.moment()) {
            return 0;
        }
        let moving = if motion.is_moving() {
            motion.columns()
        } else {
            0
        };
        core::mem::replace(&mut self.moving_columns, moving) | motion.columns()
    }

    /// Paints the smallest patch that holds every change in these `columns`, a bit each.
    pub fn update(
        &mut self,
        os: impl Platform,
        scene: &Scene,
        columns: u8,
        asking: &Phase,
        cursor: Option<u8>,
    ) {
        let &Scene { rules, motion, .. } = scene;
        let mut lit = Squares::default();
        if let Some(offer) = asking.offer() {
            offer.mark(&mut lit);
        } else if let Phase::Removing(square) = *asking {
            lit.insert(square);
        }
        let (mut first, mut last) = (SIZE, 0);
        let (mut top, mut bottom) = (BOTTOM, TOP);
        for (column, looks) in (0..).zip(&mut self.looks) {
            if columns >> column & 1 == 0 {
                continue;
            }
            let letters = rules.now.grid.column(column);
            let mut rest = BOTTOM;
            for (row, drawn) in (0..).zip(looks) {
                rest -= HEIGHT;
                let square = Square { column, row };
                let look = match letters.get(usize::from(row)) {
                    Some(&letter) => Look {
                        top: rest.wrapping_sub(motion.height_above(square) as u8),
                        letter,
                        marked: lit.contains(square),
                    },
                    None => Look {
                        top: rest,
                        letter: 0,
                        marked: cursor == Some(column) && usize::from(row) == letters.len(),
                    },
                };
                let (upper, lower) = match drawn.get() {
                    Some(before) if *before == look => continue,
                    None => (TOP, BOTTOM - HEIGHT),
                    // An empty square needs no painting until its letter gets there.
                    Some(Look {
                        letter: 0,
                        marked: false,
                        ..
                    }) => (look.top, look.top),
                    Some(before) => (before.top.min(look.top), before.top.max(look.top)),
                };
                drawn.replace(look);
                first = first.min(column);
                last = column;
                top = top.min(upper);
                bottom = bottom.max(lower + HEIGHT);
            }
        }
        if first == SIZE {
            return;
        }
        if first < last {
            // The system copies far faster to a multiple of 16 pixels.
            first &= !1;
        }
        let (width, height) = ((last + 1 - first) * WIDTH, bottom.min(BOTTOM) - top);
        let patch = rectangle(
            (first * WIDTH).into(),
            top.into(),
            width.into(),
            height.into(),
        );
        os.paint(&patch, |canvas| {
            for column in first..last + 1 {
                self.draw_column(canvas, column, top..bottom, &rules.tiles);
            }
        });
    }

    fn draw_column(
        &self,
        canvas: &mut Canvas,
        column: u8,
        patch: core::ops::Range<u8>,
        tiles: &Tiles,
    ) {
        let looks = || {
            self.looks[usize::from(column)]
                .iter()
                .filter_map(Drawn::get)
        };
        let at = |top: u8| Point::new((column * WIDTH).into(), top.into());
        let shows = |top: u8| top < patch.end && patch.start < top + HEIGHT;
        for (row, look) in (0..).zip(looks()) {
            let rest = top_of(row);
            // An empty square is a dot, which a passing letter hides.
            let hides = |other: &Look| other.letter != 0 && other.top.abs_diff(rest) < HEIGHT / 2;
            if shows(rest) && !looks().any(hides) {
                if look.letter == 0 && look.marked {
                    tile::draw_face(canvas, Face::Cursor, at(rest));
                } else {
                    tile::draw_dot(canvas, at(rest));
                }
            }
        }
        for look in looks() {
            if look.letter != 0 && shows(look.top) {
                tile::draw(
                    canvas,
                    look.letter,
                    tiles.value(&[look.letter]),
                    at(look.top),
                    look.marked,
                );
            }
        }
    }
}

pub fn paint_lifts(os: impl Platform, lifts: &[u8]) {
    os.paint(&play::LIFTS, |canvas| {
        canvas.fill(
            &rectangle(0, BOTTOM.into(), play::LIFTS.size.width - 1, 2),
            Ink::Black,
        );
        for (column, &uses) in (0..).zip(lifts) {
            canvas.draw(
                art::LIFTS.frame(uses),
                Point::new((column * WIDTH + 6).into(), (BOTTOM + 3).into()),
                Ink::Black,
            );
        }
    });
}
