//! Draws the game on a canvas. The host uses it too, for a theme's preview.

use embedded_graphics::prelude::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;
use palm::Text;
use palm::canvas::{Canvas, Ink};

use super::layout::{BUTTONS, Layout, SCORE, SCORE_DIGITS};
use crate::behexed::rules::Fall;
use crate::behexed::theme::{Cutout, EXPLOSION_SIZE, Face, Theme};
use crate::hex::{Cell, Grid, Step};
use crate::resources::shell::art;
use crate::shell::layout::draw_digits;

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
    /// What the buttons read.
    pub buttons: [Face; 3],
    /// The score.
    pub score: u32,
    /// Whether the board is about to be reshuffled.
    pub is_stuck: bool,
}

impl Scene<'_> {
    /// Draws everything but the icons.
    pub fn draw_surround(&self, canvas: &mut Canvas) {
        let plate = self.layout.plate();
        self.draw_background(canvas, &plate);
        canvas.outline(&plate.offset(1), Ink::Black);
        for button in 0..BUTTONS.len() {
            self.draw_face(canvas, button);
        }
        canvas.fill(&SCORE, Ink::White);
        canvas.outline(&SCORE.offset(1), Ink::Black);
        self.draw_score(canvas);
    }

    /// Draws one of the [`BUTTONS`], and what is behind it.
    pub fn draw_button(&self, canvas: &mut Canvas, button: usize) {
        self.draw_background(canvas, &Rectangle::zero());
        self.draw_face(canvas, button);
    }

    /// Leaves out `hole`, whose sides are multiples of 16.
    fn draw_background(&self, canvas: &mut Canvas, hole: &Rectangle) {
        let patch = canvas.bounding_box();
        let (left, top) = (hole.top_left.x as i16, hole.top_left.y as usize);
        let (right, bottom) = (
            left + hole.size.width as i16,
            top + hole.size.height as usize,
        );
        let mut x = patch.top_left.x as i16 & !15;
        while x < patch.top_left.x as i16 + patch.size.width as i16 {
            let rows = self.theme.background((x >> 4) as u8);
            let resume = if (left..right).contains(&x) {
                bottom
            } else {
                top
            };
            canvas.stamp(rows.get(..top).unwrap_or_default(), x, 0);
            canvas.stamp(rows.get(resume..).unwrap_or_default(), x, resume as i16);
            x += 16;
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, button: usize) {
        draw_cutout(
            canvas,
            self.theme.button(self.buttons[button]),
            BUTTONS[button].top_left,
        );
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
            canvas.outline(&self.layout.bounds(cell), Ink::Invert);
        }
    }

    /// Draws the score's digits.
    pub fn draw_score(&self, canvas: &mut Canvas) {
        let mut digits = Text::new();
        digits.number(self.score.min(HIGHEST_SCORE_SHOWN));
        let Point { x, y } = SCORE_DIGITS.top_left + Point::new(SCORE.size.width as i32 - 2, 0);
        draw_digits(canvas, &art::DIGITS, &digits, x as i16, y as i16);
    }

    fn draw_icons(&self, canvas: &mut Canvas, icons: &Grid, falling: Option<(&Grid, i16)>) {
        let size = self.layout.icon_size();
        let pitch = self.layout.pitch();
        let (columns_in_reach, rows_in_reach) = self.layout.reach(&canvas.bounding_box());
        // Each kind is looked up in the theme once, when it is first met.
        let mut pictures: [&[u16]; 16] = [&[]; 16];
        for column in 0..icons.side() {
            let (across, mut home) = self.layout.column(column);
            if !columns_in_reach.contains(&across) {
                continue;
            }
            let mut cell = Cell::at(column, 0);
            while let Some(picture) = pictures.get_mut(usize::from(icons.get(cell))) {
                let mut along = home;
                if let Some((drops, travelled)) = falling {
                    along -= (i16::from(drops.get(cell)) * pitch - travelled).max(0);
                }
                if rows_in_reach.contains(&along) {
                    if picture.is_empty() {
                        *picture = self.theme.icon(size, icons.get(cell), 0).words();
                    }
                    let corner = self.layout.corner(across, along);
                    canvas.stamp(picture, corner.x as i16, corner.y as i16);
                }
                cell = cell.step(Step::DOWN);
                home += pitch;
            }
        }
    }

    fn draw_explosions(&self, canvas: &mut Canvas, fall: &Fall) {
        let patch = canvas.bounding_box();
        let overhang = i32::from(self.layout.overhang());
        let first = patch.top_left.y + overhang - i32::from(EXPLOSION_SIZE);
        let in_reach = first..patch.top_left.y + patch.size.height as i32 + overhang;
        let explosion = self.theme.explosion();
        // Every icon goes before any explosion comes, because explosions overlap their neighbours.
        for is_clearing in [true, false] {
            for &cell in &fall.sequences.cells {
                let bounds = self.layout.bounds(cell);
                if !in_reach.contains(&bounds.top_left.y) {
                    continue;
                } else if is_clearing {
                    canvas.fill(&bounds, Ink::White);
                } else {
                    draw_cutout(
                        canvas,
                        explosion,
                        bounds.top_left - Point::new_equal(overhang),
                    );
                }
            }
        }
    }

    /// During a fall this shows the icon in the place that it had, which is where taps count.
    fn draw_selection(&self, canvas: &mut Canvas, cell: Cell) {
        let size = self.layout.icon_size();
        let kind = self.board.get(cell);
        let bounds = self.layout.bounds(cell);
        let frames = self.theme.frames(size, kind);
        let (frame, negative) = match self.flashes {
            Some(flashes) if frames > 1 => (flashes % frames, false),
            Some(flashes) => (0, flashes % 2 == 1),
            None => (0, true),
        };
        canvas.fill(&bounds, Ink::White);
        let Point { x, y } = bounds.top_left;
        canvas.stamp(
            self.theme.icon(size, kind, frame).words(),
            x as i16,
            y as i16,
        );
        if negative {
            canvas.fill(&bounds, Ink::Invert);
        }
    }
}

fn draw_cutout(canvas: &mut Canvas, cutout: Cutout, top_left: Point) {
    canvas.draw(cutout.mask, top_left, Ink::White);
    canvas.draw(cutout.ink, top_left, Ink::Black);
}
