//! Types and values.

use super::cursor::{Cursor, Parsed, unexpected};
use crate::ir::{Operand, Value};
use crate::lexer::{Token, unescape};
use crate::types::{Type, mask};

/// In bytes. No chunk of a Palm's memory is larger.
const MAX_OBJECT_SIZE: u32 = 1 << 16;

impl Cursor<'_> {
    pub fn ty(&mut self) -> Parsed<Type> {
        let token = self.next();
        let unsupported = || format!("{token} is not a supported type");
        let ty = match token {
            Token::Word("void") => Type::Void,
            Token::Word("ptr") => Type::Pointer,
            Token::Word("[") => {
                let length = self.number()?;
                self.expect("x")?;
                let element = self.ty()?;
                self.expect("]")?;
                Type::Array(length, Box::new(element))
            }
            Token::Word("{") => Type::Struct {
                fields: self.list("}", Self::ty)?,
                packed: false,
            },
            Token::Word("<") if self.eat("{") => {
                let fields = self.list("}", Self::ty)?;
                self.expect(">")?;
                Type::Struct {
                    fields,
                    packed: true,
                }
            }
            Token::Word("<") => return Err("vectors are not supported".into()),
            Token::Word(word) => match word.strip_prefix('i').map(str::parse) {
                Some(Ok(bits @ 1..=64)) => Type::Int(bits),
                _ => return Err(unsupported()),
            },
            Token::Local(name) => {
                let rest = self.definitions.types.get(name).ok_or_else(unsupported)?;
                let depth = self
                    .depth
                    .checked_add(1)
                    .ok_or("that type contains itself")?;
                Cursor {
                    rest,
                    depth,
                    ..*self
                }
                .ty()?
            }
            _ => return unexpected(token, "a type"),
        };
        let is_too_large = match &ty {
            Type::Array(length, element) => length.saturating_mul(element.size()) > MAX_OBJECT_SIZE,
            _ => ty.size() > MAX_OBJECT_SIZE,
        };
        if is_too_large {
            return Err("that type is too large for a Palm".into());
        }
        Ok(ty)
    }

    /// A type, then a value of that type.
    pub fn operand(&mut self) -> Parsed<Operand> {
        Ok(self.aligned_operand()?.0)
    }

    /// An operand, and the alignment that its attributes promise.
    pub fn aligned_operand(&mut self) -> Parsed<(Operand, u32)> {
        let ty = self.ty()?;
        let alignment = self.attributes()?;
        Ok((self.value(&ty)?, alignment))
    }

    /// A comma, then an operand.
    pub fn next_operand(&mut self) -> Parsed<Operand> {
        self.expect(",")?;
        self.operand()
    }

    pub fn value(&mut self, ty: &Type) -> Parsed<Operand> {
        let token = self.next();
        let value = match token {
            Token::Local(name) => Value::Local(name.into()),
            Token::Global(name) => Value::Global(name.into()),
            Token::Word("true") => Value::Int(1),
            Token::Word("false" | "null" | "zeroinitializer" | "undef" | "poison") => Value::Zero,
            Token::Word("[") => Value::Aggregate(self.list("]", Self::operand)?),
            Token::Word("{") => Value::Aggregate(self.list("}", Self::operand)?),
            Token::Word("<") => {
                let packed = self.value(ty)?;
                self.expect(">")?;
                packed.value
            }
            Token::Word("c") => match self.next() {
                Token::Quoted(text) => {
                    Value::Bytes(unescape(text).ok_or("a bad escape in a string")?)
                }
                other => return unexpected(other, "a string"),
            },
            Token::Word(word) => match (word.parse::<i128>(), ty) {
                (Ok(number), Type::Int(bits)) => Value::Int(number as u64 & mask(*bits)),
                _ => Value::Expression(Box::new(self.constant_expression(word)?)),
            },
            _ => return unexpected(token, "a value"),
        };
        if !is_of_type(&value, ty) {
            return Err("that value is not of its type".into());
        }
        Ok(Operand {
            ty: ty.clone(),
            value,
        })
    }
}

fn is_of_type(value: &Value, ty: &Type) -> bool {
    match (value, ty) {
        (Value::Bytes(bytes), _) => *ty == Type::Array(bytes.len() as u32, Box::new(Type::Int(8))),
        (Value::Aggregate(members), Type::Array(length, element)) => {
            members.len() == *length as usize && members.iter().all(|member| member.ty == **element)
        }
        (Value::Aggregate(members), Type::Struct { fields, .. }) => {
            members.iter().map(|member| &member.ty).eq(fields)
        }
        (Value::Aggregate(_), _) => false,
        (Value::Int(_) | Value::Global(_) | Value::Expression(_), _) => ty.is_scalar(),
        (Value::Zero | Value::Local(_), _) => true,
    }
}
