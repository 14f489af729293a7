//! A script for `play`. What is read must print as text that reads the same.

#![no_main]

use palm_emulator::Script;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(script) = Script::parse("fuzz", text) {
        let printed = script.to_string();
        assert_eq!(
            Script::parse("fuzz", &printed).unwrap().to_string(),
            printed
        );
    }
});
