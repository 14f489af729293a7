//! Input for the dialogs that the word games share.

use anyhow::Result;
use fastrand::Rng;
use games::resources::words::{dictionaries, edits as edits_form};
use games::words::edits::LENGTHS;
use palm_emulator::Device;

use crate::bench::{List, Probe};
use crate::monkey::random_word;
use crate::stylus::{FIRST_BUTTON, Stylus, tap_text};

/// Adds or strikes out a word. It is a long one, so that the list soon fills.
pub fn mark_word(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('k')?;
    palm.write_quickly(&random_word(random, *LENGTHS.end()))?;
    palm.press([edits_form::ADD_BOUNDS, edits_form::STRIKE_BOUNDS][random.usize(..2)])?;
    palm.touch(FIRST_BUTTON)?;
    // This is Done, or the OK of an alert that the list is full.
    Ok(palm.touch(FIRST_BUTTON)?)
}

/// Chooses among the first dictionaries in the list.
pub fn choose_dictionary(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    palm.command('w')?;
    palm.touch_line(dictionaries::NAMES_BOUNDS, random.i32(0..5))?;
    Ok(palm.press(dictionaries::OK_BOUNDS)?)
}

/// Installs a dictionary and chooses it, from the title screen.
pub fn change_dictionary(probe: &mut Probe, list: &List) -> Result<()> {
    probe.palm.install(&list.database)?;
    probe.trace(|palm| {
        palm.command('w')?;
        tap_text(palm, &list.file.name)
    })?;
    probe.time("changing dictionary", |palm| tap_text(palm, "OK"))
}
