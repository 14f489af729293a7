//! One statement of a function.

use std::fmt::{self, Display};

use super::operand::Operand;

const LABEL: &str = ":";
const CONDITIONS: [&str; 14] = [
    "eq", "ne", "pl", "mi", "cc", "cs", "hi", "ls", "ge", "lt", "gt", "le", "vc", "vs",
];
const WIDTHS: [(&str, u8); 3] = [(".b", 1), (".w", 2), (".l", 4)];

/// An instruction, a directive or a label.
#[derive(Clone, Debug, PartialEq)]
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
            [Operand::Label(name)] if self.is_label() => Some(name),
            _ => None,
        }
    }

    /// Where a branch or a call goes.
    pub fn target(&self) -> Option<&str> {
        match self.operands.last() {
            Some(Operand::Label(target)) if !self.is_label() => Some(target),
            _ => None,
        }
    }

    pub fn retarget(&mut self, target: &str) {
        self.operands.pop();
        self.operands.push(Operand::Label(target.into()));
    }

    pub fn is_label(&self) -> bool {
        self.name == LABEL
    }

    /// Whether it is `seq`, `sne` or the like.
    pub fn is_set_on_condition(&self) -> bool {
        (self.name.strip_prefix('s')).is_some_and(|rest| CONDITIONS.contains(&rest))
    }

    pub fn is_call(&self) -> bool {
        matches!(self.name.as_str(), "jbsr" | "jsr" | "trap")
    }

    /// An upper bound on its size in bytes.
    pub fn size(&self) -> usize {
        let operands = self.operands.iter();
        match self.name.as_str() {
            LABEL | ".balignw" => 0,
            ".word" | "moveq" | "trap" => 2,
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

impl Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.as_label() {
            return write!(f, "{name}:");
        }
        let suffix = WIDTHS.iter().find(|&&(_, width)| width == self.width);
        write!(f, "\t{}{}", self.name, suffix.map_or("", |found| found.0))?;
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}
