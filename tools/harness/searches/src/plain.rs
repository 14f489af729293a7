//! The peer: the usual depth-first walk of a board through a minimal graph with 3-byte edges.
//!
//! An edge is the low 16 bits of its target's index, then a byte: the last edge of a node (0x80),
//! the end of a word (0x40), the index's top bit (0x20) and the letter. Edge 0 leads to the root.
//! The walk does less than a game needs: it counts a word once for each path, and knows no marks.

use games::bogest::solver::{MIN_WORD_LENGTH, neighbours, points};

const Q: u8 = b'Q' - b'A';
const U: u8 = b'U' - b'A';

struct Walk<'a> {
    edges: &'a [[u8; 3]],
    letters: &'a [u8; 16],
    /// Each square's neighbours, and how many it has.
    neighbours: [([u8; 8], u8); 16],
    total: u32,
}

#[inline(never)]
pub(crate) fn walk(graph: &[u8], letters: &[u8; 16]) -> u32 {
    let mut walk = Walk {
        edges: graph.as_chunks().0,
        letters,
        neighbours: Default::default(),
        total: 0,
    };
    for (square, (list, count)) in walk.neighbours.iter_mut().enumerate() {
        let near = neighbours(1 << square);
        for other in (0..16).filter(|other| near >> other & 1 != 0) {
            list[usize::from(*count)] = other;
            *count += 1;
        }
    }
    for square in 0..16 {
        walk.visit(square, 0, target(&walk.edges[0]), 1);
    }
    walk.total
}

fn target(&[high, low, flags]: &[u8; 3]) -> usize {
    usize::from(u16::from_be_bytes([high, low])) | if flags & 0x20 == 0 { 0 } else { 1 << 16 }
}

impl<'a> Walk<'a> {
    #[inline(always)]
    fn find(&self, node: usize, letter: u8) -> Option<&'a [u8; 3]> {
        for edge in self.edges.get(node..)? {
            if edge[2] & 31 == letter {
                return Some(edge);
            }
            if edge[2] & 0x80 != 0 || edge[2] & 31 > letter {
                break;
            }
        }
        None
    }

    fn visit(&mut self, square: u8, used: u16, node: usize, mut length: usize) -> Option<()> {
        let letter = self.letters[usize::from(square % 16)];
        let mut edge = self.find(node, letter)?;
        if letter == Q {
            edge = self.find(Some(target(edge)).filter(|&node| node != 0)?, U)?;
            length += 1;
        }
        if edge[2] & 0x40 != 0 && length >= MIN_WORD_LENGTH {
            self.total = self.total.wrapping_add(1 << 16 | u32::from(points(length)));
        }
        let node = Some(target(edge)).filter(|&node| node != 0)?;
        let used = used | 1 << square;
        for index in 0..self.neighbours[usize::from(square % 16)].1 {
            let next = self.neighbours[usize::from(square % 16)].0[usize::from(index % 8)];
            if used >> next & 1 == 0 {
                self.visit(next, used, node, length + 1);
            }
        }
        Some(())
    }
}
