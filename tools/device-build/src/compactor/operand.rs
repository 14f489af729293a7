//! Registers and addressing modes, as gcc writes them.

use std::fmt::{self, Display};

/// D0 to D7, then A0 to A7.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Register(pub u8);

pub const SP: Register = Register(15);

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Direct(Register),
    Immediate(i32),
    Memory {
        base: Register,
        offset: i32,
        /// The index register and its size, `w` or `l`.
        index: Option<(Register, char)>,
    },
    Increment(Register),
    Decrement(Register),
    /// A short absolute address, which is how gcc pushes a small number.
    Absolute(i32),
    /// The target of a branch.
    Label(String),
    /// A symbol's entry in the global offset table (GOT).
    GotEntry(String),
    /// A symbol, relative to the program counter.
    PcRelative(String),
    /// Anything else, which is written back unchanged.
    Other(String),
}

impl Register {
    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [b'%', b'd', number @ b'0'..=b'7'] => Some(Self(number - b'0')),
            [b'%', b'a', number @ b'0'..=b'7'] => Some(Self(number - b'0' + 8)),
            [b'%', b'f', b'p'] => Some(Self(14)),
            [b'%', b's', b'p'] => Some(SP),
            _ => None,
        }
    }

    /// Its bit in a `movem` list or a `RegisterSet`.
    pub fn bit(self) -> u16 {
        1 << self.0
    }

    pub fn is_data(self) -> bool {
        self.0 < 8
    }
}

impl Operand {
    pub fn parse(text: &str) -> Self {
        Self::known(text).unwrap_or_else(|| Self::Other(text.into()))
    }

    fn known(text: &str) -> Option<Self> {
        let between = |start, end| text.strip_prefix(start)?.strip_suffix(end);
        Some(if let Some(register) = Register::parse(text) {
            Self::Direct(register)
        } else if let Some(value) = text.strip_prefix('#') {
            Self::Immediate(number(value)?)
        } else if let Some(symbol) = text.strip_suffix("@GOT(%a5)") {
            Self::GotEntry(symbol.into())
        } else if let Some(register) = between("(", ")+") {
            Self::Increment(Register::parse(register)?)
        } else if let Some(register) = between("-(", ")") {
            Self::Decrement(Register::parse(register)?)
        } else if let Some(address) = text.strip_suffix(".w") {
            Self::Absolute(number(address)?)
        } else {
            Self::memory(text)?
        })
    }

    /// Parses `4(%a0,%d0.l)` or `(4,%a0,%d0.l)`. The offset and the index are optional.
    fn memory(text: &str) -> Option<Self> {
        let (before, inside) = text.strip_suffix(')')?.split_once('(')?;
        let (offset, registers) = match inside.split_once(',') {
            Some(split) if before.is_empty() && !inside.starts_with('%') => split,
            _ => (if before.is_empty() { "0" } else { before }, inside),
        };
        let (base, index) = match registers.split_once(',') {
            Some((base, index)) => {
                let (register, size) = index.split_once('.')?;
                (base, Some((Register::parse(register)?, size.parse().ok()?)))
            }
            None => (registers, None),
        };
        Some(Self::Memory {
            base: Register::parse(base)?,
            offset: number(offset)?,
            index,
        })
    }

    /// The bytes that it adds to an instruction that works on `width` bytes.
    pub fn size(&self, width: u8) -> usize {
        match self {
            Self::Direct(_) | Self::Increment(_) | Self::Decrement(_) => 0,
            Self::Memory {
                offset: 0,
                index: None,
                ..
            } => 0,
            Self::Immediate(_) if width == 4 => 4,
            Self::Other(_) => 4,
            _ => 2,
        }
    }
}

fn number(text: &str) -> Option<i32> {
    let wide = match text.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    Some(wide.ok()? as i32)
}

impl Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            SP => write!(f, "%sp"),
            _ if self.is_data() => write!(f, "%d{}", self.0),
            _ => write!(f, "%a{}", self.0 - 8),
        }
    }
}

impl Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Direct(register) => write!(f, "{register}"),
            Self::Immediate(value) => write!(f, "#{value}"),
            Self::Memory {
                base,
                offset,
                index,
            } => match index {
                Some((index, size)) => write!(f, "{offset}({base},{index}.{size})"),
                None if *offset == 0 => write!(f, "({base})"),
                None => write!(f, "{offset}({base})"),
            },
            Self::Increment(register) => write!(f, "({register})+"),
            Self::Decrement(register) => write!(f, "-({register})"),
            Self::Absolute(address) => write!(f, "{address}.w"),
            Self::GotEntry(symbol) => write!(f, "{symbol}@GOT(%a5)"),
            Self::PcRelative(symbol) => write!(f, "{symbol}:w(%pc)"),
            Self::Label(text) | Self::Other(text) => f.write_str(text),
        }
    }
}
