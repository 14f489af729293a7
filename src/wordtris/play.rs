//! Carrying out what the player means, and moving a game on as time passes.

use palm::{MenuItem, Platform};

use super::dialogs;
use super::input::{self, Intent};
use super::registration::{self, REGISTRATION, Registered};
use super::rules::{DIRECTIONS, Effect, Move, Phase, Word};
use super::state::{LEVEL_TICKS, PRACTICE, WordTris};
use crate::resources::words;
use crate::resources::wordtris::menu;
use crate::shell::sound::{self, Note};
use crate::shell::{self, Context, Request};

pub type Response = shell::Response<Intent, &'static [Note]>;

impl<P: Platform> WordTris<P> {
    /// Whether an intent has to wait for the dictionary, or would score a word that has been added.
    pub fn needs_context(&self, intent: Intent) -> bool {
        self.lexicon.dictionary().is_none()
            || self.any_word_claimed(intent, &mut |word| self.lexicon.is_added(word))
    }

    pub fn check_ranking(&self, context: &mut Context<P>, intent: Intent) {
        self.any_word_claimed(intent, &mut |word| {
            self.lexicon.check_ranking(context, word);
            false
        });
    }

    fn any_word_claimed(&self, intent: Intent, test: &mut dyn FnMut(&Word) -> bool) -> bool {
        let now = &self.rules.now;
        let offer = now
            .phase
            .offer()
            .filter(|_| intent == Intent::Make(Move::Accept));
        offer.is_some_and(|offer| {
            DIRECTIONS
                .iter()
                .any(|&direction| test(&offer.word(direction, &now.grid)))
        })
    }

    pub fn perform(&mut self, intent: Intent) -> Response {
        match intent {
            Intent::Make(chosen) => self.make(chosen),
            Intent::Hint => {
                self.cursor = self.rules.best_column(&self.lexicon);
                Response::UNCHANGED
            }
        }
    }

    pub fn pass_time(&mut self, ticks: u16) -> Response {
        self.motion.elapse(ticks);
        if self.is_counting_down() {
            self.ticks_left = self.ticks_left.saturating_sub(ticks);
            if self.ticks_left == 0 {
                return self.make(Move::TimeUp);
            }
        }
        self.finish_if_over()
    }

    /// A game that is over ends once its letters are still.
    pub fn finish_if_over(&self) -> Response {
        match self.rules.now.phase {
            Phase::Over(_) if !self.motion.is_moving() => Response::CHANGED
                .with_sound(sound::GAME_OVER)
                .then(Request::Finish),
            _ => Response::UNCHANGED,
        }
    }

    fn make(&mut self, mut chosen: Move) -> Response {
        if self.rules.now.phase == Phase::Bonus && chosen == Move::Accept && self.is_locked() {
            chosen = Move::EndDemo;
        }
        let effect = self.rules.play(chosen, &self.lexicon);
        let sound = match effect {
            Effect::Ignored => return Response::UNCHANGED.with_sound(sound::REFUSED),
            _ if self.rules.now.phase == Phase::Bonus => sound::FANFARE,
            Effect::Claimed(_) => sound::HIT,
            Effect::Missed => sound::MISS,
            Effect::Placed(_) | Effect::Lifted(_) | Effect::Removed(_) => sound::CLICK,
            Effect::Quiet | Effect::NextLevel => &[],
        };
        if effect == Effect::NextLevel {
            self.ticks_left = LEVEL_TICKS;
        }
        // The cursor keeps off full columns.
        self.cursor = self
            .cursor
            .and_then(|column| input::open_column(&self.rules.now.grid, column, 1));
        self.motion.start(&effect);
        Response::CHANGED
            .with_sound(sound)
            .and(self.finish_if_over())
    }

    /// Carries out a menu item.
    pub fn choose(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        match item {
            menu::PRACTICE => return Request::Start { variant: PRACTICE }.into(),
            menu::REGISTER => self.register(context),
            words::menu::DICTIONARY if self.lexicon.choose(context) => {
                return Response::CHANGED.then(Request::Prepare);
            }
            words::menu::EDITS => {
                self.lexicon.review_edits(context);
                self.rules.look_again();
            }
            _ => {}
        }
        Response::UNCHANGED
    }

    fn register(&mut self, context: &mut Context<P>) {
        let Some(code) = dialogs::ask_for_code(context) else {
            return;
        };
        let verdict: &[u8] = if registration::is_valid(&code) {
            context
                .store
                .save(REGISTRATION, self.registered.insert(Registered(true)));
            b"That code is right. Thank you!"
        } else {
            b"That code is wrong."
        };
        dialogs::about(context, self.status(), verdict);
    }
}
