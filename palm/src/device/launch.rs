//! Starting, stopping, and stopping after a panic.

use palm_abi::system::{FEATURE_ROM_VERSION, ROM_VERSION_3_0, SYSTEM_CREATOR};
use palm_abi::traps::FtrGet;

use super::platform::Palm;
use super::{database, forms};
use crate::Alert;

unsafe extern "C" {
    /// Returns to the system from any depth. It is part of the start-up code.
    safe fn palm_exit() -> !;
}

/// Runs an app from start to finish, and closes whatever it has left open.
pub fn launch(main: impl FnOnce(Palm), old_system: Alert) -> ! {
    let mut version = 0;
    // SAFETY: the call writes one long, or nothing on a system too old to say.
    unsafe { FtrGet(SYSTEM_CREATOR, FEATURE_ROM_VERSION, &mut version) };
    if version < ROM_VERSION_3_0 {
        abort(old_system);
    }
    main(Palm(()));
    exit()
}

/// Shows an alert, and leaves with everything closed.
pub fn abort(alert: Alert) -> ! {
    forms::alert(alert.0, b"");
    exit()
}

fn exit() -> ! {
    forms::close_all();
    database::close_all();
    palm_exit()
}
