//! Loads, stores and short copies.
//!
//! A 68000 faults on a word at an odd address, so what may be odd is accessed a byte at a time.
//! `GCC_FLAGS` keeps gcc from joining the bytes up again.

use super::convention::Convention;
use super::expression::{Scope, wrap};
use super::join;
use crate::ir::{Access, Intrinsic, Operand, Sign};
use crate::types::{Type, container};

/// A copy or a fill of more moves than this is larger than a loop.
const MOST_MOVES: usize = 3;
/// A loop of more turns than this is slower than a call.
const MOST_TURNS: u32 = 32;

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

/// The accesses that cover `length` bytes without an odd word.
fn pieces(length: u32, alignment: u32) -> impl Iterator<Item = Piece> {
    let widest = if alignment == 1 { 1 } else { 4 };
    let mut left = length;
    std::iter::from_fn(move || {
        let (offset, size) = (length - left, widest.min(1 << left.checked_ilog2()?));
        left -= size;
        Some(Piece {
            offset,
            bits: size * 8,
            shift: left.wrapping_mul(8),
        })
    })
}

impl Scope<'_> {
    fn place(&self, address: &Operand, piece: &Piece, volatile: bool) -> String {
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
            return wrap(
                ty,
                &format!("unaligned{bits}({})", self.value(&access.address)),
            );
        }
        let parts = pieces(ty.bits().div_ceil(8), access.alignment).map(|piece| {
            let place = self.place(&access.address, &piece, access.volatile);
            format!("(u{}){place} << {}", container(ty.bits()), piece.shift)
        });
        // A stored `i1` has its spare bits clear already.
        wrap(
            if ty.bits() == 1 { &Type::Int(8) } else { ty },
            &join(parts, " | "),
        )
    }

    pub fn store(&self, value: &Operand, access: &Access) -> String {
        let integer = self.integer(Sign::Unsigned, value);
        let parts = pieces(value.ty.bits().div_ceil(8), access.alignment).map(|piece| {
            let place = self.place(&access.address, &piece, access.volatile);
            format!("{place} = (u{})({integer} >> {})", piece.bits, piece.shift)
        });
        join(parts, ", ")
    }

    /// `memcpy`, `memmove` or `memset`, in place if that is smaller and quicker than a call.
    pub fn block(&self, intrinsic: Intrinsic, arguments: &[Operand], alignment: u32) -> String {
        let [to, source, length, volatile] = [0, 1, 2, 3].map(|index| &arguments[index]);
        let (name, source) = match intrinsic {
            Intrinsic::Memcpy => ("memcpy", Some(Source::Memory(source))),
            Intrinsic::Memset => ("memset", source.as_int().map(Source::Byte)),
            _ => ("memmove", None),
        };
        let length = length.as_int().filter(|_| volatile.as_int() == Some(0));
        let in_place = source.zip(length).and_then(|(source, length)| {
            self.moves(to, source, length as u32, alignment)
                .or_else(|| self.move_loop(to, source, length as u32, alignment))
        });
        in_place.unwrap_or_else(|| {
            let types = [&to.ty, &arguments[1].ty, &Type::Int(32)];
            let helper = Convention::of_helper(name, &types, &Type::Void);
            helper.expect("each has a helper").call(self, arguments)
        })
    }

    fn moves(&self, to: &Operand, source: Source, length: u32, alignment: u32) -> Option<String> {
        let moves = pieces(length, alignment).map(|piece| {
            let value = match source {
                Source::Memory(from) => self.place(from, &piece, false),
                Source::Byte(byte) => repeated(byte, piece.bits),
            };
            format!("{} = {value}", self.place(to, &piece, false))
        });
        pieces(length, alignment)
            .nth(MOST_MOVES)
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
        let (to, turns) = (self.value(to), length / size);
        (turns <= MOST_TURNS).then(|| match source {
            Source::Memory(from) => {
                format!("COPY(\"{suffix}\", {turns}, {to}, {})", self.value(from))
            }
            Source::Byte(byte) => format!(
                "FILL(\"{suffix}\", {turns}, {to}, {})",
                repeated(byte, size * 8)
            ),
        })
    }
}

fn repeated(byte: u64, bits: u32) -> String {
    format!("{:#x}", (byte * 0x0101_0101) >> (32 - bits))
}
