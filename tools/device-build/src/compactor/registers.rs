//! Which registers an instruction may change.

use super::instruction::Instruction;
use super::operand::Operand::{Decrement, Direct, Immediate, Increment, Other};

/// A bit for each register, from D0 in bit 0 to A7 in bit 15.
pub type RegisterSet = u16;

const ALL: RegisterSet = RegisterSet::MAX;
/// D0 to D2, A0 and A1. A call or a trap may change these, and no others.
pub const SCRATCH: RegisterSet = 0x0307;

/// These change no operand.
const READ_ONLY: [&str; 4] = ["btst", "cmp", "pea", "tst"];
/// These change their last operand.
const WRITE_LAST: [&str; 32] = [
    "add", "addq", "addx", "and", "asl", "asr", "clr", "divs", "divu", "eor", "ext", "lea", "lsl",
    "lsr", "move", "movem", "moveq", "muls", "mulu", "neg", "negx", "not", "or", "rol", "ror",
    "roxl", "roxr", "sub", "subq", "subx", "swap", "unlk",
];

/// The registers that an instruction may change, not counting implicit changes to the stack pointer.
/// An unknown instruction is assumed to change them all.
pub fn changed_by(instruction: &Instruction) -> RegisterSet {
    let name = instruction.name.as_str();
    let operands = &instruction.operands[..];
    if instruction.is_call() {
        return SCRATCH;
    }
    if instruction.is_label() || name == "rts" || name.starts_with(['j', '.']) {
        return 0;
    }
    if operands.iter().any(|operand| matches!(operand, Other(_))) {
        return ALL;
    }
    let writes_last = WRITE_LAST.contains(&name) || instruction.is_set_on_condition();
    let destination = match (name, operands) {
        ("movem", [_, Immediate(list)]) => *list as RegisterSet,
        ("dbra" | "link", [Direct(register), _]) => register.bit(),
        (_, [.., Direct(register)]) if writes_last => register.bit(),
        _ if writes_last || READ_ONLY.contains(&name) => 0,
        _ => ALL,
    };
    operands
        .iter()
        .fold(destination, |set, operand| match operand {
            Increment(register) | Decrement(register) => set | register.bit(),
            _ => set,
        })
}
