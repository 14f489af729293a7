//! Computations without side effects.

use super::cursor::{Cursor, Parsed, look_up};
use crate::ir::Sign::{Signed, Unsigned};
use crate::ir::{Binary, Expression, Operand, Sign};
use crate::types::{Type, sign_extend};

type Rule = fn(&mut Cursor) -> Parsed<(Type, Expression)>;

pub const EXPRESSIONS: &[(&str, Rule)] = &[
    ("add", |at| at.binary(Binary::Add)),
    ("sub", |at| at.binary(Binary::Subtract)),
    ("mul", |at| at.binary(Binary::Multiply)),
    ("udiv", |at| at.binary(Binary::Divide(Unsigned))),
    ("sdiv", |at| at.binary(Binary::Divide(Signed))),
    ("urem", |at| at.binary(Binary::Remainder(Unsigned))),
    ("srem", |at| at.binary(Binary::Remainder(Signed))),
    ("and", |at| at.binary(Binary::And)),
    ("or", |at| at.binary(Binary::Or)),
    ("xor", |at| at.binary(Binary::Xor)),
    ("shl", |at| at.binary(Binary::ShiftLeft)),
    ("lshr", |at| at.binary(Binary::ShiftRight(Unsigned))),
    ("ashr", |at| at.binary(Binary::ShiftRight(Signed))),
    ("icmp", |at| at.compare()),
    ("trunc", |at| at.convert(Unsigned)),
    ("zext", |at| at.convert(Unsigned)),
    ("sext", |at| at.convert(Signed)),
    ("ptrtoint", |at| at.convert(Unsigned)),
    ("inttoptr", |at| at.convert(Unsigned)),
    ("freeze", |at| at.freeze()),
    ("select", |at| at.select()),
    ("getelementptr", |at| at.address()),
    ("extractvalue", |at| at.extract()),
    ("insertvalue", |at| at.insert()),
];

const PREDICATES: &[(&str, (Sign, &str))] = &[
    ("eq", (Unsigned, "==")),
    ("ne", (Unsigned, "!=")),
    ("ult", (Unsigned, "<")),
    ("ule", (Unsigned, "<=")),
    ("ugt", (Unsigned, ">")),
    ("uge", (Unsigned, ">=")),
    ("slt", (Signed, "<")),
    ("sle", (Signed, "<=")),
    ("sgt", (Signed, ">")),
    ("sge", (Signed, ">=")),
];

impl Cursor<'_> {
    /// What follows `opcode` in a constant: the same as in an instruction, in parentheses.
    pub fn constant_expression(&mut self, opcode: &str) -> Parsed<Expression> {
        let rule =
            look_up(EXPRESSIONS, opcode).ok_or(format!("`{opcode}` is not a supported value"))?;
        while self.eat("inbounds") || self.eat("nuw") || self.eat("nusw") || self.eat("nsw") {}
        self.expect("(")?;
        let (_, expression) = rule(self)?;
        self.expect(")")?;
        Ok(expression)
    }

    fn pair(&mut self) -> Parsed<(Operand, Operand)> {
        let left = self.operand()?;
        self.expect(",")?;
        // A constant repeats the type, and an instruction does not.
        let mut ahead = *self;
        if ahead.ty().as_ref() == Ok(&left.ty) {
            *self = ahead;
        }
        let right = self.value(&left.ty)?;
        Ok((left, right))
    }

    fn binary(&mut self, operator: Binary) -> Parsed<(Type, Expression)> {
        let (left, right) = self.pair()?;
        Ok((left.ty.clone(), Expression::Binary(operator, left, right)))
    }

    fn compare(&mut self) -> Parsed<(Type, Expression)> {
        let name = self.word()?;
        let (sign, operator) =
            look_up(PREDICATES, name).ok_or(format!("`{name}` is not a comparison"))?;
        let (left, right) = self.pair()?;
        Ok((
            Type::Int(1),
            Expression::Compare(sign, operator, left, right),
        ))
    }

    fn convert(&mut self, sign: Sign) -> Parsed<(Type, Expression)> {
        let from = self.operand()?;
        self.expect("to")?;
        Ok((self.ty()?, Expression::Convert(sign, from)))
    }

    fn freeze(&mut self) -> Parsed<(Type, Expression)> {
        let value = self.operand()?;
        Ok((value.ty.clone(), Expression::Freeze(value)))
    }

    fn select(&mut self) -> Parsed<(Type, Expression)> {
        let condition = self.operand()?;
        let yes = self.next_operand()?;
        let no = self.next_operand()?;
        Ok((yes.ty.clone(), Expression::Select(condition, yes, no)))
    }

    fn address(&mut self) -> Parsed<(Type, Expression)> {
        // The first index counts whole objects, as if the base pointed into an array of them.
        let mut ty = &Type::Array(0, Box::new(self.ty()?));
        let base = self.next_operand()?;
        let mut indices = Vec::new();
        let mut offset = 0i32;
        while self.eat_comma() {
            let index = self.operand()?;
            let constant = index
                .as_int()
                .map(|value| sign_extend(value, index.ty.bits()));
            let field = constant.unwrap_or(-1) as usize;
            let member = ty.member(field).ok_or("an index selects no member")?;
            match (ty, constant) {
                (Type::Struct { .. }, _) => {
                    offset = offset.wrapping_add_unsigned(ty.offset_of(field))
                }
                (_, Some(count)) => {
                    offset = offset.wrapping_add(count.wrapping_mul(member.size().into()) as i32)
                }
                (_, None) => indices.push((index, member.size())),
            }
            ty = member;
        }
        Ok((
            Type::Pointer,
            Expression::Address {
                base,
                indices,
                offset,
            },
        ))
    }

    fn extract(&mut self) -> Parsed<(Type, Expression)> {
        let whole = self.operand()?;
        let (ty, path) = self.path(&whole.ty)?;
        Ok((ty, Expression::Extract(whole, path)))
    }

    fn insert(&mut self) -> Parsed<(Type, Expression)> {
        let whole = self.operand()?;
        let part = self.next_operand()?;
        let (_, path) = self.path(&whole.ty)?;
        Ok((whole.ty.clone(), Expression::Insert(whole, part, path)))
    }

    /// Indices into nested aggregates, and the type that they lead to.
    fn path(&mut self, mut ty: &Type) -> Parsed<(Type, Vec<usize>)> {
        let mut path = Vec::new();
        while self.eat_comma() {
            let index = self.number()?;
            ty = ty.member(index).ok_or("an index selects no member")?;
            path.push(index);
        }
        Ok((ty.clone(), path))
    }
}
