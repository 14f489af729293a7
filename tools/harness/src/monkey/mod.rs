//! Random input for the built games, mixed with good play, and checks of the results.
//! `docs/reliability.md` says what is checked.

mod clock_display;
mod clock_oracle;
mod deletion;
mod game;
mod monitor;
mod observable;
mod player_data;
mod random_input;
mod recorder;
mod report;
mod run;
mod statistics_oracle;

pub use clock_display::ClockDisplay;
pub use game::{Action, Clock, Game, GameState};
pub(crate) use game::{Progress, random_word};
pub use observable::Observable;
pub use player_data::PlayerData;
pub use random_input::RandomInput;
pub use recorder::Recorder;
pub use report::{MEMORY_BUDGET, Report};
pub use run::{Failure, run};
