//! The peephole rules. None makes code longer, and none makes it more than a few cycles slower.

use crate::effects::{CARRY, EXTEND, Effects, FLAGS, SIGN, low, whole};
use crate::instruction::Instruction;
use crate::operand::Operand::{self, *};
use crate::operand::{Register, SP};
use crate::peephole::{Rewrite, Window};

pub const RULES: &[fn(&Window) -> Rewrite] = &[
    unused_result,
    direct_call,
    needless_test,
    move_in_one_step,
    clear_before_loading,
    switch_on_a_word,
    address_in_one_step,
    joined_stores,
    destructive_test,
    shorter_constant,
];

fn op<const N: usize>(name: &str, width: u8, operands: [&Operand; N]) -> Instruction {
    Instruction::new(name, width, operands.map(Operand::clone))
}

fn unused_result(code: &Window) -> Rewrite {
    let ("move" | "moveq" | "clr" | "ext", _, operands) = code.at(0) else {
        return None;
    };
    let is_pure = (operands.iter()).all(|operand| matches!(operand, Direct(_) | Immediate(_)));
    (is_pure && code.is_dead(0, Effects::of(&code.code[0]).writes)).then_some((1, vec![]))
}

fn direct_call(code: &Window) -> Rewrite {
    match (code.at(0), code.at(1)) {
        (
            ("move", 4, [Entry(function), Direct(register @ Register(8 | 9))]),
            (name @ ("jsr" | "jmp"), _, [through]),
        ) if *through == Operand::at(*register, 0) => {
            let name = if name == "jsr" { "jsr" } else { "jra" };
            Some((2, vec![Instruction::branch(name, function)]))
        }
        (("jbsr", _, [function]), ("rts", ..)) => Some((2, vec![op("jra", 0, [function])])),
        _ => None,
    }
}

/// The instruction before has set the flags already.
fn needless_test(code: &Window) -> Rewrite {
    let ((name, width, operands), ("tst", tested_width, [tested @ Direct(_)])) =
        (code.at(0), code.at(1))
    else {
        return None;
    };
    let is_same = match name {
        "move" => match operands {
            [_, Direct(to)] if !to.is_data() => false,
            [_, to @ Direct(_)] => to == tested || operands[0] == *tested,
            [from, to] => from == tested && !matches!(to, Other(_)),
            _ => false,
        },
        "and" | "or" | "eor" | "not" => operands.last() == Some(tested),
        "add" | "sub" | "addq" | "subq" | "neg" | "lsl" | "lsr" => {
            operands.last() == Some(tested) && code.is_dead(1, CARRY)
        }
        _ => false,
    };
    (is_same && width == tested_width).then(|| (2, code.code[..1].to_vec()))
}

/// A value passes through a register that has no other use for it.
fn move_in_one_step(code: &Window) -> Rewrite {
    let (
        (name @ ("move" | "lea"), width, [from, Direct(via)]),
        ("move", second_width, [Direct(source), to]),
    ) = (code.at(0), code.at(1))
    else {
        return None;
    };
    let is_address = |operand: &Operand| matches!(operand, Direct(register) if !register.is_data());
    let uses = |operand: &Operand| Effects::of(&op("pea", 0, [operand])).reads;
    let steps = matches!(from, Increment(_) | Decrement(_))
        || matches!((from, to), (Direct(one), Decrement(other)) if one == other);
    if via != source
        || steps
        || uses(to) & whole(*via) != 0
        || !code.code[0].is_movable()
        || !code.is_dead(1, whole(*via))
    {
        return None;
    }
    let merged = match (name, second_width, to) {
        ("lea", 4, Decrement(SP)) if code.is_dead(1, FLAGS) => op("pea", 0, [from]),
        ("lea", 4, _) if is_address(to) => op("lea", 0, [from, to]),
        ("move", ..) if width == second_width && (!is_address(to) || code.is_dead(1, FLAGS)) => {
            op("move", width, [from, to])
        }
        _ => return None,
    };
    Some((2, vec![merged]))
}

/// Clearing a register before a byte or a word is put in it is shorter than masking it afterwards.
fn clear_before_loading(code: &Window) -> Rewrite {
    let clear = |register| op("moveq", 0, [&Immediate(0), register]);
    let mask_of = |width| Immediate(if width == 1 { 0xFF } else { 0xFFFF });
    match (code.at(0), code.at(1)) {
        (("and", 4, [mask, from @ Direct(source)]), ("move", 4, [copied, to @ Direct(target)]))
            if from == copied && target.is_data() && code.is_dead(1, whole(*source) | FLAGS) =>
        {
            let width = [1, 2].into_iter().find(|&width| *mask == mask_of(width))?;
            Some((2, vec![clear(to), op("move", width, [from, to])]))
        }
        (("move", width @ (1 | 2), [_, to @ Direct(register)]), _) if register.is_data() => {
            let high = whole(*register) & !low(*register, width);
            let is_in_the_way = |instruction: &Instruction| {
                let Effects { reads, writes } = Effects::of(instruction);
                (reads | writes) & high != 0
                    || instruction.as_label().is_some()
                    || instruction.target().is_some()
            };
            let end = code.code.iter().position(is_in_the_way)?;
            let is_masked = code.code[end] == op("and", 4, [&mask_of(width), to]);
            let reads_itself = Effects::of(&code.code[0]).reads & whole(*register) != 0;
            (is_masked && !reads_itself && code.is_dead(end, FLAGS))
                .then(|| (end + 1, [&[clear(to)], &code.code[..end]].concat()))
        }
        _ => None,
    }
}

