//! A system call that has yet to return.

use palm_abi::traps::Trap;

use crate::CYCLES_PER_SECOND;

/// An app that works this long without asking for an event has hung.
pub const HANG_CYCLES: u64 = 20 * CYCLES_PER_SECOND;

pub struct CallInProgress {
    pub trap: Trap,
    pub result: u32,
    /// Set while `EvtGetEvent` has nothing to give.
    pub wait: Option<Wait>,
    pub started: u64,
}

/// An `EvtGetEvent` that has yet to return.
#[derive(Clone, Copy)]
pub struct Wait {
    pub event: u32,
    pub timeout: Option<u64>,
}
