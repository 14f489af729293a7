//! Global variables. Each becomes a packed structure of byte runs and addresses, so that its
//! layout is LLVM's and not gcc's.

use super::expression::Scope;
use super::join;
use crate::ir::{Operand, Value, Variable};

enum Piece {
    Bytes(Vec<u8>),
    /// A value that only the linker knows: its C type and expression.
    Linked(String, String),
}

/// The variable's declaration and its definition.
pub fn variable(scope: &Scope, variable: &Variable) -> (String, String) {
    let name = scope.names.symbol(&variable.name);
    let Some(initializer) = &variable.initializer else {
        return (format!("extern u8 {name}[];\n"), String::new());
    };
    let mut pieces = Vec::new();
    flatten(scope, initializer, &mut pieces);
    let fields = pieces.iter().enumerate().map(|(index, piece)| match piece {
        Piece::Bytes(bytes) => format!("u8 f{index}[{}];", bytes.len()),
        Piece::Linked(ty, _) => format!("{ty} f{index};"),
    });
    let values = pieces.iter().map(|piece| match piece {
        Piece::Bytes(bytes) => format!("{{{}}}", join(bytes, ",")),
        Piece::Linked(_, value) => value.clone(),
    });
    let fields = join(fields, " ");
    let values = join(values, ", ");
    let (declared, defined) = if variable.internal {
        ("static ", "static ")
    } else {
        ("extern ", "")
    };
    let constant = if variable.constant { "const " } else { "" };
    let object = format!(
        "{constant}struct {name} {name} __attribute__((aligned({})))",
        variable.alignment.min(2)
    );
    (
        format!("struct __attribute__((packed)) {name} {{ {fields} }};\n{declared}{object};\n"),
        format!("{defined}{object} = {{ {values} }};\n"),
    )
}

/// Appends exactly as many bytes as the constant's type takes.
fn flatten(scope: &Scope, constant: &Operand, pieces: &mut Vec<Piece>) {
    let ty = &constant.ty;
    let written = match &constant.value {
        Value::Zero => 0,
        Value::Bytes(bytes) => {
            append(pieces, bytes);
            bytes.len() as u32
        }
        Value::Int(value) => {
            let length = ty.bits().div_ceil(8);
            append(pieces, &value.to_be_bytes()[8 - length as usize..]);
            length
        }
        Value::Aggregate(members) => members.iter().enumerate().fold(0, |end, (index, member)| {
            let start = ty.offset_of(index);
            append(pieces, &vec![0; (start - end) as usize]);
            flatten(scope, member, pieces);
            start + member.ty.size()
        }),
        Value::Local(_) | Value::Global(_) | Value::Expression(_) => {
            pieces.push(Piece::Linked(scope.names.ty(ty), scope.value(constant)));
            ty.size()
        }
    };
    append(pieces, &vec![0; (ty.size() - written) as usize]);
}

fn append(pieces: &mut Vec<Piece>, bytes: &[u8]) {
    match pieces.last_mut() {
        Some(Piece::Bytes(run)) => run.extend(bytes),
        _ if bytes.is_empty() => {}
        _ => pieces.push(Piece::Bytes(bytes.to_vec())),
    }
}
