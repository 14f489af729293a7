//! Replaces a few instructions at a time by fewer or shorter ones. The rules are in `rules.rs`.

use crate::effects::{Parts, whole};
use crate::instruction::Instruction;
use crate::jumps::straighten;
use crate::liveness::live_after;
use crate::operand::{Operand, Register};
use crate::program::Program;
use crate::rules::RULES;
use crate::saves::trim_saves;

/// One rewrite often makes way for another.
const ROUNDS: usize = 3;

/// How many instructions to replace, and by what.
pub type Rewrite = Option<(usize, Vec<Instruction>)>;

/// The rest of a function, from the instruction that a rule is offered.
pub struct Window<'a> {
    pub code: &'a [Instruction],
    live_after: &'a [Parts],
}

impl<'a> Window<'a> {
    /// An instruction's name, width and operands, for matching.
    pub fn at(&self, index: usize) -> (&'a str, u8, &'a [Operand]) {
        let instruction = self.code.get(index);
        instruction.map_or(("", 0, &[]), |found| {
            (&found.name, found.width, &found.operands)
        })
    }

    /// Whether nothing after that instruction reads what it leaves in `parts`.
    pub fn is_dead(&self, index: usize, parts: Parts) -> bool {
        self.live_after[index] & parts == 0
    }

    /// One of the registers with these numbers that is free after the first instruction.
    pub fn spare(&self, numbers: std::ops::Range<u8>) -> Option<Operand> {
        let mut registers = numbers.map(Register);
        (registers.find(|&register| self.is_dead(0, whole(register)))).map(Operand::Direct)
    }
}

pub fn improve(program: &mut Program) {
    for function in &mut program.functions {
        trim_saves(&mut function.code);
        for _ in 0..ROUNDS {
            straighten(&mut function.code);
            // No rule gives meaning to a part that had none, so this holds for the whole round.
            let live = live_after(&function.name, &function.code, &program.signatures);
            let (mut place, mut better) = (0, Vec::new());
            while place < function.code.len() {
                let window = Window {
                    code: &function.code[place..],
                    live_after: &live[place..],
                };
                let rewrite = RULES.iter().find_map(|rule| rule(&window));
                let (length, code) = rewrite.unwrap_or_else(|| (1, window.code[..1].to_vec()));
                better.extend(code);
                place += length;
            }
            function.code = better;
        }
    }
}
