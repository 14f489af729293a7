//! The trap table of `palm/abi`, written out for C and for assembly.

use palm_abi::signature::Slot;
use palm_abi::traps::Trap;

/// Names each trap number, for `palm/start.s`.
pub fn assembly_constants() -> String {
    let constant = |&trap: &Trap| format!(".equ {trap:?}, {:#X}\n", trap as u16);
    Trap::ALL.iter().map(constant).collect()
}

/// Defines each call as an inline function, in place of the translator's prototype.
pub fn c_header() -> String {
    let definitions: String = Trap::ALL.iter().copied().map(definition).collect();
    format!("{}{definitions}", include_str!("system_calls.h"))
}

fn definition(trap: Trap) -> String {
    let signature = trap.signature();
    let name = signature.name;
    let arguments = || signature.arguments.iter().copied().enumerate();

    let parameters: Vec<_> = arguments()
        .map(|(index, slot)| format!("{} p{index}", c_type(slot)))
        .collect();
    // No operand may be in memory: its address could depend on the stack pointer, which the pushes move.
    let operands: Vec<_> = arguments()
        .map(|(index, slot)| {
            let register = if slot == Slot::Byte { 'd' } else { 'r' };
            format!("[p{index}] \"{register}n\"(p{index})")
        })
        .collect();

    let mut code: Vec<_> = arguments()
        .rev()
        .map(|(index, slot)| format!("move.{} %[p{index}], -(%%sp)", suffix(slot)))
        .collect();
    code.push(format!("trap #15; .word {:#X}", trap as u16));
    match arguments().map(|(_, slot)| slot.size()).sum::<u32>() {
        0 => {}
        size @ ..=8 => code.push(format!("addq.l #{size}, %%sp")),
        size => code.push(format!("lea {size}(%%sp), %%sp")),
    }

    let (result_type, result) = match signature.result {
        None => ("void", ""),
        Some(Slot::Pointer) => (c_type(Slot::Pointer), "a0"),
        Some(slot) => (c_type(slot), "d0"),
    };
    format!(
        "
#define {name} {name}
INLINE {result_type} {name}({}) {{
  SCRATCH_REGISTERS;
  __asm__ volatile(\"{}\" : SCRATCH_OUTPUTS : {} : \"cc\", \"memory\");
  return {result};
}}
",
        parameters.join(", "),
        code.join("; "),
        operands.join(", "),
    )
}

fn c_type(slot: Slot) -> &'static str {
    match slot {
        Slot::Byte => "unsigned char",
        Slot::Word => "unsigned short",
        Slot::Long => "unsigned long",
        Slot::Pointer => "void *",
    }
}

fn suffix(slot: Slot) -> char {
    match slot {
        Slot::Byte => 'b',
        Slot::Word => 'w',
        Slot::Long | Slot::Pointer => 'l',
    }
}
