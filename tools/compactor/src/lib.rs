//! Makes gcc's 68000 assembly smaller, across a whole program. `docs/compactor.md` describes the passes.

mod flow;
mod instruction;
mod operand;
mod outline;
mod peephole;
mod program;
mod reach;
mod tails;

use program::Program;

/// Rewrites a program that was compiled with `-msep-data`, and which will be linked after its helpers.
/// A function whose name `is_hot` is never made slower.
pub fn compact(assembly: &str, is_hot: impl Fn(&str) -> bool) -> String {
    let mut program = Program::parse(assembly, is_hot);
    peephole::improve(&mut program);
    tails::merge_tails(&mut program);
    outline::outline(&mut program);
    outline::outline(&mut program);
    tails::merge_tails(&mut program);
    reach::shorten_addresses(&mut program);
    reach::relay_far_branches(&mut program);
    reach::spell_branches(&mut program);
    program.to_string()
}
