//! The real device: a safe call for each of the system's.
//!
//! The system never calls back into Rust and there is one thread, so nothing here is re-entered.
//! That is what makes the globals sound, and what lets a panic leave from any depth.

mod c_string;
mod clock;
mod database;
mod drawing;
mod events;
mod forms;
mod global;
mod headers;
mod launch;
mod platform;

pub use launch::{abort, launch};
pub use platform::Palm;
