//! A bare 68000 that calls the device crate's entry point.

use anyhow::{Result, bail, ensure};
use device_build::{Image, Place};
use m68k::{AddressBus, CpuCore, CpuType, LinearMemoryBus, StepResult};
use search_bench_device::Task;

const RETURN: u32 = 0x400;
const STARTED: u32 = 0x500;
const LETTERS: u32 = 0x600;
const PARTS: u32 = 0x700;
const STACK: u32 = 0x8000;
const GLOBALS: u32 = 0x8100;
const CODE: u32 = 0x1_0000;
const DATA: u32 = 0x2_0000;
const MEMORY: usize = 1 << 22;
/// Far above any search, so that a hang is an error.
const MAX_CYCLES: u64 = 2_000_000_000;

/// What one task gave and cost, not counting the opening of the dictionary.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// The task's result.
    pub answer: u32,
    /// Textbook cycles, without wait states.
    pub cycles: u64,
    /// The most bytes of stack, the open dictionary and the solver included.
    pub stack: u32,
}

pub struct Machine {
    memory: LinearMemoryBus,
    entry: u32,
}

impl Machine {
    /// Loads the code, and `parts` as a slice of slices.
    pub fn new(image: &Image, parts: &[&[u8]]) -> Result<Self> {
        let address = |place| match place {
            Place::Code(offset) => CODE + offset as u32,
            Place::Globals(offset) => GLOBALS + offset as u32,
        };
        let mut memory = LinearMemoryBus::new(MEMORY);
        memory.load(CODE, &image.code);
        memory.load(GLOBALS, &image.data);
        for (&at, &place) in &image.pointers {
            memory.write_long(GLOBALS + at as u32, address(place));
        }

        let mut table = vec![PARTS + 8, parts.len() as u32];
        let mut free = DATA;
        for part in parts {
            memory.load(free, part);
            table.extend([free, part.len() as u32]);
            free += part.len().next_multiple_of(2) as u32;
        }
        load_numbers(&mut memory, PARTS, &table);

        let Some(entry) = image
            .symbols
            .iter()
            .find(|symbol| symbol.name == "palm_main")
        else {
            bail!("the device code has no entry point");
        };
        Ok(Self {
            memory,
            entry: address(entry.place),
        })
    }

    pub fn run(&mut self, task: Task, letters: &[u8; 16]) -> Result<Run> {
        let memory = &mut self.memory;
        load_numbers(memory, 0, &[STACK, self.entry]);
        load_numbers(
            memory,
            STACK,
            &[RETURN, task as u32, PARTS, LETTERS, STARTED],
        );
        memory.load(LETTERS, letters);
        memory.write_long(STARTED, 0);
        let mut cpu = CpuCore::new();
        cpu.set_cpu_type(CpuType::M68000);
        cpu.reset(memory);
        cpu.set_a(5, GLOBALS);

        let mut run = Run::default();
        while cpu.pc != RETURN {
            let pc = cpu.pc;
            let StepResult::Ok { cycles } = cpu.step(memory) else {
                bail!("{task:?} trapped at {pc:#x}");
            };
            ensure!(
                run.cycles < MAX_CYCLES && (cpu.pc == RETURN || (CODE..DATA).contains(&cpu.pc)),
                "{task:?} went astray at {pc:#x}"
            );
            if memory.read_byte(STARTED) != 0 {
                run.cycles += cycles as u64;
            }
            run.stack = run.stack.max(STACK.saturating_sub(cpu.a(7)));
        }
        Ok(Run {
            answer: cpu.d(0),
            ..run
        })
    }
}

fn load_numbers(memory: &mut LinearMemoryBus, start: u32, numbers: &[u32]) {
    for (address, &number) in (start..).step_by(4).zip(numbers) {
        memory.write_long(address, number);
    }
}
