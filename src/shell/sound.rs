//! Tunes, played a note at a time between events so that the pen never waits for them.

use heapless::Vec;
use palm::Platform;

/// A pitch in hertz, or 0 for a rest, and a length in ticks.
pub type Note = [u16; 2];
/// The most notes in a tune.
pub const MAX_NOTES: usize = 8;

/// A piece was picked or put down.
pub const CLICK: &[Note] = &[[880, 1]];
/// That did nothing.
pub const REFUSED: &[Note] = &[[330, 4]];
/// That was wrong.
pub const MISS: &[Note] = &[[311, 9], [220, 18]];
/// That scored.
pub const HIT: &[Note] = &[[1047, 5], [1319, 5], [1568, 9]];
/// A level or a round was won.
pub const FANFARE: &[Note] = &[
    [784, 9],
    [1047, 9],
    [1319, 9],
    [1568, 16],
    [1319, 9],
    [1568, 28],
];
/// The game ended.
pub const GAME_OVER: &[Note] = &[[784, 14], [659, 14], [523, 14], [392, 32]];

#[derive(Default)]
pub(super) struct TunePlayer {
    /// A copy, since a tune may come from a file.
    tune: Vec<Note, MAX_NOTES, u8>,
    played: u8,
    /// When the note now sounding began, and how long it is.
    began: u32,
    length: u16,
}

impl TunePlayer {
    pub fn queue(&mut self, tune: &[Note]) {
        self.tune.clear();
        self.tune.extend_from_slice(tune).ok();
        self.played = 0;
        self.length = 0;
    }

    /// Starts the next note if it is due. Returns the ticks until this needs calling again.
    pub fn advance(&mut self, os: impl Platform) -> Option<u16> {
        let &[hertz, length] = self.tune.get(usize::from(self.played))?;
        let now = os.ticks();
        let sounded = now.wrapping_sub(self.began);
        if sounded < u32::from(self.length) {
            return Some(self.length - sounded as u16);
        }
        if hertz > 0 {
            os.tone(hertz, length);
        }
        self.played += 1;
        self.began = now;
        self.length = length;
        (usize::from(self.played) < self.tune.len()).then_some(length)
    }
}
