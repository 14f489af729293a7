//! An app's life: its code, stack, globals and heap, and the check for leaks when it returns.

use std::collections::BTreeMap;

use m68k::{CpuCore, CpuType};

use super::pending::CallInProgress;
use super::{Model, Ui};
use crate::fault::{Checked, FaultKind, require};
use crate::memory::{Access, JUNK, split};
use crate::settings::is_failure_due;
use crate::ui::Showing;
use crate::ui::resource::Fields;

/// What a Palm III has free for an app with the default stack.
const HEAP_SIZE: u32 = 36 * 1024;
const DEFAULT_STACK: u32 = 4096;
const STACK_WITHOUT_PREFERENCE: u32 = 3328;
/// A new stack, new globals, and the screen.
const NORMAL_LAUNCH_FLAGS: u16 = 0x0E;
/// `trap #0`, and words for the processor to read ahead. The app returns to it.
const RETURN_STUB: [u8; 8] = [0x4E, 0x40, 0, 0, 0, 0, 0, 0];
const SUPERVISOR_MODE: u16 = 0x2000;
/// `movem` reads one word more than it pops.
const ABOVE_STACK: u32 = 2;

#[derive(Default)]
pub struct App {
    /// `None` while the launcher is up.
    pub name: Option<String>,
    pub database: u32,
    pub cpu: Box<CpuCore>,
    /// Where `code` 1 lies.
    pub code: std::ops::Range<u32>,
    /// The offset of the last instruction run in it.
    pub pc: u32,
    pub stack: std::ops::Range<u32>,
    pub return_stub: u32,
    pub call: Option<CallInProgress>,
    /// Cycles since the app last checked for events.
    pub stretch: u64,
    launch_code: u16,
    code_handle: u32,
    reference: u32,
    /// From `SysAppStartup` until `SysAppExit`.
    startup: Option<Startup>,
    /// Sizes by address.
    chunks: BTreeMap<u32, u32>,
}

struct Startup {
    /// What `SysAppStartup` returned, which the app must pass to `SysAppExit`.
    results: [u32; 3],
    globals_size: u32,
}

impl Model {
    /// Drops the app and all that it held, as a reset does.
    pub(super) fn clear_app(&mut self) {
        self.storage.close_all();
        self.memory.free_all();
        self.app = App::default();
        self.ui = Ui::default();
        self.display = Default::default();
    }

    pub(super) fn start_app(&mut self, database: u32, launch_code: u16) -> Checked {
        self.clear_app();
        self.app.name = Some(self.storage.database(database)?.name.clone());
        self.app.database = database;
        self.app.launch_code = launch_code;
        self.app.reference = self.storage.open(database, palm_abi::system::MODE_READ)?;

        let code_size = self.read_resource(b"code", 1, |code| Some(code.len() as u32))?;
        self.app.code_handle = self.storage.resource(database, *b"code", 1);
        let code = self.storage.lock(self.app.code_handle, &mut self.memory)?;
        self.app.code = code..code + code_size;
        self.app.return_stub = self.memory.allocate(&RETURN_STUB, Access::Read)?;

        let asked = self.read_resource(b"pref", 0, |data| Fields(data).long(2));
        let size = asked.unwrap_or(STACK_WITHOUT_PREFERENCE).max(4) & !1;
        self.check_heap(size.saturating_sub(DEFAULT_STACK))?;
        let bottom =
            (self.memory).allocate(&vec![JUNK; (size + ABOVE_STACK) as usize], Access::Write)?;
        self.app.stack = bottom..bottom + size;
        let stack_pointer = self.app.stack.end - 4;
        self.memory.set_long(stack_pointer, self.app.return_stub)?;

        let cpu = &mut self.app.cpu;
        cpu.set_cpu_type(CpuType::M68000);
        // Unlike the first 68000, a DragonBall has all 32 address lines.
        cpu.address_mask = u32::MAX;
        cpu.set_sr(SUPERVISOR_MODE);
        cpu.dar = [u32::from_be_bytes([JUNK; 4]); 16];
        cpu.set_sp(stack_pointer);
        cpu.jump(code);
        Ok(())
    }

    /// `SysAppStartup`
    pub(super) fn app_startup(&mut self, outputs: [u32; 3]) -> Checked {
        require(self.app.startup.is_none(), "the app has already started")?;
        let normal = self.app.launch_code == 0;
        let flags = if normal { NORMAL_LAUNCH_FLAGS } else { 0 };
        let info = [self.app.launch_code, 0, 0, flags].map(u16::to_be_bytes);
        let info = self.memory.allocate(info.as_flattened(), Access::Read)?;
        let (globals, globals_size) = if normal { self.make_globals()? } else { (0, 0) };

        let results = [info, self.app.return_stub, globals];
        self.app.startup = Some(Startup {
            results,
            globals_size,
        });
        for (output, result) in outputs.into_iter().zip(results) {
            self.memory.set_words(output, &split(result))?;
        }
        self.check_heap(0)
    }

