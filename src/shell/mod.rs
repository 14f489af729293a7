//! What every game needs around it: the event loop, the play clock and pausing, saving, game
//! numbers, score tables, statistics and sound.
//!
//! A game implements [`Game`] and calls [`run`]. The shell then hands it input and play time, and
//! asks it to bring the screen up to date.

mod dialog;
mod ending;
mod event_loop;
pub mod layout;
pub mod lexicon;
mod list_form;
pub mod scores;
mod session;
pub mod sound;
pub mod statistics;
pub mod store;
mod unsaved_time;

pub use dialog::{Answer, Dialog};
pub use ending::{NameForm, Outcome};
pub use event_loop::run;
pub use list_form::{Choice, ListForm};
pub use session::{Origin, Session, Stage, daily_number};

use crate::codec::Stored;
use crate::platform::{AlertId, Event, FormId, ObjectId, Platform, TextId};
use crate::text::Text;
use sound::{Note, Player};
use store::Store;
use unsaved_time::UnsavedTime;

/// What the shell has to know about a game.
pub struct Profile {
    /// The name of the database that holds its saved game and its scores.
    pub store_name: &'static str,
    /// The app's creator id.
    pub creator: u32,
    /// Its page of help.
    pub help: TextId,
    /// Its About dialog, and that dialog's button.
    pub about: (FormId, ObjectId),
    /// How many score tables it has.
    pub tables: u8,
    /// How many scores each holds.
    pub table_length: u8,
    /// How a score gets its name. A game that has none calls [`Shell::set_player`].
    pub name_form: Option<&'static NameForm>,
    /// What the statistics call its best [`Feat`](statistics::Feat).
    pub feat: &'static [u8],
}

/// A game cannot be played for now, and the player has been told why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// A game, as the shell sees it. What it [stores](Stored) is saved after each move.
pub trait Game<P: Platform>: Stored {
    /// Its constants.
    const PROFILE: Profile;

    /// Goes back to how it is on a first launch, because its save could not be read.
    fn forget(&mut self);

    /// Does a slice of getting its data files ready. The shell calls this between events after a
    /// launch, while the board is already on show. A game calls [`Shell::finish_preparing`] before
    /// a move that needs the files.
    fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable>;

    /// Lets a fresh game's number carry an option that the deal depends on.
    fn adapt_number(&self, number: u32) -> u32 {
        number
    }

    /// Sets up the game with this number. On failure, the game in play is as it was.
    fn deal(&mut self, shell: &mut Shell<P>, number: u32) -> Result<(), Unavailable>;

    /// Takes the pen, a key, a button, a control or one of its own menu items.
    fn input(&mut self, shell: &mut Shell<P>, event: Event);

    /// Lets play time pass. It is called before each input, but not while paused or preparing.
    fn elapse(&mut self, shell: &mut Shell<P>, ticks: u16);

    /// Brings the screen up to date, from nothing if [`Shell::show_form`] says so.
    fn show(&mut self, shell: &mut Shell<P>);

    /// How long it can sleep before something on the screen has to change.
    fn patience(&self) -> Option<u16>;

    /// Whether a clock is running, so that an interruption has to pause the game.
    fn is_timed(&self) -> bool;

    /// Shows the end of a game, which includes [`Session::describe`], until it is dismissed.
    fn summarise(&mut self, shell: &mut Shell<P>);

    /// Names a score table.
    fn name_table(table: u8, name: &mut Text);

    /// Adds to the About dialog.
    fn paint_about(&self, _os: P) {}
}

