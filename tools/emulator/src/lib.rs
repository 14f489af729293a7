//! Runs Palm apps on the host.

mod device;
mod error;
mod screen;

pub use device::{Button, Device, Icon};
pub use error::{Error, Result};
pub use screen::Screen;
