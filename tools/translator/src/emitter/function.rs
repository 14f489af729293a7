//! Functions: a C variable for each value, and a label for each block.

use std::collections::{HashMap, HashSet};

use super::expression::Scope;
use super::join;
use super::names::Names;
use crate::analysis::bit_fields::bit_field_sources;
use crate::analysis::frame::Frame;
use crate::ir::{Expression, Function, Instruction, Operand, Operation, Value};
use crate::types::Type;

pub fn prototype(names: &Names, function: &Function) -> String {
    let signature = signature(names, function);
    if function.blocks.is_empty() {
        format!(
            "#ifndef {}\n{signature};\n#endif\n",
            names.symbol(&function.name)
        )
    } else {
        format!("{signature};\n")
    }
}

fn signature(names: &Names, function: &Function) -> String {
    let in_registers = function.fastcc && names.convention(&function.name).is_some();
    let on_stack = if in_registers {
        &[][..]
    } else {
        &function.parameters
    };
    let parameters = on_stack
        .iter()
        .enumerate()
        .map(|(index, (ty, _))| format!("{} slot{index}", names.slot(ty)));
    format!(
        "{}{}{} {}({})",
        match (in_registers, function.internal) {
            (true, _) => "CALLED_FROM_ASM ",
            (_, true) => "static ",
            _ => "",
        },
        join(
            function
                .attributes
                .iter()
                .map(|name| format!("__attribute__(({name})) ")),
            ""
        ),
        names.ty(&function.result),
        names.symbol(&function.name),
        parameter_list(parameters),
    )
}

fn parameter_list(parameters: impl ExactSizeIterator<Item = String>) -> String {
    if parameters.len() == 0 {
        "void".into()
    } else {
        join(parameters, ", ")
    }
}

pub fn definition(names: &Names, function: &Function) -> String {
    let body = Body::new(names, function);
    let mut lines = vec![format!("\n{} {{", signature(names, function))];
    lines.extend(
        body.frame
            .size()
            .map(|size| format!("u8 frame[{size}] __attribute__((aligned(2)));")),
    );
    lines.extend(
        function
            .instructions()
            .filter_map(|instruction| body.declaration(instruction)),
    );
    if let Some(convention) = names.convention(&function.name) {
        lines.push(convention.prologue(names));
    }
    for (index, (ty, name)) in function.parameters.iter().enumerate() {
        lines.push(format!(
            "{} {} = slot{index};",
            names.ty(ty),
            body.scope.local(name)
        ));
    }
    for (ty, name) in &function.parameters {
        lines.extend(body.force_into_register(ty, name));
    }
    for block in &function.blocks {
        lines.push(format!("{}:", body.scope.local(&block.label)));
        for instruction in &block.instructions {
            lines.extend(body.statement(&block.label, instruction));
            // Like parameters, these come from memory.
            if let (Some(name), Operation::Load(_) | Operation::Compute(Expression::Extract(..))) =
                (&instruction.result, &instruction.operation)
            {
                lines.extend(body.force_into_register(&instruction.ty, name));
            }
        }
    }
    lines.join("\n  ") + "\n}\n"
}

struct Body<'a> {
    scope: Scope<'a>,
    frame: Frame<'a>,
    bit_field_sources: HashSet<&'a str>,
    /// The phi assignments for each edge between blocks. A block's phis take their values all at
    /// once, so each goes through a temporary.
    edges: HashMap<(&'a str, &'a str), String>,
}

impl<'a> Body<'a> {
    fn new(names: &'a Names, function: &'a Function) -> Self {
        let scope = Scope::of(names, function);
        let mut edges = HashMap::<_, String>::new();
        for block in &function.blocks {
            for instruction in &block.instructions {
                if let (Some(result), Operation::Phi(sources)) =
                    (&instruction.result, &instruction.operation)
                {
                    for (value, from) in sources {
                        let assignment =
                            format!("next_{} = {}; ", scope.local(result), scope.value(value));
                        edges
                            .entry((from.as_str(), block.label.as_str()))
                            .or_default()
                            .push_str(&assignment);
                    }
                }
            }
        }
        Body {
            scope,
            frame: Frame::of(function),
            bit_field_sources: bit_field_sources(function),
            edges,
        }
    }

