//! Translates LLVM IR to C, because LLVM's own 68000 back end miscompiles and gcc's does not.
//!
//! The input is the text of one whole-program module, as the pinned rustc prints it for
//! `m68k-unknown-none-elf`. The output is one C file, to be compiled with [`GCC_FLAGS`].
//!
//! ```
//! let c = translator::translate("define i16 @same(i16 %x) {\n  ret i16 %x\n}")?;
//! assert!(c.contains("u16 same("));
//! # Ok::<(), translator::Error>(())
//! ```

mod analysis;
mod emitter;
mod ir;
mod lexer;
mod parser;
mod types;

/// The code-generation flags that the emitted C relies on.
pub const GCC_FLAGS: &[&str] = &[
    "-m68000",
    "-std=gnu11",
    "-Os",
    "-ffreestanding",
    "-fomit-frame-pointer",
    "-fdata-sections",
    // A third scratch register, which calls use for an argument.
    "-fcall-used-d2",
    // LLVM IR has no type-based aliasing rules, and its arithmetic wraps.
    "-fno-strict-aliasing",
    "-fwrapv",
    "-fwrapv-pointer",
    // gcc for Linux ignores -mstrict-align, and these passes would merge byte accesses into unaligned words.
    "-fno-store-merging",
    "-fno-tree-vectorize",
    "-fdisable-tree-bswap",
    // LLVM has already hoisted loop invariants. gcc would add only the addresses of functions.
    "-fno-move-loop-invariants",
    // gcc's guesses make the code larger and no faster.
    "-fno-guess-branch-probability",
];

/// Unsupported IR, and its location.
#[derive(Debug, thiserror::Error)]
#[error("line {line} of the LLVM IR{}: {reason}\n    {text}",
    function.as_ref().map(|name| format!(", in {name}")).unwrap_or_default())]
pub struct Error {
    /// The Rust name of the enclosing function, if there is one.
    pub function: Option<String>,
    /// Counted from 1.
    pub line: usize,
    /// The start of that line.
    pub text: String,
    /// What was refused.
    pub reason: String,
}

/// Translates a module.
///
/// The prototype of each external function is wrapped in `#ifndef NAME`, so a header can supply an
/// inline definition instead. A trap calls `abort`, which is external in the same way.
pub fn translate(ir: &str) -> Result<String, Error> {
    parser::parse(ir).map(|module| emitter::emit(&module))
}

/// The name of every instruction that is accepted.
pub fn opcodes() -> impl Iterator<Item = &'static str> {
    parser::opcodes()
}

/// The name of every intrinsic that is accepted, without `llvm.` and type suffixes.
pub fn intrinsics() -> impl Iterator<Item = &'static str> {
    ir::Intrinsic::NAMES.iter().map(|&(name, _)| name)
}

fn demangle(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}
