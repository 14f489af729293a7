//! Recognises the 68000's instructions, and gives their lengths.
//!
//! Some emulators run a later processor's instructions, so running the code proves nothing.

/// A set of addressing modes, one bit each in the order of their encodings.
type Modes = u16;

const DATA_REGISTER: Modes = 1 << 0;
const ADDRESS_REGISTER: Modes = 1 << 1;
const POSTINCREMENT: Modes = 1 << 3;
const PREDECREMENT: Modes = 1 << 4;
const DISPLACED: Modes = 1 << 5;
const INDEXED: Modes = 1 << 6;
const ABSOLUTE_WORD: Modes = 1 << 7;
const ABSOLUTE_LONG: Modes = 1 << 8;
const PC_DISPLACED: Modes = 1 << 9;
const PC_INDEXED: Modes = 1 << 10;
const IMMEDIATE: Modes = 1 << 11;

// The classes that Motorola's manual uses.
const ANY: Modes = (1 << 12) - 1;
const DATA: Modes = ANY & !ADDRESS_REGISTER;
const ALTERABLE: Modes = ANY & !(PC_DISPLACED | PC_INDEXED | IMMEDIATE);
const DATA_ALTERABLE: Modes = DATA & ALTERABLE;
const MEMORY_ALTERABLE: Modes = DATA_ALTERABLE & !DATA_REGISTER;
const CONTROL: Modes = DATA & !(DATA_REGISTER | POSTINCREMENT | PREDECREMENT | IMMEDIATE);

/// What follows an instruction's first word.
#[derive(Clone, Copy)]
enum Part {
    /// One more word.
    Word,
    /// A constant of the instruction's size.
    Constant,
    /// The operand in the low six bits.
    Operand(Modes),
    /// The destination of `move`.
    Destination(Modes),
}
use Part::{Constant, Destination, Operand, Word};

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Byte,
    Short,
    Long,
    /// Given by bits 6 and 7.
    Coded,
}
use Size::{Byte, Coded, Long, Short};

