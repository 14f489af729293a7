//! Writes a dictionary's words as the plain graph that the peer walks.

use std::collections::HashMap;

use dictionary::{Dictionary, Prefix, Records};

type Edge = [u8; 3];

#[derive(Default)]
struct Writer {
    edges: Vec<Edge>,
    indexes: HashMap<Vec<Edge>, usize>,
}

pub fn graph(dictionary: &Dictionary<impl Records>) -> Option<Vec<u8>> {
    let mut writer = Writer {
        edges: vec![edge(0, 0)],
        ..Writer::default()
    };
    let root = writer.node(dictionary, dictionary.root());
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
    fn node(&mut self, dictionary: &Dictionary<impl Records>, prefix: Prefix) -> usize {
        let mut edges: Vec<_> = (dictionary.children(prefix))
            .map(|(letter, child)| {
                edge(
                    self.node(dictionary, child),
                    u8::from(child.is_word()) << 6 | letter,
                )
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
