//! A checksum that a 68000 computes with two 16-bit additions a byte.

use crate::Records;

/// Fletcher's two sums cannot wrap on an exchange of two bytes in a block this small.
const BLOCK: usize = 256;
const BLOCKS_PER_SLICE: u8 = 24;

/// A checksum of all records, computed a slice at a time.
pub(crate) struct Checksum {
    sum: u32,
    record: usize,
    offset: usize,
}

impl Checksum {
    /// Starts at `offset` in the first record.
    pub(crate) const fn starting_at(offset: usize) -> Self {
        Self {
            sum: 0,
            record: 0,
            offset,
        }
    }

    /// Takes in one more slice, and gives the sum once all of them are in.
    pub(crate) fn advance(&mut self, records: &impl Records) -> Option<u32> {
        for _ in 0..BLOCKS_PER_SLICE {
            if self.record >= records.count() {
                return Some(self.sum);
            }
            let rest = records
                .get(self.record)
                .get(self.offset..)
                .unwrap_or_default();
            let block = rest.get(..BLOCK).unwrap_or(rest);
            self.sum = mix(self.sum) ^ fletcher(block);
            self.offset += BLOCK;
            if block.len() < BLOCK {
                self.record += 1;
                self.offset = 0;
            }
        }
        None
    }
}

/// One step of xorshift: it loses no difference, and makes the order of blocks count.
fn mix(mut sum: u32) -> u32 {
    sum ^= sum << 13;
    sum ^= sum >> 17;
    sum ^ sum << 5
}

#[inline(never)]
fn fletcher(block: &[u8]) -> u32 {
    // Starting from the length tells a block from one with zeros added or lost.
    let (mut low, mut high) = (block.len() as u16, 0u16);
    let mut add = |byte: u8| {
        low = low.wrapping_add(byte.into());
        high = high.wrapping_add(low);
    };
    // Written out, because a build for size unrolls nothing.
    let (eights, rest) = block.as_chunks();
    for &[a, b, c, d, e, f, g, h] in eights {
        add(a);
        add(b);
        add(c);
        add(d);
        add(e);
        add(f);
        add(g);
        add(h);
    }
    rest.iter().copied().for_each(add);
    u32::from(high) << 16 | u32::from(low)
}
