//! One statement of a function.

use std::fmt::{self, Display};

use crate::operand::Operand;

/// The bytes of a branch or a call that is not known to be short.
pub const LONG_BRANCH: usize = 4;

const LABEL: &str = ":";
const CONDITIONS: [&str; 14] = [
    "eq", "ne", "pl", "mi", "cc", "cs", "hi", "ls", "ge", "lt", "gt", "le", "vc", "vs",
];
const WIDTHS: [(&str, u8); 3] = [(".b", 1), (".w", 2), (".l", 4)];

/// An instruction, a directive or a label.
///
/// `jbsr` calls a function that takes its arguments in registers, and `jsr` one that may read the stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub name: String,
    /// In bytes, or 0 if the name has no suffix.
    pub width: u8,
    pub operands: Vec<Operand>,
}

impl Instruction {
    pub fn new(name: &str, width: u8, operands: impl Into<Vec<Operand>>) -> Self {
        Self {
            name: name.into(),
            width,
            operands: operands.into(),
        }
    }

    pub fn label(name: &str) -> Self {
        Self::branch(LABEL, name)
    }

    pub fn branch(name: &str, target: &str) -> Self {
        Self::new(name, 0, [Operand::Label(target.into())])
    }

    pub fn parse(text: &str) -> Self {
        if let Some(name) = text.strip_suffix(':') {
            return Self::label(name);
        }
        let (name, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        let (name, width) = (WIDTHS.iter())
            .find_map(|&(suffix, width)| Some((name.strip_suffix(suffix)?, width)))
            .unwrap_or((name, 0));
        let mut depth = 0;
        let operands = rest.split(|character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            character == ',' && depth == 0
        });
        let is_branch = name.starts_with('j') || name.starts_with("db");
        let operand = |text: &str| match text.trim() {
            text if is_branch && !text.contains('%') => Operand::Label(text.into()),
            text => Operand::parse(text),
        };
        let operands = operands.filter(|text| !text.is_empty()).map(operand);
        Self::new(name, width, operands.collect::<Vec<_>>())
    }

    /// The name that it defines, if it is a label.
    pub fn as_label(&self) -> Option<&str> {
        match &self.operands[..] {
            [Operand::Label(name)] if self.name == LABEL => Some(name),
            _ => None,
        }
    }

    /// Where a branch or a call goes.
    pub fn target(&self) -> Option<&str> {
        match self.operands.last() {
            Some(Operand::Label(target)) if self.name != LABEL => Some(target),
            _ => None,
        }
    }

    pub fn retarget(&mut self, target: &str) {
        self.operands.pop();
        self.operands.push(Operand::Label(target.into()));
    }

    /// Where it may go other than onwards, without coming back. A `switch` is seen as running on
    /// through its table, of which each entry is a branch.
    pub fn destination(&self) -> Option<&str> {
        match (self.name.as_str(), &self.operands[..]) {
            (".word", [Operand::Other(entry)]) => Some(entry.split_once('-')?.0),
            _ if self.is_call() => None,
            _ => self.target(),
        }
    }

    /// The `eq` of `jeq` or `seq`.
    pub fn condition(&self) -> Option<&str> {
        (self.name.strip_prefix(['j', 's'])).filter(|rest| CONDITIONS.contains(rest))
    }

    pub fn is_call(&self) -> bool {
        matches!(self.name.as_str(), "jbsr" | "jsr" | "trap")
    }

    /// Whether it never runs on to the next.
    pub fn is_final(&self) -> bool {
        matches!(self.name.as_str(), "rts" | "jra" | "jmp") && self.is_movable()
    }

    /// Whether it would mean the same elsewhere in the program.
    pub fn is_movable(&self) -> bool {
        !self.name.starts_with(['.', ':'])
            && !self.name.starts_with("db")
            && !(self.operands.iter()).any(|operand| matches!(operand, Operand::Other(_)))
    }

    /// Its bytes at most.
    pub fn size(&self) -> usize {
        let operands = self.operands.iter();
        match self.name.as_str() {
            LABEL | ".balignw" => 0,
            ".word" | "moveq" => 2,
            "trap" => 4,
            "addq" | "subq" | "lsl" | "lsr" | "asl" | "asr" | "rol" | "ror" | "roxl" | "roxr" => {
                2 + operands.last().map_or(0, |operand| operand.size(2))
            }
            "movem" => 2 + operands.map(|operand| operand.size(2)).sum::<usize>(),
            _ => {
                2 + operands
                    .map(|operand| operand.size(self.width))
                    .sum::<usize>()
            }
        }
    }
}

pub fn size_of(code: &[Instruction]) -> usize {
    code.iter().map(Instruction::size).sum()
}

impl Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.as_label() {
            return write!(f, "{name}:");
        }
        if let ("trap", [vector, Operand::Immediate(call)]) = (&*self.name, &self.operands[..]) {
            return write!(f, "\ttrap {vector}; .word {call:#X}");
        }
        let suffix = WIDTHS.iter().find(|&&(_, width)| width == self.width);
        write!(f, "\t{}{}", self.name, suffix.map_or("", |found| found.0))?;
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}
