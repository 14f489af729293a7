//! The shell's state, and the steps that move it on: drawing, pausing, preparing and saving.

use palm::Platform;

use super::autosave::Autosave;
use super::context::Context;
use super::forms::{Backdrop, Damage};
use super::game::{Frame, Game, Prepared, Progress};
use super::mode::Mode;
use super::session::Stage;
use super::store::SAVED_GAME;

/// How far [`Game::prepare`] has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    Preparing,
    Ready,
    Unavailable,
}

pub struct Shell<'a, P: Platform, G: Game<P>> {
    pub mode: Mode,
    pub files: Files,
    pub autosave: Autosave,
    /// The tick up to which play time has been counted.
    pub counted_until: u32,
    pub game: &'a mut G,
    pub context: Context<P>,
    pub view: G::View,
}

impl<P: Platform, G: Game<P>> Shell<'_, P, G> {
    pub fn stage(&self) -> Stage {
        self.context.session.stage
    }

    pub fn is_running(&self) -> bool {
        self.stage() == Stage::Playing && self.mode == Mode::Active
    }

    pub fn has_clock(&self) -> bool {
        self.stage() == Stage::Playing && self.game.is_timed()
    }

    pub fn draw(&mut self) -> Progress {
        let Context {
            os,
            store,
            session,
            forms,
            ..
        } = &mut self.context;
        let is_paused = self.mode.is_paused();
        let prompt = self
            .game
            .prompt()
            .filter(|_| session.stage == Stage::Playing && !is_paused);
        let backdrop = forms.show(*os, self.game.form(session.stage), prompt, || {
            self.game.set_up_form(*os, session.stage)
        });
        if backdrop != Backdrop::Current {
            self.view = G::View::default();
        }
        let frame = Frame {
            os: *os,
            session,
            store,
            backdrop,
            is_paused,
            has_prompt: forms.has_prompt(),
        };
        let progress = self.game.draw(&mut self.view, &frame);
        // A prompt is slow to open, so the pen gets a look before the game fills it in.
        match prompt {
            Some(prompt) if forms.open_prompt(*os, prompt) => Progress::Behind,
            _ => progress,
        }
    }

    pub fn enter(&mut self, stage: Stage) {
        self.context.session.stage = stage;
        self.mode = Mode::Active;
        self.autosave.mark_changed();
        match stage {
            Stage::Title => self.files = Files::Preparing,
            Stage::Playing => self.context.forms.invalidate(Damage::Drawing),
            Stage::Over | Stage::Naming => {}
        }
    }

    /// If a clock is running, stops it until the next tap, and hides the board at once.
    pub fn pause(&mut self) {
        if self.mode == Mode::Active && self.has_clock() {
            self.mode = Mode::Paused;
            self.autosave.mark_changed();
            self.draw();
        }
    }

    pub fn unpause(&mut self) {
        if self.files != Files::Preparing {
            self.finish_preparing();
        }
        if self.files != Files::Unavailable {
            self.mode = Mode::Active;
            self.skip_time();
        }
    }

    /// Gets ready for the system to take the screen. The game is saved, since the device may never wake.
    pub fn cover(&mut self) {
        if self.is_running() {
            self.autosave.mark_changed();
        }
        let covered = self.mode.covered(self.has_clock());
        self.pause();
        self.mode = covered;
    }

    /// Pauses any game in play, with or without a clock, until its files have been prepared again.
    pub fn hold_back(&mut self) {
        self.files = Files::Unavailable;
        if self.stage() == Stage::Playing {
            self.mode = Mode::Paused;
        }
        self.context.forms.invalidate(Damage::Drawing);
    }

    pub fn finish_preparing(&mut self) {
        self.files = Files::Preparing;
        while self.files == Files::Preparing {
            self.prepare_slice();
        }
    }

    pub fn prepare_slice(&mut self) {
        match self.game.prepare(&mut self.context) {
            Err(nb::Error::WouldBlock) => {}
            Err(nb::Error::Other(_)) => self.hold_back(),
            Ok(Prepared { has_changed }) => {
                self.files = Files::Ready;
                if has_changed {
                    self.autosave.mark_changed();
                }
                self.skip_time();
            }
        }
    }

    /// Saves the game if it has changed.
    pub fn save(&mut self) {
        if !self.autosave.has_changed() {
            return;
        }
        self.follow_table();
        self.autosave = Autosave::SAVED;
        let Context { store, session, .. } = &mut self.context;
        if !store.save(
            SAVED_GAME,
            &mut ((session, &mut *self.game), &mut self.autosave),
        ) {
            self.autosave = Autosave::default();
            // The store may have shown an alert.
            self.skip_time();
        }
    }

    pub fn follow_table(&mut self) {
        if let Some(table) = self.game.current_table(self.stage()) {
            self.context.session.table = table;
        }
    }

    /// Leaves the time since the last event off the play clock.
    pub fn skip_time(&mut self) {
        self.counted_until = self.context.os.ticks();
    }
}
