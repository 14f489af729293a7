//! LLVM's types, and how the 68000 target lays them out.

/// The layout that this module implements. IR for any other is refused.
pub const DATA_LAYOUT: &str = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    /// From 1 to 64 bits.
    Int(u32),
    Pointer,
    Array(u32, Box<Type>),
    Struct {
        fields: Vec<Type>,
        packed: bool,
    },
}

/// The width of the smallest C integer that holds `bits` bits.
pub fn container(bits: u32) -> u32 {
    bits.next_power_of_two().max(8)
}

/// The low `bits` bits set.
pub fn mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

/// The low `bits` bits of `value`, read as two's complement.
pub fn sign_extend(value: u64, bits: u32) -> i64 {
    ((value << (64 - bits)) as i64) >> (64 - bits)
}

impl Type {
    pub fn is_scalar(&self) -> bool {
        matches!(self, Type::Int(_) | Type::Pointer)
    }

    /// The width of a scalar.
    pub fn bits(&self) -> u32 {
        match self {
            Type::Int(bits) => *bits,
            _ => self.size() * 8,
        }
    }

    /// The distance between neighbours in an array.
    pub fn size(&self) -> u32 {
        match self {
            Type::Void => 0,
            Type::Int(bits) => bits.div_ceil(8).next_multiple_of(self.alignment()),
            Type::Pointer => 4,
            Type::Array(length, element) => length * element.size(),
            Type::Struct { fields, .. } => {
                let end = fields
                    .last()
                    .map_or(0, |last| self.offset_of(fields.len() - 1) + last.size());
                end.next_multiple_of(self.alignment())
            }
        }
    }

    fn alignment(&self) -> u32 {
        match self {
            Type::Void | Type::Int(..=8) | Type::Struct { packed: true, .. } => 1,
            Type::Int(..=32) | Type::Pointer => 2,
            Type::Int(_) => 4,
            Type::Array(_, element) => element.alignment(),
            Type::Struct { fields, .. } => fields.iter().map(Type::alignment).max().unwrap_or(1),
        }
    }

    /// The type of an aggregate's member.
    pub fn member(&self, index: usize) -> Option<&Type> {
        match self {
            Type::Array(_, element) => Some(element),
            Type::Struct { fields, .. } => fields.get(index),
            _ => None,
        }
    }

    /// Where an aggregate's member starts.
    pub fn offset_of(&self, index: usize) -> u32 {
        match self {
            Type::Array(_, element) => index as u32 * element.size(),
            Type::Struct { fields, packed } => {
                let start = |end: u32, field: &Type| {
                    end.next_multiple_of(if *packed { 1 } else { field.alignment() })
                };
                let end = fields[..index]
                    .iter()
                    .fold(0, |end, field| start(end, field) + field.size());
                start(end, &fields[index])
            }
            _ => 0,
        }
    }
}
