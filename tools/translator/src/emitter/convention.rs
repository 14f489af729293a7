//! Calls within the program, which pass their arguments in registers.
//!
//! gcc for the 68000 passes everything on the stack, which costs a push, a load and a pop. To avoid
//! that, an internal function is declared without parameters and reads its registers through an
//! empty `asm`. Each call to it is an `asm` too.

use super::expression::Scope;
use super::join;
use super::names::Names;
use crate::ir::Operand;
use crate::types::Type;

/// A call may change these.
const SCRATCH: [&str; 5] = ["d0", "d1", "d2", "a0", "a1"];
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
    symbol: String,
    parameters: Vec<(&'static str, Type)>,
    result: Type,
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

    /// Declares `slot0` and so on. It must be the function's first statement.
    pub fn prologue(&self, names: &Names) -> String {
        let mut code = String::new();
        let mut outputs = Vec::new();
        for (index, (register, ty)) in self.parameters.iter().enumerate() {
            code += &format!("REGISTER({}, slot{index}, {register}); ", names.ty(ty));
            outputs.push(format!("\"=r\"(slot{index})"));
        }
        // The build reads this comment, to check that gcc has not yet changed these registers.
        let registers = join(
            self.parameters.iter().map(|(name, _)| format!(" %%{name}")),
            "",
        );
        let outputs = join(outputs, ", ");
        format!("{code}__asm__ volatile(\"|arguments{registers}\" : {outputs});")
    }

    /// A call, as an expression.
    pub fn call(&self, scope: &Scope, arguments: &[Operand]) -> String {
        let mut values = String::new();
        let mut loads = String::new();
        let mut inputs = Vec::new();
        for ((register, ty), argument) in self.parameters.iter().zip(arguments) {
            let ty = scope.names.ty(ty);
            // Evaluate every argument before loading any register, which an evaluation could overwrite.
            values += &format!("{ty} for_{register} = {}; ", scope.value(argument));
            loads += &format!("REGISTER({ty}, in_{register}, {register}) = for_{register}; ");
            inputs.push(format!("\"r\"(in_{register})"));
        }
        let ty = scope.names.ty(&self.result);
        let value = match &self.result {
            Type::Void => String::new(),
            Type::Struct { fields, .. } => {
                let [first, second] = [0, 1].map(|index| scope.names.slot(&fields[index]));
                format!("({ty}){{({first})d0, ({second})d1}};")
            }
            Type::Int(33..) => "(u64)d0 << 32 | d1;".into(),
            _ => format!("({ty})d0;"),
        };
        format!(
            "({{ {values}{loads}SCRATCH; __asm__ volatile(\"jbsr {}\" : {} : {} : \"cc\", \"memory\"); {value} }})",
            self.symbol,
            join(SCRATCH.map(|register| format!("\"=r\"({register})")), ", "),
            join(inputs, ", ")
        )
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
