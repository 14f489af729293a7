//! What a game may use outside play: the store, its session, alerts and dialogs.

use palm::{Alert, Event, Platform};

use super::forms::{Damage, Forms};
use super::session::{Origin, Session, Stage};
use super::sound::TunePlayer;
use super::store::Store;
use crate::resources::shell::alert;

/// What has come since the last ordinary event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Latest {
    Event,
    /// If the system had no memory to save what was behind the dialog, an [`Event::Redraw`] is on
    /// its way, and an alert would swallow it.
    DialogClosed,
    Quit,
}

/// The shell's services. It knows no game, so nothing here can call one.
pub struct Context<P: Platform> {
    /// The device.
    pub os: P,
    /// The app's own database.
    pub store: Store<P>,
    pub(super) session: Session,
    pub(super) forms: Forms,
    pub(super) tunes: TunePlayer,
    latest: Latest,
}

impl<P: Platform> Context<P> {
    pub(super) fn new(os: P, store: Store<P>) -> Self {
        Self {
            os,
            store,
            session: Session::default(),
            forms: Forms::default(),
            tunes: TunePlayer::default(),
            latest: Latest::Event,
        }
    }

    /// Which game this is, and how far it has got.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Names the player, for a game that knows.
    pub fn set_player(&mut self, name: &[u8]) {
        self.session.name.clear().add(name);
    }

    /// Makes the game in play count as a replayed one, because the player has had help.
    pub fn keep_out_of_tables(&mut self) {
        self.session.origin = Origin::Replay;
    }

    /// Makes the game in play the one that was `kept`.
    pub fn resume(&mut self, kept: &Session) {
        self.session.origin = kept.origin;
        self.session.number = kept.number;
        self.session.serial = kept.serial;
    }

    /// Whether there is no game in play, or the player agrees to give it up.
    pub fn may_abandon(&mut self) -> bool {
        self.session.stage != Stage::Playing
            || self.alert(alert::ABANDON, b"") == alert::Abandon::GiveUp
    }

    /// Shows an alert with `detail` in place of its `^1`, and returns the button that was pressed.
    pub fn alert<B: From<u8>>(&mut self, alert: Alert<B>, detail: &[u8]) -> B {
        if self.latest == Latest::DialogClosed {
            self.forms.invalidate(Damage::Form);
        }
        self.os.alert(alert, detail)
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.latest == Latest::Quit
    }

    pub(super) fn close_dialog(&mut self) {
        self.os.close_form();
        if self.latest == Latest::Event {
            self.latest = Latest::DialogClosed;
        }
    }

    /// Waits for an event, and keeps the tune going meanwhile.
    pub(super) fn next_event(&mut self, timeout: Option<u16>, take_buttons: bool) -> Event {
        let timeout = match (timeout, self.tunes.advance(self.os)) {
            (Some(game), Some(tune)) => Some(game.min(tune)),
            (game, tune) => game.or(tune),
        };
        let event = self.os.next_event(timeout, take_buttons);
        self.latest = Latest::Event;
        match event {
            Event::Quit => self.latest = Latest::Quit,
            Event::Covering => self.tunes.queue(&[]),
            _ => {}
        }
        event
    }
}
