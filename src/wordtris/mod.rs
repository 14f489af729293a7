//! WordTris: letters fall into a 5x5 grid, and words are claimed out of it.

mod dialogs;
mod input;
mod play;
pub mod registration;
pub mod rules;
pub mod screen;
mod state;

use palm::{Event, FormId, MenuItem, Platform, TICKS_PER_SECOND, Text};

use input::Intent;
use play::Response;
use registration::{Edition, REGISTRATION};
use rules::{Effect, Phase};
use screen::{Scene, View};
use state::{LEVEL_TICKS, PRACTICE, WordTris};

pub use state::EDITS_AT_START;

use crate::resources::wordtris::{MANIFEST, about, name, play as play_form, text};
use crate::shell::layout::ticks_to_next_second;
use crate::shell::sound::Note;
use crate::shell::statistics::Feat;
use crate::shell::{
    self, Context, Deal, Form, Frame, Game, NameForm, Outcome, Prepared, Profile, Progress,
    Request, Stage, Unavailable,
};

/// What the shell knows of WordTris.
pub const PROFILE: Profile = Profile {
    manifest: &MANIFEST,
    help: text::HELP,
    about: (about::FORM, about::OK),
    name_form: Some(&NameForm {
        form: name::FORM,
        place: name::PLACE,
        field: name::NAME,
        ok: name::OK,
    }),
    feat: b"Best word",
};

shell::entry_point!("wordtris", run);

/// Plays WordTris until the user leaves.
pub fn run(os: impl Platform) {
    let edition = if cfg!(edition = "demo") {
        Edition::Demo
    } else {
        Edition::Full
    };
    shell::run(os, &mut WordTris::new(edition));
}

impl<P: Platform> Game<P> for WordTris<P> {
    const PROFILE: Profile = PROFILE;

    type Command = Intent;
    type Sound = &'static [Note];
    type View = View;

    fn forget(&mut self) {
        self.rules.deal(&[], 0);
        self.lexicon.forget();
    }

    fn launch(&mut self, context: &mut Context<P>) -> Response {
        // The game may have been left while its last letter was falling.
        match context.session().stage {
            Stage::Playing => self.finish_if_over(),
            _ => Response::UNCHANGED,
        }
    }

    fn prepare(&mut self, context: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        self.registered
            .get_or_insert_with(|| context.store.read(REGISTRATION));
        self.lexicon.prepare(context)
    }

    fn deal(&mut self, context: &mut Context<P>, deal: &Deal) -> Result<(), Unavailable> {
        self.rules
            .deal(self.lexicon.pin(context)?.tiles(), deal.number);
        self.rules.practice = deal.variant == PRACTICE;
        self.ticks_left = LEVEL_TICKS;
        self.cursor = None;
        self.motion.start(&Effect::Quiet);
        Ok(())
    }

    fn title_input(&mut self, event: Event) -> Response {
        input::on_title(event).map_or(Response::UNCHANGED, |item| Request::Menu(item).into())
    }

    fn input(&mut self, event: Event) -> Response {
        // A prompt cannot be answered before it is seen.
        if self.motion.is_moving() && self.rules.now.phase != Phase::Placing {
            return Response::UNCHANGED;
        }
        match input::in_play(event, &self.rules, &mut self.cursor) {
            None => Response::UNCHANGED,
            Some(intent) if self.needs_context(intent) => Request::Command(intent).into(),
            Some(intent) => self.perform(intent),
        }
    }

    fn elapse(&mut self, ticks: u16) -> Response {
        self.pass_time(ticks)
    }

    fn work(&mut self) -> Option<Response> {
        // Once the letters are still, there is time to take the search off the next move.
        self.has_word_to_claim();
        None
    }

    fn timeout(&self) -> Option<u16> {
        let clock = self
            .is_counting_down()
            .then(|| ticks_to_next_second(self.ticks_left));
        self.motion.timeout().or(clock)
    }

    fn is_timed(&self) -> bool {
        self.has_clock()
    }

    fn handle_menu(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        self.choose(context, item)
    }

    fn handle_command(&mut self, context: &mut Context<P>, intent: Intent) -> Response {
        self.check_ranking(context, intent);
        self.perform(intent)
    }

    fn tune(&self, sound: Self::Sound) -> &[Note] {
        sound
    }

    fn form(&self, stage: Stage) -> &'static Form {
        screen::form(stage, &self.rules)
    }

    fn set_up_form(&self, os: P, stage: Stage) {
        if stage != Stage::Title && self.rules.practice {
            os.reveal(play_form::UNDO);
            os.reveal(play_form::HINT);
        }
    }

    fn prompt(&self) -> Option<FormId> {
        screen::prompt(&self.rules, &self.motion)
    }

    fn draw(&self, view: &mut View, frame: &Frame<P>) -> Progress {
        if frame.session.stage == Stage::Title {
            screen::title::draw(frame);
        } else {
            let is_practice = self.rules.practice;
            let scene = Scene {
                rules: &self.rules,
                motion: &self.motion,
                seconds: (!is_practice).then(|| self.ticks_left.div_ceil(TICKS_PER_SECOND)),
                cursor: self.cursor,
                word_mark: is_practice && !frame.is_paused && self.has_word_to_claim(),
            };
            view.update(frame, &scene);
        }
        Progress::Done
    }

    fn outcome(&mut self, _context: &mut Context<P>) -> Outcome {
        let rules = &self.rules;
        let best = rules.log.best(&rules.tiles);
        Outcome {
            score: rules.now.score,
            table: Some(rules.practice.into()),
            feat: (!rules.practice).then(|| Feat {
                word: Text::of(best),
                worth: rules.tiles.points(best),
            }),
            kept_serial: None,
        }
    }

    fn summarise(&self, context: &mut Context<P>) {
        dialogs::summarise(context, &self.rules);
    }

    fn paint_about(&self, os: P) {
        dialogs::paint_about(os, self.status(), b"");
    }
}
