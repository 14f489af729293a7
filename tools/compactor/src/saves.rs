//! gcc saves A5, and every register that brings an argument, even if the function never changes them.

use crate::effects::{Effects, Parts, whole};
use crate::instruction::Instruction;
use crate::operand::Operand::{Decrement, Direct, Immediate, Increment, Memory};
use crate::operand::{Register, SP};

/// Leaves those registers alone, where nothing else depends on the depth of the stack.
pub fn trim_saves(code: &mut Vec<Instruction>) {
    let prologue = code
        .iter()
        .map_while(|instruction| listed(instruction, true));
    let (length, saved) = prologue.fold((0, 0), |(length, all), list| (length + 1, all | list));
    let is_restore = |instruction: &Instruction| {
        listed(instruction, false).is_some_and(|list| list & !saved == 0)
    };

    // What stands between the restores and each return.
    let (mut body, mut changed) = (Vec::new(), 0);
    let mut returns = Vec::new();
    for instruction in &code[length..] {
        if instruction.name == "rts" {
            let restores = body
                .iter()
                .rev()
                .take_while(|&earlier| is_restore(earlier))
                .count();
            let restored = body
                .drain(body.len() - restores..)
                .filter_map(|line| listed(&line, false));
            if restored.sum::<u16>() != saved {
                return;
            }
            returns.push(body.len());
        }
        body.push(instruction.clone());
    }
    for instruction in &body {
        let is_pop = instruction.operands.last() == Some(&Direct(SP));
        let sees_stack = |operand| {
            matches!(
                operand,
                &(Direct(SP) | Increment(SP) | Memory { base: SP, .. })
            )
        };
        if instruction.name == "link" || !is_pop && instruction.operands.iter().any(sees_stack) {
            return;
        }
        changed |= may_change(instruction);
    }
    let is_needed =
        |&number: &u8| saved >> number & 1 == 1 && changed & whole(Register(number)) != 0;
    let needed: Vec<u8> = (0..16).filter(is_needed).collect();
    for &place in returns.iter().rev() {
        body.splice(place..place, transfer(&needed, false));
    }
    *code = [transfer(&needed, true), body].concat();
}

fn may_change(instruction: &Instruction) -> Parts {
    // These touch only the scratch registers.
    let is_harmless = instruction.is_call()
        || instruction.name == "rts"
        || instruction.name.starts_with(['j', '.']);
    if is_harmless {
        0
    } else {
        Effects::of(instruction).writes
    }
}

/// The registers that an instruction pushes or pops, with D0 as bit 0.
fn listed(instruction: &Instruction, pushes: bool) -> Option<u16> {
    const PRESERVED: u16 = 0x7CF8;
    let list = match (instruction.name.as_str(), &instruction.operands[..], pushes) {
        ("move", [Direct(register), Decrement(SP)], true)
        | ("move", [Increment(SP), Direct(register)], false) => 1 << register.0,
        ("movem", [Immediate(list), Decrement(SP)], true) => (*list as u16).reverse_bits(),
        ("movem", [Increment(SP), Immediate(list)], false) => *list as u16,
        _ => return None,
    };
    (instruction.width == 4 && list & !PRESERVED == 0).then_some(list)
}

fn transfer(numbers: &[u8], pushes: bool) -> Vec<Instruction> {
    let list: u16 = numbers.iter().map(|number| 1 << number).sum();
    let registers = numbers.iter().map(|&number| Direct(Register(number)));
    let one = |operands| Instruction::new("move", 4, operands);
    let all = |operands| vec![Instruction::new("movem", 4, operands)];
    match (numbers.len(), pushes) {
        (..3, true) => registers
            .rev()
            .map(|register| one([register, Decrement(SP)]))
            .collect(),
        (..3, false) => registers
            .map(|register| one([Increment(SP), register]))
            .collect(),
        (_, true) => all([Immediate(list.reverse_bits().into()), Decrement(SP)]),
        (_, false) => all([Increment(SP), Immediate(list.into())]),
    }
}