/// The user-mode instructions, as mask, value under the mask, size and parts. The first match wins.
#[rustfmt::skip]
const FORMS: &[(u16, u16, Size, &[Part])] = &[
    (0xFDFF, 0x003C, Byte,  &[Word]),                                      // ori, andi to ccr
    (0xFFFF, 0x0A3C, Byte,  &[Word]),                                      // eori to ccr
    (0xF900, 0x0000, Coded, &[Constant, Operand(DATA_ALTERABLE)]),         // ori, andi, subi, addi
    (0xFF00, 0x0A00, Coded, &[Constant, Operand(DATA_ALTERABLE)]),         // eori
    (0xFF00, 0x0C00, Coded, &[Constant, Operand(DATA_ALTERABLE)]),         // cmpi
    (0xFFC0, 0x0800, Byte,  &[Word, Operand(DATA & !IMMEDIATE)]),          // btst #
    (0xFF00, 0x0800, Byte,  &[Word, Operand(DATA_ALTERABLE)]),             // bchg, bclr, bset #
    (0xF138, 0x0108, Short, &[Word]),                                      // movep
    (0xF1C0, 0x0100, Byte,  &[Operand(DATA)]),                             // btst
    (0xF100, 0x0100, Byte,  &[Operand(DATA_ALTERABLE)]),                   // bchg, bclr, bset
    (0xF000, 0x1000, Byte,  &[Operand(ANY), Destination(ALTERABLE)]),      // move.b
    (0xF000, 0x2000, Long,  &[Operand(ANY), Destination(ALTERABLE)]),      // move.l
    (0xF000, 0x3000, Short, &[Operand(ANY), Destination(ALTERABLE)]),      // move.w
    (0xF900, 0x4000, Coded, &[Operand(DATA_ALTERABLE)]),                   // negx, clr, neg, not
    (0xFFC0, 0x44C0, Short, &[Operand(DATA)]),                             // move to ccr
    (0xFFC0, 0x4800, Byte,  &[Operand(DATA_ALTERABLE)]),                   // nbcd
    (0xFFF8, 0x4840, Long,  &[]),                                          // swap
    (0xFFC0, 0x4840, Long,  &[Operand(CONTROL)]),                          // pea
    (0xFFB8, 0x4880, Long,  &[]),                                          // ext
    (0xFF80, 0x4880, Long,  &[Word, Operand(CONTROL & ALTERABLE | PREDECREMENT)]), // movem to memory
    (0xFF80, 0x4C80, Long,  &[Word, Operand(CONTROL | POSTINCREMENT)]),    // movem from memory
    (0xFF00, 0x4A00, Coded, &[Operand(DATA_ALTERABLE)]),                   // tst
    (0xFFC0, 0x4AC0, Byte,  &[Operand(DATA_ALTERABLE)]),                   // tas
    (0xFFFF, 0x4E4F, Short, &[Word]),                                      // trap #15, a system call
    (0xFFF8, 0x4E50, Short, &[Word]),                                      // link
    (0xFFF8, 0x4E58, Long,  &[]),                                          // unlk
    (0xFFFB, 0x4E71, Long,  &[]),                                          // nop, rts
    (0xFF80, 0x4E80, Long,  &[Operand(CONTROL)]),                          // jsr, jmp
    (0xF1C0, 0x41C0, Long,  &[Operand(CONTROL)]),                          // lea
    (0xF0F8, 0x50C8, Short, &[Word]),                                      // dbcc
    (0xF0C0, 0x50C0, Byte,  &[Operand(DATA_ALTERABLE)]),                   // scc
    (0xF000, 0x5000, Coded, &[Operand(ALTERABLE)]),                        // addq, subq
    (0xF0FF, 0x6000, Short, &[Word]),                                      // bcc.w
    (0xF001, 0x6000, Byte,  &[]),                                          // bcc.s; odd is bcc.l or a fault
    (0xF100, 0x7000, Long,  &[]),                                          // moveq
    (0xB0C0, 0x80C0, Short, &[Operand(DATA)]),                             // divu, divs, mulu, muls
    (0xB1F0, 0x8100, Byte,  &[]),                                          // sbcd, abcd
    (0xF1F0, 0xC140, Long,  &[]),                                          // exg, like with like
    (0xF1F8, 0xC188, Long,  &[]),                                          // exg, data with address
    (0xB100, 0x8000, Coded, &[Operand(DATA)]),                             // or, and to register
    (0xA100, 0x8100, Coded, &[Operand(MEMORY_ALTERABLE)]),                 // or, and, sub, add to memory
    (0xB130, 0x9100, Coded, &[]),                                          // subx, addx
    (0xB100, 0x9000, Coded, &[Operand(ANY)]),                              // sub, add to register
    (0xB1C0, 0x90C0, Short, &[Operand(ANY)]),                              // suba.w, adda.w
    (0xB1C0, 0x91C0, Long,  &[Operand(ANY)]),                              // suba.l, adda.l
    (0xF100, 0xB000, Coded, &[Operand(ANY)]),                              // cmp
    (0xF1C0, 0xB0C0, Short, &[Operand(ANY)]),                              // cmpa.w
    (0xF1C0, 0xB1C0, Long,  &[Operand(ANY)]),                              // cmpa.l
    (0xF138, 0xB108, Coded, &[]),                                          // cmpm
    (0xF100, 0xB100, Coded, &[Operand(DATA_ALTERABLE)]),                   // eor
    (0xF8C0, 0xE0C0, Short, &[Operand(MEMORY_ALTERABLE)]),                 // shifts of memory
    (0xF000, 0xE000, Coded, &[]),                                          // shifts of a register
];

