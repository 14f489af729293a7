//! Cycles, by function.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use device_build::Image;
use palm_emulator::Call;
use thousands::Separable;

/// How many of a figure's costliest functions and calls are shown.
const LINES: usize = 20;

/// Where cycles went.
#[derive(Clone, Default)]
pub struct Profile {
    /// By offset in the code.
    pub instructions: BTreeMap<usize, u64>,
    /// The count and the cycles of each system call.
    pub calls: BTreeMap<String, (u64, u64)>,
    /// How many samples it is the sum of.
    pub samples: u64,
}

impl Profile {
    pub fn of(cycles_by_offset: &[u64], calls: &[Call]) -> Self {
        let spent = cycles_by_offset.iter().copied().enumerate();
        let mut profile = Self {
            instructions: spent.filter(|&(_, cycles)| cycles > 0).collect(),
            ..Self::default()
        };
        for call in calls {
            profile.add_calls(format!("{:?}", call.trap), (1, call.ended - call.started));
        }
        profile
    }

    pub fn add(&mut self, other: &Self) {
        for (&offset, cycles) in &other.instructions {
            *self.instructions.entry(offset).or_default() += cycles;
        }
        for (name, &calls) in &other.calls {
            self.add_calls(name.clone(), calls);
        }
    }

    fn add_calls(&mut self, name: String, (count, cycles): (u64, u64)) {
        let sum = self.calls.entry(name).or_default();
        *sum = (sum.0 + count, sum.1 + cycles);
    }

    /// The mean cycles of each function and system call, costliest first.
    pub fn rows(&self, image: &Image) -> Vec<Vec<String>> {
        let mut costs: BTreeMap<String, u64> = BTreeMap::new();
        for (&offset, cycles) in &self.instructions {
            let name = image
                .symbol_at(offset)
                .map_or("start-up", |symbol| &symbol.name);
            *costs.entry(name.to_owned()).or_default() += cycles;
        }
        for (name, &(count, cycles)) in &self.calls {
            let count = count as f64 / self.samples as f64;
            costs.insert(format!("OS: {name} x {count:.1}"), cycles);
        }
        let total: u64 = costs.values().sum();
        let mut costs: Vec<_> = costs.into_iter().collect();
        costs.sort_by_key(|&(_, cycles)| Reverse(cycles));
        if costs.len() > LINES {
            let rest = costs.drain(LINES..).map(|(_, cycles)| cycles).sum();
            costs.push(("the rest".to_owned(), rest));
        }
        let row = |(name, cycles): (String, u64)| {
            let mean = (cycles / self.samples).separate_with_commas();
            vec![name, mean, format!("{}%", 100 * cycles / total)]
        };
        costs.into_iter().map(row).collect()
    }
}
