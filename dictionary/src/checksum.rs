//! A checksum that a 68000 computes with two additions for every two bytes.

use crate::Records;
use crate::aligned::{self, Pair};

/// Fletcher's two sums cannot overflow within this many pairs of bytes.
const BLOCK: usize = 256;
const BLOCKS_PER_SLICE: u8 = 16;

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

#[inline(never)]
fn add_block(sum: u32, block: &[Pair]) -> u32 {
    // Starting from the length tells a block from one with zeros added or lost.
    let (mut low, mut high) = (block.len() as u32, 0u32);
    let mut add = |&pair: &Pair| {
        low = low.wrapping_add(aligned::short(pair).into());
        high = high.wrapping_add(low);
    };
    // Four at a time, because a build for size unrolls nothing.
    let (fours, rest) = block.as_chunks();
    for [first, second, third, fourth] in fours {
        add(first);
        add(second);
        add(third);
        add(fourth);
    }
    rest.iter().for_each(add);
    mix(mix(sum) ^ low) ^ high
}

/// One step of xorshift: it loses no difference, and makes the order of blocks count.
fn mix(mut sum: u32) -> u32 {
    sum ^= sum << 13;
    sum ^= sum >> 17;
    sum ^ sum << 5
}
