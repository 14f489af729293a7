//! Reads the text of a module. Every refusal comes from here: what parses can be emitted.

mod cursor;
mod expression;
mod instruction;
mod operand;

use std::collections::HashMap;

use crate::ir::{Alias, Block, Function, Module, Variable};
use crate::lexer::{Token, split_token};
use crate::types::DATA_LAYOUT;
use crate::{Error, demangle};
use cursor::{Cursor, Parsed, unexpected};

/// Function attributes that mean the same to gcc.
const SHARED_ATTRIBUTES: [&str; 3] = ["cold", "noinline", "noreturn"];

/// The text of named types and attribute groups, which may be used before they are defined.
#[derive(Default)]
struct Definitions<'a> {
    types: HashMap<&'a str, &'a str>,
    attribute_groups: HashMap<&'a str, &'a str>,
}

pub fn opcodes() -> impl Iterator<Item = &'static str> {
    let expressions = expression::EXPRESSIONS.iter().map(|&(name, _)| name);
    expressions.chain(instruction::OPERATIONS.iter().map(|&(name, _)| name))
}

pub fn parse(text: &str) -> Result<Module, Error> {
    let definitions = &definitions(text);
    let mut module = Module::default();
    let mut open: Option<Function> = None;
    let mut lines = (1..).zip(text.lines());
    while let Some((line, first)) = lines.next() {
        let mut statement = first.to_owned();
        // Only a switch spans lines.
        if first.ends_with('[') && first.trim_start().starts_with("switch") {
            for (_, case) in lines.by_ref() {
                statement.push_str(case);
                if case.trim_start().starts_with(']') {
                    break;
                }
            }
        }
        let mut at = Cursor {
            depth: 0,
            rest: &statement,
            definitions,
        };
        let outcome = match &mut open {
            _ if at.peek() == Token::End => Ok(()),
            Some(_) if at.eat("}") => {
                module.functions.extend(open.take());
                Ok(())
            }
            Some(function) => at.body_statement(function),
            None if at.eat("define") => at.function().map(|function| open = Some(function)),
            None => at.module_statement(&mut module),
        };
        outcome.map_err(|reason| {
            let function = open.as_ref().map(|function| function.name.as_str());
            refusal(
                function.or_else(|| function_named_in(first)),
                line,
                first,
                reason,
            )
        })?;
    }
    match open {
        Some(function) => Err(refusal(
            Some(&function.name),
            text.lines().count(),
            "",
            "the function has no end".into(),
        )),
        None => Ok(module),
    }
}

fn refusal(function: Option<&str>, line: usize, text: &str, reason: String) -> Error {
    let text = text.trim().chars().take(200).collect();
    Error {
        function: function.map(demangle),
        line,
        text,
        reason,
    }
}

fn function_named_in(header: &str) -> Option<&str> {
    match split_token(&header[header.find(" @")?..]) {
        (Token::Global(name), rest) if rest.starts_with('(') => Some(name),
        _ => None,
    }
}

fn definitions(text: &str) -> Definitions<'_> {
    let mut definitions = Definitions::default();
    for line in text.lines() {
        match split_token(line.strip_prefix("attributes").unwrap_or(line)) {
            (Token::AttributeGroup(name), rest) => {
                definitions.attribute_groups.insert(name, rest);
            }
            (Token::Local(name), rest) => {
                definitions
                    .types
                    .extend(rest.strip_prefix(" = type ").map(|ty| (name, ty)));
            }
            _ => {}
        }
    }
    definitions
}

impl Cursor<'_> {
    fn module_statement(&mut self, module: &mut Module) -> Parsed<()> {
        match self.next() {
            Token::Word("target") if self.eat("datalayout") => {
                self.expect("=")?;
                if self.next() != Token::Quoted(DATA_LAYOUT) {
                    return Err("this is not the 68000's data layout".into());
                }
            }
            // Intrinsics are checked at their calls, and `llvm.used` matters only to LLVM.
            Token::Word("declare") if self.rest.contains(" @llvm.") => {}
            Token::Global("llvm.used" | "llvm.compiler.used") => {}
            Token::Word("declare") => module.functions.push(self.function()?),
            Token::Global(name) => self.global_definition(name, module)?,
            Token::Word("source_filename" | "target" | "attributes")
            | Token::Local(_)
            | Token::Metadata(_) => {}
            other => return unexpected(other, "a definition"),
        }
        Ok(())
    }

    fn is_internal(&mut self) -> Parsed<bool> {
        let internal = self.eat("internal") || self.eat("private");
        self.attributes()?;
        Ok(internal)
    }

    fn global_definition(&mut self, name: &str, module: &mut Module) -> Parsed<()> {
        let name = name.to_owned();
        self.expect("=")?;
        let external = self.eat("external");
        let internal = self.is_internal()?;
        if self.eat("alias") {
            self.ty()?;
            self.skip_brackets("(", ")")?;
            self.expect(",")?;
            self.expect("ptr")?;
            module.aliases.push(Alias {
                name,
                target: self.global()?,
            });
            return self.finish();
        }
        let constant = self.eat("constant");
        if !constant {
            self.expect("global")?;
        }
        let ty = self.ty()?;
        let initializer = if external {
            None
        } else {
            Some(self.value(&ty)?)
        };
        // LLVM's own lookup tables may state no alignment. They have that of their type.
        let alignment = if self.peek() == Token::End {
            2
        } else {
            self.alignment()?
        };
        module.variables.push(Variable {
            name,
            internal,
            constant,
            alignment,
            initializer,
        });
        self.finish()
    }

    /// What follows `define` or `declare`.
    fn function(&mut self) -> Parsed<Function> {
        let fastcc = self.rest.starts_with(" internal fastcc ");
        let internal = self.is_internal()?;
        let result = self.ty()?;
        let name = self.global()?;
        self.expect("(")?;
        let parameters = self.list(")", |at| {
            let ty = at.ty()?;
            at.attributes()?;
            let is_named = matches!(at.peek(), Token::Local(_));
            Ok((ty, if is_named { at.local()? } else { String::new() }))
        })?;
        self.attributes()?;
        let mut attributes = Vec::new();
        if let Token::AttributeGroup(group) = self.peek() {
            self.next();
            let words = self.definitions.attribute_groups.get(group).unwrap_or(&"");
            attributes.extend(
                SHARED_ATTRIBUTES
                    .iter()
                    .filter(|name| words.split(' ').any(|word| word == **name)),
            );
        }
        // Nothing unwinds, so the personality routine is never called.
        if self.eat("personality") {
            self.operand()?;
        }
        self.eat("{");
        self.finish()?;
        Ok(Function {
            name,
            internal,
            fastcc,
            result,
            parameters,
            attributes,
            blocks: Vec::new(),
        })
    }

    fn body_statement(&mut self, function: &mut Function) -> Parsed<()> {
        let block = |label| Block {
            label,
            instructions: Vec::new(),
        };
        if let (Token::Word(label) | Token::Quoted(label), rest) = split_token(self.rest)
            && rest.starts_with(':')
        {
            function.blocks.push(block(label.to_owned()));
            return Ok(());
        }
        if function.blocks.is_empty() {
            // An entry block without a label takes the first number that no parameter has.
            let numbered = function
                .parameters
                .iter()
                .filter(|(_, name)| name.parse::<u32>().is_ok());
            function.blocks.push(block(numbered.count().to_string()));
        }
        let last = function.blocks.len() - 1;
        function.blocks[last].instructions.push(self.instruction()?);
        Ok(())
    }
}
