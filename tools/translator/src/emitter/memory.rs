//! Loads, stores and short copies.
//!
//! A 68000 faults on a word at an odd address, so unaligned data is accessed a byte at a time.
//! `GCC_FLAGS` keeps gcc from merging the byte accesses.

use super::convention::Convention;
use super::expression::{Scope, truncate};
use super::join;
use crate::ir::{Access, Intrinsic, Operand, Sign};
use crate::types::{Type, container};

/// With more moves than this, a loop is smaller.
const MAX_MOVES: usize = 3;
/// With more iterations than this, a call is faster.
const MAX_ITERATIONS: u32 = 32;

/// What a block is copied from or filled with.
#[derive(Clone, Copy)]
enum Source<'a> {
    Memory(&'a Operand),
    Byte(u64),
}

/// One access within a longer value.
struct Piece {
    offset: u32,
    bits: u32,
    /// How many bits of the value follow it.
    shift: u32,
}

/// The accesses that cover `length` bytes with no word at an odd address.
fn pieces(length: u32, alignment: u32) -> impl Iterator<Item = Piece> {
    let widest = if alignment == 1 { 1 } else { 4 };
    let mut left = length;
    std::iter::from_fn(move || {
        let offset = length - left;
        let size = widest.min(1 << left.checked_ilog2()?);
        left -= size;
        Some(Piece {
            offset,
            bits: size * 8,
            shift: left.wrapping_mul(8),
        })
    })
}

impl Scope<'_> {
    fn lvalue(&self, address: &Operand, piece: &Piece, volatile: bool) -> String {
        let qualifier = if volatile { "volatile " } else { "" };
        format!(
            "*({qualifier}u{} *)({} + {})",
            piece.bits,
            self.value(address),
            piece.offset
        )
    }

    pub fn load(&self, ty: &Type, access: &Access) -> String {
        if let (bits @ (16 | 32), 1, false) = (ty.bits(), access.alignment, access.volatile) {
            return truncate(
                ty,
                &format!("unaligned{bits}({})", self.value(&access.address)),
            );
        }
        let parts = pieces(ty.bits().div_ceil(8), access.alignment).map(|piece| {
            let lvalue = self.lvalue(&access.address, &piece, access.volatile);
            format!("(u{}){lvalue} << {}", container(ty.bits()), piece.shift)
        });
        // A stored `i1` has its spare bits clear already.
        truncate(
            if ty.bits() == 1 { &Type::Int(8) } else { ty },
            &join(parts, " | "),
        )
    }

    pub fn store(&self, value: &Operand, access: &Access) -> String {
        let integer = self.integer(Sign::Unsigned, value);
        let parts = pieces(value.ty.bits().div_ceil(8), access.alignment).map(|piece| {
            let lvalue = self.lvalue(&access.address, &piece, access.volatile);
            format!("{lvalue} = (u{})({integer} >> {})", piece.bits, piece.shift)
        });
        join(parts, ", ")
    }

    /// `memcpy`, `memmove` or `memset`, inline if that is smaller and faster than a call.
    pub fn memory_intrinsic(
        &self,
        intrinsic: Intrinsic,
        arguments: &[Operand],
        alignment: u32,
    ) -> String {
        let [to, source, length, volatile] = [0, 1, 2, 3].map(|index| &arguments[index]);
        let (name, source) = match intrinsic {
            Intrinsic::Memcpy => ("memcpy", Some(Source::Memory(source))),
            Intrinsic::Memset => ("memset", source.as_int().map(Source::Byte)),
            _ => ("memmove", None),
        };
        let length = length.as_int().filter(|_| volatile.as_int() == Some(0));
        let inline = source.zip(length).and_then(|(source, length)| {
            self.moves(to, source, length as u32, alignment)
                .or_else(|| self.move_loop(to, source, length as u32, alignment))
        });
        inline.unwrap_or_else(|| {
            let types = [&to.ty, &arguments[1].ty, &Type::Int(32)];
            let helper = Convention::of_helper(name, &types, &Type::Void);
            helper.expect("each has a helper").call(self, arguments)
        })
    }

    fn moves(&self, to: &Operand, source: Source, length: u32, alignment: u32) -> Option<String> {
        let moves = pieces(length, alignment).map(|piece| {
            let value = match source {
                Source::Memory(from) => self.lvalue(from, &piece, false),
                Source::Byte(byte) => repeated(byte, piece.bits),
            };
            format!("{} = {value}", self.lvalue(to, &piece, false))
        });
        pieces(length, alignment)
            .nth(MAX_MOVES)
            .is_none()
            .then(|| join(moves, ", "))
    }

    fn move_loop(
        &self,
        to: &Operand,
        source: Source,
        length: u32,
        alignment: u32,
    ) -> Option<String> {
        let sizes = [(4, 'l'), (2, 'w'), (1, 'b')];
        let (size, suffix) = sizes
            .into_iter()
            .find(|&(size, _)| length.is_multiple_of(size) && alignment >= size.min(2))?;
        let to = self.value(to);
        let iterations = length / size;
        (iterations <= MAX_ITERATIONS).then(|| match source {
            Source::Memory(from) => {
                format!(
                    "COPY(\"{suffix}\", {iterations}, {to}, {})",
                    self.value(from)
                )
            }
            Source::Byte(byte) => format!(
                "FILL(\"{suffix}\", {iterations}, {to}, {})",
                repeated(byte, size * 8)
            ),
        })
    }
}

fn repeated(byte: u64, bits: u32) -> String {
    format!("{:#x}", (byte * 0x0101_0101) >> (32 - bits))
}