/// The length in words of the instruction that starts `words`, if an app may run it on a 68000.
pub fn length(words: &[u16]) -> Option<usize> {
    let opcode = *words.first()?;
    FORMS
        .iter()
        .filter(|&&(mask, value, ..)| opcode & mask == value)
        .find_map(|&(_, _, size, parts)| length_as(words, size, parts))
        .filter(|&length| length <= words.len())
}

fn length_as(words: &[u16], size: Size, parts: &[Part]) -> Option<usize> {
    let opcode = words[0];
    let size = match size {
        Coded => *[Byte, Short, Long].get(usize::from(opcode >> 6 & 3))?,
        fixed => fixed,
    };
    parts.iter().try_fold(1, |length, &part| {
        let next = words.get(length).copied();
        let more = match part {
            Word => 1,
            Constant => constant_length(size),
            Operand(allowed) => operand_length(mode(opcode >> 3, opcode) & allowed, size, next)?,
            Destination(allowed) => {
                operand_length(mode(opcode >> 6, opcode >> 9) & allowed, size, next)?
            }
        };
        Some(length + more)
    })
}

fn mode(mode_field: u16, register_field: u16) -> Modes {
    match mode_field & 7 {
        7 => ABSOLUTE_WORD << (register_field & 7),
        other => 1 << other,
    }
}

fn operand_length(mode: Modes, size: Size, next: Option<u16>) -> Option<usize> {
    /// The 68020's index scale and its long form of indexing. A 68000 silently ignores them.
    const LATER_INDEXING: u16 = 0x0700;
    match mode {
        0 => None,
        ADDRESS_REGISTER if size == Byte => None,
        INDEXED | PC_INDEXED => (next? & LATER_INDEXING == 0).then_some(1),
        DISPLACED | PC_DISPLACED | ABSOLUTE_WORD => Some(1),
        ABSOLUTE_LONG => Some(2),
        IMMEDIATE => Some(constant_length(size)),
        _ => Some(0),
    }
}

fn constant_length(size: Size) -> usize {
    if size == Long { 2 } else { 1 }
}

#[cfg(test)]
mod tests {
    use m68k::{CpuCore, CpuType, LinearMemoryBus, StepResult};

    use super::*;

    const START: u32 = 0x1000;

    fn is_jump(opcode: u16) -> bool {
        opcode >> 12 == 6 || opcode & 0xFF80 == 0x4E80 || opcode == 0x4E75
    }

    /// The `m68k` crate is an independent implementation of the instruction set.
    #[test]
    fn an_emulated_68000_runs_all_that_is_accepted_and_agrees_on_its_length() {
        // This value is valid both as an address and as a divisor.
        let operand = 0x0002;
        let mut memory = LinearMemoryBus::new(0x10000);
        let mut cpu = CpuCore::new();
        cpu.set_cpu_type(CpuType::M68000);
        let mut accepted = 0;
        for opcode in (0..=u16::MAX).filter(|&opcode| !is_jump(opcode) && opcode != 0x4E4F) {
            let words = [opcode, operand, operand, operand, operand];
            let Some(length) = length(&words) else {
                continue;
            };
            accepted += 1;
            for (address, word) in (START..).step_by(2).zip(words) {
                memory.write_word_at(address, word);
            }
            memory.write_long_at(0, 0x8000);
            memory.write_long_at(4, START);
            cpu.reset(&mut memory);
            (0..8).for_each(|register| cpu.set_d(register, 2));
            (0..7).for_each(|register| cpu.set_a(register, 0x4000));
            let outcome = cpu.step(&mut memory);
            assert!(matches!(outcome, StepResult::Ok { .. }), "{opcode:04X}");

            let divides = opcode & 0xF0C0 == 0x80C0;
            let loops = opcode & 0xF0F8 == 0x50C8;
            if !divides && !loops {
                assert_eq!(cpu.pc, START + 2 * length as u32, "{opcode:04X}");
            }
        }
        assert!(accepted > 40_000, "{accepted}");
    }
}
