//! Integers of any width on the host, and the ones worth testing with.

use fastrand::Rng;

/// An integer of `bits` bits, as both a signed and an unsigned wider value.
#[derive(Clone, Copy, Debug)]
pub struct Int {
    pub bits: u32,
    pub unsigned: i128,
    pub signed: i128,
}

impl Int {
    /// Keeps the low `bits` bits of `value`.
    pub fn new(bits: u32, value: i128) -> Self {
        let signed = value << (128 - bits) >> (128 - bits);
        Int {
            bits,
            unsigned: signed.rem_euclid(1 << bits),
            signed,
        }
    }

    pub fn unsigned_max(self) -> i128 {
        (1 << self.bits) - 1
    }

    pub fn clamp_signed(self, value: i128) -> i128 {
        value.clamp(-1 << (self.bits - 1), self.unsigned_max() / 2)
    }
}

pub fn edges(bits: u32) -> [u64; 9] {
    let sign = 1 << (bits - 1);
    [
        0,
        1,
        2,
        u64::from(bits) - 1,
        sign - 1,
        sign,
        sign + 1,
        u64::MAX - 1,
        u64::MAX,
    ]
}

/// Every magnitude is as likely as any other, and so are values beside a power of two.
pub fn random(rng: &mut Rng, bits: u32) -> u64 {
    let magnitude = match rng.u8(..4) {
        0 => (1u64 << rng.u32(..bits)).wrapping_add_signed(rng.i64(-1..=1)),
        1 => rng.u64(..=u64::from(bits)),
        _ => rng.u64(..) >> (63 - rng.u32(..bits)),
    };
    if rng.u8(..3) == 0 {
        magnitude.wrapping_neg()
    } else {
        magnitude
    }
}

/// Every pair of edges, then `count` random triples.
pub fn triples(bits: u32, count: usize) -> Vec<[u64; 3]> {
    let rng = &mut Rng::with_seed(bits.into());
    let pairs = edges(bits)
        .into_iter()
        .flat_map(|a| edges(bits).map(|b| (a, b)));
    let mut triples: Vec<_> = pairs.map(|(a, b)| [a, b, random(rng, bits)]).collect();
    triples.extend((0..count).map(|_| [(); 3].map(|()| random(rng, bits))));
    triples
}
