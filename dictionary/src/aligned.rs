//! Big-endian numbers at even offsets, which a 68000 loads in one instruction.

/// Two bytes of a record. On the device the type also tells the compiler that their address is even.
#[cfg(target_arch = "m68k")]
pub(crate) type Pair = u16;
#[cfg(not(target_arch = "m68k"))]
pub(crate) type Pair = [u8; 2];

/// A record as pairs of bytes. A record of odd length is invalid, and gives none.
#[inline(always)]
pub(crate) fn pairs(record: &[u8]) -> &[Pair] {
    bytemuck::try_cast_slice(record).unwrap_or_default()
}

#[inline(always)]
pub(crate) fn short(pair: Pair) -> u16 {
    u16::from_be(bytemuck::cast(pair))
}

/// The 32 bits that start at pair `index`, or 0 past the end.
#[inline(always)]
pub(crate) fn long(pairs: &[Pair], index: usize) -> u32 {
    let four = pairs.get(index..).and_then(<[Pair]>::first_chunk::<2>);
    four.map_or(0, |&four| u32::from_be(bytemuck::cast(four)))
}
