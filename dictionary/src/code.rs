//! The stream of bits that holds the graph, and the numbers in it.
//!
//! The stream is read downwards, so the builder can write each node after all that it leads to.
//! A number is a Huffman code of at most 8 bits, which gives a symbol, and then any plain bits.

/// The stream is cut into pages of this many bytes, one to a record.
pub(crate) const PAGE: usize = 1 << 15;
/// Each record first repeats this much of the page below, which is more than any node takes.
pub(crate) const MARGIN: usize = 135;

/// A code's table has a slot for each value of the next 8 bits.
pub(crate) const SLOTS: usize = 256;
/// A table is each slot's symbol, then the bits that each slot's number takes in all.
pub(crate) const SIZE: usize = 2 * SLOTS;

/// The bits of a symbol that say what its number means.
pub(crate) const KIND: u8 = 0xc0;
/// Without this bit, a symbol's low bits are its number. With it, they count the plain bits,
/// which are the number less its leading 1.
pub(crate) const LONG: u8 = 0x20;
pub(crate) const LOW: u8 = 0x1f;

/// The kinds of number that give a node's letters.
pub(crate) mod set {
    /// The only letter.
    pub(crate) const SINGLE: u8 = 0x00;
    /// An index into the common sets.
    pub(crate) const COMMON: u8 = 0x40;
    /// Five bits for each letter, below a leading 1.
    #[cfg(feature = "std")]
    pub(crate) const LIST: u8 = 0x80;
    /// A bit for each letter.
    pub(crate) const BITMAP: u8 = 0xc0;
}

/// The kinds of number that give an edge. All but `COMMON` are the distance down to the next node.
pub(crate) mod edge {
    /// The letters so far are a word.
    pub(crate) const WORD: u8 = 0x80;
    /// With `WORD`, the word is familiar.
    pub(crate) const FAMILIAR: u8 = 0x40;
    /// An index into this letter's common edges.
    pub(crate) const COMMON: u8 = FAMILIAR;
    /// A common edge keeps its marks above a position of this many bits.
    #[cfg(feature = "std")]
    pub(crate) const COMMON_POSITION_BITS: u32 = 22;
    /// The distance that stands for "directly below this node".
    pub(crate) const ADJACENT: u32 = 0;
}

/// Reads downwards from one position, for at most the length of a node.
pub(crate) struct Reader<'a> {
    window: &'a [u8; MARGIN + 1],
    /// The bits of the window that are still unread.
    left: u16,
    /// The position of the window's lowest bit.
    floor: u32,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub(crate) fn new(records: &'a impl crate::Records, position: u32) -> Option<Self> {
        let byte = position as usize / 8;
        let window = records
            .get(1 + byte / PAGE)
            .get(byte % PAGE..)?
            .first_chunk()?;
        let left = 8 * MARGIN as u16 + position as u16 % 8;
        Some(Self {
            window,
            left,
            floor: position.wrapping_sub(left.into()),
        })
    }

    #[inline(always)]
    pub(crate) fn position(&self) -> u32 {
        self.floor.wrapping_add(self.left.into())
    }

    /// The 8 bits below bit `top` of the window.
    #[inline(always)]
    fn byte_below(&self, top: u16) -> u8 {
        let index = usize::from((top / 8).wrapping_sub(1));
        if index >= MARGIN {
            return 0;
        }
        (u16::from_le_bytes([self.window[index], self.window[index + 1]]) >> (top % 8)) as u8
    }

    /// Passes over a number.
    #[inline(always)]
    pub(crate) fn skip(&mut self, code: &[u8; SIZE]) {
        let slot = usize::from(self.byte_below(self.left));
        self.left = self.left.wrapping_sub(code[SLOTS + slot].into());
    }

    /// Reads a number, and gives its kind and value.
    #[inline(always)]
    pub(crate) fn read(&mut self, code: &[u8; SIZE]) -> (u8, u32) {
        let slot = usize::from(self.byte_below(self.left));
        self.left = self.left.wrapping_sub(code[SLOTS + slot].into());
        let symbol = code[slot];
        let mut count = symbol & LOW;
        if symbol & LONG == 0 {
            return (symbol & KIND, count.into());
        }
        let mut top = self.left.wrapping_add(count.into());
        let mut value = 1u32;
        while count > 8 {
            value = value << 8 | u32::from(self.byte_below(top));
            top = top.wrapping_sub(8);
            count -= 8;
        }
        (
            symbol & KIND,
            value << count | u32::from(u16::from(self.byte_below(top)) >> (8 - count)),
        )
    }
}
