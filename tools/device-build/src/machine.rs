//! A bare 68000, without Palm OS, on which tests and benchmarks call the functions of an [`Image`].

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use m68k::{AddressBus, CpuCore, CpuType, StepResult};

use crate::image::{Image, Place};

const RETURN: u32 = 0x400;
// These are even but not multiples of four, which is all that Palm OS promises.
const STACK: u32 = 0xF002;
const GLOBALS: u32 = 0x1_0002;
const CODE: Range<u32> = 0x2_0002..Machine::DATA;
const MEMORY_SIZE: usize = 0x40_0000;

/// How a call ended.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// D0 and D1, or `None` if the code called `palm_panic`.
    pub result: Option<[u32; 2]>,
    /// Textbook cycles, without wait states.
    pub cycles: u64,
    /// The most bytes of stack in use at once.
    pub stack: u32,
}

/// A 68000 with an image loaded.
pub struct Machine {
    image: Image,
    cpu: CpuCore,
    memory: Memory,
    max_cycles: u64,
}

impl Machine {
    /// The address of [`data`](Self::data).
    pub const DATA: u32 = 0x4_0000;

    /// Loads `image`. A call that takes more than `max_cycles` counts as a hang.
    pub fn new(image: Image, max_cycles: u64) -> Self {
        let mut memory = Memory {
            bytes: vec![0; MEMORY_SIZE],
            fault: None,
        };
        memory.bytes[CODE.start as usize..][..image.code.len()].copy_from_slice(&image.code);
        memory.bytes[GLOBALS as usize..][..image.data.len()].copy_from_slice(&image.data);
        for (&at, &target) in &image.pointers {
            memory.write_long(GLOBALS + at as u32, address(target));
        }
        let mut cpu = CpuCore::new();
        cpu.set_cpu_type(CpuType::M68000);
        Self {
            image,
            cpu,
            memory,
            max_cycles,
        }
    }

    /// The memory that is free for the caller's own data.
    pub fn data(&mut self) -> &mut [u8] {
        &mut self.memory.bytes[Self::DATA as usize..]
    }

    /// Calls a C function. Before each instruction, `watch` is given the cycles so far and the data.
    ///
    /// # Errors
    /// If the function faults, hangs, or changes a register that belongs to its caller.
    pub fn call(
        &mut self,
        name: &str,
        arguments: &[u32],
        mut watch: impl FnMut(u64, &[u8]),
    ) -> Result<Outcome> {
        let entry = self.find(name).context("the function was not linked")?;
        let panic = self.find("palm_panic");
        self.prepare_call(entry, arguments);
        let Self { cpu, memory, .. } = self;
        let before = callee_saved(cpu);

        let mut outcome = Outcome {
            result: None,
            cycles: 0,
            stack: 0,
        };
        while cpu.pc != RETURN {
            if Some(cpu.pc) == panic {
                return Ok(outcome);
            }
            watch(outcome.cycles, &memory.bytes[Self::DATA as usize..]);
            let offset = cpu.pc - CODE.start;
            let step = cpu.step(memory);
            if let Some(fault) = memory.fault.take() {
                bail!("{fault} at code offset {offset:#x}");
            }
            // The exception vectors are 0, so an exception leaves the code.
            match step {
                StepResult::Ok { cycles } if CODE.contains(&cpu.pc) || cpu.pc == RETURN => {
                    outcome.cycles += cycles as u64;
                }
                _ => bail!("an exception or a wild jump at code offset {offset:#x}"),
            }
            ensure!(
                outcome.cycles <= self.max_cycles,
                "a hang at code offset {offset:#x}"
            );
            outcome.stack = outcome.stack.max(STACK.saturating_sub(cpu.a(7)));
        }
        ensure!(
            callee_saved(cpu) == before && cpu.a(7) == STACK + 4,
            "the function changed its caller's registers"
        );
        outcome.result = Some([cpu.d(0), cpu.d(1)]);
        Ok(outcome)
    }

    fn find(&self, name: &str) -> Option<u32> {
        let mut symbols = self.image.symbols.iter();
        Some(address(symbols.find(|symbol| symbol.name == name)?.place))
    }

    fn prepare_call(&mut self, entry: u32, arguments: &[u32]) {
        let Self { cpu, memory, .. } = self;
        for (at, &value) in (STACK..).step_by(4).zip([RETURN].iter().chain(arguments)) {
            memory.write_long(at, value);
        }
        // A reset reads the stack pointer and the program counter from the first two vectors.
        memory.write_long(0, STACK);
        memory.write_long(4, entry);
        cpu.reset(memory);
        // Large odd values expose code that relies on a register's old contents.
        (0..7).for_each(|number| cpu.set_a(number, 0xA5A5_A5A1 + 2 * number as u32));
        (0..8).for_each(|number| cpu.set_d(number, 0xD7D7_D7D1 + 2 * number as u32));
        cpu.set_a(5, GLOBALS);
    }
}

fn callee_saved(cpu: &CpuCore) -> [[u32; 5]; 2] {
    [
        [3, 4, 5, 6, 7].map(|number| cpu.d(number)),
        [2, 3, 4, 5, 6].map(|number| cpu.a(number)),
    ]
}

fn address(place: Place) -> u32 {
    match place {
        Place::Code(offset) => CODE.start + offset as u32,
        Place::Globals(offset) => GLOBALS + offset as u32,
    }
}

struct Memory {
    bytes: Vec<u8>,
    /// What was wrong with an access by the last instruction.
    fault: Option<&'static str>,
}

impl Memory {
    /// The `N` bytes at `address`, or `None` after noting a fault.
    #[inline]
    fn access<const N: usize>(&mut self, address: u32, is_write: bool) -> Option<&mut [u8; N]> {
        let start = address as usize;
        self.fault = Some(if N > 1 && !address.is_multiple_of(2) {
            "a word at an odd address"
        } else if is_write && CODE.contains(&address) {
            "a write to the code"
        } else if start > MEMORY_SIZE - N {
            "an address outside memory"
        } else {
            return self.bytes[start..].first_chunk_mut();
        });
        None
    }

    #[inline]
    fn read<const N: usize>(&mut self, address: u32) -> [u8; N] {
        self.access(address, false).map_or([0; N], |bytes| *bytes)
    }

    #[inline]
    fn write<const N: usize>(&mut self, address: u32, value: [u8; N]) {
        if let Some(bytes) = self.access(address, true) {
            *bytes = value;
        }
    }
}

impl AddressBus for Memory {
    #[inline]
    fn read_byte(&mut self, address: u32) -> u8 {
        u8::from_be_bytes(self.read(address))
    }

    #[inline]
    fn read_word(&mut self, address: u32) -> u16 {
        u16::from_be_bytes(self.read(address))
    }

    #[inline]
    fn read_long(&mut self, address: u32) -> u32 {
        u32::from_be_bytes(self.read(address))
    }

    #[inline]
    fn write_byte(&mut self, address: u32, value: u8) {
        self.write(address, value.to_be_bytes());
    }

    #[inline]
    fn write_word(&mut self, address: u32, value: u16) {
        self.write(address, value.to_be_bytes());
    }

    #[inline]
    fn write_long(&mut self, address: u32, value: u32) {
        self.write(address, value.to_be_bytes());
    }
}
