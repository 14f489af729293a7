//! The minimal acyclic graph of a sorted list, by Daciuk's incremental method.

use rustc_hash::FxHashMap;

use super::list::Entry;
use crate::{MAX_WORD_LENGTH, Usage};

/// The node with no edges.
pub(super) const LEAF: u32 = 0;

/// A letter that leads from one node to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Edge {
    pub letter: u8,
    /// The usage of the word that the letter ends, or 0.
    pub marks: u8,
    pub target: u32,
}

impl Edge {
    pub(super) fn ends_rude_word(&self) -> bool {
        self.marks == Usage::Rude as u8
    }
}

/// Nodes are numbered so that every edge leads to a lower number. The root is the last.
pub(super) struct Dawg {
    pub nodes: Vec<Box<[Edge]>>,
}

impl Dawg {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let mut numbers = FxHashMap::<Box<[Edge]>, u32>::default();
        numbers.insert(Box::default(), LEAF);
        // The nodes along the previous word, which may still gain edges.
        let mut open: [Vec<Edge>; MAX_WORD_LENGTH + 1] = Default::default();
        let mut previous = Entry::default();

        // The empty entry at the end closes all but the root.
        for &entry in entries.iter().chain([&Entry::default()]) {
            let shared = entry.shared_length(previous);
            for depth in (shared..previous.len()).rev() {
                let closed = &mut open[depth + 1];
                let target = numbers.get(closed.as_slice()).copied().unwrap_or_else(|| {
                    let number = numbers.len() as u32;
                    numbers.insert(closed.as_slice().into(), number);
                    number
                });
                closed.clear();
                open[depth]
                    .last_mut()
                    .expect("each letter of the previous word has an edge")
                    .target = target;
            }
            for (depth, node) in open.iter_mut().enumerate().take(entry.len()).skip(shared) {
                let ends_word = depth + 1 == entry.len();
                let marks = if ends_word { entry.usage() as u8 } else { 0 };
                node.push(Edge {
                    letter: entry.letter(depth),
                    marks,
                    target: LEAF,
                });
            }
            previous = entry;
        }

        let mut nodes = vec![Box::default(); numbers.len()];
        for (node, number) in numbers {
            nodes[number as usize] = node;
        }
        nodes.push(open[0].as_slice().into());
        Self { nodes }
    }

    pub(super) fn root(&self) -> &[Edge] {
        &self.nodes[self.nodes.len() - 1]
    }

    /// All nodes but the leaf and the root.
    pub(super) fn inner_nodes(&self) -> &[Box<[Edge]>] {
        &self.nodes[1..self.nodes.len() - 1]
    }

    pub(super) fn edge_count(&self) -> usize {
        self.nodes.iter().map(|node| node.len()).sum()
    }
}
