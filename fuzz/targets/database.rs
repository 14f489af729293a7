//! Any `.pdb` or `.prc` file.

#![no_main]

use palm_resources::database::Database;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(database) = Database::parse(file)
        && let Ok(written) = database.to_bytes()
    {
        assert_eq!(Database::parse(&written), Ok(database));
    }
});