/// The shell's state, and its services to a game.
pub struct Shell<P: Platform> {
    /// The device.
    pub os: P,
    /// The app's own database.
    pub store: Store<P>,
    session: Session,
    player: Player,
    /// The full-screen form, and the prompt over it.
    form: Option<FormId>,
    prompt: Option<FormId>,
    /// The tick up to which play time has been counted.
    counted_until: u32,
    paused: bool,
    paused_before_cover: bool,
    covered: bool,
    /// Whether [`Game::prepare`] has more to do.
    preparing: bool,
    repaint: bool,
    /// Whether the form may have lost its own objects, behind a dialog.
    redraw_form: bool,
    /// Whether a dialog has closed since the last event. If the system had no memory to save what
    /// was behind it, an [`Event::Redraw`] is on its way, and an alert would swallow that.
    has_closed_dialog: bool,
    /// Whether a prompt has just opened. The game then gets another turn at once, to fill it in.
    has_prompted: bool,
    unsaved: bool,
    unsaved_time: UnsavedTime,
    quitting: bool,
}

impl<P: Platform> Shell<P> {
    /// Which game this is, and how far it has got.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether play waits for a tap. A paused game hides its board and its prompt.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Has the game saved as soon as the screen is still.
    pub fn note_change(&mut self) {
        self.unsaved = true;
    }

    /// Has [`Game::prepare`] called between events again, if no game is in play to need it first.
    pub fn prepare_again(&mut self) {
        self.preparing |= self.session.stage == Stage::Title;
    }

    /// Plays a tune, once the screen is up to date.
    pub fn play(&mut self, tune: &[Note]) {
        self.player.queue(tune);
    }

    /// Has the game paint everything afresh.
    pub fn repaint(&mut self) {
        self.repaint = true;
    }

    /// Shows an alert, with the clock stopped, and returns the index of the button pressed.
    #[inline(never)]
    pub fn alert(&mut self, alert: AlertId, detail: &[u8]) -> u8 {
        self.redraw_form |= self.has_closed_dialog;
        let pressed = self.os.alert(alert, detail);
        self.skip_time();
        pressed
    }

    /// Makes `form` the full-screen form; `set_up` fills in its objects if it was not open.
    /// Returns whether the game has to paint everything.
    pub fn show_form(&mut self, form: FormId, set_up: impl FnOnce(P)) -> bool {
        if core::mem::take(&mut self.redraw_form) || !self.is_showing(form) {
            self.close_form();
            self.os.open_form(form);
            set_up(self.os);
            self.os.draw_form();
            (self.form, self.repaint) = (Some(form), true);
        }
        core::mem::take(&mut self.repaint)
    }

    /// Whether `form` is the full-screen form. If not, [`Shell::show_form`] will leave it blank.
    pub fn is_showing(&self, form: FormId) -> bool {
        self.form == Some(form)
    }

    /// The prompt on show.
    pub fn prompt(&self) -> Option<FormId> {
        self.prompt
    }

    /// Puts a dialog over the form, or takes it away, with play and its clock going on.
    /// Returns whether that changed anything.
    #[inline(never)]
    pub fn show_prompt(&mut self, prompt: Option<FormId>) -> bool {
        let previous = core::mem::replace(&mut self.prompt, prompt);
        if previous == prompt {
            return false;
        }
        if previous.is_some() {
            self.os.close_form();
        }
        if let Some(prompt) = prompt {
            self.os.open_form(prompt);
            self.os.draw_form();
            self.has_prompted = true;
        }
        true
    }

    /// Closes the full-screen form, so that [`Shell::show_form`] sets it up again.
    #[inline(never)]
    pub fn close_form(&mut self) {
        self.show_prompt(None);
        if self.form.take().is_some() {
            self.os.close_form();
        }
    }

    /// Leaves the time since the last event off the play clock.
    fn skip_time(&mut self) {
        self.counted_until = self.os.ticks();
    }

    /// Waits for an event, keeping the tune going meanwhile.
    #[inline(never)]
    fn next_event(&mut self, patience: Option<u16>, take_buttons: bool) -> Event {
        let patience = match (patience, self.player.advance(self.os)) {
            (Some(game), Some(tune)) => Some(game.min(tune)),
            (game, tune) => game.or(tune),
        };
        let event = self.os.next_event(patience, take_buttons);
        (self.quitting, self.has_closed_dialog) = (event == Event::Quit, false);
        if event == Event::Covering {
            self.player.queue(&[]);
        }
        event
    }
}
