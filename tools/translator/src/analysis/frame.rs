//! Lays out a function's `alloca`s, so that those which are never alive together share bytes.
//!
//! gcc does this only for variables in separate C scopes, which a web of `goto`s does not have.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use crate::ir::{Function, Instruction, Intrinsic, Operation, Value};

pub struct Frame<'a> {
    places: HashMap<&'a str, Range<u32>>,
}

impl<'a> Frame<'a> {
    /// Largest first, each at the lowest even offset that is free.
    pub fn of(function: &'a Function) -> Self {
        let mut locals: Vec<_> = function.instructions().filter_map(local).collect();
        locals.sort_by_key(|&(_, size)| Reverse(size));
        let conflicts = conflicts(function, locals.iter().map(|&(name, _)| name).collect());
        let mut places = HashMap::<_, Range<u32>>::new();
        for (name, size) in locals {
            let rivals = places
                .iter()
                .filter(|&(&other, _)| conflicts.contains(&(name, other)));
            let mut taken: Vec<_> = rivals.map(|(_, place)| place).collect();
            taken.sort_by_key(|place| place.start);
            let start = taken.iter().fold(0, |start, place| {
                if place.start < start + size {
                    start.max(place.end)
                } else {
                    start
                }
            });
            places.insert(name, start..start + size.next_multiple_of(2));
        }
        Frame { places }
    }

    /// `None` if the function has no `alloca`.
    pub fn size(&self) -> Option<u32> {
        self.places.values().map(|place| place.end).max()
    }

    pub fn offset_of(&self, local: &str) -> u32 {
        self.places[local].start
    }
}

fn local(instruction: &Instruction) -> Option<(&str, u32)> {
    match instruction.operation {
        Operation::Alloca { size } => Some((instruction.result.as_ref()?, size)),
        _ => None,
    }
}

/// The local whose life `instruction` starts or ends, according to `marker`.
fn marked(instruction: &Instruction, marker: Intrinsic) -> Option<&str> {
    match &instruction.operation {
        Operation::Intrinsic {
            intrinsic,
            arguments,
            ..
        } if *intrinsic == marker => match &arguments[0].value {
            Value::Local(name) => Some(name),
            _ => None,
        },
        _ => None,
    }
}

/// The pairs, both ways round, of which one may be alive when the other's life starts.
fn conflicts<'a>(
    function: &'a Function,
    mut alive_on_entry: BTreeSet<&'a str>,
) -> HashSet<(&'a str, &'a str)> {
    for name in function
        .instructions()
        .filter_map(|instruction| marked(instruction, Intrinsic::LifetimeStart))
    {
        alive_on_entry.remove(name);
    }
    let mut conflicts = HashSet::new();
    let mut start_life = |name: &'a str, alive: &BTreeSet<&'a str>| {
        conflicts.extend(
            alive
                .iter()
                .flat_map(|&other| [(name, other), (other, name)]),
        );
    };
    alive_on_entry
        .iter()
        .for_each(|name| start_life(name, &alive_on_entry));

    let blocks: HashMap<_, _> = function
        .blocks
        .iter()
        .map(|block| (&block.label, block))
        .collect();
    let mut alive_before = HashMap::<_, BTreeSet<_>>::new();
    let mut pending = vec![(&function.blocks[0].label, alive_on_entry)];
    while let Some((label, mut alive)) = pending.pop() {
        if alive_before
            .get(label)
            .is_some_and(|known| known.is_superset(&alive))
        {
            continue;
        }
        let known = alive_before.entry(label).or_default();
        known.append(&mut alive);
        alive.clone_from(known);
        for instruction in blocks
            .get(label)
            .iter()
            .flat_map(|block| &block.instructions)
        {
            if let Some(name) = marked(instruction, Intrinsic::LifetimeStart) {
                start_life(name, &alive);
                alive.insert(name);
            } else if let Some(name) = marked(instruction, Intrinsic::LifetimeEnd) {
                alive.remove(name);
            }
            pending.extend(
                instruction
                    .operation
                    .successors()
                    .into_iter()
                    .map(|next| (next, alive.clone())),
            );
        }
    }
    conflicts
}
