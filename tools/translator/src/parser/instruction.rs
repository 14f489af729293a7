//! Instructions that touch memory, call or branch.

use super::cursor::{Cursor, Parsed, look_up};
use super::expression::EXPRESSIONS;
use crate::ir::{Access, Expression, Instruction, Intrinsic, Name, Operand, Operation, Value};
use crate::lexer::Token;
use crate::types::Type;

type Rule = fn(&mut Cursor) -> Parsed<(Type, Operation)>;

pub const OPERATIONS: &[(&str, Rule)] = &[
    ("phi", |at| at.phi()),
    ("alloca", |at| at.alloca()),
    ("load", |at| at.load()),
    ("store", |at| Ok((Type::Void, at.store()?))),
    ("call", |at| at.call()),
    ("ret", |at| Ok((Type::Void, at.ret()?))),
    ("br", |at| Ok((Type::Void, at.branch()?))),
    ("switch", |at| Ok((Type::Void, at.switch()?))),
    ("unreachable", |_| Ok((Type::Void, Operation::Unreachable))),
];

impl Cursor<'_> {
    pub fn instruction(&mut self) -> Parsed<Instruction> {
        let mut result = None;
        if let Token::Local(_) = self.peek() {
            result = Some(self.local()?);
            self.expect("=")?;
        }
        let _ = self.eat("tail") || self.eat("notail");
        let opcode = self.word()?;
        let is_lossless = opcode == "trunc" && self.eat("nuw");
        let is_fastcc = self.eat("fastcc");
        self.attributes()?;
        let (ty, operation) = if let Some(rule) = look_up(EXPRESSIONS, opcode) {
            match rule(self)? {
                (ty, Expression::Convert(_, from)) if is_lossless => {
                    (ty, Operation::Compute(Expression::Narrow(from)))
                }
                (ty, expression) => (ty, Operation::Compute(expression)),
            }
        } else {
            look_up(OPERATIONS, opcode)
                .ok_or(format!("`{opcode}` is not a supported instruction"))?(self)?
        };
        if let Operation::Call(callee, _) = &operation
            && is_fastcc
            && !matches!(callee.value, Value::Global(_))
        {
            return Err("a `fastcc` call must name its function".into());
        }
        self.finish()?;
        Ok(Instruction {
            result,
            ty,
            operation,
        })
    }

    fn phi(&mut self) -> Parsed<(Type, Operation)> {
        let ty = self.ty()?;
        let mut sources = Vec::new();
        while sources.is_empty() || self.eat_comma() {
            self.expect("[")?;
            let value = self.value(&ty)?;
            self.expect(",")?;
            sources.push((value, self.local()?));
            self.expect("]")?;
        }
        Ok((ty, Operation::Phi(sources)))
    }

    /// Ignores the requested alignment. Every local is at an even address, which is enough for a 68000.
    fn alloca(&mut self) -> Parsed<(Type, Operation)> {
        let size = self.ty()?.size();
        self.alignment()?;
        Ok((Type::Pointer, Operation::Alloca { size }))
    }

    fn load(&mut self) -> Parsed<(Type, Operation)> {
        let volatile = self.eat("volatile");
        let ty = self.ty()?;
        let access = self.access(&ty, volatile)?;
        Ok((ty, Operation::Load(access)))
    }

    fn store(&mut self) -> Parsed<Operation> {
        let volatile = self.eat("volatile");
        let value = self.operand()?;
        let access = self.access(&value.ty, volatile)?;
        Ok(Operation::Store(value, access))
    }

    fn access(&mut self, ty: &Type, volatile: bool) -> Parsed<Access> {
        if !ty.is_scalar() {
            return Err("only integers and pointers can be loaded and stored".into());
        }
        Ok(Access {
            address: self.next_operand()?,
            alignment: self.alignment()?,
            volatile,
        })
    }

    pub fn alignment(&mut self) -> Parsed<u32> {
        self.expect(",")?;
        self.expect("align")?;
        self.number()
    }

    fn call(&mut self) -> Parsed<(Type, Operation)> {
        let ty = self.ty()?;
        let operation = if self.eat("asm") {
            self.eat("sideeffect");
            if self.next() != Token::Quoted("") || ty != Type::Void {
                return Err("inline assembly is not supported".into());
            }
            self.expect(",")?;
            let _constraints = self.next();
            Operation::Barrier(self.arguments()?.0)
        } else {
            let callee = self.value(&Type::Pointer)?;
            let (arguments, alignment) = self.arguments()?;
            match &callee.value {
                Value::Global(name) if name.starts_with("llvm.") => Operation::Intrinsic {
                    intrinsic: intrinsic(name, arguments.len())?,
                    arguments,
                    alignment,
                },
                _ => Operation::Call(callee, arguments),
            }
        };
        if let Token::AttributeGroup(_) = self.peek() {
            self.next();
        }
        if matches!(
            operation,
            Operation::Intrinsic {
                intrinsic: Intrinsic::Hint,
                ..
            }
        ) && self.peek() == Token::Word("[")
        {
            self.skip_brackets("[", "]")?;
        }
        Ok((ty, operation))
    }

    /// The arguments of a call, and the least alignment of the pointers among them.
    fn arguments(&mut self) -> Parsed<(Vec<Operand>, u32)> {
        self.expect("(")?;
        let arguments = self.list(")", |at| {
            if at.eat("metadata") {
                at.next();
                return Ok((
                    Operand {
                        ty: Type::Void,
                        value: Value::Zero,
                    },
                    1,
                ));
            }
            at.aligned_operand()
        })?;
        let pointers = arguments
            .iter()
            .filter(|(argument, _)| argument.ty == Type::Pointer);
        let alignment = pointers.map(|&(_, alignment)| alignment).min().unwrap_or(1);
        Ok((
            arguments
                .into_iter()
                .map(|(argument, _)| argument)
                .collect(),
            alignment,
        ))
    }

    fn ret(&mut self) -> Parsed<Operation> {
        Ok(Operation::Return(if self.eat("void") {
            None
        } else {
            Some(self.operand()?)
        }))
    }

    fn branch(&mut self) -> Parsed<Operation> {
        Ok(match self.eat("label") {
            true => Operation::Jump(self.local()?),
            false => Operation::Branch(self.operand()?, self.next_label()?, self.next_label()?),
        })
    }

    fn switch(&mut self) -> Parsed<Operation> {
        let value = self.operand()?;
        let default = self.next_label()?;
        let mut cases = Vec::new();
        self.expect("[")?;
        while !self.eat("]") {
            cases.push((self.operand()?, self.next_label()?));
        }
        Ok(Operation::Switch {
            value,
            default,
            cases,
        })
    }

    fn next_label(&mut self) -> Parsed<Name> {
        self.expect(",")?;
        self.expect("label")?;
        self.local()
    }
}

/// The intrinsic behind a name such as `llvm.memcpy.p0.p0.i32`.
fn intrinsic(name: &str, arity: usize) -> Parsed<Intrinsic> {
    let is_type = |part: &str| {
        part.strip_prefix(['i', 'p'])
            .is_some_and(|bits| bits.parse::<u32>().is_ok())
    };
    let stem: Vec<_> = name
        .split('.')
        .skip(1)
        .take_while(|part| !is_type(part))
        .collect();
    look_up(Intrinsic::NAMES, &stem.join("."))
        .filter(|intrinsic| intrinsic.arity() == arity)
        .ok_or(format!("`{name}` is not a supported intrinsic"))
}
