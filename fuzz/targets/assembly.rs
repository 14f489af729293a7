//! The input of the compactor, which must refuse what it cannot read.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = device_build::compact(text);
});
