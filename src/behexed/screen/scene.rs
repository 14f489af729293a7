//! Draws the game on a canvas. The host uses it too, for a theme's preview.

use embedded_graphics::prelude::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;

use super::layout::{BUTTONS, Layout, SCORE, SCREEN};
use crate::behexed::rules::Fall;
use crate::behexed::theme::{Cutout, Face, Theme};
use crate::canvas::{Canvas, Ink, rectangle};
use crate::hex::{Cell, Grid, Step};
use crate::resources::shell::art;
use crate::shell::layout::draw_digits;
use crate::text::Text;

const HIGHEST_SCORE_SHOWN: u32 = 999_999;

/// What the icons are doing.
#[derive(Clone, Copy, Debug)]
pub enum Motion<'a> {
    /// Nothing.
    Still,
    /// Those in sequences are exploding.
    Exploding(&'a Fall),
    /// The others have fallen this many pixels, or landed.
    Falling(&'a Fall, i16),
}

/// All that there is to show, but for the motion.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The looks.
    pub theme: Theme<'a>,
    /// The places.
    pub layout: Layout,
    /// The icons, before any explosion.
    pub board: &'a Grid,

    /// The selected cell.
    pub selected: Option<Cell>,
    /// How many times its icon has changed frame; without this, it is shown steadily in negative.
    pub flashes: Option<u8>,
    /// The cell that the hardware buttons are on.
    pub cursor: Option<Cell>,
    /// What the second and third buttons read.
    pub buttons: [Face; 2],
    /// The score.
    pub score: u32,
}

impl Scene<'_> {
    /// Draws everything but the icons.
    #[inline(never)]
    pub fn draw_surround(&self, canvas: &mut Canvas) {
        let tile = self.theme.background();
        for y in SCREEN.rows().step_by(tile.height().into()) {
            for x in SCREEN.columns().step_by(tile.width().into()) {
                canvas.draw(tile, Point::new(x, y), Ink::Black);
            }
        }
        draw_panel(canvas, &self.layout.plate());
        for (&face, bounds) in [Face::New, self.buttons[0], self.buttons[1]]
            .iter()
            .zip(&BUTTONS)
        {
            draw_cutout(canvas, self.theme.button(face), bounds.top_left);
        }
        draw_panel(canvas, &SCORE);
        self.draw_score(canvas);
    }

    /// Draws the icons, on a patch that lies within the plate.
    pub fn draw_board(&self, canvas: &mut Canvas, motion: Motion) {
        match motion {
            Motion::Still => self.draw_icons(canvas, self.board, None),
            Motion::Falling(fall, travelled) => {
                self.draw_icons(canvas, &fall.landed, Some((&fall.drops, travelled)));
            }
            Motion::Exploding(fall) => {
                self.draw_icons(canvas, self.board, None);
                self.draw_explosions(canvas, fall);
            }
        }
        if let Some(cell) = self.selected {
            self.draw_selection(canvas, cell);
        }
        if let Some(cell) = self.cursor {
            draw_box(canvas, &self.layout.bounds(cell), Ink::Invert);
        }
    }

    /// Draws the score's digits.
    #[inline(never)]
    pub fn draw_score(&self, canvas: &mut Canvas) {
        let mut digits = Text::new();
        digits.number(self.score.min(HIGHEST_SCORE_SHOWN));
        let top_right = SCORE.top_left + Point::new(SCORE.size.width as i32 - 2, 2);
        draw_digits(canvas, &art::DIGITS, &digits, top_right, Ink::Black);
    }

    #[inline(never)]
    fn draw_icons(&self, canvas: &mut Canvas, icons: &Grid, falling: Option<(&Grid, i16)>) {
        let (size, pitch) = (self.layout.icon_size(), self.layout.pitch());
        let (columns_in_reach, rows_in_reach) = self.layout.reach(&canvas.bounding_box());
        for column in 0..icons.side() {
            let (across, mut home) = self.layout.column(column);
            let mut cell = Cell::at(column, 0);
            while columns_in_reach.contains(&across) && icons.contains(cell) {
                let to_go = falling.map_or(0, |(drops, travelled)| {
                    (i16::from(drops.get(cell)) * pitch - travelled).max(0)
                });
                if rows_in_reach.contains(&(home - to_go)) {
                    let icon = self.theme.icon(size, icons.get(cell), 0);
                    canvas.draw(icon, self.layout.corner(across, home - to_go), Ink::Black);
                }
                (cell, home) = (cell.step(Step::DOWN), home + pitch);
            }
        }
    }

    fn draw_explosions(&self, canvas: &mut Canvas, fall: &Fall) {
        let overhang = i32::from(self.layout.overhang());
        for &cell in &fall.sequences.cells {
            canvas.fill(&self.layout.bounds(cell), Ink::White);
        }
        for &cell in &fall.sequences.cells {
            let corner = self.layout.bounds(cell).top_left - Point::new(overhang, overhang);
            draw_cutout(canvas, self.theme.explosion(), corner);
        }
    }

    /// During a fall this shows the icon in the place that it had, which is where taps count.
    fn draw_selection(&self, canvas: &mut Canvas, cell: Cell) {
        let (size, kind) = (self.layout.icon_size(), self.board.get(cell));
        let bounds = self.layout.bounds(cell);
        let frames = self.theme.frames(size, kind);
        let (frame, negative) = match self.flashes {
            Some(flashes) if frames > 1 => (flashes % frames, false),
            Some(flashes) => (0, flashes % 2 == 1),
            None => (0, true),
        };
        canvas.fill(&bounds, if negative { Ink::Black } else { Ink::White });
        canvas.draw(
            self.theme.icon(size, kind, frame),
            bounds.top_left,
            Ink::Invert,
        );
    }
}

fn draw_cutout(canvas: &mut Canvas, cutout: Cutout, top_left: Point) {
    canvas.draw(cutout.mask, top_left, Ink::White);
    canvas.draw(cutout.ink, top_left, Ink::Black);
}

/// Clears an area, and draws a line round it.
fn draw_panel(canvas: &mut Canvas, area: &Rectangle) {
    canvas.fill(area, Ink::White);
    draw_box(canvas, &area.offset(1), Ink::Black);
}

/// Draws the outermost pixels of an area.
fn draw_box(canvas: &mut Canvas, area: &Rectangle, ink: Ink) {
    let (Point { x, y }, width, height) = (area.top_left, area.size.width, area.size.height);
    for side in [
        rectangle(x, y, width, 1),
        rectangle(x, y + height as i32 - 1, width, 1),
        rectangle(x, y + 1, 1, height - 2),
        rectangle(x + width as i32 - 1, y + 1, 1, height - 2),
    ] {
        canvas.fill(&side, ink);
    }
}
