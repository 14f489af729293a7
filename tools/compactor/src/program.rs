//! An assembly file as its functions, and everything else as text.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use crate::effects::Effects;
use crate::instruction::Instruction;
use crate::liveness::{Signature, Signatures};
use crate::operand::{Operand, number};

#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    /// The size of each object that will follow the code.
    pub constants: HashMap<String, usize>,
    pub globals: HashSet<String>,
    /// Of the functions that take their arguments in registers.
    pub signatures: Signatures,
    /// Data and declarations.
    rest: String,
    names_made: usize,
}

pub struct Function {
    pub name: String,
    pub code: Vec<Instruction>,
    /// Its speed matters more than its size.
    pub is_hot: bool,
}

impl Program {
    pub fn parse(assembly: &str, is_hot: impl Fn(&str) -> bool) -> Result<Self, String> {
        let mut program = Self::default();
        let mut aliases = HashMap::new();
        let mut section = "";
        let mut lines = assembly.lines();
        while let Some(line) = lines.next() {
            let words: Vec<_> = (line.split(['\t', ' ', ',']).filter(|word| !word.is_empty()))
                .take(3)
                .collect();
            match words[..] {
                [".type", name, "@function"] => {
                    let body = lines.by_ref().skip(1);
                    let body: Vec<_> = body
                        .take_while(|line| !line.starts_with("\t.size"))
                        .collect();
                    let signatures = body.iter().filter_map(|line| Signature::parse(line));
                    program.signatures.extend(signatures);
                    check_entry(name, &body)?;
                    program.functions.push(Function {
                        name: name.into(),
                        code: parse_code(body.into_iter()),
                        is_hot: is_hot(name),
                    });
                    continue;
                }
                [".section", name, ..] | [name @ (".text" | ".data")] => section = name,
                [".size", name, size] if section.starts_with(".rodata") => {
                    let size = size.parse().unwrap_or_default();
                    program.constants.insert(name.into(), size);
                }
                [".globl", name] => drop(program.globals.insert(name.into())),
                [".set", alias, name] => drop(aliases.insert(alias, name)),
                _ => {}
            }
            program.rest.extend([line, "\n"]);
        }
        for operand in (program.instructions()).flat_map(|instruction| &mut instruction.operands) {
            if let Operand::Entry(name) | Operand::Label(name) = operand
                && let Some(&original) = aliases.get(name.as_str())
            {
                *name = original.into();
            }
        }
        Ok(program)
    }

    pub fn instructions(&mut self) -> impl Iterator<Item = &mut Instruction> {
        (self.functions.iter_mut()).flat_map(|function| &mut function.code)
    }

    /// A name that nothing else has.
    pub fn new_name(&mut self, stem: &str) -> String {
        self.names_made += 1;
        format!("{stem}.{}", self.names_made)
    }

    /// Puts other code in place of some instructions. Each edit is at the place of one, counted
    /// through the whole program.
    pub fn replace(&mut self, mut edits: HashMap<usize, Vec<Instruction>>) {
        let mut places = 0..;
        for function in &mut self.functions {
            let old = std::mem::take(&mut function.code);
            for (instruction, place) in old.into_iter().zip(&mut places) {
                match edits.remove(&place) {
                    Some(code) => function.code.extend(code),
                    None => function.code.push(instruction),
                }
            }
        }
    }
}

/// gcc does not know that arguments are in registers until it comes to the comment that says so.
fn check_entry(name: &str, body: &[&str]) -> Result<(), String> {
    let entry = body
        .iter()
        .position(|line| line.trim_start().starts_with("|registers"));
    let Some((entry, (_, signature))) =
        entry.and_then(|at| Some((at, Signature::parse(body[at])?)))
    else {
        return Ok(());
    };
    let is_harmful = |instruction: &Instruction| {
        let saves = instruction.name == "movem";
        !saves && Effects::of(instruction).writes & signature.arguments != 0
    };
    match parse_code(body[..entry].iter().copied())
        .into_iter()
        .find(is_harmful)
    {
        Some(instruction) => Err(format!(
            "gcc overwrites an argument of {name} with{instruction}"
        )),
        None => Ok(()),
    }
}

fn parse_code<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Instruction> {
    let lines = lines.filter(|line| !line.starts_with('#'));
    let statements = lines.flat_map(|line| line.split('|').next().unwrap_or(line).split(';'));
    let mut code: Vec<Instruction> = Vec::new();
    for statement in statements.map(str::trim).filter(|text| !text.is_empty()) {
        match (code.last_mut(), statement.strip_prefix(".word ")) {
            // The word after a trap says which system call it is.
            (Some(trap), Some(call)) if trap.name == "trap" && trap.operands.len() == 1 => {
                trap.operands.extend(number(call).map(Operand::Immediate));
            }
            _ => code.push(Instruction::parse(statement)),
        }
    }
    code
}

impl Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // In one section, the assembler knows which branches can be short.
        writeln!(f, "{}\t.section .text.program, \"ax\"\n\t.even", self.rest)?;
        for Function { name, code, .. } in &self.functions {
            writeln!(f, "\n\t.type {name}, @function\n{name}:")?;
            code.iter().try_for_each(|line| writeln!(f, "{line}"))?;
            writeln!(f, "\t.size {name}, .-{name}")?;
        }
        Ok(())
    }
}
