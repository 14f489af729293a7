//! Palm OS 3.0 and later, for any app written in `no_std` Rust. `palm/hello` is a whole one.
//!
//! An app is a function that takes a [`Platform`], and names it in [`entry_point!`]. On the device
//! that is `Palm`, which wraps the system's calls. In a test on the host it is `fake::Fake`.

#![cfg_attr(not(any(test, feature = "fake")), no_std)]

pub mod canvas;
#[cfg(any(test, target_arch = "m68k"))]
mod cover;
mod database;
#[cfg(target_arch = "m68k")]
pub mod device;
mod event;
#[cfg(feature = "fake")]
pub mod fake;
mod ids;
mod platform;
mod text;

pub use database::{Database, FileKind, NoRoom};
pub use event::{Button, Event};
pub use ids::{Alert, ControlId, Dismissed, FieldId, FormId, ListId, MenuItem, PopupId, TextId};
pub use platform::{Date, Font, Platform, TICKS_PER_SECOND};
pub use text::Text;

/// Makes a crate an app, when it is built for the device.
///
/// `main` is given the [`Platform`]. The app shows the alert `old_system` instead on a system
/// before Palm OS 3.0, and the alert `panic` before it leaves after a panic.
#[macro_export]
macro_rules! entry_point {
    (main: $main:expr, old_system: $old_system:expr, panic: $panic:expr $(,)?) => {
        #[cfg(target_arch = "m68k")]
        const _: () = {
            #[unsafe(no_mangle)]
            extern "C" fn palm_main() {
                $crate::device::launch($main, $old_system);
            }

            // The build turns every panic into a call of this.
            #[unsafe(no_mangle)]
            extern "C" fn palm_panic() -> ! {
                $crate::device::abort($panic)
            }

            #[panic_handler]
            fn panic(_: &core::panic::PanicInfo) -> ! {
                palm_panic()
            }
        };
    };
}
