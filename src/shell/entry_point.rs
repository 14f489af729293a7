//! Which game a device build is of.

/// Makes `$main` the entry point when the crate is built with `--cfg app="$name"`. The name is that
/// of the game's folder in `resources/`.
macro_rules! entry_point {
    ($name:literal, $main:expr) => {
        #[cfg(app = $name)]
        palm::entry_point! {
            main: $main,
            old_system: $crate::resources::shell::alert::OLD_SYSTEM,
            panic: $crate::resources::shell::alert::PANIC,
        }
    };
}

pub(crate) use entry_point;
