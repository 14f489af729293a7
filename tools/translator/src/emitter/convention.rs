//! Which registers carry the arguments of a call within the program.

use crate::types::Type;

/// A2 is callee-saved, so `self` can often stay there.
const FOR_POINTERS: &[&str] = &["a2", "a0", "a1", "d2", "a3", "d1", "d0"];
const FOR_INTEGERS: &[&str] = &["d0", "d1", "d2", "d3", "a1", "a0", "d4", "d5"];

/// The routines of `palm/runtime/memory.s` that replace C's, and the registers that they take.
const HELPERS: [(&str, &str, [&str; 3]); 5] = [
    ("memcpy", "__copy_bytes", ["a1", "a0", "d0"]),
    ("memmove", "__move_bytes", ["a1", "a0", "d0"]),
    ("memset", "__fill_bytes", ["a1", "d1", "d0"]),
    ("memcmp", "__compare_bytes", ["a0", "a1", "d1"]),
    ("bcmp", "__compare_bytes", ["a0", "a1", "d1"]),
];

/// Where a function finds its arguments. Its result is in D0, or D0 and D1, as in C.
pub struct Convention {
    pub symbol: String,
    pub parameters: Vec<(&'static str, Type)>,
    pub result: Type,
}

impl Convention {
    /// `None` if the arguments or the result do not fit in registers.
    pub fn new(symbol: &str, types: &[&Type], result: &Type) -> Option<Self> {
        if !is_returned_in_registers(result) {
            return None;
        }
        let mut registers = vec![""; types.len()];
        // The first round offers only the two best registers, so that neither kind takes the other's.
        for choices in [2, usize::MAX] {
            for (index, ty) in types.iter().enumerate() {
                let preferred = match ty {
                    Type::Pointer => FOR_POINTERS,
                    Type::Int(..=32) => FOR_INTEGERS,
                    _ => return None,
                };
                let mut free = (preferred.iter().take(choices))
                    .filter(|name| !registers.contains(name))
                    // An address register cannot hold a byte.
                    .filter(|name| ty.bits() > 8 || name.starts_with('d'));
                if let ("", Some(name)) = (registers[index], free.next()) {
                    registers[index] = name;
                }
            }
        }
        (!registers.contains(&"")).then(|| Self::with(symbol, &registers, types, result))
    }

    /// The helper that does the work of C's `function`, if there is one.
    pub fn of_helper(function: &str, types: &[&Type], result: &Type) -> Option<Self> {
        let (_, symbol, registers) = HELPERS.iter().find(|helper| helper.0 == function)?;
        // Unlike C's, the helpers return no pointer. A call that needs one fails at link time.
        (*result != Type::Pointer).then(|| Self::with(symbol, registers, types, result))
    }

    fn with(symbol: &str, registers: &[&'static str], types: &[&Type], result: &Type) -> Self {
        let types = types.iter().map(|&ty| ty.clone());
        Self {
            symbol: symbol.into(),
            parameters: registers.iter().copied().zip(types).collect(),
            result: result.clone(),
        }
    }
}

/// Whether gcc returns a value of this type in D0 and D1.
fn is_returned_in_registers(result: &Type) -> bool {
    let fits_register = |ty: &Type| ty.is_scalar() && ty.bits() <= 32;
    match result {
        Type::Void | Type::Int(_) | Type::Pointer => true,
        Type::Struct { fields, .. } => fields.len() == 2 && fields.iter().all(fits_register),
        Type::Array(..) => false,
    }
}
