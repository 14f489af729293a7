//! From launch to exit: restore, then show, wait and respond, then save.

use super::scores;
use super::sound::Player;
use super::statistics;
use super::store::{SAVED_GAME, Store, app_store};
use super::unsaved_time::{Due, UnsavedTime};
use super::{Dialog, Game, Origin, Session, Shell, Stage, Unavailable};
use crate::codec::Stored;
use crate::platform::{Event, MenuItem, Platform};
use crate::resources::shell::menu;

/// A game that wants to be woken sooner than this is animating, and saving would make it stutter.
const FRAME_TICKS: u16 = 8;

/// Runs `game` until the user leaves it.
pub fn run<P: Platform, G: Game<P>>(os: P, game: &mut G) {
    let mut shell = Shell {
        os,
        store: Store::open(os, app_store(G::PROFILE.creator), G::PROFILE.store_name),
        session: Session::default(),
        player: Player::default(),
        form: None,
        prompt: None,
        counted_until: os.ticks(),
        paused: false,
        paused_before_cover: false,
        covered: false,
        preparing: true,
        repaint: true,
        redraw_form: false,
        has_closed_dialog: false,
        has_prompted: false,
        unsaved: false,
        unsaved_time: UnsavedTime::default(),
        quitting: false,
    };
    let mut saved = ((&mut shell.session, &mut *game), &mut shell.unsaved_time);
    if !shell.store.load(SAVED_GAME, &mut saved) {
        shell.session = Session::default();
        shell.unsaved_time = UnsavedTime::default();
        game.forget();
    }
    let ticks = shell.unsaved_time.ticks();
    if ticks > 0 && shell.is_in_play() {
        game.elapse(&mut shell, ticks);
    }
    shell.paused = shell.is_in_play() && game.is_timed();

    while !shell.quitting {
        if !shell.covered {
            game.show(&mut shell);
        }
        match shell.session.stage {
            Stage::Title | Stage::Playing => shell.take_turn(game),
            Stage::Over | Stage::Naming => shell.wind_up(game),
        }
    }
    shell.unsaved |= shell.is_in_play();
    shell.save(game);
}

impl<P: Platform> Shell<P> {
    fn is_in_play(&self) -> bool {
        self.session.stage == Stage::Playing
    }

    /// Waits for one event and responds to it.
    fn take_turn<G: Game<P>>(&mut self, game: &mut G) {
        let running = self.is_in_play() && !self.paused && !self.covered;
        let has_work = core::mem::take(&mut self.has_prompted) || self.preparing;
        let patience = if has_work && !self.covered {
            Some(0)
        } else {
            game.patience().filter(|_| running)
        };
        if patience.is_none_or(|ticks| ticks >= FRAME_TICKS) {
            self.save(game);
        }

        let event = self.next_event(patience, running);
        let is_command = matches!(
            event,
            Event::PenDown(_) | Event::Key(_) | Event::Button(_) | Event::Pressed(_)
        );
        if is_command {
            // Moves can come faster than the screen settles, and a reset may lose only one.
            self.save(game);
        }
        if self.preparing && !self.covered && event == Event::Idle {
            self.preparing = self.prepare(game, false) == Err(nb::Error::WouldBlock);
        }

        let before = self.counted_until;
        self.skip_time();
        if running && !self.paused && !self.preparing {
            let ticks = self.counted_until.wrapping_sub(before);
            self.elapse(game, ticks.min(u16::MAX.into()) as u16);
        }
        self.covered &= event == Event::Idle;

        match event {
            Event::Idle | Event::Quit => {}
            Event::Redraw => {
                self.repaint = true;
                self.redraw_form |= self.prompt.is_some();
            }
            Event::Covering => {
                // The clock is saved now, since the device may never wake.
                self.unsaved |= running;
                self.paused_before_cover = self.paused;
                self.pause(game);
                self.covered = true;
            }
            Event::FalseAlarm => self.paused = self.paused_before_cover,
            Event::Menu(item) => self.obey(game, item),
            _ if self.paused => {
                if is_command && (self.preparing || self.prepare(game, true).is_ok()) {
                    self.paused = false;
                    self.skip_time();
                }
            }
            // Time ran out just before this came.
            _ if self.session.stage == Stage::Over => {}
            _ => game.input(self, event),
        }
    }

    fn elapse<G: Game<P>>(&mut self, game: &mut G, ticks: u16) {
        let is_timed = game.is_timed();
        game.elapse(self, ticks);
        if is_timed {
            match self.unsaved_time.add(ticks, self.unsaved) {
                Due::Nothing => {}
                Due::Note(ticks) => self.store.set_last_word(SAVED_GAME, ticks),
                Due::Save => {
                    self.unsaved = true;
                    self.save(game);
                }
            }
        }
    }

    /// Does what is left of [`Game::prepare`]. Returns false if that failed, which pauses the game.
    #[inline(never)]
    pub fn finish_preparing<G: Game<P>>(&mut self, game: &mut G) -> bool {
        !core::mem::take(&mut self.preparing) || self.prepare(game, true).is_ok()
    }

    /// Lets the game get its data files ready, and holds play back if it cannot.
    fn prepare<G: Game<P>>(
        &mut self,
        game: &mut G,
        to_the_end: bool,
    ) -> nb::Result<(), Unavailable> {
        loop {
            match game.prepare(self) {
                Err(nb::Error::WouldBlock) if to_the_end => {}
                Err(nb::Error::Other(unavailable)) => {
                    (self.paused, self.repaint) = (self.is_in_play(), true);
                    return Err(unavailable.into());
                }
                result => return result,
            }
        }
    }

    /// If a clock is running, stops it until the next tap, and has the board hidden at once.
    pub fn pause<G: Game<P>>(&mut self, game: &mut G) {
        if self.is_in_play() && game.is_timed() && !self.paused {
            self.paused = true;
            self.unsaved = true;
            game.show(self);
        }
    }

    /// Carries out a menu command; a game's buttons can stand for one.
    #[inline(never)]
    pub fn obey<G: Game<P>>(&mut self, game: &mut G, item: MenuItem) {
        self.pause(game);
        match item {
            menu::START => _ = self.start(game, Origin::Fresh),
            menu::DAILY => _ = self.start(game, Origin::Daily),
            menu::NUMBER => _ = self.start(game, Origin::Replay),
            menu::SCORES => scores::show::<P, G>(self, self.session.table, None),
            menu::STATISTICS => statistics::show(self, G::PROFILE.feat),
            menu::HELP => self.os.help(G::PROFILE.help),
            menu::ABOUT => self.about(game),
            _ => game.input(self, Event::Menu(item)),
        }
        self.skip_time();
    }

    /// Shows the About dialog.
    pub fn about<G: Game<P>>(&mut self, game: &G) {
        let (os, (form, ok)) = (self.os, G::PROFILE.about);
        Dialog::open(self, form).wait(ok, || game.paint_about(os));
    }

    /// Saves the game if it has changed.
    #[inline(never)]
    pub(super) fn save(&mut self, game: &mut impl Stored) {
        if !core::mem::take(&mut self.unsaved) {
            return;
        }
        self.unsaved_time = UnsavedTime::SAVED;
        let mut saved = ((&mut self.session, game), &mut self.unsaved_time);
        if !self.store.save(SAVED_GAME, &mut saved) {
            self.unsaved_time = UnsavedTime::default();
            // The store may have shown an alert.
            self.skip_time();
        }
    }
}
