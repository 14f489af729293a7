//! From launch to exit: draw, wait for an event, and give it to the game.

use palm::{Event, Platform};

use super::autosave::{Autosave, Due};
use super::context::Context;
use super::forms::Damage;
use super::game::{Game, Progress};
use super::mode::Mode;
use super::response::Request;
use super::session::{Session, Stage};
use super::state::{Files, Shell};
use super::store::{SAVED_GAME, Store, app_store};
use crate::manifest::Manifest;

/// A game that wants to be woken sooner than this is animating, and saving would make it stutter.
const FRAME_TICKS: u16 = 8;

/// Runs `game` until the user leaves it.
pub fn run<P: Platform, G: Game<P>>(os: P, game: &mut G) {
    let Manifest {
        creator,
        store_name,
        ..
    } = const { *G::PROFILE.manifest };
    let store = Store::open(os, app_store(creator), store_name);
    let mut shell = Shell {
        mode: Mode::Active,
        files: Files::Preparing,
        autosave: Autosave::default(),
        counted_until: 0,
        game,
        context: Context::new(os, store),
        view: G::View::default(),
    };
    shell.restore();
    while !shell.context.is_quitting() {
        let progress = if shell.mode.is_covered() {
            Progress::Done
        } else {
            shell.draw()
        };
        match shell.stage() {
            Stage::Title | Stage::Playing => shell.take_turn(progress),
            Stage::Over => shell.summarise(),
            Stage::Naming => shell.name_score(),
        }
    }
    // A game that is not running was marked as changed when it stopped.
    if shell.is_running() {
        shell.autosave.mark_changed();
    }
    shell.save();
}

impl<P: Platform, G: Game<P>> Shell<'_, P, G> {
    /// Reads the saved game, and plays the time that passed after it was saved.
    fn restore(&mut self) {
        let Context { store, session, .. } = &mut self.context;
        if !store.load(
            SAVED_GAME,
            &mut ((&mut *session, &mut *self.game), &mut self.autosave),
        ) {
            *session = Session::default();
            self.autosave = Autosave::default();
            self.game.forget();
        }
        let mut response = self.game.launch(&mut self.context);
        if self.has_clock() && self.autosave.ticks() > 0 {
            response = response.and(self.game.elapse(self.autosave.ticks()));
            self.autosave.mark_changed();
        }
        self.respond(response);
        if self.has_clock() {
            self.mode = Mode::Paused;
        }
        self.skip_time();
    }

    /// Waits for one event and responds to it.
    fn take_turn(&mut self, progress: Progress) {
        let timeout = self.work_or_timeout(progress);
        if timeout.is_none_or(|ticks| ticks >= FRAME_TICKS) {
            self.save();
        }

        let was_running = self.is_running();
        let event = self.context.next_event(timeout, was_running);
        if starts_a_move(event) {
            // Moves can come faster than the screen settles, and a reset may lose only one.
            self.save();
        } else if event == Event::Idle && self.files == Files::Preparing && !self.mode.is_covered()
        {
            self.prepare_slice();
        }

        let before = self.counted_until;
        self.skip_time();
        if was_running && self.is_running() && self.files != Files::Preparing {
            let ticks = self.counted_until.wrapping_sub(before);
            self.elapse(ticks.min(u16::MAX.into()) as u16);
        }
        if event != Event::Idle {
            self.handle_event(event);
        }
    }

    /// Does a slice of the game's slow work if it has some. Returns how long the device may sleep.
    fn work_or_timeout(&mut self, progress: Progress) -> Option<u16> {
        if self.mode.is_covered() {
            None
        } else if progress == Progress::Behind || self.files == Files::Preparing {
            Some(0)
        } else if !self.is_running() {
            None
        } else if let Some(response) = self.game.work() {
            self.respond(response);
            Some(0)
        } else {
            self.game.timeout()
        }
    }

    fn elapse(&mut self, ticks: u16) {
        let had_clock = self.game.is_timed();
        let response = self.game.elapse(ticks);
        self.respond(response);
        if had_clock {
            match self.autosave.elapse(ticks) {
                Due::Nothing => {}
                Due::Note(ticks) => self.context.store.set_last_word(SAVED_GAME, ticks),
                Due::Save => {
                    self.autosave.mark_changed();
                    self.save();
                }
            }
        }
    }

    fn handle_event(&mut self, event: Event) {
        self.mode = match event {
            Event::NotCovered => self.mode.before_cover(),
            _ => self.mode.uncovered(),
        };
        let response = match (event, self.stage()) {
            (Event::Quit | Event::NotCovered, _) => return,
            (Event::Covering, _) => return self.cover(),
            (Event::Redraw, _) => {
                // The system has drawn only the top form again.
                let forms = &mut self.context.forms;
                return forms.invalidate(if forms.has_prompt() {
                    Damage::Form
                } else {
                    Damage::Drawing
                });
            }
            (Event::Menu(item), _) => Request::Menu(item).into(),
            _ if self.mode == Mode::Paused => {
                if starts_a_move(event) {
                    self.unpause();
                }
                return;
            }
            (_, Stage::Title) => self.game.title_input(event),
            (_, Stage::Playing) => self.game.input(event),
            // Time ran out just before this came.
            (_, Stage::Over | Stage::Naming) => return,
        };
        self.respond(response);
    }
}

fn starts_a_move(event: Event) -> bool {
    matches!(
        event,
        Event::PenDown(_) | Event::Key(_) | Event::Button(_) | Event::Pressed(_)
    )
}
