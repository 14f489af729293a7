//! The part of the Palm OS 3.0 binary interface that the `palm` crate uses.
//!
//! It is written once, here. The shim calls it, the build makes the call sequences from it and
//! refuses any other trap, and the emulator answers it.

#![no_std]

pub mod event;
pub mod signature;
pub mod system;
pub mod traps;
