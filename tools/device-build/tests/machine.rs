//! The bare 68000 must notice each kind of fault, or the tests that run on it would prove little.

use anyhow::Result;
use device_build::{Builder, Machine};

#[test]
fn each_kind_of_fault_is_an_error() -> Result<()> {
    let c = r#"
        long palm_main(long choice) {
          if (choice == 1) return *(volatile short *)0x40001;
          if (choice == 2) *(volatile char *)palm_main = 0;
          if (choice == 3) return *(volatile long *)0x800000;
          if (choice == 4) { void (*volatile data)(void) = (void *)0x40000; data(); }
          if (choice == 5) for (;;);
          if (choice == 6) __asm__ volatile("not.l %d7");
          return 42;
        }"#;
    let mut machine = Machine::new(Builder::new()?.link("machine-faults", c)?, 10_000);
    let faults = [
        "an exception",
        "write to the code",
        "outside memory",
        "wild jump",
        "a hang",
        "caller's registers",
    ];
    for (fault, choice) in faults.into_iter().zip(1..) {
        let error = machine.call("palm_main", &[choice], |_, _| {}).unwrap_err();
        assert!(error.to_string().contains(fault), "{fault}: {error}");
    }
    let outcome = machine.call("palm_main", &[0], |_, _| {})?;
    assert_eq!(outcome.result.map(|[d0, _]| d0), Some(42));
    Ok(())
}
