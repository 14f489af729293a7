//! Runs the app's instructions, and carries its calls to the system and back.

use m68k::StepResult;
use palm_abi::signature::Slot;
use palm_abi::traps::Trap;

use super::launch::App;
use super::pending::{CallInProgress, HANG_CYCLES};
use super::{Halt, Model};
use crate::fault::{Checked, FaultKind};
use crate::memory::{JUNK, Memory};
use crate::{Call, prices};

/// The stack that a call may need. Alerts, help and Find took about 900 bytes on Palm OS 3.3.
pub const SYSTEM_STACK: u32 = 1024;
/// How much of that is overwritten with junk at each call.
const CLOBBERED_STACK: u32 = 64;
const MAX_ARGUMENTS: usize = 13;
const ADDRESS_ERROR: u32 = 3;
const ZERO_DIVIDE: u32 = 5;

/// A call's arguments, each widened with zeros.
pub type Arguments = [u32; MAX_ARGUMENTS];

impl App {
    /// Records the processor's position, and fails if it has faulted since the last check.
    #[inline(always)]
    pub(super) fn check_progress(&mut self, memory: &mut Memory, lowest_stack: u32) -> Checked {
        if self.code.contains(&self.cpu.ppc) {
            self.pc = self.cpu.ppc - self.code.start;
        }
        if lowest_stack < self.stack.start {
            return Err(FaultKind::StackOverrun);
        }
        // An exception reads its vector, which is a violation too.
        let Some(violation) = memory.violation.take() else {
            return Ok(());
        };
        Err(match self.cpu.last_exception_vector {
            Some(ADDRESS_ERROR) => FaultKind::OddAddress,
            Some(ZERO_DIVIDE) => FaultKind::DivideByZero,
            Some(_) => FaultKind::IllegalInstruction(self.cpu.ir as u16),
            None => violation,
        })
    }
}

impl Model {
    /// Returns from the last call, and runs the app until it has made another or has ended.
    pub(super) fn run_app(&mut self) -> Result<(), Halt> {
        self.return_from_call();
        let stop = if self.settings.profile {
            self.meter
                .profile
                .resize(self.app.code.len().max(self.meter.profile.len()), 0);
            self.execute::<true>()
        } else if self.settings.hurried {
            self.execute_in_batches()
        } else {
            self.execute::<false>()
        };
        match stop? {
            StepResult::TrapInstruction { trap_num: 15 } => self.enter_call(),
            _ if self.app.cpu.ppc == self.app.return_stub => Ok(self.finish_app()?),
            _ => Err(FaultKind::IllegalInstruction(self.app.cpu.ir as u16).into()),
        }
    }

    /// Runs up to an instruction that the processor cannot finish by itself.
    fn execute<const PROFILE: bool>(&mut self) -> Checked<StepResult> {
        let Self {
            app, memory, meter, ..
        } = self;
        let allowed = HANG_CYCLES.saturating_sub(app.stretch);
        let mut spent = 0;
        let mut lowest = app.cpu.sp();
        let stop = loop {
            let step = app.cpu.step(memory);
            lowest = lowest.min(app.cpu.sp());
            if let Err(fault) = app.check_progress(memory, lowest) {
                break Err(fault);
            }
            let StepResult::Ok { cycles } = step else {
                break Ok(step);
            };
            spent += cycles as u64;
            if PROFILE {
                meter.profile[app.pc as usize] += cycles as u64;
            }
            if spent > allowed {
                break Err(FaultKind::Hang);
            }
        };
        meter.peak_stack = meter.peak_stack.max(app.stack.end.saturating_sub(lowest));
        self.spend(spent);
        stop
    }

    fn enter_call(&mut self) -> Result<(), Halt> {
        let number_at = self.app.cpu.ppc + 2;
        let stack_pointer = self.app.cpu.sp();
        let number = self.memory.word(number_at)?;
        let trap = Trap::from_number(number).ok_or(FaultKind::UnknownTrap(number))?;
        self.app.cpu.jump(number_at + 2);
        self.app.cpu.invalidate_prefetch();
        self.app.call = Some(CallInProgress {
            trap,
            result: 0,
            wait: None,
            started: self.meter.cycles,
        });

        if stack_pointer < self.app.stack.start + SYSTEM_STACK {
            return Err(FaultKind::StackOverrun.into());
        }
        (self.memory).write(
            stack_pointer - CLOBBERED_STACK,
            &[JUNK; CLOBBERED_STACK as usize],
        )?;
        let arguments = self.arguments(trap, stack_pointer)?;
        let result = self.answer(trap, arguments)?;
        self.set_result(result);
        Ok(())
    }

    pub(super) fn set_result(&mut self, result: u32) {
        if let Some(call) = &mut self.app.call {
            call.result = result;
        }
    }

    fn arguments(&self, trap: Trap, mut at: u32) -> Checked<Arguments> {
        let mut arguments = [0; MAX_ARGUMENTS];
        for (argument, slot) in arguments.iter_mut().zip(trap.signature().arguments) {
            *argument = match slot {
                Slot::Byte => u32::from(self.memory.word(at)? >> 8),
                Slot::Word => self.memory.word(at)?.into(),
                Slot::Long | Slot::Pointer => self.memory.long(at)?,
            };
            at += slot.size();
        }
        Ok(arguments)
    }

    /// Leaves junk in every bit that a call is free to change.
    fn return_from_call(&mut self) {
        let Some(CallInProgress {
            trap,
            result,
            started,
            ..
        }) = self.app.call.take()
        else {
            return;
        };
        let cpu = &mut self.app.cpu;
        let junk = u32::from_be_bytes([JUNK; 4]);
        cpu.dar[..3].fill(junk);
        cpu.dar[8..10].fill(junk);
        cpu.set_ccr(JUNK);
        match trap.signature().result {
            Some(Slot::Byte) => cpu.set_d(0, junk << 8 | result & 0xFF),
            Some(Slot::Word) => cpu.set_d(0, junk << 16 | result & 0xFFFF),
            Some(Slot::Long) => cpu.set_d(0, result),
            Some(Slot::Pointer) => cpu.set_a(0, result),
            None => {}
        }
        self.charge(prices::call(trap));
        if self.settings.log_calls {
            let pc = self.app.pc;
            let ended = self.meter.cycles;
            self.meter.calls.push(Call {
                trap,
                pc,
                started,
                ended,
            });
        }
    }
}
