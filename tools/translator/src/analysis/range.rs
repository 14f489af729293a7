//! Bounds on 32-bit values. LLVM widens arithmetic freely, but a 68000 multiplies and divides only
//! 16 bits at a time, and anything wider is a call.

use std::collections::HashMap;

use crate::ir::{Binary, Expression, Function, Operand, Operation, Sign, Value};
use crate::types::{mask, sign_extend};

/// How many instructions to look back through.
const MAX_DEPTH: u32 = 4;

/// The minimum and maximum of a value, read as signed.
#[derive(Clone, Copy)]
pub struct Range(i64, i64);

impl Range {
    pub const U16: Range = Range(0, u16::MAX as i64);
    pub const I16: Range = Range(i16::MIN as i64, i16::MAX as i64);
    /// Excludes `i16::MIN`, which overflows when divided by -1.
    pub const I16_DIVIDEND: Range = Range(-(i16::MAX as i64), i16::MAX as i64);
    const I32: Range = Range(i32::MIN as i64, i32::MAX as i64);

    pub fn is_within(self, outer: Range) -> bool {
        outer.0 <= self.0 && self.1 <= outer.1
    }
}

#[derive(Default)]
pub struct Ranges<'a> {
    definitions: HashMap<&'a str, &'a Expression>,
}

impl<'a> Ranges<'a> {
    pub fn of(function: &'a Function) -> Self {
        let definitions =
            function
                .instructions()
                .filter_map(|instruction| match &instruction.operation {
                    Operation::Compute(expression) => {
                        Some((instruction.result.as_deref()?, expression))
                    }
                    _ => None,
                });
        Ranges {
            definitions: definitions.collect(),
        }
    }

    /// The range of an `i32`.
    pub fn range(&self, operand: &Operand) -> Range {
        self.search(operand, MAX_DEPTH)
    }

    fn search(&self, operand: &Operand, depth: u32) -> Range {
        let range = match (&operand.value, operand.as_int()) {
            (_, Some(value)) => Some(Range(sign_extend(value, 32), sign_extend(value, 32))),
            (Value::Local(name), _) if depth > 0 => self
                .definitions
                .get(name.as_str())
                .and_then(|expression| self.result(expression, depth - 1)),
            _ => None,
        };
        // A result that may have wrapped could be anything.
        range
            .filter(|range| range.is_within(Range::I32))
            .unwrap_or(Range::I32)
    }

    fn result(&self, expression: &Expression, depth: u32) -> Option<Range> {
        let (operator, left, right) = match expression {
            Expression::Convert(sign, from) if from.ty.bits() < 32 => {
                let all = mask(from.ty.bits()) as i64;
                return Some(if *sign == Sign::Signed {
                    Range(-all / 2 - 1, all / 2)
                } else {
                    Range(0, all)
                });
            }
            Expression::Binary(operator, left, right) => (*operator, left, right),
            _ => return None,
        };
        let Range(left_min, left_max) = self.search(left, depth);
        let Range(right_min, right_max) = self.search(right, depth);
        let is_shift_count = right_min == right_max && (0..32).contains(&right_min);
        Some(match operator {
            Binary::Add => Range(left_min + right_min, left_max + right_max),
            Binary::Subtract => Range(left_min - right_max, left_max - right_min),
            Binary::Multiply if left_min >= 0 && right_min >= 0 => {
                Range(left_min * right_min, left_max * right_max)
            }
            Binary::And if right_min >= 0 => Range(0, right_max),
            Binary::Remainder(Sign::Unsigned) if right_min > 0 => Range(0, right_max - 1),
            Binary::ShiftLeft if is_shift_count => {
                Range(left_min << right_min, left_max << right_min)
            }
            Binary::ShiftRight(Sign::Unsigned) if is_shift_count && left_min < 0 => {
                Range(0, i64::from(u32::MAX) >> right_min)
            }
            Binary::ShiftRight(_) if is_shift_count => {
                Range(left_min >> right_min, left_max >> right_min)
            }
            _ => return None,
        })
    }
}
