//! Turns sequences of instructions that occur several times into subroutines.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use crate::flow::hot_places;
use crate::instruction::{Instruction, LONG_BRANCH, size_of};
use crate::operand::{Operand, SP};
use crate::program::{Function, Program};

/// In instructions. A longer repeat is found in pieces.
const LONGEST: usize = 32;
const RETURN_ADDRESS: i32 = 4;

/// A sequence and the places where it starts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Repeat {
    saving: usize,
    length: usize,
    starts: Reverse<Vec<usize>>,
}

pub fn outline(program: &mut Program) {
    let is_hot = hot_places(program);
    let mut code: Vec<Instruction> = Vec::new();
    // What may be moved, with equal instructions numbered alike.
    let mut numbers = HashMap::new();
    let mut free: Vec<Option<usize>> = Vec::new();
    for function in &program.functions {
        for (instruction, index) in function.code.iter().zip(1..) {
            let next_number = numbers.len();
            let number = *numbers.entry(instruction).or_insert(next_number);
            let may_move = index < function.code.len() && stack_change(instruction).is_some();
            free.push((may_move && !is_hot[code.len()]).then_some(number));
            code.push(instruction.clone());
        }
    }

    let mut repeats = find_repeats(&code, &free);
    let (mut edits, mut routines) = (HashMap::new(), Vec::new());
    while let Some(Repeat {
        saving,
        length,
        starts,
    }) = repeats.pop()
    {
        // A better repeat may have taken some of its places since it was priced.
        let Some(repeat) = priced(&code, &free, length, &starts.0) else {
            continue;
        };
        if repeat.saving < saving {
            repeats.push(repeat);
            continue;
        }
        let name = program.new_name("shared");
        let sequence = &code[starts.0[0]..][..length];
        // A routine that reads its caller's frame must be called at the same depth for ever.
        let mut operands = sequence
            .iter()
            .flat_map(|instruction| &instruction.operands);
        let reads_frame =
            operands.any(|operand| matches!(operand, Operand::Memory { base: SP, .. }));
        let call = Instruction::branch(if reads_frame { "jsr" } else { "jbsr" }, &name);
        for &start in &repeat.starts.0 {
            free[start..start + length].fill(None);
            edits.insert(start, vec![call.clone()]);
            edits.extend((start + 1..start + length).map(|place| (place, Vec::new())));
        }
        routines.extend(subroutine(sequence).map(|code| Function {
            name,
            code,
            is_hot: false,
        }));
    }
    program.replace(edits);
    // From the middle, every caller is in reach.
    let middle = program.functions.len() / 2;
    program.functions.splice(middle..middle, routines);
}

/// Grows each group of equal sequences by an instruction at a time, splitting it where they differ.
fn find_repeats(code: &[Instruction], free: &[Option<usize>]) -> BinaryHeap<Repeat> {
    let mut repeats = BinaryHeap::new();
    let mut groups = vec![(0, (0..code.len()).collect::<Vec<_>>())];
    while let Some((length, starts)) = groups.pop() {
        let mut longer = BTreeMap::<_, Vec<_>>::new();
        for &start in &starts {
            if let Some(Some(next)) = free.get(start + length).filter(|_| length < LONGEST) {
                longer.entry(next).or_default().push(start);
            }
        }
        for starts in longer.into_values().filter(|starts| starts.len() > 1) {
            repeats.extend(priced(code, free, length + 1, &starts));
            groups.push((length + 1, starts));
        }
    }
    repeats
}

/// The repeat at those of `candidates` that are still free, if it saves anything.
fn priced(
    code: &[Instruction],
    free: &[Option<usize>],
    length: usize,
    candidates: &[usize],
) -> Option<Repeat> {
    let mut starts: Vec<usize> = Vec::new();
    for &start in candidates {
        let overlaps = starts.last().is_some_and(|last| start < last + length);
        if !overlaps && free[start..start + length].iter().all(Option::is_some) {
            starts.push(start);
        }
    }
    let sequence = &code[*starts.first()?..][..length];
    let saved = starts.len() * size_of(sequence).checked_sub(LONG_BRANCH)?;
    let saving = saved.checked_sub(size_of(&subroutine(sequence)?))?;
    (saving > 0).then_some(Repeat {
        saving,
        length,
        starts: Reverse(starts),
    })
}

/// The sequence as it must be with a return address on the stack, if it can be.
fn subroutine(sequence: &[Instruction]) -> Option<Vec<Instruction>> {
    let mut code = sequence.to_vec();
    let mut pushed = 0;
    for instruction in &mut code {
        let change = stack_change(instruction)?;
        let moves_only_the_stack = instruction.operands.last() == Some(&Operand::Direct(SP));
        for operand in &mut instruction.operands {
            match operand {
                _ if moves_only_the_stack => {}
                Operand::Memory {
                    base: SP,
                    offset,
                    index,
                } if index.is_some() || *offset >= pushed => {
                    *offset += RETURN_ADDRESS;
                    let limit = if index.is_some() { 0x80 } else { 0x8000 };
                    (*offset < limit).then_some(())?;
                }
                _ => {}
            }
        }
        pushed += change;
        (pushed >= 0).then_some(())?;
    }
    match code.last_mut()? {
        _ if pushed != 0 => return None,
        // Its arguments were pushed before the sequence began.
        last if last.name == "trap" => return None,
        last if last.name == "jbsr" => last.name = "jra".into(),
        _ => code.push(Instruction::new("rts", 0, [])),
    }
    Some(code)
}

/// How many bytes an instruction pushes, or `None` if it cannot be part of a subroutine.
fn stack_change(instruction: &Instruction) -> Option<i32> {
    use Operand::{Decrement, Direct, Immediate, Increment, Memory};
    let leaves = instruction.is_final() || instruction.destination().is_some();
    if leaves || !instruction.is_movable() {
        return None;
    }
    let slot = i32::from(instruction.width.max(2));
    match (instruction.name.as_str(), &instruction.operands[..]) {
        ("jsr" | "link" | "unlk", _) => None,
        ("addq", [Immediate(bytes), Direct(SP)]) => Some(-bytes),
        (
            "lea",
            [
                Memory {
                    base: SP,
                    offset: offset @ 0..,
                    index: None,
                },
                Direct(SP),
            ],
        ) => Some(-offset),
        ("pea", _) => Some(4),
        ("move", [Increment(SP), Direct(register)]) if *register != SP => Some(-slot),
        ("move" | "clr", [source @ .., Decrement(SP)]) if !source.iter().any(takes_sp) => {
            Some(slot)
        }
        (_, operands) => (!operands.iter().any(takes_sp)).then_some(0),
    }
}

/// Whether it uses the stack pointer other than as a base.
fn takes_sp(operand: &Operand) -> bool {
    use Operand::{Decrement, Direct, Increment, Memory};
    matches!(
        operand,
        Direct(SP)
            | Increment(SP)
            | Decrement(SP)
            | Memory {
                index: Some((SP, _)),
                ..
            }
    )
}
