//! Walking the word graph. A node is a set of letters, then an edge for each in order.

use crate::code::{self, Reader, edge, set};
use crate::{Dictionary, MAX_LETTERS, Records, header};

/// The start of at least one word: a place in a walk through a [`Dictionary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix(pub(crate) u32);

impl Prefix {
    /// The bits that hold the node's position. The edge's marks are the top two.
    const POSITION: u32 = 0x00ff_ffff;
    /// The root is in the header, at no position.
    pub(crate) const ROOT: Self = Self(Self::POSITION);

    pub(crate) fn new(marks: u8, position: u32) -> Self {
        Self(u32::from(marks) << 24 | position & Self::POSITION)
    }

    /// Whether the letters so far are a word.
    pub fn is_word(self) -> bool {
        (self.0 >> 24) as u8 & edge::WORD != 0
    }

    /// Whether the letters so far are a word that most people know.
    pub fn is_familiar(self) -> bool {
        (self.0 >> 24) as u8 & edge::FAMILIAR != 0
    }

    /// Whether a longer word starts with these letters.
    pub fn continues(self) -> bool {
        self.position() != 0
    }

    fn position(self) -> u32 {
        self.0 & Self::POSITION
    }
}

/// The edges out of a prefix that have not been passed yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branches {
    letters: u32,
    position: u32,
}

impl Branches {
    /// The letters that are left, as a bit each.
    pub fn letters(&self) -> u32 {
        self.letters
    }
}

/// The graph of a [`Dictionary`] with its tables at hand, for searches that take many steps.
pub struct Graph<'a, R> {
    records: &'a R,
    fields: &'a [u8; header::SIZE],
    /// The common sets, then the common edges.
    common: &'a [u8],
}

impl<R: Records> Dictionary<R> {
    /// The graph. There is none only if the records have shrunk since they were opened.
    #[inline]
    pub fn graph(&self) -> Option<Graph<'_, R>> {
        let (fields, common) = self.records.get(0).split_first_chunk()?;
        Some(Graph {
            records: &self.records,
            fields,
            common,
        })
    }
}

impl<R: Records> Graph<'_, R> {
    /// The prefix of one letter, if any word starts so.
    #[inline]
    pub fn first(&self, letter: u8) -> Option<Prefix> {
        let (table, _) = self.fields[header::FIRST_LETTERS_AT..][..4 * MAX_LETTERS].as_chunks();
        let prefix = u32::from_be_bytes(*table.get(usize::from(letter))?);
        (prefix != 0).then_some(Prefix(prefix))
    }

    /// The edges out of a prefix of at least one letter.
    #[inline(never)]
    pub fn branches(&self, prefix: Prefix) -> Branches {
        let Some(mut reader) =
            Reader::new(self.records, prefix.position()).filter(|_| prefix.continues())
        else {
            return Branches::default();
        };
        let letters = match reader.read(self.code(header::SET_CODE_AT)) {
            (set::SINGLE, letter) => 1 << (letter % 32),
            (set::COMMON, index) => header::number(self.common, 4 * usize::from(index as u16)),
            (set::BITMAP, letters) => letters,
            (_, mut list) => {
                let mut letters = 0;
                while list > 1 {
                    letters |= 1 << (list % 32);
                    list /= 32;
                }
                letters
            }
        };
        Branches {
            letters,
            position: reader.position(),
        }
    }

    /// Follows the edge for `letter`, if it is left. That passes it and the edges before it.
    #[inline(never)]
    pub fn follow(&self, branches: &mut Branches, letter: u8) -> Option<Prefix> {
        let bit = 1u32.checked_shl(letter.into())?;
        if branches.letters & bit == 0 {
            return None;
        }
        let mut reader = Reader::new(self.records, branches.position)?;
        let code = self.code(header::EDGE_CODE_AT);
        let before = branches.letters & (bit - 1);
        branches.letters ^= before | bit;
        skip_edges(&mut reader, code, before);
        let (kind, number) = reader.read(code);
        branches.position = reader.position();

        if kind == edge::COMMON {
            return self.common_edge(letter, number as u16);
        }
        if number == edge::ADJACENT {
            skip_edges(&mut reader, code, branches.letters);
        }
        Some(Prefix::new(kind, reader.position().wrapping_sub(number)))
    }

    #[inline(always)]
    fn code(&self, offset: usize) -> &[u8; code::SIZE] {
        &self.fields[offset..].as_chunks().0[0]
    }

    #[inline(always)]
    fn common_edge(&self, letter: u8, index: u16) -> Option<Prefix> {
        let (starts, _) = self.fields[header::COMMON_EDGE_STARTS_AT..].as_chunks();
        let start = u16::from_be_bytes(*starts.get(usize::from(letter))?);
        let offset = start.wrapping_add(index.wrapping_mul(3));
        let &[high, middle, low] = self.common.get(offset.into()..)?.first_chunk()?;
        Some(Prefix(u32::from_be_bytes([
            high & code::KIND,
            high & !code::KIND,
            middle,
            low,
        ])))
    }
}

#[inline(always)]
fn skip_edges(reader: &mut Reader, code: &[u8; code::SIZE], mut letters: u32) {
    while letters != 0 {
        letters &= letters - 1;
        reader.skip(code);
    }
}
