//! Values and computations as C expressions. Each binds as tightly as a cast, so it can be used as
//! an operand without further parentheses.

use std::collections::HashMap;

use super::join;
use super::names::Names;
use crate::analysis::range::{Range, Ranges};
use crate::ir::{Binary, Expression, Function, Operand, Sign, Value};
use crate::types::{Type, container, mask};

/// The names that are visible in one function, or at the top level.
pub struct Scope<'a> {
    pub names: &'a Names<'a>,
    /// A number for each parameter, result and label.
    locals: HashMap<&'a str, usize>,
    ranges: Ranges<'a>,
}

impl<'a> Scope<'a> {
    pub fn global(names: &'a Names) -> Self {
        Scope {
            names,
            locals: HashMap::new(),
            ranges: Ranges::default(),
        }
    }

    pub fn of(names: &'a Names, function: &'a Function) -> Self {
        let parameters = function.parameters.iter().map(|(_, name)| name);
        let labels = function.blocks.iter().map(|block| &block.label);
        let results = function
            .instructions()
            .filter_map(|instruction| instruction.result.as_ref());
        let locals = parameters
            .chain(labels)
            .chain(results)
            .map(String::as_str)
            .zip(0..)
            .collect();
        Scope {
            names,
            locals,
            ranges: Ranges::of(function),
        }
    }

    /// An undefined name is passed on, for gcc to report.
    pub fn local(&self, name: &str) -> String {
        self.locals.get(name).map_or_else(
            || format!("undefined_{name}"),
            |number| format!("v{number}"),
        )
    }

    pub fn value(&self, operand: &Operand) -> String {
        let ty = self.names.ty(&operand.ty);
        match &operand.value {
            Value::Local(name) => self.local(name),
            Value::Global(name) => format!("(ptr)&{}", self.names.symbol(name)),
            Value::Int(value) => format!("({ty}){value}u"),
            Value::Zero if operand.ty.is_scalar() => format!("({ty})0"),
            Value::Zero => format!("({ty}){{}}"),
            Value::Bytes(bytes) => format!("({ty}){{{}}}", join(bytes, ", ")),
            Value::Aggregate(members) => format!("({ty}){{{}}}", self.values(members)),
            Value::Expression(expression) => self.expression(&operand.ty, expression),
        }
    }

    /// A value widened for a [slot](Names::slot), with its upper bits undefined.
    pub fn padded(&self, operand: &Operand) -> String {
        match (&operand.ty, &operand.value) {
            (Type::Int(..=16), Value::Local(name)) => format!("PADDED({})", self.local(name)),
            _ => self.value(operand),
        }
    }

    pub fn values(&self, operands: &[Operand]) -> String {
        join(operands.iter().map(|operand| self.value(operand)), ", ")
    }

    /// A scalar as a C integer of the given sign.
    pub fn integer(&self, sign: Sign, operand: &Operand) -> String {
        let value = self.value(operand);
        let bits = operand.ty.bits();
        let width = container(bits);
        match (sign, width - bits) {
            (Sign::Unsigned, _) if operand.ty == Type::Pointer => format!("(u32){value}"),
            (Sign::Unsigned, _) => value,
            (Sign::Signed, 0) => format!("(s{width}){value}"),
            (Sign::Signed, _) if bits == 1 => format!("(s8)-{value}"),
            (Sign::Signed, spare) => {
                format!("(s{width})((s{width})({value} << {spare}) >> {spare})")
            }
        }
    }

    pub fn expression(&self, ty: &Type, expression: &Expression) -> String {
        match expression {
            Expression::Binary(operator, left, right) => {
                truncate(ty, &self.binary(*operator, left, right))
            }
            Expression::Compare(sign, operator, left, right) => {
                format!(
                    "({} {operator} {})",
                    self.integer(*sign, left),
                    self.integer(*sign, right)
                )
            }
            Expression::Convert(sign, from) => truncate(ty, &self.integer(*sign, from)),
            Expression::Narrow(from) => format!("({}){}", self.names.ty(ty), self.value(from)),
            // Poison may have its spare bits set, so freezing must clear them.
            Expression::Freeze(value) if matches!(ty, Type::Int(_)) => {
                truncate(ty, &self.value(value))
            }
            Expression::Freeze(value) => self.value(value),
            Expression::Select(condition, yes, no) => {
                format!(
                    "({} ? {} : {})",
                    self.value(condition),
                    self.value(yes),
                    self.value(no)
                )
            }
            Expression::Address {
                base,
                indices,
                offset,
            } => {
                let scaled = |(index, stride): &(Operand, u32)| {
                    format!(" + (s32){} * {stride}", self.integer(Sign::Signed, index))
                };
                format!(
                    "({}{} + {offset})",
                    self.value(base),
                    join(indices.iter().map(scaled), "")
                )
            }
            Expression::Extract(whole, path) => {
                let member = format!("({}){}", self.value(whole), fields(path));
                if ty.is_scalar() {
                    format!("({}){member}", self.names.ty(ty))
                } else {
                    member
                }
            }
            Expression::Insert(whole, part, path) => format!(
                "({{ {} whole = {}; whole{} = {}; whole; }})",
                self.names.ty(ty),
                self.value(whole),
                fields(path),
                self.padded(part)
            ),
        }
    }

