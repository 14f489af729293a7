//! Removes needless saves. gcc saves A5, and every register that holds an argument, even in a
//! function that never changes them.

use super::instruction::Instruction;
use super::operand::Operand::{Decrement, Direct, Immediate, Increment, Memory};
use super::operand::{Register, SP};
use super::registers::{RegisterSet, SCRATCH, changed_by};

#[derive(Clone, Copy)]
enum Direction {
    Push,
    Pop,
}
use Direction::{Pop, Push};

/// Saves only the registers that the function changes. A function that reads the stack is left as it
/// is, because its offsets count the saved registers.
pub fn trim_saves(code: &mut Vec<Instruction>) {
    let pushes = code.iter().map_while(|line| transferred(line, Push));
    let pushes: Vec<RegisterSet> = pushes.collect();
    let saved = pushes.iter().fold(0, |all, set| all | set);
    let Some(body) = without_restores(&code[pushes.len()..], saved) else {
        return;
    };
    if body.iter().any(depends_on_stack_depth) {
        return;
    }
    let needed = saved & body.iter().fold(0, |all, line| all | changed_by(line));
    *code = transfer(needed, Push);
    for instruction in body {
        if instruction.name == "rts" {
            code.extend(transfer(needed, Pop));
        }
        code.push(instruction);
    }
}

/// The code without the pops before each return, or `None` if they do not restore exactly `saved`.
fn without_restores(code: &[Instruction], saved: RegisterSet) -> Option<Vec<Instruction>> {
    let mut body: Vec<Instruction> = Vec::new();
    for instruction in code {
        if instruction.name == "rts" {
            let mut restored = 0;
            while let Some(set) = body.last().and_then(|last| transferred(last, Pop))
                && set & !saved == 0
            {
                restored |= set;
                body.pop();
            }
            if restored != saved {
                return None;
            }
        }
        body.push(instruction.clone());
    }
    Some(body)
}

fn depends_on_stack_depth(instruction: &Instruction) -> bool {
    let only_moves_sp = instruction.operands.last() == Some(&Direct(SP));
    let reads_stack = (instruction.operands.iter()).any(|operand| {
        matches!(
            operand,
            Direct(SP) | Increment(SP) | Memory { base: SP, .. }
        )
    });
    instruction.name == "link" || reads_stack && !only_moves_sp
}

/// The callee-saved registers that an instruction pushes or pops, if that is all it does.
fn transferred(instruction: &Instruction, direction: Direction) -> Option<RegisterSet> {
    let set = match (&*instruction.name, &instruction.operands[..], direction) {
        ("move", [Direct(register), Decrement(SP)], Push)
        | ("move", [Increment(SP), Direct(register)], Pop) => register.bit(),
        ("movem", [Immediate(list), Decrement(SP)], Push) => (*list as u16).reverse_bits(),
        ("movem", [Increment(SP), Immediate(list)], Pop) => *list as u16,
        _ => return None,
    };
    (instruction.width == 4 && set & (SCRATCH | SP.bit()) == 0).then_some(set)
}

/// The instructions that push or pop a set. For up to two registers, `move` is faster than `movem`.
fn transfer(set: RegisterSet, direction: Direction) -> Vec<Instruction> {
    let all = (0..16).map(Register);
    let registers = all.filter(|register| set & register.bit() != 0).map(Direct);
    let single = |operands| Instruction::new("move", 4, operands);
    let multiple = |operands| vec![Instruction::new("movem", 4, operands)];
    match (set.count_ones(), direction) {
        (..3, Push) => registers
            .rev()
            .map(|register| single([register, Decrement(SP)]))
            .collect(),
        (..3, Pop) => registers
            .map(|register| single([Increment(SP), register]))
            .collect(),
        (_, Push) => multiple([Immediate(set.reverse_bits().into()), Decrement(SP)]),
        (_, Pop) => multiple([Increment(SP), Immediate(set.into())]),
    }
}
