//! Straightens out the branches within a function, and drops what none of them leads to.

use std::collections::{HashMap, HashSet};

use crate::instruction::Instruction;

pub fn straighten(code: &mut Vec<Instruction>) {
    // Where a label is followed by a jump or a return, a branch to it can do that itself.
    let mut endings = HashMap::new();
    for (place, instruction) in code.iter().enumerate() {
        let next = code[place..].iter().find(|next| next.as_label().is_none());
        if let (Some(label), Some(next)) = (instruction.as_label(), next)
            && next.is_final()
        {
            endings.insert(label.to_owned(), next.clone());
        }
    }
    for instruction in code.iter_mut() {
        if let Some(ending) = instruction.target().and_then(|label| endings.get(label)) {
            match ending.target() {
                _ if instruction.name == "jra" => *instruction = ending.clone(),
                Some(label) if instruction.condition().is_some() => instruction.retarget(label),
                _ => {}
            }
        }
    }

    // The assembler and the build's checks find a `switch` table and its end by their labels.
    let used: HashSet<String> = (code.iter())
        .filter_map(|instruction| Some(instruction.destination()?.to_owned()))
        .collect();
    let mut kept: Vec<Instruction> = Vec::new();
    for instruction in code.drain(..) {
        let last = kept.last();
        match instruction.as_label() {
            None if last.is_some_and(Instruction::is_final) => continue,
            Some(label)
                if !used.contains(label)
                    && !last.is_some_and(|last| last.name.starts_with('.')) =>
            {
                continue;
            }
            Some(label) if last == Some(&Instruction::branch("jra", label)) => drop(kept.pop()),
            _ => {}
        }
        kept.push(instruction);
    }
    *code = kept;
}
