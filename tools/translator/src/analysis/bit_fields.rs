//! Finds the bit-field sources: values from which gcc might extract only some bits.
//!
//! If such a value is still in memory, gcc loads just those bits. For the middle two bytes of a long
//! word, that is a word load from an odd address. So the emitter forces these values into a register.

use std::collections::HashSet;

use crate::ir::{Binary, Expression, Function, Instruction, Intrinsic, Operand, Operation, Value};
use crate::types::Type;

pub fn bit_field_sources(function: &Function) -> HashSet<&str> {
    let mut found = HashSet::new();
    loop {
        let known = found.len();
        for instruction in function.instructions().rev() {
            let result = instruction.result.as_deref();
            let operands =
                source_operands(instruction, result.is_some_and(|name| found.contains(name)));
            found.extend(
                operands
                    .into_iter()
                    .filter_map(|operand| match &operand.value {
                        Value::Local(name) => Some(name.as_str()),
                        _ => None,
                    }),
            );
        }
        if found.len() == known {
            return found;
        }
    }
}

fn source_operands(instruction: &Instruction, result_is_source: bool) -> Vec<&Operand> {
    use {Binary::*, Intrinsic::*};
    match &instruction.operation {
        Operation::Compute(Expression::Binary(Add | Subtract, ..)) => Vec::new(),
        Operation::Compute(Expression::Binary(_, left, right)) => vec![left, right],
        Operation::Intrinsic {
            intrinsic: Memcpy | Memmove | Memset | Min(_) | Max(_),
            ..
        } => Vec::new(),
        Operation::Intrinsic { arguments, .. } => arguments.iter().collect(),
        // An odd width is masked, and stored in pieces.
        Operation::Compute(Expression::Convert(_, value))
            if !instruction.ty.bits().is_power_of_two() =>
        {
            vec![value]
        }
        Operation::Store(value, _) if !value.ty.bits().is_power_of_two() => vec![value],
        // gcc may inline this function into one that extracts bits from its result.
        Operation::Return(Some(value)) if value.ty != Type::Pointer => vec![value],
        // The rest only matter if they pass a value on unchanged.
        _ if !result_is_source => Vec::new(),
        Operation::Compute(
            Expression::Convert(_, value) | Expression::Narrow(value) | Expression::Freeze(value),
        ) => vec![value],
        Operation::Compute(
            Expression::Select(_, one, other) | Expression::Insert(one, other, _),
        ) => vec![one, other],
        Operation::Phi(sources) => sources.iter().map(|(value, _)| value).collect(),
        _ => Vec::new(),
    }
}
