//! Random numbers that are the same on every device and on the host.
//!
//! Players swap game numbers, so the sequence that a seed gives must never change.

use crate::codec::{Codec, Stored};

/// Marsaglia's 32-bit xorshift, which needs no multiplying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(u32);

impl Random {
    /// Starts the sequence for `seed`. Neighbouring seeds give unrelated sequences.
    pub fn new(seed: u32) -> Self {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let mut random = Self(seed);
        // Xorshift alone is linear, and the additions break that.
        for _ in 0..4 {
            random.0 = random.0.wrapping_add(GOLDEN_RATIO);
            random.step();
        }
        // It would stay at zero for ever.
        Self(random.0.max(1))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: u16) -> u16 {
        ((u32::from(self.step()) * u32::from(limit)) >> 16) as u16
    }

    /// Puts `items` in a random order.
    pub fn shuffle(&mut self, items: &mut [u8]) {
        for last in (1..items.len()).rev() {
            items.swap(last, usize::from(self.below(last as u16 + 1)));
        }
    }

    fn step(&mut self) -> u16 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        (self.0 >> 16) as u16
    }
}

impl Default for Random {
    fn default() -> Self {
        Self(1)
    }
}

impl Stored for Random {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.long(&mut self.0);
        codec.require(self.0 != 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn consecutive_seeds_deal_every_order_equally_often() {
        let mut times_dealt = std::collections::HashMap::new();
        for seed in 0..24_000 {
            let mut items = *b"abcd";
            Random::new(seed).shuffle(&mut items);
            *times_dealt.entry(items).or_insert(0) += 1;
        }
        assert_eq!(times_dealt.len(), 24);
        assert!(
            times_dealt
                .values()
                .all(|times| (880..1120).contains(times)),
            "{times_dealt:?}"
        );
    }
}
