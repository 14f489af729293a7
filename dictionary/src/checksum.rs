//! A checksum that a 68000 computes with two additions for every four bytes.

use crate::Records;
use crate::aligned::{self, Pair};

/// In pairs of bytes.
const BLOCK: usize = 512;
const BLOCKS_PER_SLICE: u8 = 24;

/// A checksum of all records, computed a slice at a time.
pub(crate) struct Checksum {
    sum: u32,
    record: usize,
    pair: usize,
}

impl Checksum {
    /// Starts at `offset` in the first record.
    pub(crate) const fn starting_at(offset: usize) -> Self {
        Self {
            sum: 0,
            record: 0,
            pair: offset / 2,
        }
    }

    /// Takes in one more slice, and gives the sum once all of them are in.
    pub(crate) fn advance(&mut self, records: &impl Records) -> Option<u32> {
        for _ in 0..BLOCKS_PER_SLICE {
            if self.record >= records.count() {
                return Some(self.sum);
            }
            let rest = aligned::pairs(records.get(self.record))
                .get(self.pair..)
                .unwrap_or_default();
            let block = rest.get(..BLOCK).unwrap_or(rest);
            self.sum = add_block(self.sum, block);
            self.pair += BLOCK;
            if block.len() < BLOCK {
                self.record += 1;
                self.pair = 0;
            }
        }
        None
    }
}

// Never inlined: in its caller, the loop's sums would not stay in registers.
#[inline(never)]
fn add_block(sum: u32, block: &[Pair]) -> u32 {
    // Starting from the length makes added or missing zeros change the sum.
    let mut low = block.len() as u32;
    let mut high = 0u32;
    let mut add = |pairs: &[Pair; 2]| {
        low = low.wrapping_add(aligned::long(pairs, 0));
        high = high.wrapping_add(low);
    };
    let (longs, odd) = block.as_chunks();
    // Eight at a time, because a build for size unrolls nothing.
    let (eights, rest) = longs.as_chunks();
    for [a, b, c, d, e, f, g, h] in eights {
        add(a);
        add(b);
        add(c);
        add(d);
        add(e);
        add(f);
        add(g);
        add(h);
    }
    rest.iter().for_each(&mut add);
    odd.iter().for_each(|&pair| add(&[Pair::default(), pair]));
    mix(mix(sum) ^ low) ^ high
}

/// One step of xorshift. It is reversible, so it hides no error, and it makes the blocks' order matter.
fn mix(mut sum: u32) -> u32 {
    sum ^= sum << 13;
    sum ^= sum >> 17;
    sum ^ sum << 5
}
