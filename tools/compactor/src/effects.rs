//! What an instruction reads and writes, among the registers and the condition codes.

use crate::instruction::Instruction;
use crate::operand::{Operand, Register, SP};

/// A set of parts: three for each register (its low byte, the next byte and its high word), then flags.
pub type Parts = u64;

/// N and Z.
pub const SIGN: Parts = 1 << 48;
/// C and V.
pub const CARRY: Parts = 1 << 49;
pub const EXTEND: Parts = 1 << 50;
pub const FLAGS: Parts = SIGN | CARRY | EXTEND;
pub const EVERYTHING: Parts = (1 << 51) - 1;
/// D0, D1, D2, A0, A1 and the flags.
pub const SCRATCH: Parts = 0o777 | 0o77 << 24 | FLAGS;

/// The low `width` bytes of a register. An address register is only ever used whole.
pub fn low(register: Register, width: u8) -> Parts {
    let parts = match width {
        1 if register.is_data() => 0b001,
        2 if register.is_data() => 0b011,
        _ => 0b111,
    };
    parts << (3 * register.0)
}

pub fn whole(register: Register) -> Parts {
    low(register, 4)
}

#[derive(Clone, Copy, Default)]
pub struct Effects {
    pub reads: Parts,
    pub writes: Parts,
}

impl Effects {
    /// Calls and returns are beyond this, and so read everything.
    pub fn of(instruction: &Instruction) -> Self {
        const TESTS: Parts = SIGN | CARRY;
        let Instruction {
            name,
            width,
            operands,
        } = instruction;
        let (width, unknown) = (
            *width,
            Self {
                reads: EVERYTHING,
                writes: EVERYTHING,
            },
        );
        if (operands.iter()).any(|operand| matches!(operand, Operand::Other(_))) {
            return unknown;
        }
        // The bytes read of the source, the bytes read and written of the destination, then the
        // flags read and written.
        let (source, old, new, flags_read, flags) = match name.as_str() {
            ":" | "jra" => (0, 0, 0, 0, 0),
            "move" | "clr" => (width, 0, width, 0, TESTS),
            "moveq" | "lea" => (4, 0, 4, 0, TESTS),
            "pea" => (0, 0, 0, 0, 0),
            "tst" | "cmp" => (width, width, 0, 0, TESTS),
            // It sets Z alone, and gcc never looks at N after it.
            "btst" => (1, bytes_tested(operands), 0, 0, SIGN),
            "and" | "or" | "eor" | "not" | "rol" | "ror" => (width, width, width, 0, TESTS),
            "add" | "sub" | "addq" | "subq" | "neg" => (width, width, width, 0, FLAGS),
            // A count of zero would leave X alone.
            "lsl" | "lsr" | "asl" | "asr" => (1, width, width, 0, TESTS),
            "addx" | "subx" | "negx" | "roxl" | "roxr" => (width, width, width, FLAGS, FLAGS),
            "ext" => (0, width / 2, width, 0, TESTS),
            "swap" => (0, 4, 4, 0, TESTS),
            "mulu" | "muls" => (2, 2, 4, 0, TESTS),
            "divu" | "divs" => (2, 4, 4, 0, TESTS),
            "movem" => return Self::of_movem(operands).unwrap_or(unknown),
            "dbra" if !operands.is_empty() => {
                return Self::of(&Instruction::new("not", 2, &operands[..1])).without(FLAGS);
            }
            "link" | "unlk" => (0, 4, 4, 0, 0),
            _ => match (name.split_at_checked(1), instruction.condition()) {
                (Some(("j", _)), Some(condition)) => (0, 0, 0, flags_tested(condition), 0),
                (Some(("s", _)), Some(condition)) => (0, 0, 1, flags_tested(condition), 0),
                _ => return unknown,
            },
        };
        let mut effects = Self {
            reads: flags_read,
            writes: flags,
        };
        for (operand, count) in operands.iter().zip(1..) {
            let (read, written) = if count == operands.len() {
                (old, new)
            } else {
                (source, 0)
            };
            effects.add(operand, read, written);
        }
        match operands.last() {
            Some(Operand::Direct(register)) if !register.is_data() && new > 0 => {
                effects.without(FLAGS)
            }
            _ => effects,
        }
    }

    fn of_movem(operands: &[Operand]) -> Option<Self> {
        let [from, Operand::Immediate(list)] = operands else {
            return None;
        };
        let restored = (0..16).filter(|number| list >> number & 1 == 1);
        let mut effects = Self {
            reads: 0,
            writes: restored.map(|number| whole(Register(number))).sum(),
        };
        effects.add(from, 0, 0);
        Some(effects)
    }

    fn add(&mut self, operand: &Operand, read: u8, written: u8) {
        let bytes = |register, width| if width == 0 { 0 } else { low(register, width) };
        match *operand {
            Operand::Direct(register) => {
                self.reads |= bytes(register, read);
                self.writes |= bytes(register, written);
            }
            Operand::Increment(register) | Operand::Decrement(register) => {
                self.reads |= whole(register);
                self.writes |= whole(register);
            }
            Operand::Memory { base, index, .. } => {
                let index = index.map(|(index, size)| low(index, if size == 'w' { 2 } else { 4 }));
                self.reads |= whole(base) | index.unwrap_or(0);
            }
            _ => {}
        }
    }

    fn without(self, parts: Parts) -> Self {
        Self {
            writes: self.writes & !parts,
            ..self
        }
    }
}

/// A5 holds the globals and A7 the stack, so nothing may borrow them.
pub fn reserved() -> Parts {
    whole(Register(13)) | whole(SP)
}

fn bytes_tested(operands: &[Operand]) -> u8 {
    match operands.first() {
        Some(Operand::Immediate(0..8)) => 1,
        _ => 4,
    }
}

fn flags_tested(condition: &str) -> Parts {
    match condition {
        "eq" | "ne" | "pl" | "mi" => SIGN,
        _ => SIGN | CARRY,
    }
}
