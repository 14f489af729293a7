//! Picks the form of each call and address by how far it has to reach.
//!
//! A 68000 reaches 32 KB from the program counter. The link puts the helpers first, then these
//! functions, then the constants.

use std::collections::HashMap;
use std::ops::Range;

use super::instruction::Instruction;
use super::operand::{Operand, SP};
use super::program::{Function, Program};

/// 32 KB, less a margin for the trampolines.
const REACH: isize = 0x7C00;
/// An upper bound on the size of the start-up code and the helpers.
const HELPERS_SIZE: isize = 0x800;

/// Estimated addresses, counted from the first function. They never understate a distance.
struct Layout {
    symbols: HashMap<String, Range<isize>>,
    instructions: Vec<isize>,
}

impl Layout {
    fn of(program: &Program) -> Self {
        let mut symbols = HashMap::new();
        let mut instructions = Vec::new();
        let mut end = 0;
        for function in &program.functions {
            symbols.insert(function.name.clone(), end..end);
            for instruction in &function.code {
                symbols.extend(instruction.as_label().map(|name| (name.into(), end..end)));
                instructions.push(end);
                end += instruction.size() as isize;
            }
        }
        let sizes = program.constants.values();
        let constants =
            end..end + sizes.map(|size| size.next_multiple_of(2)).sum::<usize>() as isize;
        symbols.extend((program.constants.keys()).map(|name| (name.clone(), constants.clone())));
        Self {
            symbols,
            instructions,
        }
    }

    fn reaches(&self, index: usize, target: &Range<isize>) -> bool {
        let from = self.instructions[index];
        (target.start - from).abs().max((target.end - from).abs()) < REACH
    }
}

/// Puts the functions that use constants last, and so nearest to them.
pub fn order_functions(program: &mut Program) {
    let Program {
        functions,
        constants,
        ..
    } = program;
    functions.sort_by_cached_key(|function| {
        let mut operands = function
            .code
            .iter()
            .flat_map(|instruction| &instruction.operands);
        operands.any(
            |operand| matches!(operand, Operand::GotEntry(name) if constants.contains_key(name)),
        )
    });
}

/// Loads each address that is in reach relative to the program counter, so that it needs no GOT entry.
pub fn use_relative_addresses(program: &mut Program) {
    let layout = Layout::of(program);
    for (index, instruction) in program.instructions().enumerate() {
        if let ("move", [Operand::GotEntry(symbol), to]) =
            (&*instruction.name, &instruction.operands[..])
            && (layout.symbols.get(symbol)).is_some_and(|target| layout.reaches(index, target))
        {
            let address = Operand::PcRelative(symbol.clone());
            match to {
                Operand::Decrement(SP) => *instruction = Instruction::new("pea", 0, [address]),
                Operand::Direct(register) if !register.is_data() => {
                    *instruction = Instruction::new("lea", 0, [address, to.clone()]);
                }
                _ => {}
            }
        }
    }
}

/// Sends each branch that is out of reach through a trampoline in the middle of the program.
pub fn add_trampolines(program: &mut Program) {
    let layout = Layout::of(program);
    let helpers = -HELPERS_SIZE..0;
    let mut trampolines: Vec<Instruction> = Vec::new();
    for (index, instruction) in program.instructions().enumerate() {
        if let Some(target) = instruction.target()
            && !layout.reaches(index, layout.symbols.get(target).unwrap_or(&helpers))
        {
            let jump = Instruction::branch("jra", target);
            let label = format!(".Lto.{target}");
            if !trampolines.contains(&jump) {
                trampolines.extend([Instruction::label(&label), jump]);
            }
            instruction.retarget(&label);
        }
    }
    if let Some(end) = layout
        .instructions
        .last()
        .filter(|_| !trampolines.is_empty())
    {
        let is_early =
            |function: &Function| layout.symbols[&function.name].start < (end - HELPERS_SIZE) / 2;
        let middle = program.functions.partition_point(is_early);
        let trampolines = Function {
            name: "branch.trampolines".into(),
            code: trampolines,
        };
        program.functions.insert(middle, trampolines);
    }
}

/// Makes each branch to a global symbol a 16-bit relative one. The assembler would use an absolute
/// address for it. A local branch is left for the assembler to size.
pub fn choose_branch_forms(program: &mut Program) {
    let layout = Layout::of(program);
    let globals = program.globals.clone();
    for instruction in program.instructions() {
        if let Some(target) = instruction
            .target()
            .filter(|_| instruction.name.starts_with('j'))
        {
            let is_local = layout.symbols.contains_key(target) && !globals.contains(target);
            let condition = if instruction.is_call() {
                "sr"
            } else {
                &instruction.name[1..]
            };
            (instruction.name, instruction.width) = match is_local {
                true => (format!("jb{condition}"), 0),
                false => (format!("b{condition}"), 2),
            };
        }
    }
}
