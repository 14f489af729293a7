//! Makes gcc's 68000 assembly smaller, across a whole program. `docs/compactor.md` describes the passes.

mod effects;
mod flow;
mod hops;
mod instruction;
mod jumps;
mod liveness;
mod operand;
mod outline;
mod peephole;
mod program;
mod reach;
mod rules;
mod saves;
mod tails;

use program::Program;

/// Rewrites a program that was compiled with `-msep-data`, and which will be linked after its helpers.
/// A function whose name `is_hot` gains no calls or jumps.
pub fn compact(assembly: &str, is_hot: impl Fn(&str) -> bool) -> Result<String, String> {
    let mut program = Program::parse(assembly, is_hot)?;
    peephole::improve(&mut program);
    reach::order_functions(&mut program);
    outline::outline(&mut program);
    // What was outlined has repeats of its own.
    outline::outline(&mut program);
    tails::merge_tails(&mut program);
    reach::shorten_addresses(&mut program);
    reach::relay_far_branches(&mut program);
    hops::hop(&mut program);
    reach::spell_branches(&mut program);
    Ok(program.to_string())
}
