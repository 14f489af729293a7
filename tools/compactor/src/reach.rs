//! Picks the form of each call and address by how far it has to reach.
//!
//! A 68000 reaches 32 KB from the program counter. The link puts the helpers first, then these
//! functions, then the constants.

use std::collections::HashMap;
use std::ops::Range;

use crate::instruction::Instruction;
use crate::operand::{Operand, SP};
use crate::program::{Function, Program};

/// Less room for the relays.
const REACH: isize = 0x7C00;
/// More than the start-up code and all the helpers.
const HELPERS: isize = 0x800;

/// Where things may be, counted from the first function. No distance is really greater.
struct Places {
    symbols: HashMap<String, Range<isize>>,
    instructions: Vec<isize>,
}

impl Places {
    fn of(program: &Program) -> Self {
        let (mut symbols, mut instructions, mut end) = (HashMap::new(), Vec::new(), 0);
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

    fn reaches(&self, place: usize, target: &Range<isize>) -> bool {
        let from = self.instructions[place];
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
        operands
            .any(|operand| matches!(operand, Operand::Entry(name) if constants.contains_key(name)))
    });
}

/// Takes addresses that are in reach from the program counter, which spares their entries in the table.
pub fn shorten_addresses(program: &mut Program) {
    let places = Places::of(program);
    for (place, instruction) in program.instructions().enumerate() {
        if let ("move", [Operand::Entry(symbol), to]) =
            (&*instruction.name, &instruction.operands[..])
            && (places.symbols.get(symbol)).is_some_and(|target| places.reaches(place, target))
        {
            let address = Operand::Relative(symbol.clone());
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

/// Sends each branch that is out of reach by way of a relay in the middle of the program.
pub fn relay_far_branches(program: &mut Program) {
    let places = Places::of(program);
    let helpers = -HELPERS..0;
    let mut relays: Vec<Instruction> = Vec::new();
    for (place, instruction) in program.instructions().enumerate() {
        if let Some(target) = instruction.target()
            && !places.reaches(place, places.symbols.get(target).unwrap_or(&helpers))
        {
            let onwards = Instruction::branch("jra", target);
            let relay = format!(".Lto.{target}");
            if !relays.contains(&onwards) {
                relays.extend([Instruction::label(&relay), onwards]);
            }
            instruction.retarget(&relay);
        }
    }
    if let Some(end) = places.instructions.last().filter(|_| !relays.is_empty()) {
        let is_early =
            |function: &Function| places.symbols[&function.name].start < (end - HELPERS) / 2;
        let middle = program.functions.partition_point(is_early);
        let relays = Function {
            name: program.new_name("relays"),
            code: relays,
            is_hot: false,
        };
        program.functions.insert(middle, relays);
    }
}

/// Left to choose, the assembler would give a branch to a global symbol an absolute address.
pub fn spell_branches(program: &mut Program) {
    let (places, globals) = (Places::of(program), program.globals.clone());
    for instruction in program.instructions() {
        if let Some(target) = instruction
            .target()
            .filter(|_| instruction.name.starts_with('j'))
        {
            let is_local = places.symbols.contains_key(target) && !globals.contains(target);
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
