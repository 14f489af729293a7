//! Huffman codes short enough to decode with one look-up.

use crate::code::{KIND, LONG, SIZE, SLOTS, TOP_SHIFT};

const MAX_LENGTH: u8 = SLOTS.ilog2() as u8;

/// How often each symbol was written.
pub(super) type Counts = [u32; 256];

/// A number as a symbol and plain bits.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub symbol: u8,
    pub plain: u32,
}

impl Number {
    /// Values below `short` get symbols of their own, and the rest one for each power of two.
    pub(super) fn new(kind: u8, value: u32, short: u32) -> Self {
        debug_assert!(kind & !KIND == 0 && (1..=32).contains(&short));
        if value < short {
            return Self {
                symbol: kind | (value as u8) << TOP_SHIFT,
                plain: 0,
            };
        }
        let count = value.ilog2();
        Self {
            symbol: kind | LONG | (count as u8) << TOP_SHIFT,
            plain: value ^ 1 << count,
        }
    }
}

/// How many plain bits follow a symbol.
pub(super) fn plain_bits(symbol: u8) -> u8 {
    if symbol & LONG == 0 {
        0
    } else {
        symbol >> TOP_SHIFT
    }
}

/// The bits and the length of each symbol that has a code.
pub(super) struct Code([Option<(u8, u8)>; 256]);

impl Code {
    /// The shortest code within the length limit, by package-merge.
    pub(super) fn new(counts: &Counts) -> Self {
        let used = (0..=u8::MAX).filter(|&symbol| counts[usize::from(symbol)] > 0);
        let coins: Vec<_> = used
            .clone()
            .map(|symbol| (counts[usize::from(symbol)], vec![symbol]))
            .collect();
        let mut row: Vec<(u32, Vec<u8>)> = Vec::new();
        for _ in 0..MAX_LENGTH {
            let packages = row
                .chunks_exact(2)
                .map(|pair| (pair[0].0 + pair[1].0, [&pair[0].1[..], &pair[1].1].concat()));
            row = coins.iter().cloned().chain(packages).collect();
            row.sort_by_key(|coin| coin.0);
        }
        // A lone symbol still takes a bit, so that no two nodes share a position.
        let spent = (2 * coins.len()).saturating_sub(2).max(1);
        let mut lengths = [0; 256];
        for &symbol in row.iter().take(spent).flat_map(|coin| &coin.1) {
            lengths[usize::from(symbol)] += 1;
        }

        let mut symbols: Vec<_> = used.map(usize::from).collect();
        symbols.sort_by_key(|&symbol| lengths[symbol]);
        let mut codes = [None; 256];
        let mut slot = 0;
        for symbol in symbols {
            let spare = MAX_LENGTH - lengths[symbol];
            codes[symbol] = Some(((slot >> spare) as u8, lengths[symbol]));
            slot += 1usize << spare;
        }
        Self(codes)
    }

    /// A symbol's bits and length.
    pub(super) fn get(&self, symbol: u8) -> Option<(u8, u8)> {
        self.0[usize::from(symbol)]
    }

    /// The table that the reader decodes with.
    pub(super) fn table(&self) -> [u8; SIZE] {
        let mut table = [0; SIZE];
        for symbol in 0..=u8::MAX {
            let Some((bits, length)) = self.get(symbol) else {
                continue;
            };
            let slots = SLOTS >> length;
            table[SLOTS + usize::from(bits) * slots..][..slots].fill(symbol);
            table[usize::from(bits) * slots..][..slots].fill(length + plain_bits(symbol));
        }
        table
    }
}
