//! Starting, stopping, and stopping after a panic.

use games::resources::shell::alert;
use palm_abi::system::{FEATURE_ROM_VERSION, ROM_VERSION_3_0, SYSTEM_CREATOR};
use palm_abi::traps::FtrGet;

use crate::{Palm, database, forms};

unsafe extern "C" {
    /// Returns to the system from any depth. It is part of the start-up code.
    safe fn palm_exit() -> !;
}

/// Runs an app from start to finish.
pub fn launch(main: impl FnOnce(Palm)) {
    let mut version = 0;
    // SAFETY: the call writes one long, or nothing on a system too old to say.
    unsafe { FtrGet(SYSTEM_CREATOR, FEATURE_ROM_VERSION, &mut version) };
    if version < ROM_VERSION_3_0 {
        forms::alert(alert::OLD_SYSTEM, b"");
        return;
    }
    main(Palm(()));
    put_away();
}

/// Tells the user of a fault in the app, and leaves with everything closed.
#[unsafe(no_mangle)]
pub extern "C" fn palm_panic() -> ! {
    forms::alert(alert::PANIC, b"");
    put_away();
    palm_exit()
}

fn put_away() {
    forms::close_all();
    database::close_all();
}