    /// Sets A5, and gives the address and size of the globals.
    fn make_globals(&mut self) -> Checked<(u32, u32)> {
        let sizes = |data: &[u8]| Fields(data).long(0).zip(Fields(data).long(4));
        let (above, below) = self.read_resource(b"code", 0, sizes)?;
        let size = above.saturating_add(below);
        self.check_heap(size)?;
        let globals = self.read_resource(b"data", 0, |data| unpack_globals(data, size, below))?;
        let address = self.memory.allocate(&globals, Access::Write)?;
        self.app.cpu.set_a(5, address + below);
        Ok((address, size))
    }

    /// `SysAppExit`
    pub(super) fn app_exit(&mut self, arguments: [u32; 3]) -> Checked {
        let results = self.app.startup.take().map(|startup| startup.results);
        require(
            results == Some(arguments),
            "these are not what SysAppStartup gave",
        )?;
        arguments
            .into_iter()
            .step_by(2)
            .for_each(|chunk| self.memory.free(chunk));
        Ok(())
    }

    /// Checks that the app, which has returned, left nothing behind.
    pub(super) fn finish_app(&mut self) -> Checked {
        self.storage
            .unlock(self.app.code_handle, &mut self.memory)?;
        self.storage.close(self.app.reference)?;
        let leaks = [
            (self.storage.close_all(), "database"),
            (!self.app.chunks.is_empty(), "chunk"),
            (!self.ui.forms.is_empty(), "form"),
            (self.app.startup.is_some(), "launch record"),
        ];
        if let Some((_, what)) = leaks.into_iter().find(|&(leaked, _)| leaked) {
            return Err(FaultKind::Leak(what));
        }
        self.show_launcher();
        Ok(())
    }

    /// Meters the heap as it would be with `more` bytes in use, and faults if that is too much.
    pub(super) fn check_heap(&mut self, more: u32) -> Checked {
        let forms = self
            .ui
            .forms
            .values()
            .filter(|form| matches!(form.role, Showing::Form(_)));
        let used = (forms.map(|form| form.heap_size()))
            .chain(self.app.chunks.values().copied())
            .chain(self.app.startup.iter().map(|startup| startup.globals_size))
            .fold(more, u32::saturating_add);
        let extra_stack = (self.app.stack.len() as u32).saturating_sub(DEFAULT_STACK);
        if used > HEAP_SIZE - extra_stack {
            return Err(FaultKind::HeapExhausted(used.saturating_add(extra_stack)));
        }
        if self.app.startup.is_some() {
            self.meter.peak_heap = self.meter.peak_heap.max(used);
        }
        Ok(())
    }

    /// `MemPtrNew`
    pub(super) fn new_chunk(&mut self, size: u32) -> Checked<u32> {
        require(size > 0, "a chunk cannot be empty")?;
        if is_failure_due(&mut self.settings.fail_allocation) {
            return Ok(0);
        }
        self.check_heap(size)?;
        let address = self
            .memory
            .allocate(&vec![JUNK; size as usize], Access::Write)?;
        self.app.chunks.insert(address, size);
        Ok(address)
    }

    /// `MemChunkFree`
    pub(super) fn free_chunk(&mut self, address: u32) -> Checked {
        (self.app.chunks.remove(&address)).ok_or(FaultKind::BadHandle("chunk"))?;
        self.memory.free(address);
        Ok(())
    }
}

/// Expands `data` 0: three blocks, each an offset from A5 and a stream of runs.
fn unpack_globals(data: &[u8], size: u32, below: u32) -> Option<Vec<u8>> {
    let mut globals = vec![0; size as usize];
    let mut bytes = data.iter().copied().skip(4);
    for _ in 0..3 {
        let offset = [bytes.next()?, bytes.next()?, bytes.next()?, bytes.next()?];
        let mut at = below.wrapping_add(u32::from_be_bytes(offset)) as usize;
        loop {
            let lead = usize::from(bytes.next()?);
            let run = match lead {
                0 => break,
                0x80.. => bytes.by_ref().take(lead - 0x80 + 1).collect(),
                0x40.. => vec![0; lead - 0x40 + 1],
                0x20.. => vec![bytes.next()?; lead - 0x20 + 2],
                0x10.. => vec![0xFF; lead - 0x10 + 1],
                _ => return None,
            };
            globals.get_mut(at..at + run.len())?.copy_from_slice(&run);
            at += run.len();
        }
    }
    Some(globals)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacks_each_kind_of_run_and_refuses_one_out_of_bounds() {
        let runs = [0x81, 1, 2, 0x40, 0x20, 7, 0x10, 0];
        let data = [&[0; 4][..], &(-2i32).to_be_bytes(), &runs, &[0; 10]].concat();
        assert_eq!(
            unpack_globals(&data, 8, 3).unwrap(),
            [0, 1, 2, 0, 7, 7, 0xFF, 0]
        );
        assert_eq!(unpack_globals(&data, 6, 3), None);
    }
}
