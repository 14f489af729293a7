//! What every game needs around it: the event loop, the play clock and pausing, saving, game
//! numbers, score tables, statistics and sound.
//!
//! A game implements [`Game`] and calls [`run`]. The shell hands it input and play time, and the
//! game returns a [`Response`] that says what happened. The shell then saves, sounds and ends games,
//! and has the game draw. A game has no way to call back into the loop.

mod autosave;
mod context;
mod dialog;
mod drawn;
mod ending;
mod entry_point;
mod event_loop;
mod forms;
mod game;
pub mod layout;
mod list_form;
mod mode;
mod profile;
mod requests;
mod response;
pub mod scores;
mod session;
pub mod sound;
mod start;
mod state;
pub mod statistics;
pub mod store;
#[cfg(test)]
mod tests;

pub use context::Context;
pub use dialog::{Answer, Dialog};
pub use drawn::Drawn;
pub use ending::Outcome;
pub(crate) use entry_point::entry_point;
pub use event_loop::run;
pub use forms::{Backdrop, Form};
pub use game::{Frame, Game, Prepared, Progress, Unavailable};
pub use list_form::{Choice, ListForm};
pub use profile::{NameForm, Profile};
pub use response::{Request, Response};
pub use session::{Origin, Session, Stage, daily_number};
pub use start::Deal;
