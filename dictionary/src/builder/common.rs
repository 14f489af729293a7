//! Chooses the sets of letters and the edges that are common enough to be listed in the header.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Error;
use super::dawg::{Dawg, Edge, LEAF};
use super::huffman::Number;
use crate::MAX_LETTERS;
use crate::code::set;

/// These keep the header well inside one record.
const MAX_SETS: usize = 2048;
const MAX_EDGES: usize = 8192;
const MAX_RUDE_EDGES: usize = 4096;
/// With fewer uses, an edge's three bytes in the header cost more than they save.
const MIN_EDGE_USES: usize = 4;
/// Up to this many letters, a list is shorter than a bitmap.
const MAX_LISTED: u32 = 4;

pub(super) struct Common {
    /// Most used first.
    pub sets: Vec<u32>,
    /// For each letter, most used first.
    pub edges: [Vec<Edge>; MAX_LETTERS],
    set_indexes: FxHashMap<u32, u32>,
    edge_indexes: FxHashMap<Edge, u32>,
}

impl Common {
    pub(super) fn new(dawg: &Dawg) -> Result<Self, Error> {
        let nodes = dawg.inner_nodes();
        let sets: Vec<_> = by_use(nodes.iter().map(|node| letters(node)))
            .filter(|&(letters, uses)| {
                let spelled_out = (5 * letters.count_ones()).min(letters.ilog2()) + 4;
                let saved = spelled_out.saturating_sub((nodes.len() / uses).ilog2() + 1);
                letters.count_ones() > 1 && uses * saved as usize > 32
            })
            .map(|(letters, _)| letters)
            .take(MAX_SETS)
            .collect();
        let set_indexes = sets.iter().copied().zip(0..).collect();

        let mut edges: [Vec<Edge>; MAX_LETTERS] = Default::default();
        let mut edge_indexes = FxHashMap::default();
        for (edge, uses) in by_use(nodes.iter().flatten().copied()) {
            // These must be common: a distance can neither lead to the leaf nor mark a rude word.
            let has_no_distance = edge.target == LEAF || edge.ends_rude_word();
            if has_no_distance || (uses >= MIN_EDGE_USES && edge_indexes.len() < MAX_EDGES) {
                let list = &mut edges[usize::from(edge.letter)];
                edge_indexes.insert(edge, list.len() as u32);
                list.push(edge);
            }
        }
        let rude = edge_indexes.keys().filter(|edge| edge.ends_rude_word());
        if rude.count() > MAX_RUDE_EDGES {
            return Err(Error::TooManyRude);
        }
        Ok(Self {
            sets,
            edges,
            set_indexes,
            edge_indexes,
        })
    }

    /// Where an edge is among those of its letter, if it is common.
    pub(super) fn edge_index(&self, edge: &Edge) -> Option<u32> {
        self.edge_indexes.get(edge).copied()
    }

    /// The number that gives a node's letters.
    pub(super) fn set_number(&self, node: &[Edge]) -> Number {
        let letters = letters(node);
        if let [only] = node {
            Number::new(set::SINGLE, only.letter.into(), 32)
        } else if let Some(&index) = self.set_indexes.get(&letters) {
            Number::new(set::COMMON, index, 8)
        } else if letters.count_ones() <= MAX_LISTED {
            Number::new(
                set::LIST,
                node.iter()
                    .fold(1, |list, edge| list << 5 | u32::from(edge.letter)),
                1,
            )
        } else {
            Number::new(set::BITMAP, letters, 1)
        }
    }
}

fn letters(node: &[Edge]) -> u32 {
    node.iter()
        .fold(0, |letters, edge| letters | 1 << edge.letter)
}

/// Each distinct item and its count, most used first.
fn by_use<T: Copy + Hash + Ord>(
    items: impl Iterator<Item = T>,
) -> impl Iterator<Item = (T, usize)> {
    let mut counts = FxHashMap::default();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(item, uses)| (Reverse(uses), item));
    counts.into_iter()
}
