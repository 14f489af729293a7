//! Tunes, played a note at a time between events so that the pen never waits for them.

use crate::platform::Platform;

/// A pitch in hertz, and a length in ticks.
#[derive(Clone, Copy, Debug)]
pub struct Note(pub u16, pub u16);

/// A piece was picked or put down.
pub const CLICK: &[Note] = &[Note(880, 1)];
/// That did nothing.
pub const REFUSED: &[Note] = &[Note(330, 4)];
/// That was wrong.
pub const MISS: &[Note] = &[Note(311, 9), Note(220, 18)];
/// That scored.
pub const HIT: &[Note] = &[Note(1047, 5), Note(1319, 5), Note(1568, 9)];
/// A level or a round was won.
pub const FANFARE: &[Note] = &[
    Note(784, 9),
    Note(1047, 9),
    Note(1319, 9),
    Note(1568, 16),
    Note(1319, 9),
    Note(1568, 28),
];
/// The game ended.
pub const GAME_OVER: &[Note] = &[Note(784, 14), Note(659, 14), Note(523, 14), Note(392, 32)];

#[derive(Default)]
pub(super) struct Player {
    rest_of_tune: &'static [Note],
    /// When the note now sounding began, and how long it is.
    began: u32,
    length: u16,
}

impl Player {
    pub fn queue(&mut self, tune: &'static [Note]) {
        (self.rest_of_tune, self.length) = (tune, 0);
    }

    /// Starts the next note if it is due. Returns the ticks until this needs calling again.
    pub fn advance(&mut self, os: impl Platform) -> Option<u16> {
        let (&Note(hertz, length), after) = self.rest_of_tune.split_first()?;
        let now = os.ticks();
        let sounded = now.wrapping_sub(self.began);
        if sounded < u32::from(self.length) {
            return Some(self.length - sounded as u16);
        }
        os.tone(hertz, length);
        *self = Self {
            rest_of_tune: after,
            began: now,
            length,
        };
        (!after.is_empty()).then_some(length)
    }
}
