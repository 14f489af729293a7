//! Runs the machine, watches for fatal alerts, and calls the system on the app's thread.

use crate::{Error, Result};

use crate::rom::hooks::{
    self, CALL, CALL_DONE, CALLBACK, EVENT_GATE, IDLE_GATE, START_GATE, TRACKING_GATE,
};
use crate::rom::mame::{Mame, Register};

/// Milliseconds of the device's time after which it counts as hung.
pub const HANG_TIMEOUT: u32 = 10_000;
/// Room for a database name and a few results.
const SCRATCH_SIZE: u32 = 48;

/// Lets time pass, up to the first place where the processor waits for the host.
pub fn run(mame: &mut Mame, milliseconds: u32) -> Result<Option<u32>> {
    let message = match mame.run(milliseconds)? {
        Some(hooks::FATAL_ALERT) => text_argument(mame, 0)?,
        Some(hooks::FATAL_ERROR) => {
            let file = text_argument(mame, 0)?;
            let line = argument(mame, 4)? >> 16;
            format!("{file}, line {line}: {}", text_argument(mame, 6)?)
        }
        Some(
            stop @ (IDLE_GATE | EVENT_GATE | TRACKING_GATE | START_GATE | CALL_DONE | CALLBACK),
        ) => {
            return Ok(Some(stop));
        }
        Some(address) => format!("an endless loop at {address:#x}"),
        None => return Ok(None),
    };
    Err(Error::Rom(format!("fatal alert: {message}")))
}

/// Runs until the app comes to one of `gates`, and returns which. It is left just past it.
pub fn run_to(mame: &mut Mame, gates: &[u32], milliseconds: u32) -> Result<Option<u32>> {
    for &gate in gates {
        hooks::set_gate(mame, gate, true)?;
    }
    let stop = run(mame, milliseconds)?;
    for &gate in gates {
        hooks::set_gate(mame, gate, false)?;
    }
    if let Some(gate) = stop {
        mame.set_register(Register::Pc, gate + 2)?;
    }
    Ok(stop)
}

/// Holds the app in its event loop, where it is safe to call the system, while `work` does so.
pub fn with_caller<T>(mame: &mut Mame, work: impl FnOnce(&mut Caller) -> Result<T>) -> Result<T> {
    let mut caller = halt_in_event_loop(mame)?;
    let resume = caller.mame.register(Register::Pc)?;
    let outcome = work(&mut caller);
    let stack = caller.scratch + SCRATCH_SIZE;
    mame.set_register(Register::Sp, stack)?;
    mame.set_register(Register::Pc, resume)?;
    outcome
}

/// Stops the app in its event loop, and never resumes it.
pub fn halt_in_event_loop(mame: &mut Mame) -> Result<Caller<'_>> {
    run_to(mame, &[IDLE_GATE, EVENT_GATE, TRACKING_GATE], HANG_TIMEOUT)?
        .ok_or_else(|| hung("the app no longer asks for events"))?;
    let scratch = mame.register(Register::Sp)? - SCRATCH_SIZE;
    Ok(Caller { mame, scratch })
}

pub fn hung(symptom: &str) -> Error {
    Error::Rom(format!("the device hangs: {symptom}"))
}

/// An argument of a system call.
#[derive(Clone, Copy)]
pub enum Argument {
    Byte(u8),
    Word(u16),
    Long(u32),
}

/// Makes system calls on the app's stack.
pub struct Caller<'a> {
    pub mame: &'a mut Mame,
    /// The address of some bytes for passing values by reference.
    pub scratch: u32,
}

impl Caller<'_> {
    /// Returns D0.
    pub fn call(&mut self, trap: u16, arguments: &[Argument]) -> Result<u32> {
        self.call_serving(trap, arguments, |_| Ok(()))
    }

    /// The same, with `serve` as the body of [`CALLBACK`].
    pub fn call_serving(
        &mut self,
        trap: u16,
        arguments: &[Argument],
        mut serve: impl FnMut(&mut Mame) -> Result<()>,
    ) -> Result<u32> {
        self.begin(trap, arguments)?;
        loop {
            match run(self.mame, HANG_TIMEOUT)? {
                Some(CALL_DONE) => return self.mame.register(Register::D0),
                Some(CALLBACK) => {
                    serve(self.mame)?;
                    self.mame.set_register(Register::D0, 0)?;
                    self.mame.set_register(Register::Pc, CALLBACK + 2)?;
                }
                _ => return Err(hung(&format!("system call {trap:04X} does not return"))),
            }
        }
    }

    /// Starts a call without waiting for it to return.
    pub fn begin(&mut self, trap: u16, arguments: &[Argument]) -> Result<()> {
        let mut bytes = Vec::new();
        for &argument in arguments {
            match argument {
                Argument::Byte(value) => bytes.extend([value, 0]),
                Argument::Word(value) => bytes.extend(value.to_be_bytes()),
                Argument::Long(value) => bytes.extend(value.to_be_bytes()),
            }
        }
        let stack = self.scratch - bytes.len() as u32;
        self.mame.write(stack, &bytes)?;
        self.mame.set_register(Register::Sp, stack)?;
        hooks::set_call(self.mame, trap)?;
        self.mame.set_register(Register::Pc, CALL)
    }
}

/// Four bytes of the arguments of the function that has just been entered.
pub fn argument(mame: &mut Mame, offset: u32) -> Result<u32> {
    let return_address = mame.register(Register::Sp)?;
    mame.read_long(return_address + 4 + offset)
}

fn text_argument(mame: &mut Mame, offset: u32) -> Result<String> {
    let address = argument(mame, offset)?;
    mame.read_text(address)
}
