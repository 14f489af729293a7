//! A parsed assembly file. Only the functions are parsed; the rest is kept as text.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use anyhow::{Result, bail};

use super::instruction::Instruction;
use super::operand::{Operand, Register};
use super::registers::changed_by;

#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    /// The size of each object that will follow the code.
    pub constants: HashMap<String, usize>,
    pub globals: HashSet<String>,
    /// Data and declarations.
    rest: String,
}

pub struct Function {
    pub name: String,
    pub code: Vec<Instruction>,
}

impl Program {
    pub fn parse(assembly: &str) -> Result<Self> {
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
                    check_arguments(name, &body)?;
                    program.functions.push(Function {
                        name: name.into(),
                        code: parse_code(&body),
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
            if let Operand::GotEntry(name) | Operand::Label(name) = operand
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
}

/// Fails if gcc changes a register before the comment that names it as an argument. Up to that
/// comment, gcc believes that the register is free.
fn check_arguments(name: &str, body: &[&str]) -> Result<()> {
    let comment = (body.iter().enumerate())
        .find_map(|(index, line)| Some((index, line.trim_start().strip_prefix("|arguments")?)));
    let Some((prologue_length, list)) = comment else {
        return Ok(());
    };
    let registers = list.split_whitespace().filter_map(Register::parse);
    let arguments = registers.fold(0, |set, register| set | register.bit());
    for instruction in parse_code(&body[..prologue_length]) {
        if changed_by(&instruction) & arguments != 0 {
            bail!("gcc overwrites an argument of {name} with{instruction}");
        }
    }
    Ok(())
}

fn parse_code(lines: &[&str]) -> Vec<Instruction> {
    let lines = lines.iter().filter(|line| !line.starts_with('#'));
    let statements = lines.flat_map(|line| line.split('|').next().unwrap_or(line).split(';'));
    let statements = statements.map(str::trim).filter(|text| !text.is_empty());
    statements.map(Instruction::parse).collect()
}

impl Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // In one section, the assembler knows which branches can be short.
        writeln!(f, "{}\t.section .text.program, \"ax\"\n\t.even", self.rest)?;
        for Function { name, code } in &self.functions {
            writeln!(f, "\n\t.type {name}, @function\n{name}:")?;
            code.iter().try_for_each(|line| writeln!(f, "{line}"))?;
            writeln!(f, "\t.size {name}, .-{name}")?;
        }
        Ok(())
    }
}
