//! Loads, stores, and the copy, fill and compare helpers, at even and odd addresses.

use crate::machine::{Machine, SCRATCH};
use crate::values::{Int, triples};

const BUFFER: usize = 240;
/// Constant lengths on both sides of where the translator stops expanding a copy in place.
const CONSTANT_LENGTHS: [usize; 22] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 32, 33, 62, 66, 128, 132,
];

fn noise(length: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..length).map(|_| rng.u8(..)).collect()
}

fn accesses() -> String {
    let mut ir = String::new();
    for (bits, align) in (1..=64).flat_map(|bits| [(bits, 1), (bits, 2)]) {
        ir += &format!(
            "define i64 @store{bits}_{align}(i64 %at, i64 %x) {{
               %p = inttoptr i64 %at to ptr
               %v = trunc i64 %x to i{bits}
               store i{bits} %v, ptr %p, align {align}
               ret i64 0
             }}\ndefine i64 @load{bits}_{align}(i64 %at) {{
               %p = inttoptr i64 %at to ptr
               %v = load i{bits}, ptr %p, align {align}
               %r = zext i{bits} %v to i64
               ret i64 %r
             }}\n"
        );
    }
    ir
}

/// `NAME` takes any length. `NAME_LENGTH_ALIGN` has both as constants.
fn blocks() -> String {
    let function = |suffix: &str, length: &str, align: usize| {
        let calls = [
            (
                "memcpy",
                format!("memcpy.p0.p0.i32(ptr align {align} %to, ptr align {align} %from"),
            ),
            (
                "memmove",
                format!("memmove.p0.p0.i32(ptr align {align} %to, ptr align {align} %from"),
            ),
            (
                "memset",
                format!("memset.p0.i32(ptr align {align} %to, i8 %byte"),
            ),
            (
                "memfill",
                format!("memset.p0.i32(ptr align {align} %to, i8 -91"),
            ),
        ];
        calls
            .map(|(name, call)| {
                format!(
                    "define void @{name}_{suffix}(ptr %to, ptr %from, i32 %length) {{
                   %byte = ptrtoint ptr %from to i8
                   call void @llvm.{call}, i32 {length}, i1 false)
                   ret void
                 }}\n"
                )
            })
            .concat()
    };
    let constants = CONSTANT_LENGTHS.into_iter().flat_map(|length| {
        [1, 2].map(|align| function(&format!("{length}_{align}"), &length.to_string(), align))
    });
    function("any", "%length", 1) + &constants.collect::<String>()
}

const COMPARISONS: &str = "
declare i32 @memcmp(ptr, ptr, i32)
declare i32 @bcmp(ptr, ptr, i32)
define i32 @order(ptr %left, ptr %right, i32 %length) {
  %r = call i32 @memcmp(ptr %left, ptr %right, i32 %length)
  ret i32 %r
}
define i32 @differ(ptr %left, ptr %right, i32 %length) {
  %r = call i32 @bcmp(ptr %left, ptr %right, i32 %length)
  ret i32 %r
}";

pub fn ir() -> String {
    accesses() + &blocks()
}

#[test]
fn integers_are_stored_big_endian_and_loaded_back() {
    let mut machine = Machine::new("accesses", &accesses());
    for bits in 1..=64u32 {
        let length = bits.div_ceil(8) as usize;
        for (align, offset) in [(1, 1), (1, 2), (2, 2)] {
            let address = u64::from(SCRATCH) + offset as u64;
            for [_, _, value] in triples(bits, 0) {
                let kept = Int::new(bits, value.into()).unsigned as u64;
                let mut expected = noise(12);
                machine.scratch()[..12].copy_from_slice(&expected);
                expected[offset..][..length].copy_from_slice(&kept.to_be_bytes()[8 - length..]);
                machine.call_wide(&format!("store{bits}_{align}"), &[address, value]);
                assert_eq!(machine.scratch()[..12], expected, "i{bits}, align {align}");
                assert_eq!(
                    machine.call_wide(&format!("load{bits}_{align}"), &[address]),
                    kept,
                    "i{bits}, align {align}"
                );
            }
        }
    }
}

