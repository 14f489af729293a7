//! Orders the nodes and writes them as a stream of bits.
//!
//! The codes depend on the distances and the distances on the codes, so the stream is written
//! several times, each time with the codes that were best for the previous pass.

use std::cmp::Reverse;

use super::common::Common;
use super::dawg::{Dawg, Edge, LEAF};
use super::huffman::{Code, Counts, Number, plain_bits};
use crate::code::edge;

/// A common edge is three bytes, which hold its marks too.
const COMMON_POSITION_BITS: u32 = 22;
/// More passes gain less than one byte in a thousand.
const MIN_PASSES: usize = 3;
/// A node is copied if that costs at most this many bits more than the plain bits of a distance
/// to it. The allowance is about the length of that distance's Huffman code.
const COPY_ALLOWANCE: u32 = 4;
/// What it costs to reach a copy that is not directly below its parent.
const NEAR_DISTANCE_BITS: u32 = 6;
/// Stands in for a symbol that has no code yet.
const GUESSED_CODE_BITS: u8 = 4;

/// A finished stream.
pub(super) struct Layout {
    pub bytes: Vec<u8>,
    /// Where the first copy of each node starts.
    pub positions: Vec<u32>,
    pub set_code: Code,
    pub edge_code: Code,
}

impl Layout {
    pub(super) fn new(dawg: &Dawg, common: &Common) -> Self {
        let plan = Plan::new(dawg, common);
        let mut counts = [[0; 256]; 2];
        let mut passes = 0;
        loop {
            let mut pass = Pass::new(&plan, &counts);
            pass.write_all();
            passes += 1;
            if passes >= MIN_PASSES && pass.all_had_codes {
                let [set_code, edge_code] = pass.codes;
                return Self {
                    bytes: pass.stream.finish(),
                    positions: pass.first,
                    set_code,
                    edge_code,
                };
            }
            // From here on no symbol loses its code, which makes sure that the passes end.
            let keep = passes >= MIN_PASSES - 1;
            for (old, new) in counts
                .as_flattened_mut()
                .iter_mut()
                .zip(pass.counts.as_flattened())
            {
                *old = u32::from(keep && *old > 0).max(*new);
            }
        }
    }
}

/// Whether a common edge can lead to the node at `position`.
pub(super) fn in_reach(position: u32) -> bool {
    position >> COMMON_POSITION_BITS == 0
}

/// What is the same in every pass.
struct Plan<'a> {
    dawg: &'a Dawg,
    common: &'a Common,
    /// For each node, the nodes that it gives a distance to. The largest is first, and so ends up farthest.
    children: Vec<Vec<u32>>,
}

impl<'a> Plan<'a> {
    fn new(dawg: &'a Dawg, common: &'a Common) -> Self {
        let mut parents = vec![0u32; dawg.nodes.len()];
        for edge in dawg.nodes.iter().flatten() {
            parents[edge.target as usize] += 1;
        }
        // A node's edges, and its share of those below it.
        let mut weights: Vec<u32> = Vec::new();
        let mut children = Vec::new();
        for node in &dawg.nodes {
            let distant = node.iter().filter(|edge| common.edge_index(edge).is_none());
            let mut targets: Vec<_> = distant.map(|edge| edge.target).collect();
            let below = targets
                .iter()
                .map(|&target| weights[target as usize] / parents[target as usize] + 1);
            weights.push(node.len() as u32 + below.sum::<u32>());
            targets.sort_unstable_by_key(|&target| (Reverse(weights[target as usize]), target));
            targets.dedup();
            children.push(targets);
        }
        Self {
            dawg,
            common,
            children,
        }
    }
}

/// Indexes of the two codes.
const SETS: usize = 0;
const EDGES: usize = 1;

struct Pass<'a> {
    plan: &'a Plan<'a>,
    codes: [Code; 2],
    counts: [Counts; 2],
    all_had_codes: bool,
    stream: Stream,
    /// Where each node's first and latest copies start, or 0.
    first: Vec<u32>,
    latest: Vec<u32>,
    /// The bits that each node's latest copy took, with the nodes that were written for it.
    costs: Vec<u32>,
}

