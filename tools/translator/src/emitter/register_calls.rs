//! The C for both ends of a call whose arguments are in registers.
//!
//! gcc for the 68000 passes everything on the stack, which costs a push, a load and a pop. To avoid
//! that, an internal function is declared without parameters and reads its registers through an
//! empty `asm`. Each call to it is an `asm` too.

use super::convention::Convention;
use super::expression::Scope;
use super::join;
use super::names::Names;
use crate::ir::Operand;
use crate::types::Type;

/// A call may change these.
const SCRATCH: [&str; 5] = ["d0", "d1", "d2", "a0", "a1"];

impl Convention {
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