fn check_block(machine: &mut Machine, before: &[u8], suffix: &str, [to, from, length]: [usize; 3]) {
    for name in ["memcpy", "memmove", "memset", "memfill"] {
        let mut expected = before.to_vec();
        match name {
            "memcpy" if to.abs_diff(from) < length => continue,
            "memset" => expected[to..][..length].fill(from as u8),
            "memfill" => expected[to..][..length].fill(0xA5),
            _ => expected.copy_within(from..from + length, to),
        }
        machine.scratch()[..before.len()].copy_from_slice(before);
        machine.call(
            &format!("{name}_{suffix}"),
            &[SCRATCH + to as u32, SCRATCH + from as u32, length as u32],
        );
        assert!(
            machine.scratch()[..before.len()] == expected,
            "{name}_{suffix}: {length} from {from} to {to}"
        );
    }
}

#[test]
fn blocks_are_copied_and_filled_at_every_alignment_and_overlap() {
    let machine = &mut Machine::new("blocks", &blocks());
    let before = &noise(BUFFER);
    let offsets = [2, 3, 4, 5, 6, 19, 20, 90, 91];
    for (to, from) in offsets
        .into_iter()
        .flat_map(|to| offsets.map(|from| (to, from)))
    {
        for length in 0..=66 {
            check_block(machine, before, "any", [to, from, length]);
        }
        for length in CONSTANT_LENGTHS {
            for align in [1, 2]
                .into_iter()
                .filter(|align| to % align == 0 && from % align == 0)
            {
                check_block(
                    machine,
                    before,
                    &format!("{length}_{align}"),
                    [to, from, length],
                );
            }
        }
    }
    // A `dbra` loop counts only 16 bits.
    let before = &noise(0x2_0100);
    for block in [
        [0, 0x1_0010, 0x1_0003],
        [0, 0x1_0011, 0x1_0000],
        [3, 0, 0x1_0001],
    ] {
        check_block(machine, before, "any", block);
    }
}

#[test]
fn blocks_are_compared_as_unsigned_bytes() {
    let mut machine = Machine::new("comparisons", COMPARISONS);
    for length in (0..6).chain([0x1_0000, 0x1_0002usize]) {
        for (left, right) in [(0, 0x1_1000), (1, 0x1_1000), (1, 0x1_1001)] {
            for (at, byte) in [
                (0, 0x90),
                (length / 2, 0x01),
                (length.saturating_sub(1), 0xFF),
                (length, 0x00),
            ] {
                let scratch = machine.scratch();
                scratch.fill(0x7F);
                scratch[left + at] = byte;
                let expected = scratch[left..][..length].cmp(&scratch[right..][..length]);
                let arguments = [SCRATCH + left as u32, SCRATCH + right as u32, length as u32];
                assert_eq!((machine.call("order", &arguments) as i32).cmp(&0), expected);
                assert_eq!(machine.call("differ", &arguments) == 0, expected.is_eq());
            }
        }
    }
}

/// Code for which gcc might access a word at an odd address, which would fault.
#[test]
fn no_word_is_accessed_at_an_odd_address() {
    let mut machine = Machine::new("alignment", include_str!("alignment.ll"));
    let bytes = [0x10, 0x21, 0x32, 0x43, 0x54, 0x65, 0x76, 0x87];
    let mut run = |name: &str, arguments: &[u32]| {
        machine.scratch()[..8].copy_from_slice(&bytes);
        let result = machine.call(name, arguments);
        (
            result,
            u64::from_be_bytes(*machine.scratch().first_chunk().unwrap()),
        )
    };
    assert_eq!(run("join_bytes", &[SCRATCH + 1]).0, 0x2132);
    assert_eq!(run("match_bytes", &[SCRATCH + 1]).0, 1);
    assert_eq!(run("set_bytes", &[SCRATCH + 1]).1, 0x1001_0203_0465_7687);
    assert_eq!(run("copy_bytes", &[SCRATCH + 1]).1, 0x1065_7643_5465_7687);
    assert_eq!(run("middle_of_long", &[SCRATCH]).0, 0x2132);
    assert_eq!(run("middle_is_clear", &[SCRATCH]).0, 0);
    assert_eq!(
        run("set_middle", &[SCRATCH, 0xABCD]).1,
        0x10AB_CD43_5465_7687
    );
    assert_eq!(run("middle_of_argument", &[0x1021_3243]).0, 0x2132);
    assert_eq!(run("middle_of_argument_is_clear", &[0x1000_0043]).0, 1);
    assert_eq!(run("bytes_of_local", &[0x1021_3243]).0, 0x2132);
    assert_eq!(run("copy_middle", &[SCRATCH]).1, 0x1021_3243_2132_7687);
}
