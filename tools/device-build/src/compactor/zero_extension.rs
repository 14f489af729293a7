//! gcc zero-extends a byte or a word by masking it afterwards. Clearing the register first is
//! 12 cycles faster, which matters in loops that index an array.

use super::instruction::Instruction;
use super::operand::Operand::{self, Decrement, Direct, Immediate, Increment, Memory, Other};
use super::operand::Register;

/// Turns `move.w x,d0; add.w y,d0; and.l #65535,d0` into `moveq #0,d0; move.w x,d0; add.w y,d0`.
pub fn clear_before_loading(code: &mut [Instruction]) {
    for start in 0..code.len() {
        if let Some((register, mask_index)) = find_mask(&code[start..]) {
            let sequence = &mut code[start..=start + mask_index];
            sequence.rotate_right(1);
            sequence[0] = Instruction::new("moveq", 0, [Immediate(0), Direct(register)]);
        }
    }
}

/// If `code` starts with such a sequence, its register and the index of its mask.
fn find_mask(code: &[Instruction]) -> Option<(Register, usize)> {
    let load = &code[0];
    let ("move", 1 | 2, [source, Direct(register)]) = (&*load.name, load.width, &load.operands[..])
    else {
        return None;
    };
    if !register.is_data() || may_use(source, *register) {
        return None;
    }
    let ignores_upper_bits = |instruction: &&Instruction| {
        matches!(&*instruction.name, "add" | "addq" | "sub" | "subq")
            && instruction.width == load.width
            && matches!(&instruction.operands[..], [source, Direct(destination)]
                if destination == register && !may_use(source, *register))
    };
    let mask_index = 1 + code[1..].iter().take_while(ignores_upper_bits).count();
    let low_bits = Immediate((1 << (8 * load.width)) - 1);
    let mask = Instruction::new("and", 4, [low_bits, Direct(*register)]);
    let [found, next, ..] = &code[mask_index..] else {
        return None;
    };
    // The mask also sets the flags, so it can go only if the next instruction sets them again.
    (*found == mask && is_move_that_sets_flags(next)).then_some((*register, mask_index))
}

fn is_move_that_sets_flags(instruction: &Instruction) -> bool {
    match (&*instruction.name, &instruction.operands[..]) {
        ("move", [Other(_), _] | [_, Other(_)]) => false,
        ("move", [_, Direct(register)]) => register.is_data(),
        (name, _) => name == "move",
    }
}

fn may_use(operand: &Operand, register: Register) -> bool {
    match *operand {
        Direct(used) | Increment(used) | Decrement(used) => used == register,
        Memory { base, index, .. } => {
            base == register || index.is_some_and(|(index, _)| index == register)
        }
        Other(_) => true,
        _ => false,
    }
}
