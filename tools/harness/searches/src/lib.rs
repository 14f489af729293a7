//! The searches that `search-bench` times. They run on the host too, to check the 68000's answers.

#![no_std]

mod plain;

use core::hint::black_box;
use core::ops::ControlFlow;

use dictionary::{Dictionary, Records};
use games::bogest::solver::{Board, Found, Solver};

/// What to do with a job's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Task {
    /// Verify the checksum. Gives 1 if it holds.
    Check,
    /// Solve a board with Q read as QU. Gives the words, then the points, in 16 bits each.
    Solve,
    /// Walk the plain graph over the same board. Gives the same for every path that spells a word.
    PlainWalk,
}

/// Runs a task. `started` is set once the dictionary is open.
pub fn run(
    task: Task,
    records: impl Records,
    plain: &[u8],
    letters: &[u8; 16],
    started: &mut bool,
) -> u32 {
    let Ok(mut dictionary) = Dictionary::open(records) else {
        return u32::MAX;
    };
    *black_box(started) = true;
    match task {
        Task::Check => nb::block!(dictionary.check()).is_ok().into(),
        Task::Solve => solve(&dictionary, letters),
        Task::PlainWalk => plain::walk(plain, letters),
    }
}

#[inline(never)]
fn solve(dictionary: &Dictionary<impl Records>, letters: &[u8; 16]) -> u32 {
    let mut board = Board::new(*letters);
    board.read_q_as_qu(dictionary);
    let mut solver = Solver::new(&board);
    let mut total = 0;
    let mut count = |found: Found, _: &[u8]| {
        total += 1 << 16 | u32::from(found.points());
        ControlFlow::Continue(())
    };
    while solver.run(dictionary, &mut count).is_err() {}
    total
}

#[cfg(target_arch = "m68k")]
mod entry {
    use super::{Records, Task};

    /// Reached through a call, as the games' records are.
    struct Stored<'a>(&'a [&'a [u8]]);

    impl Records for Stored<'_> {
        fn count(&self) -> usize {
            self.0.len()
        }

        #[inline(never)]
        fn get(&self, index: usize) -> &[u8] {
            self.0.get(index).copied().unwrap_or_default()
        }
    }

    /// The host lays out `parts`: the plain graph, then the records.
    #[unsafe(no_mangle)]
    extern "C" fn palm_main(
        task: Task,
        parts: &&[&[u8]],
        letters: &[u8; 16],
        started: &mut bool,
    ) -> u32 {
        super::run(task, Stored(&parts[1..]), parts[0], letters, started)
    }

    #[unsafe(no_mangle)]
    extern "C" fn palm_panic() -> ! {
        loop {}
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        palm_panic()
    }
}
