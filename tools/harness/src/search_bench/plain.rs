//! Writes a dictionary's words as the plain graph that the peer walks.

use std::collections::HashMap;

use dictionary::{Dictionary, MAX_WORD_LENGTH, Prefix, Records};

type Edge = [u8; 3];

/// A list with more edges than 17 bits can index is cut to words of this length. Boards all but
/// never hold longer ones, and leaving them out can only speed the peer.
const CUT_LENGTH: usize = 12;

#[derive(Default)]
struct Writer {
    edges: Vec<Edge>,
    indexes: HashMap<Vec<Edge>, usize>,
}

pub fn graph(dictionary: &Dictionary<impl Records>) -> Option<Vec<u8>> {
    graph_up_to(dictionary, MAX_WORD_LENGTH).or_else(|| graph_up_to(dictionary, CUT_LENGTH))
}

fn graph_up_to(dictionary: &Dictionary<impl Records>, length: usize) -> Option<Vec<u8>> {
    let mut writer = Writer {
        edges: vec![edge(0, 0)],
        ..Writer::default()
    };
    let root = writer.node(dictionary, dictionary.root(), length);
    writer.edges[0] = edge(root, 0);
    (writer.edges.len() <= 1 << 17).then(|| writer.edges.into_flattened())
}

fn edge(target: usize, flags: u8) -> Edge {
    [
        (target >> 8) as u8,
        target as u8,
        flags | (target >> 11) as u8 & 0x20,
    ]
}

impl Writer {
    /// The index of the node for the words that go on from `prefix` by at most `room` letters.
    fn node(
        &mut self,
        dictionary: &Dictionary<impl Records>,
        prefix: Prefix,
        room: usize,
    ) -> usize {
        if room == 0 {
            return 0;
        }
        let mut edges: Vec<_> = (dictionary.children(prefix))
            .filter_map(|(letter, child)| {
                let target = self.node(dictionary, child, room - 1);
                let flags = u8::from(child.is_word()) << 6 | letter;
                (target != 0 || child.is_word()).then(|| edge(target, flags))
            })
            .collect();
        let Some(last) = edges.last_mut() else {
            return 0;
        };
        last[2] |= 0x80;
        *self.indexes.entry(edges).or_insert_with_key(|edges| {
            self.edges.extend(edges);
            self.edges.len() - edges.len()
        })
    }
}
