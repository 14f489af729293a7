//! Rewrites gcc's assembly for a whole program. `docs/compactor.md` describes the passes.

mod instruction;
mod operand;
mod program;
mod reach;
mod registers;
mod saves;

use anyhow::Result;

use program::Program;

/// Makes a program's calls and addresses relative to the program counter, and removes needless saves
/// of registers. The program must be compiled with `-msep-data`, and linked after its helpers.
pub fn compact(assembly: &str) -> Result<String> {
    let mut program = Program::parse(assembly)?;
    for function in &mut program.functions {
        saves::trim_saves(&mut function.code);
    }
    reach::order_functions(&mut program);
    reach::use_relative_addresses(&mut program);
    reach::add_trampolines(&mut program);
    reach::choose_branch_forms(&mut program);
    Ok(program.to_string())
}
