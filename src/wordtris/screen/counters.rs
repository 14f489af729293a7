//! The four counters beside the grid, and the level and score above it.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm::canvas::Ink;
use palm::{Platform, Text};

use super::scene::Scene;
use crate::resources::shell::art::DIGITS;
use crate::resources::wordtris::{art, play};
use crate::shell::Drawn;
use crate::shell::layout::{draw_counter, draw_digits, paint_counter, update_clock};

static AREAS: [Rectangle; 4] = [play::IN_BAG, play::MOVES, play::TIME, play::BLANKS];
const TIME: u8 = 2;
const NO_CLOCK: u16 = u16::MAX;
/// The frames of [`art::LABELS`] after those of the counters.
const LEVEL: u8 = 4;
const SCORE: u8 = 5;
const LEVEL_WIDTH: i16 = 24;
/// Any more leave no room for their label.
const MOST_SCORE_DIGITS: usize = 5;
const LABEL_RISE: i32 = play::IN_BAG.top_left.y - play::PANEL.top_left.y;

/// What they show, from the top down.
#[derive(Default)]
pub struct Counters([Drawn<u16>; 4]);

impl Counters {
    /// Paints them all in one patch, with their labels. Those are pictures because the system would
    /// take four times as long over them as text.
    pub fn paint_all(&mut self, os: impl Platform, scene: &Scene) {
        let readings = readings(scene);
        os.paint(&play::PANEL, |canvas| {
            for (index, (area, &reading)) in (0..).zip(AREAS.iter().zip(&readings)) {
                self.0[usize::from(index)].replace(reading);
                let corner = area.top_left - Point::new(0, LABEL_RISE);
                canvas.draw(art::LABELS.frame(index), corner, Ink::Black);
                draw_counter(canvas, area, spell(&mut Text::new(), index, reading));
            }
        });
    }

    /// Paints those that have changed.
    pub fn update(&mut self, os: impl Platform, scene: &Scene) {
        for (index, (drawn, &reading)) in (0..).zip(self.0.iter_mut().zip(&readings(scene))) {
            if index == TIME && reading != NO_CLOCK {
                update_clock(os, &play::TIME, drawn, reading);
            } else if drawn.changes_to(reading) {
                let area = &AREAS[usize::from(index)];
                paint_counter(os, area, spell(&mut Text::new(), index, reading));
            }
        }
    }
}

pub fn paint_status(os: impl Platform, level: u16, score: u32) {
    let (left, top) = (
        play::STATUS.top_left.x as i16,
        play::STATUS.top_left.y as i16,
    );
    let right = left + play::STATUS.size.width as i16;
    let width = |digits: &[u8]| digits.len() as i16 * i16::from(DIGITS.width());
    os.paint(&play::STATUS, |canvas| {
        let mut digits = Text::new();
        digits.number(level.into());
        canvas.draw(art::LABELS.frame(LEVEL), play::STATUS.top_left, Ink::Black);
        draw_digits(
            canvas,
            &DIGITS,
            &digits,
            left + LEVEL_WIDTH + width(&digits),
            top,
        );
        draw_digits(canvas, &DIGITS, digits.clear().number(score), right, top);
        if digits.len() <= MOST_SCORE_DIGITS {
            let x = right - width(&digits) - i16::from(art::LABELS.width());
            canvas.draw(
                art::LABELS.frame(SCORE),
                Point::new(x.into(), top.into()),
                Ink::Black,
            );
        }
    });
}

fn readings(scene: &Scene) -> [u16; 4] {
    let now = &scene.rules.now;
    let seconds = scene.seconds.unwrap_or(NO_CLOCK);
    [
        now.in_bag().into(),
        now.moves.into(),
        seconds,
        now.blanks.into(),
    ]
}

fn spell(text: &mut Text, index: u8, reading: u16) -> &Text {
    match (index, reading) {
        // In the sheet of digits, a dash follows the colon.
        (TIME, NO_CLOCK) => text.add(b";:;;"),
        (TIME, seconds) => text.minutes(seconds),
        _ => text.number(reading.into()),
    }
}
