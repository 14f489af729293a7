//! Workloads for the translator's tests. Each turns a seed into a digest of all that it computed,
//! which must be the same on the host and on the 68000.

#![no_std]

mod graphics;
mod language;
mod libraries;

/// A source of inputs, and a digest of results.
pub struct Trial {
    state: u32,
    digest: u32,
}

impl Trial {
    #[inline(never)]
    fn random(&mut self) -> u32 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 17;
        self.state ^= self.state << 5;
        self.state
    }

    fn below(&mut self, limit: u16) -> u16 {
        self.random() as u16 % limit
    }

    fn record(&mut self, result: impl Into<u32>) {
        self.digest = (self.digest.rotate_left(3) ^ result.into()).wrapping_add(0x6A09_E667);
    }

    fn record_bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.record(byte));
    }
}

/// A name, and what to run.
pub type Workload = (&'static str, fn(&mut Trial));

/// One for each device library, and some for the language itself.
pub const WORKLOADS: &[Workload] = &[
    ("heapless", libraries::collections),
    ("fixed", libraries::fractions),
    ("nb", libraries::polling),
    ("graphics", graphics::shapes),
    ("tinybmp", graphics::bitmap),
    ("grid", language::grid),
    ("records", language::records),
    ("text", language::text),
];

/// Runs a workload. It has the name of an app's entry point so that it links as an app does.
#[unsafe(no_mangle)]
pub extern "C" fn palm_main(workload: u32, seed: u32) -> u32 {
    let mut trial = Trial {
        state: seed.wrapping_mul(0x9E37_79B9) | 1,
        digest: 0,
    };
    WORKLOADS[workload as usize].1(&mut trial);
    trial.digest
}

#[cfg(target_arch = "m68k")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