impl<'a> Pass<'a> {
    fn new(plan: &'a Plan, counts: &[Counts; 2]) -> Self {
        let zeros = || vec![0; plan.dawg.nodes.len()];
        Self {
            plan,
            codes: counts.each_ref().map(Code::new),
            counts: [[0; 256]; 2],
            all_had_codes: true,
            stream: Stream::default(),
            first: zeros(),
            latest: zeros(),
            costs: zeros(),
        }
    }

    fn write_all(&mut self) {
        // The targets of common edges go lowest, where the header's short positions reach them.
        let mut targets: Vec<_> = self
            .plan
            .common
            .edges
            .iter()
            .flatten()
            .map(|edge| edge.target)
            .collect();
        targets.sort_unstable();
        targets.extend(self.plan.dawg.root().iter().map(|edge| edge.target));
        for target in targets {
            if target != LEAF && self.first[target as usize] == 0 {
                self.write_node(target as usize);
            }
        }
    }

    fn write_node(&mut self, node: usize) {
        let start = self.stream.length;
        let children = &self.plan.children[node];
        for &child in children {
            if self.wants_a_copy(child as usize, children.len() == 1) {
                self.write_node(child as usize);
            }
        }

        let bottom = self.stream.length;
        let edges = &self.plan.dawg.nodes[node];
        for edge in edges.iter().rev() {
            self.write(EDGES, self.edge_number(edge, bottom));
        }
        self.write(SETS, self.plan.common.set_number(edges));

        self.latest[node] = self.stream.length;
        self.costs[node] = self.stream.length - start;
        if self.first[node] == 0 {
            self.first[node] = self.stream.length;
        }
    }

    /// Whether a node is still unwritten, or cheaper to write again than to point at.
    fn wants_a_copy(&self, node: usize, adjacent: bool) -> bool {
        let copy = self.costs[node] + if adjacent { 0 } else { NEAR_DISTANCE_BITS };
        let distance = self.stream.length - self.latest[node];
        self.latest[node] == 0 || (distance > 0 && copy <= distance.ilog2() + COPY_ALLOWANCE)
    }

    fn edge_number(&self, edge: &Edge, bottom: u32) -> Number {
        let target = edge.target as usize;
        match self.plan.common.edge_index(edge) {
            Some(index) if in_reach(self.first[target]) => Number::new(edge::COMMON, index, 4),
            _ if self.latest[target] == bottom => Number::new(edge.marks, edge::ADJACENT, 1),
            _ => Number::new(edge.marks, self.stream.length - self.latest[target], 1),
        }
    }

    fn write(&mut self, code: usize, number: Number) {
        self.counts[code][usize::from(number.symbol)] += 1;
        let (bits, length) = self.codes[code].get(number.symbol).unwrap_or_else(|| {
            self.all_had_codes = false;
            (0, GUESSED_CODE_BITS)
        });
        self.stream.push(number.plain, plain_bits(number.symbol));
        self.stream.push(bits.into(), length);
    }
}

/// Bits, from the lowest of the first 16-bit number upwards.
#[derive(Default)]
struct Stream {
    pairs: Vec<[u8; 2]>,
    pending: u64,
    length: u32,
}

impl Stream {
    fn push(&mut self, bits: u32, count: u8) {
        self.pending |= u64::from(bits) << (self.length % 16);
        self.length += u32::from(count);
        while self.pairs.len() < self.length as usize / 16 {
            self.pairs.push((self.pending as u16).to_be_bytes());
            self.pending >>= 16;
        }
    }

    /// Ends with the number that holds the top position, even if it is empty.
    fn finish(mut self) -> Vec<u8> {
        self.pairs.push((self.pending as u16).to_be_bytes());
        self.pairs.into_flattened()
    }
}
