//! Walking the word graph. A node is a set of letters, then an edge for each in order.

use core::cell::Cell;

use crate::aligned::{self, Pair};
use crate::code::{self, PAGE, Reader, edge, set};
use crate::{Dictionary, MAX_LETTERS, Records, Usage, header};

const PAGE_BITS: u32 = 8 * PAGE as u32;

/// The start of at least one word: a place in a walk through a [`Dictionary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix(pub(crate) u32);

impl Prefix {
    /// The root is in the header, at no position.
    pub(crate) const ROOT: Self = Self(u32::MAX << 2);

    pub(crate) fn new(marks: u8, position: u32) -> Self {
        Self(position << 2 | u32::from(marks))
    }

    /// Whether the letters so far are a word.
    pub fn is_word(self) -> bool {
        self.usage().is_some()
    }

    /// The usage of the letters so far, if they are a word.
    pub fn usage(self) -> Option<Usage> {
        match self.0 as u8 & 3 {
            0 => None,
            1 => Some(Usage::Rude),
            2 => Some(Usage::Plain),
            _ => Some(Usage::Familiar),
        }
    }

    fn position(self) -> u32 {
        self.0 >> 2
    }
}

/// The graph of a [`Dictionary`] with its tables at hand, for searches that take many steps.
pub struct Graph<'a, R> {
    records: &'a R,
    fields: &'a [Pair; header::SIZE / 2],
    /// The common sets, then the common edges.
    common: &'a [Pair],
    /// The record that was read last, and a position in its page.
    page: Cell<(&'a [Pair], u32)>,
}

impl<R: Records> Dictionary<R> {
    /// The graph. There is none only if the records have changed since they were opened.
    #[inline]
    pub fn graph(&self) -> Option<Graph<'_, R>> {
        let (fields, common) = aligned::pairs(self.records.get(0)).split_first_chunk()?;
        Some(Graph {
            records: &self.records,
            fields,
            common,
            page: Cell::new((&[], 1 << 31)),
        })
    }
}

impl<'a, R: Records> Graph<'a, R> {
    /// The prefix of one letter, if any word starts that way.
    #[inline]
    pub fn first(&self, letter: u8) -> Option<Prefix> {
        let table = &self.fields[header::FIRST_LETTERS_AT / 2..][..2 * MAX_LETTERS];
        let prefix = aligned::long(table, 2 * usize::from(letter));
        (prefix != 0).then_some(Prefix(prefix))
    }

    /// The edges out of a prefix of at least one letter, for the letters whose bits are in `wanted`.
    /// An edge that is not wanted costs little, and one past the last that is wanted costs nothing.
    #[inline(always)]
    pub fn branches(&self, prefix: Prefix, wanted: u32) -> Option<Branches<'a>> {
        let position = prefix.position();
        if position == 0 {
            return None;
        }
        if (position ^ self.page.get().1) >= PAGE_BITS {
            self.turn_to(position);
        }
        let mut reader = Reader::new(self.page.get().0, position % PAGE_BITS)?;
        let floor = position.wrapping_sub(reader.place());
        let letters = self.read_set(&mut reader);
        Some(Branches {
            reader,
            floor,
            letters,
            wanted: wanted & letters,
        })
    }

    fn turn_to(&self, position: u32) {
        let record = self.records.get(1 + (position / PAGE_BITS) as usize);
        self.page.set((aligned::pairs(record), position));
    }

    #[inline(always)]
    fn read_set(&self, reader: &mut Reader) -> u32 {
        let (kind, mut number) = reader.read(self.code(header::SET_CODE_AT));
        match kind {
            set::SINGLE => 1 << (number % 32),
            set::COMMON => aligned::long(self.common, (number << 1) as usize),
            set::BITMAP => number,
            set::LIST.. => {
                let mut letters = 0;
                while number > 1 {
                    letters |= 1 << (number % 32);
                    number /= 32;
                }
                letters
            }
        }
    }

    #[inline(always)]
    fn code(&self, offset: usize) -> &'a [u8; code::SIZE] {
        let bytes: &[u8] = bytemuck::cast_slice(self.fields);
        &bytes[offset..].as_chunks().0[0]
    }

    #[inline(always)]
    fn common_edge(&self, letter: u8, index: u16) -> Prefix {
        let start = aligned::short(
            self.fields[header::COMMON_EDGE_STARTS_AT / 2 + usize::from(letter) % MAX_LETTERS],
        );
        let offset = start.wrapping_add(index.wrapping_mul(3));
        let around = aligned::long(self.common, usize::from(offset / 2));
        Prefix(if offset.is_multiple_of(2) {
            around >> 8
        } else {
            around & 0x00ff_ffff
        })
    }
}

/// Letters that can follow a prefix, in order, each with the prefix that it makes.
pub struct Branches<'a> {
    reader: Reader<'a>,
    /// The offset from the reader's place to a position in the stream.
    floor: u32,
    /// The letters of the unread edges, and those of them that are wanted, as a bit each.
    letters: u32,
    wanted: u32,
}

impl Branches<'_> {
    /// The next edge. `graph` must be the one that gave these branches.
    #[inline(always)]
    pub fn next(&mut self, graph: &Graph<impl Records>) -> Option<(u8, Prefix)> {
        if self.wanted == 0 {
            return None;
        }
        let code = graph.code(header::EDGE_CODE_AT);
        let bit = self.wanted & self.wanted.wrapping_neg();
        let passed = self.letters & (bit << 1).wrapping_sub(1);
        skip_edges(&mut self.reader, code, passed ^ bit);
        self.letters ^= passed;
        self.wanted ^= bit;

        let (kind, number) = self.reader.read(code);
        let letter = lowest_bit(bit);
        if kind == edge::COMMON {
            return Some((letter, graph.common_edge(letter, number as u16)));
        }
        let mut from = self.reader;
        if number == edge::ADJACENT {
            skip_edges(&mut from, code, self.letters);
        }
        let position = self.floor.wrapping_add(from.place()).wrapping_sub(number);
        Some((letter, Prefix::new(kind, position)))
    }
}

#[inline(always)]
fn skip_edges(reader: &mut Reader, code: &[u8; code::SIZE], mut letters: u32) {
    while letters != 0 {
        letters &= letters - 1;
        reader.skip(code);
    }
}

/// `trailing_zeros` without a loop, as the 68000 has no instruction for it.
#[inline(always)]
fn lowest_bit(bits: u32) -> u8 {
    const IN_NIBBLE: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];
    let (half, count) = if bits as u16 == 0 {
        ((bits >> 16) as u16, 16)
    } else {
        (bits as u16, 0)
    };
    let (byte, count) = if half as u8 == 0 {
        ((half >> 8) as u8, count + 8)
    } else {
        (half as u8, count)
    };
    let (nibble, count) = if byte & 15 == 0 {
        (byte >> 4, count + 4)
    } else {
        (byte & 15, count)
    };
    count + IN_NIBBLE[usize::from(nibble)]
}