    fn declaration(&self, instruction: &Instruction) -> Option<String> {
        let name = self.scope.local(instruction.result.as_ref()?);
        let ty = self.scope.names.ty(&instruction.ty);
        Some(match instruction.operation {
            Operation::Phi(_) => format!("{ty} {name}; {ty} next_{name};"),
            _ => format!("{ty} {name};"),
        })
    }

    /// An empty `asm` that stops gcc from reloading part of this value from memory.
    fn force_into_register(&self, ty: &Type, name: &str) -> Option<String> {
        let is_at_risk = ty.is_scalar() && ty.bits() > 16 && self.bit_field_sources.contains(name);
        is_at_risk.then(|| format!("__asm__(\"\" : \"+r\"({}));", self.scope.local(name)))
    }

    fn statement(&self, block: &str, instruction: &Instruction) -> Option<String> {
        let Instruction {
            result,
            ty,
            operation,
        } = instruction;
        let scope = &self.scope;
        let result = result.as_ref().map(|name| scope.local(name));
        let jump = |to: &str| {
            let assignments = self.edges.get(&(block, to)).map_or("", String::as_str);
            format!("{{ {assignments}goto {}; }}", scope.local(to))
        };
        let code = match operation {
            Operation::Alloca { .. } => format!(
                "frame + {}",
                self.frame.offset_of(instruction.result.as_ref()?)
            ),
            Operation::Compute(expression) => scope.expression(ty, expression),
            Operation::Phi(_) => format!("next_{}", result.as_ref()?),
            Operation::Load(access) => scope.load(ty, access),
            Operation::Store(value, access) => scope.store(value, access),
            Operation::Call(callee, arguments) => self.call(ty, callee, arguments),
            Operation::Intrinsic {
                intrinsic,
                arguments,
                alignment,
            } => scope.intrinsic(ty, *intrinsic, arguments, *alignment)?,
            Operation::Barrier(inputs) => {
                let inputs = inputs
                    .iter()
                    .map(|input| format!("\"g\"({})", scope.value(input)));
                format!(
                    "__asm__ volatile(\"\" :: {} : \"memory\")",
                    join(inputs, ", ")
                )
            }
            Operation::Return(value) => format!("return {}", scope.values(value.as_slice())),
            Operation::Jump(to) => jump(to),
            Operation::Branch(condition, yes, no) => format!(
                "if ({}) {} else {}",
                scope.value(condition),
                jump(yes),
                jump(no)
            ),
            Operation::Switch {
                value,
                default,
                cases,
            } => {
                let cases = cases
                    .iter()
                    .map(|(case, to)| format!("case {}: {} ", scope.value(case), jump(to)));
                format!(
                    "switch ({}) {{ {}default: {} }}",
                    scope.value(value),
                    join(cases, ""),
                    jump(default)
                )
            }
            Operation::Unreachable => "__builtin_unreachable()".into(),
        };
        Some(match result {
            Some(name) => format!("{name} = {code};"),
            None => format!("{code};"),
        })
    }

    fn call(&self, result: &Type, callee: &Operand, arguments: &[Operand]) -> String {
        let names = self.scope.names;
        if let Value::Global(name) = &callee.value
            && let Some(convention) = names.convention(name)
        {
            return convention.call(&self.scope, arguments);
        }
        let function = match &callee.value {
            Value::Global(name) => names.symbol(name).to_owned(),
            _ => {
                let parameters =
                    parameter_list(arguments.iter().map(|argument| names.slot(&argument.ty)));
                format!(
                    "(({} (*)({parameters})){})",
                    names.ty(result),
                    self.scope.value(callee)
                )
            }
        };
        // An external function may expect small arguments to be extended, as C requires.
        let is_internal = !matches!(&callee.value, Value::Global(name) if names.is_external(name));
        let pass = if is_internal {
            Scope::padded
        } else {
            Scope::value
        };
        format!(
            "{function}({})",
            join(
                arguments.iter().map(|argument| pass(&self.scope, argument)),
                ", "
            )
        )
    }
}
