//! Any `.prc` given to `play`. It may fault, but the model must not panic.

#![no_main]

use palm_emulator::{Device, Icon, Model};
use palm_resources::database::Database;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(app) = Database::parse(file) {
        let mut palm = Model::default();
        _ = palm.install(&app);
        _ = palm.launch(&app.name);
        _ = palm.tap_icon(Icon::Menu);
        _ = palm.tap(20, 20);
        _ = palm.leave();
    }
});
