//! Each kind of file that `data import` reads. What is imported must export again, and
//! importing it a second time must change nothing.

#![no_main]

use std::fs;

use user_files::player_data::Settings;

const NAMES: [&str; 7] = [
    "BOG_DICT.TXT",
    "BOGCUBES.TXT",
    "BOGPLAYR.TXT",
    "BOGSCORE.TXT",
    "wordtris-scores.csv",
    "wordtris-statistics.csv",
    "wordtris-daily.csv",
];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let settings = Settings {
        encoding: user_files::word_list::Encoding::for_label(b"utf-8").unwrap(),
        today: jiff::civil::date(2000, 1, 1),
        dictionary: &|| anyhow::bail!("there is no dictionary"),
        prefer: None,
    };
    for name in NAMES {
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path();
        let output = folder.path().join("output.pdb");
        fs::write(input.join(name), file).unwrap();
        for (path, bytes) in user_files::player_data::import(input, &output, &settings)
            .unwrap_or_default()
            .files
        {
            fs::write(&path, &bytes).unwrap();
            let again = user_files::player_data::import(input, &output, &settings).unwrap();
            assert_eq!(again.files, [(path.clone(), bytes)]);
            user_files::player_data::export(&[path], &input.join("again"), None).unwrap();
        }
    }
});
