//! The Rust in `probes/`, built for the 68000 and compared with the same Rust on the host.

use device_build::Builder;

use crate::machine::Machine;

const SEEDS: u32 = 12;

/// With `--nocapture` this prints the figures by which a change to the emitted C is judged.
#[test]
fn the_device_libraries_give_the_hosts_answers() {
    let ir = Builder::new()
        .unwrap()
        .llvm_ir("translator-workloads", "translator-probes", &[])
        .unwrap();
    let mut machine = Machine::of_program("workloads", &ir);
    println!("{} bytes of code", machine.code_size);
    for (index, (name, _)) in (0..).zip(translator_probes::WORKLOADS) {
        machine.cycles = 0;
        machine.stack = 0;
        for seed in 0..SEEDS {
            let expected = translator_probes::palm_main(index, seed);
            assert_eq!(
                machine.call("palm_main", &[index, seed]),
                expected,
                "{name}, seed {seed}"
            );
        }
        println!(
            "{name:12} {:9} cycles {:5} bytes of stack",
            machine.cycles / u64::from(SEEDS),
            machine.stack
        );
    }
}
