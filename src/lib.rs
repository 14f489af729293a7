//! The games, as they run on the device: no `std`, no allocator and no `unsafe`.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

pub mod codec;
pub mod hex;
pub mod manifest;
pub mod random;
pub mod shell;
pub mod words;

pub mod behexed;
pub mod bogest;
pub mod template;
pub mod wordtris;

/// The ids of the forms, menus and alerts in `resources/`, and its art.
pub mod resources {
    include!(concat!(env!("OUT_DIR"), "/resources.rs"));
}
