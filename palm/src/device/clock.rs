//! Dates, and tones.

use core::ptr::null_mut;

use palm_abi::system::{
    DateTime, PREFERENCE_DATE_FORMAT, PREFERENCE_GAME_VOLUME, SOUND_START_TONE, SoundCommand,
};
use palm_abi::traps::{
    DateToAscii, PrefGetPreference, SndDoCmd, TimGetSeconds, TimGetTicks, TimSecondsToDateTime,
};

use super::c_string::until_zero;
use super::global::Global;
use crate::{Date, TICKS_PER_SECOND, Text};

// Reading a preference opens a database, and neither can change while we run.
static VOLUME: Global<Option<u8>> = Global::new(None);
static DATE_FORMAT: Global<Option<u8>> = Global::new(None);

pub fn ticks() -> u32 {
    // SAFETY: it only returns a number.
    unsafe { TimGetTicks() }
}

pub fn seconds() -> u32 {
    // SAFETY: it only returns a number.
    unsafe { TimGetSeconds() }
}

pub fn today() -> Date {
    let mut now = DateTime::default();
    // SAFETY: it fills in `now`.
    unsafe { TimSecondsToDateTime(seconds(), &mut now) };
    Date {
        year: now.year as u16,
        month: now.month as u8,
        day: now.day as u8,
    }
}

pub fn write_date(date: Date, text: &mut Text) {
    if !(1..=12).contains(&date.month) {
        return;
    }
    let format = preference(PREFERENCE_DATE_FORMAT, &DATE_FORMAT);
    let mut written = [0; 32];
    // SAFETY: the month indexes a table and is in range; the longest format takes 15 bytes.
    unsafe {
        DateToAscii(
            date.month,
            date.day,
            date.year,
            format,
            written.as_mut_ptr(),
        )
    };
    text.add(until_zero(&written));
}

pub fn tone(hertz: u16, ticks: u16) {
    let command = SoundCommand {
        command: SOUND_START_TONE,
        padding: 0,
        hertz: hertz.into(),
        milliseconds: ticks * (1000 / TICKS_PER_SECOND),
        amplitude: preference(PREFERENCE_GAME_VOLUME, &VOLUME).into(),
    };
    if command.amplitude > 0 {
        // SAFETY: it reads the command before it returns.
        unsafe { SndDoCmd(null_mut(), &command, 1) };
    }
}

fn preference(choice: u8, known: &Global<Option<u8>>) -> u8 {
    // SAFETY: it only returns a number.
    let value = (known.get()).unwrap_or_else(|| unsafe { PrefGetPreference(choice) } as u8);
    known.set(Some(value));
    value
}
