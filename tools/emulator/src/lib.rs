//! Runs Palm apps on the host. `docs/emulator.md` describes the model and the script language.
//!
//! A [`Device`] is driven by calls or by a [`Script`]. The [`Model`] is a device that needs no ROM.
//!
//! ```
//! use palm_emulator::{Device, Model, Showing};
//!
//! let mut palm = Model::default();
//! palm.alarm()?;
//! assert_eq!(palm.showing(), Showing::Alarm);
//! palm.tap(20, 148)?;
//! assert_eq!(palm.showing(), Showing::Launcher);
//! # Ok::<(), palm_emulator::Error>(())
//! ```

mod clock;
mod delete_list;
mod device;
mod error;
mod fault;
mod memory;
mod meter;
mod model;
pub mod panel;
mod prices;
pub mod rom;
mod screen;
mod script;
mod settings;
mod storage;
mod ui;

pub use clock::{CYCLES_PER_SECOND, palm_seconds};
pub use delete_list::DeleteList;
pub use device::{Button, Device, Icon};
pub use error::{Error, Result};
pub use fault::{Fault, FaultKind};
pub use meter::{Call, Meter, Tone};
pub use model::{Model, SYSTEM_STACK};
pub use screen::Screen;
pub use script::{Command, Script, ScriptError};
pub use settings::Settings;
pub use ui::Showing;
