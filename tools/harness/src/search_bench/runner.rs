//! Runs the device crate's tasks on a bare 68000.

use anyhow::{Context, Result};
use device_build::{Image, Machine};
use search_bench_device::Task;

// Offsets in the machine's data.
/// A flag that the device sets when it has opened the dictionary.
const STARTED: usize = 0;
const LETTERS: usize = 0x10;
/// A slice of slices, which point to the parts.
const PART_TABLE: usize = 0x20;
const PARTS: usize = 0x1000;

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

pub struct Runner(Machine);

impl Runner {
    /// Loads the code, and `parts` as a slice of slices.
    pub fn new(image: Image, parts: &[&[u8]]) -> Self {
        let mut machine = Machine::new(image, MAX_CYCLES);
        let data = machine.data();
        let mut table = vec![address(PART_TABLE + 8), parts.len() as u32];
        let mut free = PARTS;
        for part in parts {
            data[free..][..part.len()].copy_from_slice(part);
            table.extend([address(free), part.len() as u32]);
            free += part.len().next_multiple_of(2);
        }
        let table: Vec<u8> = table.into_iter().flat_map(u32::to_be_bytes).collect();
        data[PART_TABLE..PARTS][..table.len()].copy_from_slice(&table);
        Self(machine)
    }

    pub fn run(&mut self, task: Task, letters: &[u8; 16]) -> Result<Run> {
        let data = self.0.data();
        data[LETTERS..][..letters.len()].copy_from_slice(letters);
        data[STARTED] = 0;
        let arguments = [
            task as u32,
            address(PART_TABLE),
            address(LETTERS),
            address(STARTED),
        ];
        let mut opening_cycles = 0;
        let outcome = self.0.call("palm_main", &arguments, |cycles, data| {
            if data[STARTED] == 0 {
                opening_cycles = cycles;
            }
        });
        let outcome = outcome.with_context(|| format!("{task:?} failed"))?;
        let [answer, _] = (outcome.result).with_context(|| format!("{task:?} panicked"))?;
        Ok(Run {
            answer,
            cycles: outcome.cycles - opening_cycles,
            stack: outcome.stack,
        })
    }
}

fn address(offset: usize) -> u32 {
    Machine::DATA + offset as u32
}
