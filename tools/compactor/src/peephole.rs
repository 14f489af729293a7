//! Replaces a few instructions at a time by fewer or shorter ones.

use crate::instruction::Instruction;
use crate::operand::{Operand::*, Register};
use crate::program::Program;

pub fn improve(program: &mut Program) {
    for function in &mut program.functions {
        let code = &mut function.code;
        let mut place = 0;
        while place < code.len() {
            if let Some((length, better)) = rule(&code[place..]) {
                code.splice(place..place + length, better);
            }
            place += 1;
        }
    }
}

fn rule(code: &[Instruction]) -> Option<(usize, Vec<Instruction>)> {
    let view = |index: usize| {
        code.get(index).map_or(("", 0, &[][..]), |i| {
            (i.name.as_str(), i.width, &i.operands[..])
        })
    };
    Some(match (view(0), view(1)) {
        (
            ("move", 4, [Entry(f), Direct(r @ Register(8 | 9))]),
            (
                name @ ("jsr" | "jmp"),
                _,
                [
                    Memory {
                        base,
                        offset: 0,
                        index: None,
                    },
                ],
            ),
        ) if base == r => (
            2,
            vec![Instruction::branch(
                if name == "jsr" { "jsr" } else { "jra" },
                f,
            )],
        ),
        (("move", width, [Immediate(0), to @ Decrement(_)]), _) => {
            (1, vec![Instruction::new("clr", width, [to.clone()])])
        }
        _ => return None,
    })
}
