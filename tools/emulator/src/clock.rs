//! Device time, which passes only as cycles are spent or waited out.

use jiff::SignedDuration;
use jiff::civil::{DateTime, datetime};

/// How many cycles a Palm III runs in a second, by the 68000's published timings.
pub const CYCLES_PER_SECOND: u64 = 8_000_000;
const CYCLES_PER_TICK: u64 = CYCLES_PER_SECOND / 100;
const EPOCH: DateTime = datetime(1904, 1, 1, 0, 0, 0, 0);

/// A local time as a Palm's clock holds it, if it is from 1904 to early 2040.
pub fn palm_seconds(time: DateTime) -> Option<u32> {
    time.duration_since(EPOCH).as_secs().try_into().ok()
}

pub fn date_time(seconds: u32) -> DateTime {
    EPOCH + SignedDuration::from_secs(seconds.into())
}

pub fn cycles_in(milliseconds: u32) -> u64 {
    u64::from(milliseconds) * (CYCLES_PER_SECOND / 1000)
}

#[derive(Default)]
pub struct Clock {
    /// Cycles of time spent switched on.
    pub now: u64,
    /// Cycles of time spent switched off, when the ticks stand still.
    pub slept: u64,
    tick_offset: u32,
    second_offset: u32,
}

impl Clock {
    pub fn ticks(&self) -> u32 {
        ((self.now / CYCLES_PER_TICK) as u32).wrapping_add(self.tick_offset)
    }

    pub fn seconds(&self) -> u32 {
        (((self.now + self.slept) / CYCLES_PER_SECOND) as u32).wrapping_add(self.second_offset)
    }

    pub fn set_ticks(&mut self, ticks: u32) {
        self.tick_offset = (self.tick_offset).wrapping_add(ticks.wrapping_sub(self.ticks()));
    }

    pub fn set_seconds(&mut self, seconds: u32) {
        let change = seconds.wrapping_sub(self.seconds());
        self.second_offset = self.second_offset.wrapping_add(change);
    }

    /// The time at which the counter will have gone up by `ticks`.
    pub fn after_ticks(&self, ticks: u32) -> u64 {
        (self.now / CYCLES_PER_TICK + u64::from(ticks)) * CYCLES_PER_TICK
    }
}
