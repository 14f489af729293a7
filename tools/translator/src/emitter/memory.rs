//! Loads, stores and short copies.
//!
//! A 68000 faults on a word at an odd address, so what may be odd is accessed a byte at a time.
//! `GCC_FLAGS` keeps gcc from joining the bytes up again.

use super::expression::{Scope, wrap};
use super::join;
use crate::ir::{Access, Intrinsic, Operand, Sign};
use crate::types::{Type, container};

/// A copy or a fill of more moves than this is larger than a call.
const MOST_MOVES: u32 = 4;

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

    /// `memcpy`, `memmove` or `memset`: a call, or a few moves if that is all it takes.
    pub fn block(&self, intrinsic: Intrinsic, arguments: &[Operand], alignment: u32) -> String {
        let [to, source, length, volatile] = [0, 1, 2, 3].map(|index| &arguments[index]);
        let moves = |value: &dyn Fn(&Piece) -> String| {
            let pieces = || Some(pieces(length.as_int()? as u32, alignment));
            if pieces()?.nth(MOST_MOVES as usize).is_some() || volatile.as_int() != Some(0) {
                return None;
            }
            let moves = pieces()?
                .map(|piece| format!("{} = {}", self.place(to, &piece, false), value(&piece)));
            Some(join(moves, ", "))
        };
        let (name, moves) = match intrinsic {
            Intrinsic::Memcpy => ("memcpy", moves(&|piece| self.place(source, piece, false))),
            Intrinsic::Memset => {
                let repeated = |byte: u64| {
                    moves(&|piece| format!("{:#x}", (byte * 0x0101_0101) >> (32 - piece.bits)))
                };
                ("memset", source.as_int().and_then(repeated))
            }
            _ => ("memmove", None),
        };
        moves.unwrap_or_else(|| format!("{name}({})", self.values(&arguments[..3])))
    }
}
