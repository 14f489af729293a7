//! Loads and stores.
//!
//! A 68000 faults on a word at an odd address, but gcc for Linux assumes a later processor and
//! would merge neighbouring bytes into such words. It leaves volatile accesses as they are.

use super::expression::{Scope, wrap};
use super::join;
use crate::ir::{Access, Operand, Sign};
use crate::types::{Type, container};

/// The offsets and sizes of the accesses that cover `length` bytes without an odd word.
fn pieces(length: u32, alignment: u32) -> Vec<(u32, u32)> {
    let widest = if alignment == 1 { 1 } else { 4 };
    let mut pieces = Vec::new();
    let mut offset = 0;
    while offset < length {
        let size = widest.min(1 << (length - offset).ilog2());
        pieces.push((offset, size));
        offset += size;
    }
    pieces
}

impl Scope<'_> {
    fn place(&self, ty: &str, access: &Access, offset: u32) -> String {
        let _ = access.volatile;
        format!(
            "*({ty} volatile *)({} + {offset})",
            self.value(&access.address)
        )
    }

    pub fn load(&self, ty: &Type, access: &Access) -> String {
        if *ty == Type::Pointer && access.alignment > 1 {
            return self.place("ptr", access, 0);
        }
        let (length, width) = (ty.bits().div_ceil(8), container(ty.bits()));
        let parts = pieces(length, access.alignment)
            .into_iter()
            .map(|(offset, size)| {
                let part = self.place(&format!("u{}", size * 8), access, offset);
                format!("(u{width}){part} << {}", (length - offset - size) * 8)
            });
        // What was stored as this type has its spare bits clear already.
        let whole = if ty.bits() == 1 { &Type::Int(8) } else { ty };
        wrap(whole, &join(parts, " | "))
    }

    pub fn store(&self, value: &Operand, access: &Access) -> String {
        let length = value.ty.bits().div_ceil(8);
        let integer = self.integer(Sign::Unsigned, value);
        let parts = pieces(length, access.alignment)
            .into_iter()
            .map(|(offset, size)| {
                let part = self.place(&format!("u{}", size * 8), access, offset);
                format!("{part} = {integer} >> {}", (length - offset - size) * 8)
            });
        join(parts, ", ")
    }
}
