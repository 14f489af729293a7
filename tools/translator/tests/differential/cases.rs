//! Each integer instruction and intrinsic, beside what LLVM's language reference says it gives.

use crate::values::Int;

/// `None` where the IR leaves the result undefined.
pub type Meaning = fn(Int, Int, Int) -> Option<i128>;

/// Instructions that turn `%a`, `%b` and `%c` of type `T` into `%r` of that type, separated by `;`.
pub type Case = (&'static str, Meaning);

fn divides(a: Int, b: Int) -> bool {
    b.signed != 0 && a.clamp_signed(a.signed / b.signed) == a.signed / b.signed
}

fn in_range(count: Int) -> bool {
    count.unsigned < i128::from(count.bits)
}

fn joined(high: Int, low: Int) -> u128 {
    (high.unsigned as u128) << high.bits | low.unsigned as u128
}

/// Instructions of the form `%r = opcode T %a, %b`.
#[rustfmt::skip]
pub const BINARY: &[Case] = &[
    ("add",  |a, b, _| Some(a.signed + b.signed)),
    ("sub",  |a, b, _| Some(a.signed - b.signed)),
    ("mul",  |a, b, _| Some(a.signed * b.signed)),
    ("udiv", |a, b, _| a.unsigned.checked_div(b.unsigned)),
    ("urem", |a, b, _| a.unsigned.checked_rem(b.unsigned)),
    ("sdiv", |a, b, _| divides(a, b).then(|| a.signed / b.signed)),
    ("srem", |a, b, _| divides(a, b).then(|| a.signed % b.signed)),
    ("and",  |a, b, _| Some(a.signed & b.signed)),
    ("or",   |a, b, _| Some(a.signed | b.signed)),
    ("xor",  |a, b, _| Some(a.signed ^ b.signed)),
    ("shl",  |a, b, _| in_range(b).then(|| a.unsigned << b.unsigned)),
    ("lshr", |a, b, _| in_range(b).then(|| a.unsigned >> b.unsigned)),
    ("ashr", |a, b, _| in_range(b).then(|| a.signed >> b.unsigned)),
];

/// The predicates of `icmp`.
#[rustfmt::skip]
pub const COMPARISONS: &[Case] = &[
    ("eq",  |a, b, _| Some((a.signed == b.signed).into())),
    ("ne",  |a, b, _| Some((a.signed != b.signed).into())),
    ("ult", |a, b, _| Some((a.unsigned < b.unsigned).into())),
    ("ule", |a, b, _| Some((a.unsigned <= b.unsigned).into())),
    ("ugt", |a, b, _| Some((a.unsigned > b.unsigned).into())),
    ("uge", |a, b, _| Some((a.unsigned >= b.unsigned).into())),
    ("slt", |a, b, _| Some((a.signed < b.signed).into())),
    ("sle", |a, b, _| Some((a.signed <= b.signed).into())),
    ("sgt", |a, b, _| Some((a.signed > b.signed).into())),
    ("sge", |a, b, _| Some((a.signed >= b.signed).into())),
];

/// The `with.overflow` intrinsics, and their exact results.
#[rustfmt::skip]
pub const OVERFLOWING: &[Case] = &[
    ("uadd", |a, b, _| Some(a.unsigned + b.unsigned)),
    ("sadd", |a, b, _| Some(a.signed + b.signed)),
    ("usub", |a, b, _| Some(a.unsigned - b.unsigned)),
    ("ssub", |a, b, _| Some(a.signed - b.signed)),
    ("umul", |a, b, _| Some(a.unsigned.wrapping_mul(b.unsigned))),
    ("smul", |a, b, _| Some(a.signed * b.signed)),
];

/// Calls of the form `%r = call T @llvm.…`.
#[rustfmt::skip]
pub const INTRINSICS: &[Case] = &[
    ("abs.T(T %a, i1 false)",    |a, _, _| Some(a.signed.abs())),
    ("umin.T(T %a, T %b)",       |a, b, _| Some(a.unsigned.min(b.unsigned))),
    ("umax.T(T %a, T %b)",       |a, b, _| Some(a.unsigned.max(b.unsigned))),
    ("smin.T(T %a, T %b)",       |a, b, _| Some(a.signed.min(b.signed))),
    ("smax.T(T %a, T %b)",       |a, b, _| Some(a.signed.max(b.signed))),
    ("ucmp.T.T(T %a, T %b)",     |a, b, _| (a.bits > 1).then_some(a.unsigned.cmp(&b.unsigned) as i128)),
    ("scmp.T.T(T %a, T %b)",     |a, b, _| (a.bits > 1).then_some(a.signed.cmp(&b.signed) as i128)),
    ("uadd.sat.T(T %a, T %b)",   |a, b, _| Some((a.unsigned + b.unsigned).min(a.unsigned_max()))),
    ("usub.sat.T(T %a, T %b)",   |a, b, _| Some((a.unsigned - b.unsigned).max(0))),
    ("sadd.sat.T(T %a, T %b)",   |a, b, _| Some(a.clamp_signed(a.signed + b.signed))),
    ("ssub.sat.T(T %a, T %b)",   |a, b, _| Some(a.clamp_signed(a.signed - b.signed))),
    ("ctpop.T(T %a)",            |a, _, _| Some(a.unsigned.count_ones().into())),
    ("ctlz.T(T %a, i1 false)",   |a, _, _| Some((a.unsigned.leading_zeros() + a.bits - 128).into())),
    ("cttz.T(T %a, i1 false)",   |a, _, _| Some(a.unsigned.trailing_zeros().min(a.bits).into())),
    ("bitreverse.T(T %a)",       |a, _, _| Some(a.unsigned.reverse_bits() >> (128 - a.bits))),
    ("bswap.T(T %a)",            |a, _, _| (a.bits % 16 == 0).then_some(a.unsigned.swap_bytes() >> (128 - a.bits))),
    ("fshl.T(T %a, T %b, T %c)", |a, b, c| Some((joined(a, b) << (c.unsigned % i128::from(a.bits)) >> a.bits) as i128)),
    ("fshr.T(T %a, T %b, T %c)", |a, b, c| Some((joined(a, b) >> (c.unsigned % i128::from(a.bits))) as i128)),
    ("fshl.T(T %a, T %a, T %b)", |a, b, _| Some((joined(a, a) << (b.unsigned % i128::from(a.bits)) >> a.bits) as i128)),
    ("fshr.T(T %a, T %a, T %b)", |a, b, _| Some((joined(a, a) >> (b.unsigned % i128::from(a.bits))) as i128)),
];

/// Whole bodies, which give `%r` as an `i64`.
#[rustfmt::skip]
pub const OTHERS: &[Case] = &[
    ("%r = sext T %a to i64", |a, _, _| Some(a.signed)),
    ("%n = trunc nuw T %a to i1; %r = zext i1 %n to i64", |a, _, _| (a.unsigned < 2).then_some(a.unsigned)),
    ("%n = trunc nuw T %a to i1; %f = freeze i1 %n; %w = zext i1 %f to i64; %r = lshr i64 %w, 1", |_, _, _| Some(0)),
    ("%f = freeze T %a; %r = zext T %f to i64", |a, _, _| Some(a.unsigned)),
    ("%n = trunc T %c to i1; %s = select i1 %n, T %a, T %b; %r = zext T %s to i64",
        |a, b, c| Some(if c.unsigned % 2 == 1 { a.unsigned } else { b.unsigned })),
    ("%p = inttoptr T %a to ptr; %i = ptrtoint ptr %p to T; %r = zext T %i to i64",
        |a, _, _| Some(a.unsigned & 0xFFFF_FFFF)),
    ("%p = inttoptr T %a to ptr; %q = getelementptr [3 x i16], ptr %p, T %b, T %c; %r = ptrtoint ptr %q to i64",
        |a, b, c| Some((a.unsigned + 6 * b.signed + 2 * c.signed) & 0xFFFF_FFFF)),
    ("%s = insertvalue { i8, [2 x T] } { i8 1, [2 x T] [T 1, T poison] }, T %a, 1, 1; \
      %m = extractvalue { i8, [2 x T] } %s, 1, 0; %n = extractvalue { i8, [2 x T] } %s, 1, 1; \
      %d = sub T %n, %m; %r = zext T %d to i64",
        |a, _, _| Some((a.unsigned - 1) & a.unsigned_max())),
    ("switch T %a, label %other [ T 0, label %zero T -1, label %end ]; zero:; br label %end; other:; br label %end; \
      end:; %r = phi i64 [ 10, %zero ], [ 20, %other ], [ 30, %entry ]",
        |a, _, _| Some(match a.signed { 0 => 10, -1 => 30, _ => 20 })),
];
