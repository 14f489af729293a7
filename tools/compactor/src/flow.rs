//! Which instruction of a function can follow which, and so which are in its loops.

use std::collections::HashMap;

use crate::instruction::Instruction;
use crate::program::Program;

/// For each instruction, the places within the function that can run next.
pub fn successors(code: &[Instruction]) -> Vec<Vec<usize>> {
    let labels: HashMap<_, _> = (code.iter().zip(0..))
        .filter_map(|(instruction, place)| Some((instruction.as_label()?, place)))
        .collect();
    let after = |(instruction, next): (&Instruction, usize)| {
        let onwards = (!instruction.is_final() && next < code.len()).then_some(next);
        let aside = (instruction.destination()).and_then(|label| labels.get(label).copied());
        onwards.into_iter().chain(aside).collect()
    };
    code.iter().zip(1..).map(after).collect()
}

/// For each instruction of the program, whether it must not be slowed down: it is in a hot function,
/// or in a loop that can go round without a call.
pub fn hot_places(program: &Program) -> Vec<bool> {
    let functions = program.functions.iter();
    functions
        .flat_map(|function| match function.is_hot {
            true => vec![true; function.code.len()],
            false => in_tight_loops(&function.code),
        })
        .collect()
}

fn in_tight_loops(code: &[Instruction]) -> Vec<bool> {
    let mut forwards = successors(code);
    let mut backwards = vec![Vec::new(); code.len()];
    for (place, next) in forwards.iter_mut().enumerate() {
        if code[place].is_call() {
            next.clear();
        }
        next.iter().for_each(|&next| backwards[next].push(place));
    }
    let mut looped = vec![false; code.len()];
    // Every loop has a branch backwards.
    for (head, sources) in backwards.iter().enumerate() {
        if !looped[head] && sources.iter().any(|&source| source > head) {
            let (after, before) = (reached(&forwards, head), reached(&backwards, head));
            (0..code.len()).for_each(|place| looped[place] |= after[place] && before[place]);
        }
    }
    looped
}

/// The places that are one or more steps from `start`.
fn reached(steps: &[Vec<usize>], start: usize) -> Vec<bool> {
    let mut seen = vec![false; steps.len()];
    let mut pending = steps[start].clone();
    while let Some(place) = pending.pop() {
        if !std::mem::replace(&mut seen[place], true) {
            pending.extend(&steps[place]);
        }
    }
    seen
}
