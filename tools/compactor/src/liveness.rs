//! Which parts of the registers hold something that will be read.

use std::collections::HashMap;

use crate::effects::{EVERYTHING, Effects, FLAGS, Parts, SCRATCH, low, reserved};
use crate::flow::successors;
use crate::instruction::Instruction;
use crate::operand::{Operand, Register};

/// The registers through which a function is given its arguments and gives its result.
#[derive(Clone, Copy)]
pub struct Signature {
    pub arguments: Parts,
    results: Parts,
}

pub type Signatures = HashMap<String, Signature>;

impl Signature {
    /// Reads a comment such as `|registers name: %a0.4 %d0.1 -> %d0.2`, in which each has its bytes.
    pub fn parse(line: &str) -> Option<(String, Self)> {
        let parts = |list: &str| {
            let part = |item: &str| {
                let (register, width) = item.split_once('.')?;
                Some(low(Register::parse(register)?, width.parse().ok()?))
            };
            list.split_whitespace().map(part).sum::<Option<Parts>>()
        };
        let (name, registers) = line.split_once("|registers ")?.1.split_once(':')?;
        let (arguments, results) = registers.split_once("->")?;
        Some((
            name.into(),
            Self {
                arguments: parts(arguments)?,
                results: parts(results)?,
            },
        ))
    }
}

/// What is live after each instruction of the function `name`.
pub fn live_after(name: &str, code: &[Instruction], signatures: &Signatures) -> Vec<Parts> {
    let results = signatures
        .get(name)
        .map_or(!FLAGS, |signature| signature.results);
    let successors = successors(code);
    let effects = |(instruction, next): (&Instruction, &Vec<usize>)| {
        let reading = |reads| Effects { reads, writes: 0 };
        let callee = instruction
            .target()
            .and_then(|target| signatures.get(target));
        let is_local = |label| {
            next.iter()
                .any(|&next| code[next].as_label() == Some(label))
        };
        match (instruction.name.as_str(), &instruction.operands[..], callee) {
            ("rts", ..) => reading(EVERYTHING & (results | !SCRATCH)),
            ("jbsr", _, Some(callee)) => Effects {
                reads: callee.arguments,
                writes: SCRATCH,
            },
            ("jsr", [Operand::Label(_)], _) | ("trap", ..) => Effects {
                reads: 0,
                writes: SCRATCH,
            },
            _ if instruction
                .destination()
                .is_some_and(|label| !is_local(label)) =>
            {
                reading(Effects::of(instruction).reads | EVERYTHING & !FLAGS)
            }
            _ => Effects::of(instruction),
        }
    };
    let effects: Vec<_> = code.iter().zip(&successors).map(effects).collect();
    let mut after = vec![reserved(); code.len()];
    loop {
        let mut changed = false;
        for place in (0..code.len()).rev() {
            for &next in &successors[place] {
                let live = after[place] | effects[next].reads | after[next] & !effects[next].writes;
                changed |= std::mem::replace(&mut after[place], live) != live;
            }
        }
        if !changed {
            return after;
        }
    }
}
