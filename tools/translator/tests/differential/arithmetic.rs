//! Runs the integer cases at every width.

use crate::cases::{self, Meaning};
use crate::machine::Machine;
use crate::values::{Int, triples};

/// The expected result for three 64-bit arguments.
type Expected = Box<dyn Fn([u64; 3]) -> Option<u64>>;

/// A function of `%x`, `%y` and `%z`, which are truncated to `%a`, `%b` and `%c`.
struct Probe {
    bits: u32,
    body: String,
    expected: Expected,
}

impl Probe {
    /// `body` gives `%r` as an `i64`.
    fn new(
        bits: u32,
        body: &str,
        meaning: impl Fn(Int, Int, Int) -> Option<i128> + 'static,
    ) -> Self {
        let expected = Box::new(move |arguments: [u64; 3]| {
            let [a, b, c] = arguments.map(|value| Int::new(bits, value.into()));
            meaning(a, b, c).map(|result| result as u64)
        });
        Probe {
            bits,
            body: body.into(),
            expected,
        }
    }

    /// `body` gives `%t` as a `T`. Extending it shows any stray bit above its width.
    fn narrow(
        bits: u32,
        body: &str,
        meaning: impl Fn(Int, Int, Int) -> Option<i128> + 'static,
    ) -> Self {
        Probe::new(
            bits,
            &format!("{body}; %r = zext T %t to i64"),
            move |a, b, c| meaning(a, b, c).map(|result| Int::new(bits, result).unsigned),
        )
    }

    fn ir(&self, name: &str) -> String {
        let arguments = "%a = trunc i64 %x to T; %b = trunc i64 %y to T; %c = trunc i64 %z to T";
        format!(
            "define i64 @{name}(i64 %x, i64 %y, i64 %z) {{;entry:; {arguments}; {}; ret i64 %r;}};",
            self.body
        )
        .replace('T', &format!("i{}", self.bits))
        .replace(';', "\n")
    }
}

fn overflowing(bits: u32, name: &'static str, exact: Meaning) -> [Probe; 2] {
    let call = format!("%o = call {{ T, i1 }} @llvm.{name}.with.overflow.T(T %a, T %b)");
    let flag = format!("{call}; %f = extractvalue {{ T, i1 }} %o, 1; %r = zext i1 %f to i64");
    [
        Probe::narrow(
            bits,
            &format!("{call}; %t = extractvalue {{ T, i1 }} %o, 0"),
            exact,
        ),
        Probe::new(bits, &flag, move |a, b, c| {
            let exact = exact(a, b, c)?;
            let kept = Int::new(bits, exact);
            Some(
                (exact
                    != if name.starts_with('s') {
                        kept.signed
                    } else {
                        kept.unsigned
                    })
                .into(),
            )
        }),
    ]
}

fn at_width(bits: u32) -> Vec<Probe> {
    let mut probes = Vec::new();
    for &(opcode, meaning) in cases::BINARY {
        probes.push(Probe::narrow(
            bits,
            &format!("%t = {opcode} T %a, %b"),
            meaning,
        ));
    }
    for &(predicate, meaning) in cases::COMPARISONS {
        probes.push(Probe::new(
            bits,
            &format!("%f = icmp {predicate} T %a, %b; %r = zext i1 %f to i64"),
            meaning,
        ));
    }
    for &(call, meaning) in cases::INTRINSICS {
        let one = Int::new(bits, 1);
        if meaning(one, one, one).is_some() {
            probes.push(Probe::narrow(
                bits,
                &format!("%t = call T @llvm.{call}"),
                meaning,
            ));
        }
    }
    probes.extend(
        cases::OVERFLOWING
            .iter()
            .flat_map(|&(name, exact)| overflowing(bits, name, exact)),
    );
    probes.extend(
        cases::OTHERS
            .iter()
            .map(|&(body, meaning)| Probe::new(bits, body, meaning)),
    );
    probes
}

/// Both the translator and gcc take other paths when an operand is a constant.
fn with_constants(bits: u32) -> Vec<Probe> {
    let constants = [
        1, 3, 7, 8, 10, 16, 17, 31, 100, 255, 0x7FFF, 0x8000, 0xFFFF, 0x1_0000, 1_000_003, -1, -10,
        -0x8000,
    ];
    let mut probes = Vec::new();
    for &(opcode, meaning) in cases::BINARY {
        for constant in constants.map(|constant| Int::new(bits, constant)) {
            if meaning(constant, constant, constant).is_some() {
                let body = format!("%t = {opcode} T %a, {}", constant.signed);
                probes.push(Probe::narrow(bits, &body, move |a, _, c| {
                    meaning(a, constant, c)
                }));
            }
        }
    }
    probes
}

