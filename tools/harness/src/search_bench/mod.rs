//! Times the dictionary's reader and Bogest's solver on an emulated 68000, beside a plain walk of
//! a graph with 3-byte edges that goes through the same toolchain. Every answer is checked
//! against the host's.

mod plain;
mod runner;

use anyhow::{Result, ensure};
use device_build::Builder;
use dictionary::{Dictionary, english};
pub use runner::Run;
pub use search_bench_device::Task;

use runner::Runner;

/// The richest board known for a large English list.
pub const RICH_BOARD: &str = "GESORNTREAIESLPS";
const CUBE_SETS: &str = include_str!("../../../../resources/bogest/cubes.txt");

/// A 68000 with one dictionary loaded in both formats.
pub struct Bench<'a> {
    runner: Runner,
    records: &'a [Vec<u8>],
    plain: Vec<u8>,
}

impl<'a> Bench<'a> {
    /// Builds the device code, and loads it with a dictionary whose alphabet starts with A to Z.
    /// Gives nothing if the plain graph cannot hold so many words.
    pub fn new(dictionary: &'a Dictionary<Vec<Vec<u8>>>) -> Result<Option<Self>> {
        let Some(plain) = plain::graph(dictionary) else {
            return Ok(None);
        };
        let builder = Builder::new()?;
        let c =
            translator::translate(&builder.llvm_ir("search-bench", "search-bench-device", &[])?)?;
        let image = builder.link("search-bench", &c)?;

        let records = dictionary.records();
        let parts: Vec<_> = std::iter::once(&plain)
            .chain(records)
            .map(Vec::as_slice)
            .collect();
        Ok(Some(Self {
            runner: Runner::new(image, &parts),
            records,
            plain,
        }))
    }

    /// Runs a task on up to 16 letters from A to Z.
    pub fn run(&mut self, task: Task, letters: &str) -> Result<Run> {
        let mut spelled = [0; 16];
        spelled[..letters.len()].copy_from_slice(&english::spell(letters));
        let run = self.runner.run(task, &spelled)?;
        let expected =
            search_bench_device::run(task, self.records, &self.plain, &spelled, &mut false);
        ensure!(
            run.answer == expected,
            "{task:?} of {letters:?} gives {} on the 68000 but {expected} on the host",
            run.answer
        );
        Ok(run)
    }
}

/// Throws of a standard set of cubes.
pub fn boards(count: usize, seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut cubes: Vec<_> = CUBE_SETS
        .lines()
        .nth(1)
        .expect("the Modern set")
        .split_whitespace()
        .map(str::as_bytes)
        .collect();
    let throw = |_| {
        random.shuffle(&mut cubes);
        cubes
            .iter()
            .map(|cube| char::from(cube[usize::from(random.u8(..6))]))
            .collect()
    };
    (0..count).map(throw).collect()
}
