//! Random input for the built games, mixed with good play, and checks of all that comes of it.
//! `docs/reliability.md` says what is checked.

mod account;
mod deletion;
mod dial;
mod game;
mod holdings;
mod mischief;
mod recorder;
mod report;
mod run;
mod timekeeper;
mod watch;

pub use game::{GAMES, Game, Standing};
pub use holdings::Holdings;
pub use mischief::Mischief;
pub use recorder::{Recorder, Watched};
pub use report::{MEMORY_BUDGET, Report};
pub use run::{Failure, run};