/// Ways to make a 32-bit operand `%out` from `%in` whose range the translator may work out.
type Narrowing = (&'static str, fn(Int) -> i128);
#[rustfmt::skip]
const NARROWINGS: &[Narrowing] = &[
    ("%out = freeze T %in", |x| x.signed),
    ("%out = add T 0, 10", |_| 10),
    ("%out.n = trunc T %in to i8; %out = zext i8 %out.n to T", |x| x.signed & 0xFF),
    ("%out.n = trunc T %in to i16; %out = zext i16 %out.n to T", |x| x.signed & 0xFFFF),
    ("%out.n = trunc T %in to i16; %out = sext i16 %out.n to T", |x| (x.signed as i16).into()),
    ("%out = lshr T %in, 15", |x| x.unsigned >> 15),
    ("%out = ashr T %in, 16", |x| x.signed >> 16),
    ("%out.n = and T %in, 32767; %out = add T %out.n, 1", |x| (x.signed & 0x7FFF) + 1),
    ("%out.n = urem T %in, 300; %out = sub T %out.n, 7", |x| x.unsigned % 300 - 7),
];

fn with_narrow_operands() -> Vec<Probe> {
    let mut probes = Vec::new();
    for &(opcode, meaning) in cases::BINARY
        .iter()
        .filter(|(name, _)| ["mul", "udiv", "urem", "sdiv", "srem"].contains(name))
    {
        for &(left, narrow_left) in NARROWINGS {
            for &(right, narrow_right) in NARROWINGS {
                let left = left.replace("%in", "%a").replace("%out", "%left");
                let right = right.replace("%in", "%b").replace("%out", "%right");
                let body = format!("{left}; {right}; %t = {opcode} T %left, %right");
                probes.push(Probe::narrow(32, &body, move |a, b, c| {
                    meaning(
                        Int::new(32, narrow_left(a)),
                        Int::new(32, narrow_right(b)),
                        c,
                    )
                }));
            }
        }
    }
    probes
}

fn module(probes: &[Probe]) -> String {
    probes
        .iter()
        .enumerate()
        .map(|(index, probe)| probe.ir(&format!("probe{index}")))
        .collect()
}

pub fn ir() -> String {
    module(&at_width(32))
}

fn compare(label: &str, probes: &[Probe], random_count: usize) {
    let mut machine = Machine::new(label, &module(probes));
    for (index, probe) in probes.iter().enumerate() {
        let name = format!("probe{index}");
        let mut defined = 0;
        for arguments in triples(probe.bits, random_count) {
            if let Some(expected) = (probe.expected)(arguments) {
                let found = machine.call_wide(&name, &arguments);
                assert_eq!(
                    found, expected,
                    "i{} of {arguments:x?}: {}",
                    probe.bits, probe.body
                );
                defined += 1;
            }
        }
        assert!(
            defined > 0,
            "i{}: nothing was compared for {}",
            probe.bits,
            probe.body
        );
    }
}

/// Four widths to a program, which keeps it within one code resource.
fn compare_widths(widths: std::ops::RangeInclusive<u32>) {
    for first in widths.step_by(4) {
        let probes: Vec<_> = (first..first + 4).flat_map(at_width).collect();
        compare(&format!("i{first}"), &probes, 40);
    }
}

#[test]
fn widths_up_to_32_bits() {
    compare_widths(1..=32);
}

#[test]
fn widths_above_32_bits() {
    compare_widths(33..=64);
}

#[test]
fn constant_operands() {
    for bits in [8, 16, 24, 32, 64] {
        compare(&format!("constant-i{bits}"), &with_constants(bits), 40);
    }
}

#[test]
fn operands_of_known_range() {
    compare("narrow", &with_narrow_operands(), 150);
}

/// gcc compiles these to calls into `palm/runtime`, whose branches need more values than the rest.
#[test]
fn multiply_divide_and_shift_helpers() {
    let probes = [32, 64]
        .into_iter()
        .flat_map(|bits| at_width(bits).into_iter().take(cases::BINARY.len()));
    compare("helpers", &probes.collect::<Vec<_>>(), 3000);
}
