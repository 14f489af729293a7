//! The host against an emulated 68000 that runs what the translator and gcc made.

mod arithmetic;
mod cases;
mod machine;
mod memory;
mod structure;
mod values;
mod workloads;

#[test]
fn everything_that_is_accepted_has_a_case() {
    let ir = [&arithmetic::ir(), &memory::ir(), structure::IR].concat();
    let opcodes: Vec<_> = ir
        .lines()
        .filter_map(|line| {
            line.split_once(" = ")
                .map_or(line, |(_, rest)| rest)
                .split_whitespace()
                .next()
        })
        .collect();
    for opcode in translator::opcodes() {
        assert!(opcodes.contains(&opcode), "no case uses {opcode}");
    }
    for name in translator::intrinsics() {
        let is_called = ['.', '(']
            .iter()
            .any(|next| ir.contains(&format!("@llvm.{name}{next}")));
        assert!(is_called, "no case calls llvm.{name}");
    }
}
