//! Lays out a function's `alloca`s, so that those with disjoint lifetimes share bytes.
//!
//! gcc does this only for variables in separate C scopes, and the emitted C has only one.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use crate::ir::{Function, Instruction, Intrinsic, Operation, Value};

pub struct Frame<'a> {
    slots: HashMap<&'a str, Range<u32>>,
}

impl<'a> Frame<'a> {
    /// Places the largest first, each at the lowest even offset that is free.
    pub fn of(function: &'a Function) -> Self {
        let mut locals: Vec<_> = function.instructions().filter_map(local).collect();
        locals.sort_by_key(|&(_, size)| Reverse(size));
        let conflicts = conflicts(function, locals.iter().map(|&(name, _)| name).collect());
        let mut slots = HashMap::<_, Range<u32>>::new();
        for (name, size) in locals {
            let conflicting = slots
                .iter()
                .filter(|&(&other, _)| conflicts.contains(&(name, other)));
            let mut taken: Vec<_> = conflicting.map(|(_, slot)| slot).collect();
            taken.sort_by_key(|slot| slot.start);
            let start = taken.iter().fold(0, |start, slot| {
                if slot.start < start + size {
                    start.max(slot.end)
                } else {
                    start
                }
            });
            slots.insert(name, start..start + size.next_multiple_of(2));
        }
        Frame { slots }
    }

    /// `None` if the function has no `alloca`.
    pub fn size(&self) -> Option<u32> {
        self.slots.values().map(|slot| slot.end).max()
    }

    pub fn offset_of(&self, local: &str) -> u32 {
        self.slots[local].start
    }
}

fn local(instruction: &Instruction) -> Option<(&str, u32)> {
    match instruction.operation {
        Operation::Alloca { size } => Some((instruction.result.as_ref()?, size)),
        _ => None,
    }
}

/// The local that `instruction` names, if it is the lifetime intrinsic `marker`.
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

/// The pairs of locals whose lifetimes may overlap. Each pair is listed in both orders.
fn conflicts<'a>(
    function: &'a Function,
    mut live_on_entry: BTreeSet<&'a str>,
) -> HashSet<(&'a str, &'a str)> {
    for name in function
        .instructions()
        .filter_map(|instruction| marked(instruction, Intrinsic::LifetimeStart))
    {
        live_on_entry.remove(name);
    }
    let mut conflicts = HashSet::new();
    let mut start_lifetime = |name: &'a str, live: &BTreeSet<&'a str>| {
        conflicts.extend(
            live.iter()
                .flat_map(|&other| [(name, other), (other, name)]),
        );
    };
    live_on_entry
        .iter()
        .for_each(|name| start_lifetime(name, &live_on_entry));

    let blocks: HashMap<_, _> = function
        .blocks
        .iter()
        .map(|block| (&block.label, block))
        .collect();
    let mut live_in = HashMap::<_, BTreeSet<_>>::new();
    let mut pending = vec![(&function.blocks[0].label, live_on_entry)];
    while let Some((label, mut live)) = pending.pop() {
        if live_in
            .get(label)
            .is_some_and(|known| known.is_superset(&live))
        {
            continue;
        }
        let known = live_in.entry(label).or_default();
        known.append(&mut live);
        live.clone_from(known);
        for instruction in blocks
            .get(label)
            .iter()
            .flat_map(|block| &block.instructions)
        {
            if let Some(name) = marked(instruction, Intrinsic::LifetimeStart) {
                start_lifetime(name, &live);
                live.insert(name);
            } else if let Some(name) = marked(instruction, Intrinsic::LifetimeEnd) {
                live.remove(name);
            }
            pending.extend(
                instruction
                    .operation
                    .successors()
                    .into_iter()
                    .map(|next| (next, live.clone())),
            );
        }
    }
    conflicts
}
