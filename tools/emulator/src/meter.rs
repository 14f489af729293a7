//! What the model measures.

use palm_abi::traps::Trap;

/// Measurements since the model was made, or since [`Model::take_meter`](crate::Model::take_meter).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    /// Cycles of work: the app's instructions and the prices of its calls. Waiting is free.
    pub cycles: u64,
    /// The part of `cycles` that was charged for system calls.
    pub system_cycles: u64,
    /// How often `EvtGetEvent` returned only because its time was up.
    pub wake_ups: u64,
    /// The most cycles between two checks for events.
    pub longest_stretch: u64,
    /// The most bytes of stack that the app's own code used.
    pub peak_stack: u32,
    /// The most bytes of globals, chunks, forms and pixels saved behind them.
    pub peak_heap: u32,
    /// Every tone started.
    pub tones: Vec<Tone>,
    /// Every call, if the settings ask for it.
    pub calls: Vec<Call>,
    /// Instruction cycles by offset in `code` 1, if the settings ask for it.
    pub profile: Vec<u64>,
}

/// A system call that has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// Which one.
    pub trap: Trap,
    /// Its offset in `code` 1.
    pub pc: u32,
    /// [`Meter::cycles`] when it was made.
    pub started: u64,
    /// [`Meter::cycles`] when it returned.
    pub ended: u64,
}

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct Tone {
    pub hertz: u32,
    pub milliseconds: u16,
    /// From 0 to 64.
    pub amplitude: u16,
}
