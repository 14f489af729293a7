//! The shim between Palm OS and the games: all of the `unsafe`, and none of the game logic.
//!
//! The system never calls back into Rust and there is one thread, so nothing here is re-entered.
//! That is what makes the globals sound, and what lets a panic leave from any depth.

#![no_std]

mod c_string;
mod clock;
mod database;
mod drawing;
mod events;
mod forms;
mod global;
mod life;
mod platform;

pub use life::{launch, palm_panic};
pub use platform::Palm;

/// Makes a crate an app whose `$main` is given the [`Palm`].
#[macro_export]
macro_rules! entry_point {
    ($main:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn palm_main() {
            $crate::launch($main);
        }

        #[cfg(target_arch = "m68k")]
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            $crate::palm_panic()
        }
    };
}
