//! A `ui.toml`, beside the shared groups that it may refer to.

#![no_main]

use std::fs;

const SHELL: &[u8] = b"[text]\nabout = 'About {version}'";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    for (group, ui) in [("shell", SHELL), ("words", &[][..]), ("game", file)] {
        fs::create_dir(folder.path().join(group)).unwrap();
        fs::write(folder.path().join(group).join("ui.toml"), ui).unwrap();
    }
    _ = palm_resources::rust_constants(folder.path());
});
