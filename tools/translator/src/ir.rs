//! The part of LLVM IR that the translator accepts. Whatever parses into these types has a C form.

use crate::types::Type;

/// A name as the IR spells it, without its sigil and quotes.
pub type Name = String;

#[derive(Default)]
pub struct Module {
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub aliases: Vec<Alias>,
}

pub struct Variable {
    pub name: Name,
    pub internal: bool,
    pub constant: bool,
    pub alignment: u32,
    /// `None` if it is defined elsewhere.
    pub initializer: Option<Operand>,
}

/// A second name for a function, left where LLVM merged two equal ones.
pub struct Alias {
    pub name: Name,
    pub target: Name,
}

pub struct Function {
    pub name: Name,
    pub internal: bool,
    /// Every use of the function is a direct call, so we may choose its calling convention.
    pub fastcc: bool,
    pub result: Type,
    pub parameters: Vec<(Type, Name)>,
    /// The attributes that gcc knows by the same name.
    pub attributes: Vec<&'static str>,
    /// Empty if it is defined elsewhere.
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub label: Name,
    pub instructions: Vec<Instruction>,
}

pub struct Instruction {
    pub result: Option<Name>,
    pub ty: Type,
    pub operation: Operation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    pub ty: Type,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Local(Name),
    Global(Name),
    /// Masked to the width of its type.
    Int(u64),
    /// All bits clear. It also stands for `undef` and `poison`.
    Zero,
    Bytes(Vec<u8>),
    Aggregate(Vec<Operand>),
    Expression(Box<Expression>),
}

/// A computation without side effects, in an instruction or in a constant.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Binary(Binary, Operand, Operand),
    Compare(Sign, &'static str, Operand, Operand),
    /// To another width, or between integer and pointer.
    Convert(Sign, Operand),
    /// `trunc nuw`: the discarded bits are known to be clear.
    Narrow(Operand),
    Freeze(Operand),
    Select(Operand, Operand, Operand),
    /// `getelementptr` in bytes: a base, plus indices each times its stride, plus an offset.
    Address {
        base: Operand,
        indices: Vec<(Operand, u32)>,
        offset: i32,
    },
    Extract(Operand, Vec<usize>),
    Insert(Operand, Operand, Vec<usize>),
}

pub enum Operation {
    Compute(Expression),
    Phi(Vec<(Operand, Name)>),
    Alloca {
        size: u32,
    },
    Load(Access),
    Store(Operand, Access),
    Call(Operand, Vec<Operand>),
    Intrinsic {
        intrinsic: Intrinsic,
        arguments: Vec<Operand>,
        /// The smallest alignment of any pointer argument.
        alignment: u32,
    },
    /// The empty `asm` behind `black_box`.
    Barrier(Vec<Operand>),
    Return(Option<Operand>),
    Jump(Name),
    Branch(Operand, Name, Name),
    Switch {
        value: Operand,
        default: Name,
        cases: Vec<(Operand, Name)>,
    },
    Unreachable,
}

pub struct Access {
    pub address: Operand,
    pub alignment: u32,
    pub volatile: bool,
}

/// How an operation reads its operands: LLVM's integers have no sign of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Unsigned,
    Signed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide(Sign),
    Remainder(Sign),
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intrinsic {
    /// Advice to the optimiser, which has already run.
    Hint,
    LifetimeStart,
    LifetimeEnd,
    Trap,
    IsConstant,
    Memcpy,
    Memmove,
    Memset,
    Abs,
    Min(Sign),
    Max(Sign),
    ThreeWayCompare(Sign),
    Overflowing(Sign, Binary),
    Saturating(Sign, Binary),
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    SwapBytes,
    ReverseBits,
    FunnelLeft,
    FunnelRight,
}

impl Intrinsic {
    pub const NAMES: &[(&str, Intrinsic)] = {
        use {Binary::*, Intrinsic::*, Sign::*};
        &[
            ("assume", Hint),
            ("experimental.noalias.scope.decl", Hint),
            ("lifetime.start", LifetimeStart),
            ("lifetime.end", LifetimeEnd),
            ("trap", Trap),
            ("is.constant", IsConstant),
            ("memcpy", Memcpy),
            ("memmove", Memmove),
            ("memset", Memset),
            ("abs", Abs),
            ("umin", Min(Unsigned)),
            ("smin", Min(Signed)),
            ("umax", Max(Unsigned)),
            ("smax", Max(Signed)),
            ("ucmp", ThreeWayCompare(Unsigned)),
            ("scmp", ThreeWayCompare(Signed)),
            ("uadd.with.overflow", Overflowing(Unsigned, Add)),
            ("sadd.with.overflow", Overflowing(Signed, Add)),
            ("usub.with.overflow", Overflowing(Unsigned, Subtract)),
            ("ssub.with.overflow", Overflowing(Signed, Subtract)),
            ("umul.with.overflow", Overflowing(Unsigned, Multiply)),
            ("smul.with.overflow", Overflowing(Signed, Multiply)),
            ("uadd.sat", Saturating(Unsigned, Add)),
            ("sadd.sat", Saturating(Signed, Add)),
            ("usub.sat", Saturating(Unsigned, Subtract)),
            ("ssub.sat", Saturating(Signed, Subtract)),
            ("ctpop", CountOnes),
            ("ctlz", LeadingZeros),
            ("cttz", TrailingZeros),
            ("bswap", SwapBytes),
            ("bitreverse", ReverseBits),
            ("fshl", FunnelLeft),
            ("fshr", FunnelRight),
        ]
    };

    /// How many arguments a call must have.
    pub fn arity(self) -> usize {
        use Intrinsic::*;
        match self {
            Trap => 0,
            Hint | LifetimeStart | LifetimeEnd | IsConstant | CountOnes | SwapBytes
            | ReverseBits => 1,
            FunnelLeft | FunnelRight => 3,
            Memcpy | Memmove | Memset => 4,
            _ => 2,
        }
    }
}

impl Operand {
    /// Its value, if it is a constant integer.
    pub fn as_int(&self) -> Option<u64> {
        match self.value {
            Value::Int(value) => Some(value),
            Value::Zero if self.ty.is_scalar() => Some(0),
            _ => None,
        }
    }
}

impl Function {
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }
}

impl Operation {
    /// The labels of the blocks that may run next.
    pub fn successors(&self) -> Vec<&Name> {
        match self {
            Operation::Jump(to) => vec![to],
            Operation::Branch(_, yes, no) => vec![yes, no],
            Operation::Switch { default, cases, .. } => {
                cases.iter().map(|(_, to)| to).chain([default]).collect()
            }
            _ => Vec::new(),
        }
    }
}
