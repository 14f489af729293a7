//! A theme's folder, in which the input is the settings or a sheet of icons.

#![no_main]

use std::fs;

const SHEET: &[u8] = include_bytes!("../../resources/behexed/themes/Garden/sheet16.bmp");

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let name = if file.starts_with(b"BM") {
        "sheet16.bmp"
    } else {
        "theme.toml"
    };
    fs::write(folder.path().join("sheet16.bmp"), SHEET).unwrap();
    fs::write(folder.path().join(name), file).unwrap();
    if let Ok(built) = user_files::theme::build(folder.path(), None) {
        assert!(built.theme().is_intact());
    }
});
