//! Writes a module as GNU C.

mod convention;
mod data;
mod expression;
mod function;
mod intrinsic;
mod memory;
mod names;
mod register_calls;

use crate::ir::Module;
use expression::Scope;
use names::Names;

pub fn emit(module: &Module) -> String {
    let names = &Names::new(module);
    let mut declarations = String::new();
    let mut definitions = String::new();
    for function in &module.functions {
        declarations += &function::prototype(names, function);
    }
    for alias in &module.aliases {
        let name = names.symbol(&alias.name);
        let target = names.symbol(&alias.target);
        declarations +=
            &format!("__typeof__({target}) {name} __attribute__((alias(\"{target}\")));\n");
    }
    for variable in &module.variables {
        let (declaration, definition) = data::variable(&Scope::global(names), variable);
        declarations += &declaration;
        definitions += &definition;
    }
    for function in module
        .functions
        .iter()
        .filter(|function| !function.blocks.is_empty())
    {
        definitions += &function::definition(names, function);
    }
    [
        include_str!("prelude.h"),
        &names.typedefs(),
        &declarations,
        &definitions,
    ]
    .concat()
}

fn join(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
