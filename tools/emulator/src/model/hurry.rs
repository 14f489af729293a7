//! Runs the app's instructions in batches, which is nearly twice as fast as one at a time.

use m68k::{BatchExit, StepResult};

use super::Model;
use super::pending::HANG_CYCLES;
use crate::fault::{Checked, FaultKind};

/// The mean over the games. A batch counts instructions, not cycles.
const CYCLES_PER_INSTRUCTION: u64 = 11;
/// A batch cannot stop at a bad access, so this is how far it may run on after one.
const BATCH: u32 = 20_000;

impl Model {
    /// As [`Model::execute`], but cycles are estimated, the stack is measured only between batches,
    /// and a fault's offset may be that of a later instruction.
    pub(super) fn execute_in_batches(&mut self) -> Checked<StepResult> {
        loop {
            let batch = self.app.cpu.run_batch(&mut self.memory, BATCH, &[]);
            self.spend(CYCLES_PER_INSTRUCTION * u64::from(batch.instructions));
            // A runaway stack pointer may have wrapped around.
            let lowest = Some(self.app.cpu.sp())
                .filter(|&top| top <= self.app.stack.end)
                .unwrap_or(0);
            let depth = self.app.stack.end.saturating_sub(lowest);
            self.meter.peak_stack = self.meter.peak_stack.max(depth);
            self.app.check_progress(&mut self.memory, lowest)?;
            match batch.exit {
                BatchExit::BudgetExhausted if self.app.stretch <= HANG_CYCLES => {}
                BatchExit::BudgetExhausted => return Err(FaultKind::Hang),
                BatchExit::TrapInstruction { trap_num } => {
                    return Ok(StepResult::TrapInstruction { trap_num });
                }
                _ => return Ok(StepResult::Stopped),
            }
        }
    }
}
