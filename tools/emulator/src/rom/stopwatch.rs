//! Counts the cycles that the app and the system take over an input or a launch.

use crate::Result;

use crate::rom::Rom;
use crate::rom::hooks::{self, IDLE_GATE, START_GATE};
use crate::rom::processor::{self, HANG_TIMEOUT};

impl Rom {
    /// Puts the pen down, and counts the cycles until the app has nothing left to do.
    pub fn time_pen_down(&mut self, x: i16, y: i16) -> Result<u32> {
        self.settle_fully()?;
        self.set_pen(Some((x, y)))?;
        self.cycles_to_idle()
    }

    /// Launches an app, and counts the cycles from its first call until it has nothing left to do.
    pub fn time_launch(&mut self, name: &str) -> Result<u32> {
        self.switch_to(name)?;
        processor::run_to(&mut self.mame, &[START_GATE], HANG_TIMEOUT)?
            .ok_or_else(|| processor::hung(&format!("{name:?} does not start")))?;
        self.cycles_to_idle()
    }

    fn settle_fully(&mut self) -> Result<()> {
        let is_idle = self.goes_idle(HANG_TIMEOUT)?;
        is_idle
            .then_some(())
            .ok_or_else(|| processor::hung("the app never rests"))
    }

    fn cycles_to_idle(&mut self) -> Result<u32> {
        hooks::set_gate(&mut self.mame, IDLE_GATE, true)?;
        let cycles = self.mame.count_cycles(HANG_TIMEOUT)?;
        self.settle_fully()?;
        Ok(cycles)
    }
}