/// The index of a `switch` table has been checked, so it is far below 16 bits.
fn switch_on_a_word(code: &Window) -> Rewrite {
    let (
        ("and", 4, [Immediate(mask @ (0xFF | 0xFFFF)), index]),
        ("move", 2, [Other(entry), to]),
        ("jmp", ..),
    ) = (code.at(0), code.at(2), code.at(3))
    else {
        return None;
    };
    let table = entry.strip_suffix(&format!("(%pc,{index}.l)"))?;
    let load = op("move", 2, [&Other(format!("{table}(%pc,{index}.w)")), to]);
    let mask = (*mask == 0xFF).then(|| op("and", 2, [&Immediate(0xFF), index]));
    (code.code[1] == op("add", 4, [index, index]) && to == index).then(|| {
        (
            3,
            mask.into_iter()
                .chain([op("add", 2, [index, index]), load])
                .collect(),
        )
    })
}

/// gcc works out an address for a data register by arithmetic.
fn address_in_one_step(code: &Window) -> Rewrite {
    let (base, offset, to) = match (code.at(0), code.at(1)) {
        (("move", 4, [Direct(base), to @ Direct(_)]), ("add", 4, [Immediate(offset), same]))
        | (("moveq", _, [Immediate(offset), to @ Direct(_)]), ("add", 4, [Direct(base), same]))
            if to == same && !base.is_data() && i16::try_from(*offset).is_ok() =>
        {
            (*base, *offset, to)
        }
        _ => return None,
    };
    let (address, &Direct(register)) = (&Operand::at(base, offset), to) else {
        return None;
    };
    match code.at(2) {
        ("move", 4, [from, Decrement(SP)])
            if from == to && code.is_dead(2, whole(register) | FLAGS) =>
        {
            Some((3, vec![op("pea", 0, [address])]))
        }
        _ if code.at(0).0 == "moveq" || !code.is_dead(1, FLAGS) => None,
        _ => Some((
            2,
            vec![op("pea", 0, [address]), op("move", 4, [&Increment(SP), to])],
        )),
    }
}

/// Two constants side by side, where the address is known to be even.
fn joined_stores(code: &Window) -> Rewrite {
    let store = |index| match code.at(index) {
        (
            "clr",
            width,
            [
                Memory {
                    base,
                    offset,
                    index: None,
                },
            ],
        ) => Some((*offset, *base, width, 0)),
        (
            "move",
            width,
            [
                Immediate(value),
                Memory {
                    base,
                    offset,
                    index: None,
                },
            ],
        ) => Some((*offset, *base, width, *value)),
        _ => None,
    };
    let mut stores = [store(0)?, store(1)?];
    stores.sort_by_key(|store| store.0);
    let [
        (offset, base, width, high),
        (next, other_base, other_width, low),
    ] = stores;
    let is_even = width == 2 || width == 1 && base == SP && offset % 2 == 0;
    let adjoins = (other_base, other_width, next) == (base, width, offset + i32::from(width));
    (is_even && adjoins && code.is_dead(1, FLAGS)).then(|| {
        let value = high << (8 * width) | low & ((1 << (8 * width)) - 1);
        (
            2,
            vec![op(
                "move",
                2 * width,
                [&Immediate(value), &Operand::at(base, offset)],
            )],
        )
    })
}

/// A register that is tested for the last time may be changed by the test.
fn destructive_test(code: &Window) -> Rewrite {
    match (code.at(0), code.at(1)) {
        (("cmp", width, [value @ Immediate(1..=8), tested @ Direct(register)]), _)
            if register.is_data() && code.is_dead(0, low(*register, width) | EXTEND) =>
        {
            Some((1, vec![op("subq", width, [value, tested])]))
        }
        (("cmp", 2, [Immediate(0), tested @ Direct(register)]), _) if !register.is_data() => {
            Some((1, vec![op("move", 4, [tested, &code.spare(0..8)?])]))
        }
        (
            ("btst", _, [Immediate(bit @ 0..4), tested @ Direct(register)]),
            (name @ ("jeq" | "jne"), _, [label]),
        ) if code.is_dead(1, low(*register, 1) | FLAGS) => {
            let branch = op(if name == "jeq" { "jcc" } else { "jcs" }, 0, [label]);
            Some((2, vec![op("lsr", 1, [&Immediate(bit + 1), tested]), branch]))
        }
        _ => None,
    }
}

fn shorter_constant(code: &Window) -> Rewrite {
    let rest_is_dead =
        |register: &Register, width| code.is_dead(0, whole(*register) & !low(*register, width));
    let shorter = match code.at(0) {
        ("move", width @ (1 | 2), [value @ Immediate(-128..128), to @ Direct(register)])
            if register.is_data() && rest_is_dead(register, width) =>
        {
            op("moveq", 0, [value, to])
        }
        // No shorter, but more often the same as other code.
        ("clr", width, [to @ Direct(register)]) if rest_is_dead(register, width) => {
            op("moveq", 0, [&Immediate(0), to])
        }
        ("move", width @ (1 | 2), [from @ Direct(_), to @ Direct(register)])
            if register.is_data() && rest_is_dead(register, width) && code.is_dead(0, SIGN) =>
        {
            op("move", 4, [from, to])
        }
        ("move", width, [Immediate(0), to]) if !matches!(to, Direct(Register(8..)) | Other(_)) => {
            op("clr", width, [to])
        }
        ("move", 4, [Immediate(value @ -0x8000..0x8000), Decrement(SP)])
            if code.is_dead(0, FLAGS) =>
        {
            op("pea", 0, [&Absolute(*value)])
        }
        (name @ ("and" | "or" | "eor" | "add"), 4, [Immediate(value), to @ Direct(register)])
            if register.is_data() && rest_is_dead(register, 2) && code.is_dead(0, FLAGS) =>
        {
            op(name, 2, [&Immediate(i32::from(*value as i16)), to])
        }
        _ => return None,
    };
    Some((1, vec![shorter]))
}
