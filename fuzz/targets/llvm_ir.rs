//! The input of the translator, which must refuse what it cannot translate.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = translator::translate(text);
});
