//! The contract between a game and the shell.

use palm::{Event, FormId, MenuItem, Platform, Text};

use super::context::Context;
use super::ending::Outcome;
use super::forms::{Backdrop, Form};
use super::profile::Profile;
use super::response::Response;
use super::session::{Session, Stage};
use super::sound::Note;
use super::start::Deal;
use super::store::Store;
use crate::codec::Stored;

/// A game cannot be played for now, and the player has been told why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// A game's files are ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prepared {
    /// Whether that left something to save, as when a file that it named has gone.
    pub has_changed: bool,
}

/// Whether the screen is up to date after a call of [`Game::draw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is.
    Done,
    /// There may be more to draw, after a look at the pen.
    Behind,
}

/// What a game may look at while it draws.
pub struct Frame<'a, P: Platform> {
    /// The device.
    pub os: P,
    /// Which game this is, and how far it has got.
    pub session: &'a Session,
    /// The app's own database.
    pub store: &'a Store<P>,
    /// What is on the screen already.
    pub backdrop: Backdrop,
    /// Whether play waits for a tap. A paused game hides its board.
    pub is_paused: bool,
    /// Whether the game's [prompt](Game::prompt) is open. Nothing may be drawn under it.
    pub has_prompt: bool,
}

/// A game, as the shell sees it. What it [stores](Stored) is its saved game.
///
/// Play is `input`, `elapse` and `work`, which see nothing but the game. The methods that take a
/// [`Context`] may use the store and open dialogs, and the clock stands still while they run.
pub trait Game<P: Platform>: Stored {
    /// Its constants.
    const PROFILE: Profile;

    /// What it can ask to do with a [`Context`].
    type Command;
    /// What it can ask to have played.
    type Sound;
    /// What it has drawn, as [`Drawn`](super::Drawn) values. The default is nothing.
    type View: Default;

    /// Goes back to how it is on a first launch, because there is no saved game that can be read.
    fn forget(&mut self);

    /// Does what the first screen cannot wait for, once the saved game has been read.
    fn launch(&mut self, _context: &mut Context<P>) -> Response<Self::Command, Self::Sound> {
        Response::UNCHANGED
    }

    /// Does a slice of getting its files ready, between events and with the board already on show.
    /// The clock starts when this is done.
    fn prepare(&mut self, _context: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        Ok(Prepared { has_changed: false })
    }

    /// Lets a fresh game's number carry an option that the deal depends on.
    fn adapt_number(&self, number: u32) -> u32 {
        number
    }

    /// Sets up a new game. On failure, the game in play is as it was.
    fn deal(&mut self, context: &mut Context<P>, deal: &Deal) -> Result<(), Unavailable>;

    /// Takes the pen, a key, a button or a control on the title screen.
    fn title_input(&mut self, event: Event) -> Response<Self::Command, Self::Sound>;

    /// Takes one of those in play.
    fn input(&mut self, event: Event) -> Response<Self::Command, Self::Sound>;

    /// Lets play time pass. It is called before each input.
    fn elapse(&mut self, _ticks: u16) -> Response<Self::Command, Self::Sound> {
        Response::UNCHANGED
    }

    /// Does a slice of slow work, once the screen is up to date. None means that the device may sleep.
    fn work(&mut self) -> Option<Response<Self::Command, Self::Sound>> {
        None
    }

    /// How long it can sleep before something on the screen has to change.
    fn timeout(&self) -> Option<u16> {
        None
    }

    /// Whether a clock is running, so that an interruption has to pause the game.
    fn is_timed(&self) -> bool {
        false
    }

    /// Carries out one of its own menu items.
    fn handle_menu(
        &mut self,
        _context: &mut Context<P>,
        _item: MenuItem,
    ) -> Response<Self::Command, Self::Sound> {
        Response::UNCHANGED
    }

    /// Carries out a command that it has asked for.
    fn handle_command(
        &mut self,
        context: &mut Context<P>,
        command: Self::Command,
    ) -> Response<Self::Command, Self::Sound>;

    /// The notes of a sound.
    fn tune(&self, sound: Self::Sound) -> &[Note];

    /// The full-screen form that it draws on.
    fn form(&self, stage: Stage) -> &'static Form;

    /// Fills in that form's controls, each time that it is opened.
    fn set_up_form(&self, _os: P, _stage: Stage) {}

    /// A dialog to keep over that form while play and its clock go on.
    fn prompt(&self) -> Option<FormId> {
        None
    }

    /// Paints what differs from `view`, and notes that there.
    fn draw(&self, view: &mut Self::View, frame: &Frame<P>) -> Progress;

    /// How the game ended, when it has asked to finish.
    fn outcome(&mut self, context: &mut Context<P>) -> Outcome;

    /// Shows the end of a game, which includes [`Session::describe`], until it is dismissed.
    fn summarise(&self, context: &mut Context<P>);

    /// The score table to show first, if that is not simply the last game's.
    fn current_table(&self, _stage: Stage) -> Option<u8> {
        None
    }

    /// Heads a score table. The default is its name in the manifest.
    fn name_table(table: u8, name: &mut Text) {
        let names = const { Self::PROFILE.manifest.tables };
        name.add(names[usize::from(table) % names.len()].as_bytes());
    }

    /// Adds to the About dialog.
    fn paint_about(&self, _os: P) {}
}
