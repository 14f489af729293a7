//! C names for symbols and types.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::convention::Convention;
use super::join;
use crate::demangle;
use crate::ir::{Function, Module};
use crate::types::{Type, container};

/// Keeps a deeply generic function's symbol readable.
const MAX_SYMBOL_LENGTH: usize = 120;

pub struct Names<'a> {
    symbols: HashMap<&'a str, String>,
    externals: HashSet<&'a str>,
    conventions: HashMap<&'a str, Convention>,
    /// Aggregates that are used as values. Each comes after the types of its members.
    aggregates: RefCell<Vec<(Type, String)>>,
}

impl<'a> Names<'a> {
    pub fn new(module: &'a Module) -> Self {
        let functions = module
            .functions
            .iter()
            .map(|function| (&function.name, function.internal));
        let variables = module
            .variables
            .iter()
            .map(|variable| (&variable.name, variable.internal));
        let aliases = module.aliases.iter().map(|alias| (&alias.name, false));
        let mut symbols = HashMap::new();
        let mut taken = HashSet::new();
        for (name, internal) in functions.chain(variables).chain(aliases) {
            let mut symbol = name.clone();
            if internal || !name.chars().all(is_identifier_character) {
                let stem = readable(name);
                symbol = stem.clone();
                let mut copy = 1;
                while !taken.insert(symbol.clone()) {
                    copy += 1;
                    symbol = format!("{stem}_{copy}");
                }
            }
            symbols.insert(name.as_str(), symbol);
        }
        let externals = module
            .functions
            .iter()
            .filter(|function| function.blocks.is_empty());
        let conventions = module.functions.iter().filter_map(|function| {
            let Function { name, result, .. } = function;
            let types: Vec<_> = function.parameters.iter().map(|(ty, _)| ty).collect();
            let convention = match function.fastcc {
                true => Convention::new(&symbols[name.as_str()], &types, result),
                false => Convention::of_helper(name, &types, result)
                    .filter(|_| function.blocks.is_empty()),
            };
            Some((name.as_str(), convention?))
        });
        Names {
            conventions: conventions.collect(),
            symbols,
            externals: externals.map(|function| function.name.as_str()).collect(),
            aggregates: RefCell::default(),
        }
    }

    /// An undeclared name is passed on, for gcc to report.
    pub fn symbol<'n>(&'n self, name: &'n str) -> &'n str {
        self.symbols.get(name).map_or(name, String::as_str)
    }

    pub fn is_external(&self, function: &str) -> bool {
        self.externals.contains(function)
    }

    /// `None` if the function uses C's calling convention.
    pub fn convention(&self, function: &str) -> Option<&Convention> {
        self.conventions.get(function)
    }

    pub fn ty(&self, ty: &Type) -> String {
        let members: Vec<&Type> = match ty {
            Type::Void => return "void".into(),
            Type::Pointer => return "ptr".into(),
            Type::Int(bits) => return format!("u{}", container(*bits)),
            Type::Array(length, element) => vec![element; *length as usize],
            Type::Struct { fields, .. } => fields.iter().collect(),
        };
        let fields = join(
            members
                .iter()
                .enumerate()
                .map(|(index, ty)| format!("{} f{index};", self.slot(ty))),
            " ",
        );
        let mut aggregates = self.aggregates.borrow_mut();
        let index = aggregates
            .iter()
            .position(|(known, _)| known == ty)
            .unwrap_or_else(|| {
                aggregates.push((ty.clone(), fields));
                aggregates.len() - 1
            });
        format!("tuple{index}")
    }

    /// The type of a parameter or a member. A small integer takes a long word whose upper bits are
    /// undefined. So an argument needs no extension, and a pair is returned without packing.
    pub fn slot(&self, ty: &Type) -> String {
        self.ty(if let Type::Int(..32) = ty {
            &Type::Int(32)
        } else {
            ty
        })
    }

    /// Defines every aggregate that has been named so far.
    pub fn typedefs(&self) -> String {
        let aggregates = self.aggregates.borrow();
        let typedef = |(index, (_, fields)): (usize, &(Type, String))| {
            format!("typedef struct {{ {fields} }} tuple{index};\n")
        };
        aggregates.iter().enumerate().map(typedef).collect()
    }
}

fn is_identifier_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// `<games::Grid as Draw>::draw` becomes `games__Grid_as_Draw__draw`.
fn readable(name: &str) -> String {
    let path = demangle(name);
    let segments = path.split("::").map(|segment| {
        join(
            segment
                .split(|c| !is_identifier_character(c))
                .filter(|word| !word.is_empty()),
            "_",
        )
    });
    let mut symbol = join(segments, "__");
    if symbol.len() > MAX_SYMBOL_LENGTH {
        symbol.replace_range(
            MAX_SYMBOL_LENGTH / 2..symbol.len() - MAX_SYMBOL_LENGTH / 2,
            "___",
        );
    }
    // Without a path it could be a C keyword, a local or a number.
    if path.contains("::") {
        symbol
    } else {
        format!("local__{symbol}")
    }
}
