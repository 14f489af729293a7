//! Times the dictionary's reader and Bogest's solver on an emulated 68000, beside a plain walk of
//! a graph with 3-byte edges that goes through the same toolchain. Every answer is checked
//! against the host's.

mod machine;
mod plain;

use anyhow::{Result, ensure};
use device_build::Builder;
use dictionary::{Dictionary, english};
pub use machine::Run;
pub use search_bench_device::Task;

use machine::Machine;

const CUBES: &str = "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY \
                     DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ";

/// A 68000 with one dictionary loaded in both formats.
pub struct Bench<'a> {
    machine: Machine,
    records: &'a [Vec<u8>],
    plain: Vec<u8>,
}

impl<'a> Bench<'a> {
    /// Builds the device code, and loads it with a dictionary whose alphabet starts with A to Z.
    pub fn new(dictionary: &'a Dictionary<Vec<Vec<u8>>>) -> Result<Self> {
        let builder = Builder::new()?;
        let selection = ["-p", "search-bench-device", "--crate-type", "staticlib"];
        let c = translator::translate(&builder.llvm_ir("search-bench", &selection)?)?;
        let image = builder.link("search-bench", &c)?;

        let records = dictionary.records();
        let plain = plain::graph(dictionary)?;
        let parts: Vec<_> = std::iter::once(&plain)
            .chain(records)
            .map(Vec::as_slice)
            .collect();
        Ok(Self {
            machine: Machine::new(&image, &parts)?,
            records,
            plain,
        })
    }

    /// Runs a task on up to 16 letters from A to Z.
    pub fn run(&mut self, task: Task, letters: &str) -> Result<Run> {
        let mut spelled = [0; 16];
        spelled[..letters.len()].copy_from_slice(&english::spell(letters));
        let run = self.machine.run(task, &spelled)?;
        let expected = search_bench_device::run(task, self.records, &self.plain, &spelled, &mut 0);
        ensure!(
            run.answer == expected,
            "{task:?} of {letters:?} gives {} on the 68000 but {expected} on the host",
            run.answer
        );
        Ok(run)
    }

    /// The mean cycles of a task over `inputs`, and its worst slice and stack.
    pub fn mean(&mut self, task: Task, inputs: &[String]) -> Result<Run> {
        let mut all = Run::default();
        for letters in inputs {
            let run = self.run(task, letters)?;
            all.cycles += run.cycles;
            all.longest_slice = all.longest_slice.max(run.longest_slice);
            all.stack = all.stack.max(run.stack);
        }
        Ok(Run {
            cycles: all.cycles / inputs.len().max(1) as u64,
            ..all
        })
    }
}

/// The same `count` throws of a standard set of cubes every time.
pub fn boards(count: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cubes: Vec<_> = CUBES.split_whitespace().map(str::as_bytes).collect();
    let throw = |_| {
        random.shuffle(&mut cubes);
        cubes
            .iter()
            .map(|cube| char::from(cube[usize::from(random.u8(..6))]))
            .collect()
    };
    (0..count).map(throw).collect()
}
