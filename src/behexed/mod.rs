//! Behexed: swap icons on a hexagonal board to line up three or more.

mod dialogs;
mod input;
mod options;
mod play;
pub mod rules;
mod saves;
pub mod screen;
mod state;
mod tables;
pub mod theme;

use palm::{Event, MenuItem, Platform, Text};

use options::Options;
use play::{Command, Response};
use rules::Rules;
use screen::{Title, View};
use state::Behexed;
use theme::{Sound, Themes};

use crate::resources::behexed::{MANIFEST, about, name, text, title};
use crate::shell::scores::Table;
use crate::shell::sound::Note;
use crate::shell::statistics::Feat;
use crate::shell::store;
use crate::shell::{
    self, Context, Deal, Form, Frame, Game, NameForm, Origin, Outcome, Prepared, Profile, Progress,
    Stage, Unavailable,
};

/// What the shell knows of Behexed.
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
    feat: dialogs::FEAT,
};

shell::entry_point!("behexed", run);

/// Plays Behexed until the user leaves.
pub fn run(os: impl Platform) {
    shell::run(os, &mut Behexed::new());
}

impl<P: Platform> Game<P> for Behexed<P> {
    const PROFILE: Profile = PROFILE;

    type Command = Command;
    type Sound = Sound;
    type View = View;

    fn forget(&mut self) {
        self.rules = Rules::default();
        self.options = Options::default();
        self.themes = Themes::new();
    }

    fn launch(&mut self, context: &mut Context<P>) -> Response {
        self.may_have_old_themes |= context.session().stage == Stage::Title;
        self.themes.open(context.os);
        Response::UNCHANGED
    }

    fn prepare(&mut self, context: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        if core::mem::take(&mut self.may_have_old_themes) {
            theme::separate_old_themes(context.os);
        }
        let has_changed = self.themes.report_missing(context);
        self.recall_hint();
        if context.session().stage == Stage::Title {
            // Drawing shows no alert, so damage to the title's table is reported here.
            context
                .store
                .read::<Table>(store::table(tables::of_side(self.next_side())));
        }
        Ok(Prepared { has_changed })
    }

    fn deal(&mut self, _context: &mut Context<P>, deal: &Deal) -> Result<(), Unavailable> {
        // An Endless score could not count as the day's best.
        let is_endless = self.options.endless && deal.origin != Origin::Daily;
        self.rules = Rules::new(deal.number, self.next_side(), is_endless);
        self.waits_to_paint = true;
        self.take_up_game();
        Ok(())
    }

    fn title_input(&mut self, event: Event) -> Response {
        input::on_title(event).map_or(Response::UNCHANGED, |intent| self.perform(intent))
    }

    fn input(&mut self, event: Event) -> Response {
        let was_selected = self.input.selected;
        let intent = self.input.in_play(event, &self.layout());
        let mut response = Response::UNCHANGED;
        if self.input.selected.is_some() && self.input.selected != was_selected {
            response.sound = Some(Sound::Select);
        }
        intent.map_or(response, |intent| response.and(self.perform(intent)))
    }

    fn elapse(&mut self, ticks: u16) -> Response {
        self.waits_to_paint = false;
        self.pass_time(ticks)
    }

    fn timeout(&self) -> Option<u16> {
        self.ticks_to_next_change()
    }

    fn is_timed(&self) -> bool {
        self.options.timer
    }

    fn handle_menu(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        self.choose(context, item)
    }

    fn handle_command(&mut self, context: &mut Context<P>, Command::Save: Command) -> Response {
        self.is_saved = saves::keep(context, &self.rules);
        Response::CHANGED
    }

    fn tune(&self, sound: Sound) -> &[Note] {
        if self.options.sound {
            self.themes.theme().tune(sound)
        } else {
            &[]
        }
    }

    fn form(&self, stage: Stage) -> &'static Form {
        screen::form(stage)
    }

    fn set_up_form(&self, os: P, stage: Stage) {
        if stage == Stage::Title {
            os.set_on(title::SOUND, self.options.sound);
            os.set_on(title::TIMER, self.options.timer);
        }
    }

    fn draw(&self, view: &mut View, frame: &Frame<P>) -> Progress {
        if frame.session.stage == Stage::Title {
            let title = Title {
                theme_name: self.themes.name(),
                side: self.next_side(),
            };
            view.title.update(frame, &title);
            Progress::Done
        } else if self.waits_to_paint && !frame.is_paused {
            Progress::Behind
        } else {
            view.play.update(frame, &self.scene(), &self.activity)
        }
    }

    fn outcome(&mut self, context: &mut Context<P>) -> Outcome {
        let rules = &self.rules;
        let counts = !rules.is_endless();
        Outcome {
            score: rules.score(),
            table: counts.then_some(tables::of_side(rules.board().side())),
            feat: counts.then_some(Feat {
                word: Text::new(),
                worth: rules.longest_sequence().into(),
            }),
            kept_serial: saves::kept_serial(context),
        }
    }

    fn summarise(&self, context: &mut Context<P>) {
        dialogs::summarise(context, &self.rules);
    }

    fn current_table(&self, stage: Stage) -> Option<u8> {
        Some(tables::of_side(match stage {
            Stage::Title => self.next_side(),
            _ => self.rules.board().side(),
        }))
    }

    fn name_table(table: u8, name: &mut Text) {
        tables::name(table, name);
    }
}
