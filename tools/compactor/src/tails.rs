//! Where code ends just as some earlier code does, jumps to that instead.

use std::collections::HashMap;

use crate::flow::hot_places;
use crate::instruction::{Instruction, LONG_BRANCH, size_of};
use crate::program::Program;

pub fn merge_tails(program: &mut Program) {
    let is_hot = hot_places(program);
    let functions = program.functions.iter();
    let starts: Vec<bool> = functions
        .flat_map(|function| (0..function.code.len()).map(|index| index == 0))
        .collect();
    let code: Vec<Instruction> = program.instructions().map(|line| line.clone()).collect();

    // A tree of the endings so far, read backwards: from the place of one instruction (or from
    // nothing) and the instruction before it, to the place of that.
    let mut endings: HashMap<(Option<usize>, &Instruction), usize> = HashMap::new();
    let mut labels = HashMap::new();
    let mut edits = HashMap::new();
    for end in (0..code.len()).filter(|&place| code[place].is_final()) {
        let joins_on = |&place: &usize| !starts[place + 1] && !code[place].is_final();
        let before = (0..end).rev().take_while(joins_on);
        let (mut twin, mut shared) = (None, None);
        for place in [end].into_iter().chain(before) {
            if !code[place].is_movable() {
                break;
            }
            let earlier = *endings.entry((twin, &code[place])).or_insert(place);
            twin = Some(earlier);
            if earlier != place && !is_hot[place] {
                shared = Some((place, earlier));
            }
        }
        if let Some((start, earlier)) = shared
            && size_of(&code[start..=end]) > LONG_BRANCH
        {
            let label = (labels.entry(earlier)).or_insert_with(|| program.new_name(".Ltail"));
            edits.insert(
                earlier,
                vec![Instruction::label(label), code[earlier].clone()],
            );
            edits.insert(start, vec![Instruction::branch("jra", label)]);
            edits.extend((start + 1..=end).map(|place| (place, Vec::new())));
        }
    }
    program.replace(edits);
}
