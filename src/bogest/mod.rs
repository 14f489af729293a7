//! Bogest: find words in a grid of sixteen letters, against the computer.

pub mod cubes;
mod dialogs;
mod input;
mod listing;
pub mod options;
mod play;
pub mod players;
mod records;
pub mod rules;
pub mod screen;
pub mod solver;
mod state;

use palm::{Event, MenuItem, Platform, TICKS_PER_SECOND};

use cubes::CubeSets;
use options::{Options, Setting};
use play::{Command, Response};
use players::{GUEST, Players};
use rules::{PLAYER, Phase};
use screen::{Remark, Scene, View};
use state::Bogest;

pub use records::{CUBES, EDITS_AT_START, OPTIONS, PLAYERS};

use crate::resources::bogest::{MANIFEST, about, text};
use crate::shell::layout::ticks_to_next_second;
use crate::shell::sound::Note;
use crate::shell::statistics::Feat;
use crate::shell::{
    self, Context, Deal, Form, Frame, Game, Origin, Outcome, Prepared, Profile, Progress, Request,
    Stage, Unavailable,
};

/// What the shell knows of Bogest. Table 0 is for games of one round, and table 1 for four.
pub const PROFILE: Profile = Profile {
    manifest: &MANIFEST,
    help: text::HELP,
    about: (about::FORM, about::OK),
    name_form: None,
    feat: b"Best word",
};

shell::entry_point!("bogest", run);

/// Plays Bogest until the user leaves.
pub fn run(os: impl Platform) {
    shell::run(os, &mut Bogest::new());
}

impl<P: Platform> Game<P> for Bogest<P> {
    const PROFILE: Profile = PROFILE;

    type Command = Command;
    type Sound = &'static [Note];
    type View = View;

    fn forget(&mut self) {
        self.rules.deal(&Options::DEFAULT, 0);
        self.lexicon.forget();
    }

    fn launch(&mut self, context: &mut Context<P>) -> Response {
        self.options = context.store.read(OPTIONS);
        self.listing.fill(self.rules.found.words());
        if context.session().name.is_empty() {
            context.set_player(GUEST);
        }
        Response::UNCHANGED
    }

    fn prepare(&mut self, context: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        self.lexicon.prepare(context)
    }

    fn adapt_number(&self, number: u32) -> u32 {
        rules::number_for(&self.options, number)
    }

    fn deal(&mut self, context: &mut Context<P>, deal: &Deal) -> Result<(), Unavailable> {
        let dictionary = self.lexicon.pin(context)?;
        let set = match self.options[Setting::Cubes].checked_sub(1) {
            Some(set) => set.into(),
            None if dictionary.language() == b"en" => 0,
            None => cubes::FOLLOWING,
        };
        self.rules.cubes = context
            .store
            .read::<CubeSets>(CUBES)
            .get(set, dictionary.tiles());
        self.rules.deal(&self.options, deal.number);
        self.begin_round();
        Ok(())
    }

    fn title_input(&mut self, event: Event) -> Response {
        input::on_title(event).map_or(Response::UNCHANGED, |item| Request::Menu(item).into())
    }

    fn input(&mut self, event: Event) -> Response {
        let intent = match self.rules.phase {
            Phase::Playing => {
                let ijkl = self.options.is_on(Setting::Ijkl);
                self.input
                    .in_play(event, &self.listing, ijkl, !self.rules.path.is_empty())
            }
            Phase::Review => self.input.in_review(event, &self.listing),
            Phase::Shaking | Phase::Counting => None,
        };
        match intent {
            None => Response::UNCHANGED,
            Some(intent) if intent.needs_words() && self.lexicon.dictionary().is_none() => {
                Request::Command(Command::Perform(intent)).into()
            }
            Some(intent) => self.perform(intent),
        }
    }

    fn elapse(&mut self, ticks: u16) -> Response {
        self.pass_time(ticks)
    }

    fn work(&mut self) -> Option<Response> {
        self.is_surveying().then(|| self.survey())
    }

    fn timeout(&self) -> Option<u16> {
        (self.rules.phase != Phase::Review).then(|| ticks_to_next_second(self.ticks_left))
    }

    fn is_timed(&self) -> bool {
        self.rules.phase == Phase::Playing
    }

    fn handle_menu(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        self.choose(context, item)
    }

    fn handle_command(&mut self, context: &mut Context<P>, command: Command) -> Response {
        self.carry_out(context, command)
    }

    fn tune(&self, sound: Self::Sound) -> &[Note] {
        sound
    }

    fn form(&self, stage: Stage) -> &'static Form {
        screen::form(stage, self.rules.phase)
    }

    fn draw(&self, view: &mut View, frame: &Frame<P>) -> Progress {
        if frame.session.stage != Stage::Playing {
            view.update_title(frame);
            return Progress::Done;
        }
        let rules = &self.rules;
        let building = rules.word();
        let mut scene = Scene {
            rules,
            listing: &self.listing,
            path: &rules.path,
            word: &building,
            remark: Remark::None,
            focus: self.input.focus,
            disappearing: self.options.is_on(Setting::Disappearing),
            seconds: self.ticks_left.div_ceil(TICKS_PER_SECOND),
            tab_taps: self.input.tab_taps,
        };
        match rules.phase {
            Phase::Shaking => scene.remark = Remark::Shaking,
            Phase::Playing if building.is_empty() => {
                scene.word = &self.finished_word;
                scene.remark = self.remark;
            }
            Phase::Playing => {}
            Phase::Counting => {
                scene.remark = Remark::TimeUp;
                scene.seconds = 0;
            }
            Phase::Review => {
                scene.word = &self.traced_word;
                scene.path = &self.traced_path;
                scene.focus = self.traced_path.first().copied();
                scene.remark = Remark::Totals(self.listing.total);
            }
        }
        view.update(frame, &scene)
    }

    fn outcome(&mut self, context: &mut Context<P>) -> Outcome {
        let rules = &self.rules;
        let score = rules.total(PLAYER);
        let is_long = rules.options.is_on(Setting::FourRounds);
        if context.session().origin == Origin::Fresh {
            record_best(context, score, is_long);
        }
        Outcome {
            score: score.into(),
            table: Some(is_long.into()),
            feat: Some(Feat {
                word: rules.best_word.clone(),
                worth: solver::points(rules.best_word.len()),
            }),
            kept_serial: None,
        }
    }

    fn summarise(&self, context: &mut Context<P>) {
        dialogs::summarise(context, &self.rules);
    }
}

/// Gives the player a new best for games of this length, if it is one.
// Never inlined, so that the players are on the stack only for this long.
#[inline(never)]
fn record_best<P: Platform>(context: &mut Context<P>, score: u16, is_long: bool) {
    let mut players: Players = context.store.read(PLAYERS);
    let place = players.place_of(&context.session().name);
    if let Some(player) = players.0.get_mut(place) {
        let best = &mut player.best[usize::from(is_long)];
        *best = score.max(*best);
        context.store.save(PLAYERS, &mut players);
    }
}
