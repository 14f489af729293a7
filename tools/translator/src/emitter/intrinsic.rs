//! LLVM's built-in functions.

use super::expression::{Scope, truncate};
use crate::ir::{Binary, Intrinsic, Operand, Sign};
use crate::types::{Type, container, mask};

impl Scope<'_> {
    /// The C expression for a call, or `None` if it does nothing.
    pub fn intrinsic(
        &self,
        ty: &Type,
        intrinsic: Intrinsic,
        arguments: &[Operand],
        alignment: u32,
    ) -> Option<String> {
        Some(match intrinsic {
            Intrinsic::Hint | Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd => return None,
            Intrinsic::Trap => "abort()".into(),
            Intrinsic::IsConstant => "0".into(),
            Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset => {
                self.memory_intrinsic(intrinsic, arguments, alignment)
            }
            Intrinsic::Overflowing(sign, operator) => {
                let (overflows, result) =
                    self.checked(sign, operator, &arguments[0], &arguments[1]);
                format!(
                    "({{ {overflows} ({}){{{result}, overflows}}; }})",
                    self.names.ty(ty)
                )
            }
            Intrinsic::Saturating(sign, operator) => {
                self.saturating(sign, operator, &arguments[0], &arguments[1])
            }
            Intrinsic::Abs => {
                let value = self.integer(Sign::Signed, &arguments[0]);
                truncate(ty, &format!("{value} < 0 ? -{value} : {value}"))
            }
            Intrinsic::Min(sign) => truncate(ty, &self.min_or_max(sign, "<", arguments)),
            Intrinsic::Max(sign) => truncate(ty, &self.min_or_max(sign, ">", arguments)),
            Intrinsic::ThreeWayCompare(sign) => {
                let [left, right] = [0, 1].map(|index| self.integer(sign, &arguments[index]));
                truncate(ty, &format!("{left} < {right} ? -1 : {left} != {right}"))
            }
            Intrinsic::CountOnes => self.bit_function(&arguments[0], |x, _, width| {
                format!("count_ones{width}({x})")
            }),
            Intrinsic::LeadingZeros => self.bit_function(&arguments[0], |x, bits, width| {
                format!("{bits} - bit_length{width}({x})")
            }),
            Intrinsic::TrailingZeros => self.bit_function(&arguments[0], |x, bits, width| {
                format!("trailing_zeros{width}({x}, {bits})")
            }),
            Intrinsic::ReverseBits => self.bit_function(&arguments[0], |x, bits, width| {
                format!("reverse_bits{width}({x}, {bits})")
            }),
            Intrinsic::SwapBytes => self.bit_function(&arguments[0], |x, bits, width| {
                format!("__builtin_bswap{width}({x}) >> {}", width - bits)
            }),
            Intrinsic::FunnelLeft | Intrinsic::FunnelRight => {
                truncate(ty, &self.funnel(intrinsic, arguments))
            }
        })
    }

    fn min_or_max(&self, sign: Sign, comparison: &str, arguments: &[Operand]) -> String {
        let [left, right] = [0, 1].map(|index| self.integer(sign, &arguments[index]));
        format!("{left} {comparison} {right} ? {left} : {right}")
    }

    /// `call` is given the value, its width, and the width of its C type.
    fn bit_function(&self, operand: &Operand, call: fn(&str, u32, u32) -> String) -> String {
        let bits = operand.ty.bits();
        truncate(
            &operand.ty,
            &call(&self.value(operand), bits, container(bits)),
        )
    }

    /// Statements that set `overflows`, and an expression for the wrapped result.
    fn checked(
        &self,
        sign: Sign,
        operator: Binary,
        left: &Operand,
        right: &Operand,
    ) -> (String, String) {
        let width = container(left.ty.bits());
        let ty = format!("{}{width}", if sign == Sign::Signed { 's' } else { 'u' });
        // Shift the value to the top of its C type, so that both overflow at the same point.
        let spare = width - left.ty.bits();
        let shifted = |operand| format!("({ty})({} << {spare})", self.value(operand));
        let (name, right) = match operator {
            Binary::Add => ("add", shifted(right)),
            Binary::Subtract => ("sub", shifted(right)),
            _ => ("mul", self.integer(sign, right)),
        };
        (
            format!(
                "{ty} result; u8 overflows = __builtin_{name}_overflow({}, {right}, &result);",
                shifted(left)
            ),
            format!("(u{width})result >> {spare}"),
        )
    }

    fn saturating(&self, sign: Sign, operator: Binary, left: &Operand, right: &Operand) -> String {
        let all = mask(left.ty.bits());
        let limit = match (sign, operator) {
            (Sign::Unsigned, Binary::Add) => format!("{all:#x}"),
            (Sign::Unsigned, _) => "0".into(),
            (Sign::Signed, _) => format!(
                "{} < 0 ? {:#x} : {:#x}",
                self.integer(sign, left),
                all / 2 + 1,
                all / 2
            ),
        };
        let (overflows, result) = self.checked(sign, operator, left, right);
        format!(
            "({{ {overflows} overflows ? {} : {result}; }})",
            truncate(&left.ty, &limit)
        )
    }

    /// A funnel shift: joins two values, shifts them, and keeps the high half (left) or the low (right).
    fn funnel(&self, direction: Intrinsic, arguments: &[Operand]) -> String {
        let [high, low, count] = [0, 1, 2].map(|index| self.value(&arguments[index]));
        let bits = arguments[0].ty.bits();
        let count = format!("(u8)({count} % {bits})");
        let (kept, towards, other, away) = match direction {
            Intrinsic::FunnelLeft => (high, "<<", low, ">>"),
            _ => (low, ">>", high, "<<"),
        };
        if kept == other && bits.is_power_of_two() {
            // gcc knows this form as a rotation.
            format!(
                "{kept} {towards} {count} | {kept} {away} (-{count} & {})",
                bits - 1
            )
        } else {
            format!(
                "{count} ? {kept} {towards} {count} | {other} {away} ({bits} - {count}) : {kept}"
            )
        }
    }
}
