//! The games, as they run on the device: no `std`, no allocator and no `unsafe`.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

pub mod bogest;