    fn binary(&self, operator: Binary, left: &Operand, right: &Operand) -> String {
        if let Some(shift) = self.variable_shift(operator, left, right) {
            return shift;
        }
        let (symbol, sign) = match operator {
            Binary::Add => ("+", Sign::Unsigned),
            Binary::Subtract => ("-", Sign::Unsigned),
            Binary::Multiply => ("*", Sign::Unsigned),
            Binary::Divide(sign) => ("/", sign),
            Binary::Remainder(sign) => ("%", sign),
            Binary::And => ("&", Sign::Unsigned),
            Binary::Or => ("|", Sign::Unsigned),
            Binary::Xor => ("^", Sign::Unsigned),
            Binary::ShiftLeft => ("<<", Sign::Unsigned),
            Binary::ShiftRight(sign) => (">>", sign),
        };
        let [left, right] = match self.short_type(operator, left, right) {
            Some(short) => [left, right].map(|operand| format!("({short}){}", self.value(operand))),
            None => [left, right].map(|operand| self.integer(sign, operand)),
        };
        format!("{left} {symbol} {right}")
    }

    fn variable_shift(&self, operator: Binary, value: &Operand, count: &Operand) -> Option<String> {
        let (instruction, sign) = match operator {
            Binary::ShiftLeft => ("lsl", Sign::Unsigned),
            Binary::ShiftRight(Sign::Unsigned) => ("lsr", Sign::Unsigned),
            Binary::ShiftRight(Sign::Signed) => ("asr", Sign::Signed),
            _ => return None,
        };
        let size = match (container(value.ty.bits()), &count.value) {
            (8, Value::Local(_)) => 'b',
            (16, Value::Local(_)) => 'w',
            (32, Value::Local(_)) => 'l',
            _ => return None,
        };
        let ty = self.names.ty(&value.ty);
        let value = self.integer(sign, value);
        let count = self.value(count);
        Some(format!(
            "SHIFT({ty}, \"{instruction}.{size}\", {value}, {count})"
        ))
    }

    /// The 16-bit type that holds both operands of a 32-bit product or quotient, if one does.
    fn short_type(
        &self,
        operator: Binary,
        left: &Operand,
        right: &Operand,
    ) -> Option<&'static str> {
        if left.ty != Type::Int(32) {
            return None;
        }
        let fit = |for_left, for_right| {
            self.ranges.range(left).is_within(for_left)
                && self.ranges.range(right).is_within(for_right)
        };
        match operator {
            Binary::Multiply | Binary::Divide(_) | Binary::Remainder(_)
                if fit(Range::U16, Range::U16) =>
            {
                Some("u16")
            }
            Binary::Multiply if fit(Range::I16, Range::I16) => Some("s16"),
            Binary::Divide(Sign::Signed) | Binary::Remainder(Sign::Signed)
                if fit(Range::I16_DIVIDEND, Range::I16) =>
            {
                Some("s16")
            }
            _ => None,
        }
    }
}

/// Truncates a C integer expression to a scalar type.
pub fn truncate(ty: &Type, integer: &str) -> String {
    let bits = ty.bits();
    let width = container(ty.bits());
    match ty {
        Type::Pointer => format!("(ptr)(u32)({integer})"),
        _ if bits == width => format!("(u{width})({integer})"),
        _ => format!("(u{width})((u{width})({integer}) & {:#x})", mask(bits)),
    }
}

fn fields(path: &[usize]) -> String {
    path.iter().map(|index| format!(".f{index}")).collect()
}
