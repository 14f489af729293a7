//! The stream of bits that holds the graph, and the numbers in it.
//!
//! The stream is read downwards, so the builder can write each node after all that it leads to.
//! A number is a Huffman code of at most 8 bits, which gives a symbol, and then any plain bits.

use crate::aligned::{self, Pair};

/// The stream is cut into pages of this many bytes, one to a record.
pub(crate) const PAGE: usize = 1 << 15;
/// A node is read through a window that reaches this many bytes down. That is more than any node
/// takes, and a power of two, so that a mask can stand in for a bounds check.
pub(crate) const WINDOW: usize = 256;
/// Each record first repeats this much of the page below, so that no window spans two records.
pub(crate) const MARGIN: usize = WINDOW - 2;

/// A code's table has a slot for each value of the next 8 bits.
pub(crate) const SLOTS: usize = 256;
/// A table holds each slot's total length in bits, then each slot's symbol.
pub(crate) const SIZE: usize = 2 * SLOTS;

/// The bits of a symbol that say what its number means.
pub(crate) const KIND: u8 = 3;
/// Without this bit, a symbol's top five bits are its number. With it, they say how many plain bits
/// follow. Those bits are the number, without its leading 1.
pub(crate) const LONG: u8 = 4;
pub(crate) const TOP_SHIFT: u8 = 3;

/// The kinds of number that give a node's letters.
pub(crate) mod set {
    /// The only letter.
    pub(crate) const SINGLE: u8 = 0;
    /// An index into the common sets.
    pub(crate) const COMMON: u8 = 1;
    /// A bit for each letter.
    pub(crate) const BITMAP: u8 = 2;
    /// Five bits for each letter, below a leading 1.
    pub(crate) const LIST: u8 = 3;
}

/// The kinds of number that give an edge. All but `COMMON` are the edge's marks, and their number
/// is the distance down to the next node.
pub(crate) mod edge {
    /// An index into this letter's common edges. It takes the place of a rude word's marks, so
    /// every edge that ends a rude word is among those.
    pub(crate) const COMMON: u8 = crate::Usage::Rude as u8;
    /// The distance that stands for "directly below this node".
    pub(crate) const ADJACENT: u32 = 0;
}

/// A place in one node.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    window: &'a [Pair; WINDOW / 2 + 1],
    /// How many of the window's bits are below the next 8.
    left: u16,
}

impl<'a> Reader<'a> {
    /// Starts `bit` bits into a record's page.
    #[inline(always)]
    pub(crate) fn new(record: &'a [Pair], bit: u32) -> Option<Self> {
        let window = record.get(bit as usize / 16..)?.first_chunk()?;
        Some(Self {
            window,
            left: 8 * MARGIN as u16 - 8 + bit as u16 % 16,
        })
    }

    /// The place in bits, from an arbitrary fixed origin.
    #[inline(always)]
    pub(crate) fn place(&self) -> u32 {
        self.left.into()
    }

    /// At least 17 bits, from bit `bottom` of the window upwards.
    #[inline(always)]
    fn bits_from(&self, bottom: u16) -> u32 {
        let index = usize::from(bottom / 16) % (WINDOW / 2);
        aligned::long(self.window, index).rotate_left(16) >> (bottom % 16)
    }

    /// Passes over a number, and gives its slot.
    #[inline(always)]
    pub(crate) fn skip(&mut self, code: &[u8; SIZE]) -> usize {
        let slot = usize::from(self.bits_from(self.left) as u8);
        self.left = self.left.wrapping_sub(code[slot].into());
        slot
    }

    /// Reads a number, and gives its kind and value.
    #[inline(always)]
    pub(crate) fn read(&mut self, code: &[u8; SIZE]) -> (u8, u32) {
        let symbol = code[SLOTS + self.skip(code)];
        let top = symbol >> TOP_SHIFT;
        if symbol & LONG == 0 {
            return (symbol & KIND, top.into());
        }
        let mut bits = self.bits_from(self.left.wrapping_add(8));
        if top > 17 {
            bits |= self.bits_from(self.left.wrapping_add(8 + 16)) << 16;
        }
        let leading = 1 << top;
        (symbol & KIND, bits & (leading - 1) | leading)
    }
}
