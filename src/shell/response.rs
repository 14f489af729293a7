//! What a game tells the shell after each input.

use palm::MenuItem;

/// What happened. `C` is the game's type of command, and `S` its type of sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "the shell saves and sounds only what it is told of"]
pub struct Response<C, S> {
    /// Whether there is something to save. The passing of time alone is the shell's business.
    pub has_changed: bool,
    /// What to play, in place of any sound under way.
    pub sound: Option<S>,
    /// What the shell should do next.
    pub request: Option<Request<C>>,
}

/// Something that only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<C> {
    /// Act as if this had been chosen from the menu.
    Menu(MenuItem),
    /// Finish preparing the game's files, and then give this command back to the game, along with
    /// the store and the dialogs.
    Command(C),
    /// The same, but pause first, so that the board is hidden while a dialog stops the clock.
    PausedCommand(C),
    /// Start a fresh game, of a variant that means something to the game.
    Start {
        /// It is passed on in the [`Deal`](super::Deal).
        variant: u8,
    },
    /// Go on with the game as it now stands, unpaused and painted afresh.
    Play,
    /// Go back to the title, if the player agrees to give up the game.
    Abandon,
    /// End the game, and record its score.
    Finish,
    /// Prepare the files for the next game again, because others have been chosen.
    Prepare,
}

impl<C, S> Response<C, S> {
    /// Nothing that is saved has changed.
    pub const UNCHANGED: Self = Self::changed_if(false);
    /// Something has.
    pub const CHANGED: Self = Self::changed_if(true);

    /// One of those two.
    pub const fn changed_if(has_changed: bool) -> Self {
        Self {
            has_changed,
            sound: None,
            request: None,
        }
    }

    /// The same, with a sound.
    pub fn with_sound(self, sound: S) -> Self {
        Self {
            sound: Some(sound),
            ..self
        }
    }

    /// The same, with a request.
    pub fn then(self, request: Request<C>) -> Self {
        Self {
            request: Some(request),
            ..self
        }
    }

    /// Both responses in one. Where each has a sound or a request, the `later` one's is kept.
    pub fn and(self, later: Self) -> Self {
        Self {
            has_changed: self.has_changed || later.has_changed,
            sound: later.sound.or(self.sound),
            request: later.request.or(self.request),
        }
    }
}

impl<C, S> From<Request<C>> for Response<C, S> {
    fn from(request: Request<C>) -> Self {
        Self::UNCHANGED.then(request)
    }
}
