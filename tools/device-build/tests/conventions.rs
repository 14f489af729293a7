//! gcc passes some values in registers that no instruction of the caller names again. Each must
//! survive the compactor.

use anyhow::Result;
use device_build::{Builder, Machine};

/// The result of `palm_main(7)`. `noipa` keeps each call to a `CALLED` function as the C has it.
fn run(label: &str, c: &str) -> Result<u32> {
    let c = format!("#define CALLED __attribute__((noipa))\n{c}");
    let image = Builder::new()?.link(&format!("convention-{label}"), &c)?;
    let outcome = Machine::new(image, 100_000).call("palm_main", &[7], |_, _| {})?;
    Ok(outcome.result.expect("nothing panics")[0])
}

const TRIPLE: &str = "
    typedef struct { long a, b, c; } Triple;
    CALLED Triple triple(long x) { return (Triple){x, 10 * x, 100 * x}; }";

#[test]
fn a_call_is_given_the_address_for_its_struct() -> Result<()> {
    let main = "
        CALLED long twice(long x) { __asm__ volatile(\"sub.l %%a1,%%a1\" ::: \"a1\"); return 2 * x; }
        // The first call changes A1, so gcc has to load it again for the second.
        CALLED Triple doubled(long x) { return triple(twice(x)); }
        long palm_main(long x) {
          Triple result = doubled(x);
          return result.a + result.b + result.c;
        }";
    assert_eq!(run("struct", &format!("{TRIPLE}{main}"))?, 14 + 140 + 1400);
    Ok(())
}

#[test]
fn that_address_is_passed_on_by_tail_calls_and_indirect_calls() -> Result<()> {
    let main = "
        Triple (*volatile pointer)(long) = triple;
        CALLED Triple indirect(long x) { return pointer(x); }
        CALLED Triple direct(long x) { return indirect(x); }
        long palm_main(long x) { return direct(x).c; }";
    assert_eq!(run("forwarded", &format!("{TRIPLE}{main}"))?, 700);
    Ok(())
}

#[test]
fn a_nested_function_is_given_its_static_chain() -> Result<()> {
    let c = "
        CALLED void elsewhere(void) { __asm__ volatile(\"sub.l %%a0,%%a0\" ::: \"a0\"); }
        long palm_main(long x) {
          CALLED void twice(void) { x *= 2; }
          CALLED void increment(void) { x++; }
          CALLED void both(void) { elsewhere(); twice(); increment(); }
          both();
          return x;
        }";
    assert_eq!(run("chain", c)?, 15);
    Ok(())
}

#[test]
fn results_come_back_in_a0_and_in_d0_with_d1() -> Result<()> {
    let c = "
        CALLED long *next(long *pointer) { return pointer + 1; }
        CALLED long long wide(long x) { return (long long)x << 32 | 500; }
        long palm_main(long x) {
          long pair[] = {1, 60};
          long long both = wide(x);
          return *next(pair) + (long)(both >> 32) + (long)both;
        }";
    assert_eq!(run("results", c)?, 567);
    Ok(())
}
