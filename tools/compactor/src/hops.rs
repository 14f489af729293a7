//! A branch or a call takes two bytes instead of four if its target is within 128. So one with far
//! to go hops to a neighbour that goes to the same place.

use std::collections::{HashMap, HashSet};

use crate::flow::hot_places;
use crate::instruction::{Instruction, LONG_BRANCH};
use crate::program::Program;

const SHORT_BRANCH: usize = 2;

pub fn hop(program: &mut Program) {
    let is_hot = hot_places(program);
    let (addresses, is_long) = lay_out(program);
    let code: Vec<Instruction> = program.instructions().map(|line| line.clone()).collect();
    let mut by_target = HashMap::<_, Vec<usize>>::new();
    for place in (0..code.len()).filter(|&place| is_long[place]) {
        by_target
            .entry(code[place].target())
            .or_default()
            .push(place);
    }

    let (mut edits, mut hopping) = (HashMap::new(), HashSet::new());
    // A jump serves any neighbour, and so has the first turn.
    let mut stones: Vec<usize> = (0..code.len()).filter(|&place| is_long[place]).collect();
    stones.sort_by_key(|&place| code[place].name != "jra");
    for stone in stones.into_iter().filter(|&place| !code[place].is_call()) {
        let serves = |&&place: &&usize| {
            (code[stone].name == "jra" || code[stone].name == code[place].name)
                && is_near(addresses[place], addresses[stone])
                && !(place == stone || is_hot[place] || edits.contains_key(&place))
        };
        let users: Vec<_> = by_target[&code[stone].target()]
            .iter()
            .filter(serves)
            .collect();
        if users.is_empty() || hopping.contains(&stone) {
            continue;
        }
        let label = program.new_name(".Lhop");
        edits.insert(stone, vec![Instruction::label(&label), code[stone].clone()]);
        for &user in users {
            edits.insert(user, vec![Instruction::branch(&code[user].name, &label)]);
            hopping.insert(user);
        }
    }
    program.replace(edits);
}

fn is_near(from: usize, to: usize) -> bool {
    (from.saturating_sub(126)..from + 128).contains(&to)
}

/// The address of each instruction, and whether it is a long branch, as the assembler will have them.
fn lay_out(program: &Program) -> (Vec<usize>, Vec<bool>) {
    let (mut code, mut labels) = (Vec::new(), HashMap::new());
    for function in &program.functions {
        labels.insert(function.name.as_str(), code.len());
        for instruction in &function.code {
            labels.extend(instruction.as_label().map(|label| (label, code.len())));
            code.push(instruction);
        }
    }
    let is_branch = |place: usize| code[place].target().is_some() && code[place].is_movable();
    let mut is_long = vec![false; code.len()];
    loop {
        let mut addresses = vec![0];
        for place in 0..code.len() {
            let branch = if is_long[place] {
                LONG_BRANCH
            } else {
                SHORT_BRANCH
            };
            let size = if is_branch(place) {
                branch
            } else {
                code[place].size()
            };
            addresses.push(addresses[place] + size);
        }
        let must_be_long = |place: usize| {
            let target = code[place].target().and_then(|label| labels.get(label));
            is_branch(place) && !target.is_some_and(|&to| is_near(addresses[place], addresses[to]))
        };
        let now_long: Vec<bool> = (0..code.len()).map(must_be_long).collect();
        if now_long == is_long {
            return (addresses, is_long);
        }
        is_long = now_long;
    }
}
