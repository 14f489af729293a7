//! Rewrites gcc's assembly for a whole program. `docs/compactor.md` describes the passes.

mod instruction;
mod operand;
mod program;
mod reach;
mod registers;
mod saves;
mod zero_extension;

use anyhow::Result;

use program::Program;

/// Makes a program's calls and addresses relative to the program counter, and removes some waste.
/// The program must be compiled with `-msep-data`, and linked after its helpers.
pub fn compact(assembly: &str) -> Result<String> {
    let mut program = Program::parse(assembly)?;
    for function in &mut program.functions {
        saves::trim_saves(&mut function.code);
        zero_extension::clear_before_loading(&mut function.code);
    }
    reach::order_functions(&mut program);
    reach::use_relative_addresses(&mut program);
    reach::add_trampolines(&mut program);
    reach::choose_branch_forms(&mut program);
    Ok(program.to_string())
}
