//! Calls within the program, which pass their arguments in registers.
//!
//! gcc for the 68000 passes everything on the stack, where an argument costs a push, a load and its
//! share of a pop. So a function that only the program calls is declared without parameters and takes
//! them from an empty `asm`, and each call to it is an `asm` too.

use super::join;
use crate::types::Type;

/// A call may change these, so an argument is best kept there.
const SCRATCH: [&str; 5] = ["d0", "d1", "d2", "a0", "a1"];
const FOR_POINTERS: [&str; 8] = ["a0", "a1", "d2", "d1", "d0", "a2", "d3", "d4"];
const FOR_INTEGERS: [&str; 7] = ["d0", "d1", "d2", "a1", "a0", "d3", "d4"];

/// Where a function finds its arguments.
pub struct Convention {
    registers: Vec<&'static str>,
}

impl Convention {
    /// `None` if the arguments or the result do not fit in registers.
    pub fn new(parameters: &[&Type], result: &Type) -> Option<Self> {
        let mut registers = vec![""; parameters.len()];
        // Each kind has the first pick of its own registers.
        for choices in [2, usize::MAX] {
            for (index, ty) in parameters.iter().enumerate() {
                let preferred: &[&str] = match ty {
                    Type::Pointer => &FOR_POINTERS,
                    Type::Int(..=32) => &FOR_INTEGERS,
                    _ => return None,
                };
                let mut free = (preferred.iter().take(choices))
                    .filter(|name| !registers.contains(name))
                    // An address register cannot hold a byte.
                    .filter(|name| ty.bits() > 8 || name.starts_with('d'));
                if let ("", Some(name)) = (registers[index], free.next()) {
                    registers[index] = name;
                }
            }
        }
        (!registers.contains(&"") && Returned::of(result).is_some()).then_some(Self { registers })
    }

    /// Declares `slot0` and so on with the given C types. It must be the function's first statement.
    pub fn receive(&self, types: &[String]) -> String {
        let (mut code, mut outputs) = (String::new(), Vec::new());
        for (index, (register, ty)) in self.registers.iter().zip(types).enumerate() {
            code += &format!("REGISTER({ty}, slot{index}, {register}); ");
            outputs.push(format!("\"=r\"(slot{index})"));
        }
        let (registers, outputs) = (join(&self.registers, " "), join(outputs, ", "));
        format!("{code}__asm__ volatile(\"|arguments {registers}\" : {outputs});")
    }

    /// A call as an expression. Each argument is a C type and a value, and `ty` is the result's C type.
    pub fn call(
        &self,
        symbol: &str,
        arguments: &[(String, String)],
        result: &Type,
        ty: &str,
    ) -> String {
        let (mut values, mut loads, mut inputs) = (String::new(), String::new(), Vec::new());
        for (register, (ty, value)) in self.registers.iter().zip(arguments) {
            // Working out one argument must not disturb the register of another.
            values += &format!("{ty} for_{register} = {value}; ");
            loads += &format!("REGISTER({ty}, in_{register}, {register}) = for_{register}; ");
            inputs.push(format!("\"r\"(in_{register})"));
        }
        let outputs = SCRATCH.map(|register| format!("\"=r\"({register})"));
        let value = match Returned::of(result) {
            Some(Returned::Scalar) => format!("({ty})d0;"),
            Some(Returned::Pair) => {
                format!("({ty}){{(__typeof__(({ty}){{}}.f0))d0, (__typeof__(({ty}){{}}.f1))d1}};")
            }
            Some(Returned::Wide) => "wide;".into(),
            _ => String::new(),
        };
        let (declared, outputs) = if let Some(Returned::Wide) = Returned::of(result) {
            (
                "REGISTER(u64, wide, d0);",
                format!("\"=r\"(wide), {}", join(&outputs[2..], ", ")),
            )
        } else {
            ("", join(outputs, ", "))
        };
        format!(
            "({{ {values}{loads}SCRATCH; {declared} __asm__ volatile(\"jbsr {symbol}\" : {outputs} : {} : \"cc\", \"memory\"); {value} }})",
            join(inputs, ", ")
        )
    }
}

/// The results that gcc leaves in D0 and D1.
enum Returned {
    Nothing,
    Scalar,
    Wide,
    Pair,
}

impl Returned {
    fn of(result: &Type) -> Option<Self> {
        let is_short = |ty: &Type| ty.is_scalar() && ty.bits() <= 32;
        match result {
            Type::Void => Some(Self::Nothing),
            Type::Int(33..) => Some(Self::Wide),
            Type::Int(_) | Type::Pointer => Some(Self::Scalar),
            Type::Struct { fields, .. } if fields.len() == 2 && fields.iter().all(is_short) => {
                Some(Self::Pair)
            }
            _ => None,
        }
    }
}
