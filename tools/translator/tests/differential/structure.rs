//! Runs the functions of `structure.ll`.

use crate::machine::{Machine, SCRATCH, Trapped};

pub const IR: &str = include_str!("structure.ll");

fn machine() -> Machine {
    Machine::new("structure", IR)
}

#[test]
fn the_phis_of_a_block_take_their_values_together() {
    let mut machine = machine();
    assert_eq!(
        [0, 1, 2, 20].map(|n| machine.call("fibonacci", &[n])),
        [0, 1, 1, 6765]
    );
    assert_eq!(
        [0, 1, 2, 3].map(|n| machine.call("swap", &[n])),
        [12, 21, 12, 21]
    );
}

#[test]
fn a_switch_reaches_each_case() {
    let mut machine = machine();
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|key| machine.call("choose", &[key])),
        [7, 55, 12, 7, 44, 0]
    );
    assert_eq!(machine.try_call("choose", &[6]), Err(Trapped));
}

#[test]
fn constants_may_point_to_data_and_functions() {
    assert_eq!(
        machine().call("through_pointers", &[0x1234_0000 + 500, 0x1234_56FD]),
        2 * 500 - 3 + 0xFF + 7
    );
}

#[test]
fn arguments_and_results_pass_through_registers() {
    let mut machine = machine();
    let x = 0x9ABC_DEF1_u32;
    let (mut p, mut q, mut r, mut b, mut c) = (x, 70_000, 5, x, 77);
    for turns in 0..5 {
        let sum = (p.wrapping_sub(q) ^ r)
            .wrapping_add(x & 0xFFFF)
            .wrapping_sub(b)
            ^ c;
        assert_eq!(
            machine.call_wide("in_registers", &[x.into(), turns]),
            (1 - turns % 2) << 32 | u64::from(sum)
        );
        (p, q, r, b, c) = (q, r, p, c, b.wrapping_mul(c));
    }
}

#[test]
fn constants_keep_the_layout_of_the_target() {
    let mut machine = machine();
    machine.call("copy_constants", &[SCRATCH]);
    let expected: [&[u8]; 7] = [
        &[1, 0],
        &[2, 3, 4, 0],
        &[5, 0, 0, 0, 0, 6],
        &[0; 6],
        &[7, 8, 9, 0, 0, 0],
        &(-2i64).to_be_bytes(),
        b"a\\\0\xFF;",
    ];
    assert_eq!(machine.scratch()[..37], expected.concat());
}

#[test]
fn a_global_keeps_its_value_between_calls() {
    let mut machine = machine();
    assert_eq!(
        [(); 3].map(|()| machine.call("count", &[]) as i32),
        [-1, 0, 1]
    );
}

#[test]
fn locals_share_the_stack_only_when_their_lifetimes_do_not_overlap() {
    let mut machine = machine();
    assert_eq!(machine.call("lifetimes", &[3]), 1 + 2 + 3 * (3 + 4));
    assert!((3000..3200).contains(&machine.stack), "{}", machine.stack);
}
