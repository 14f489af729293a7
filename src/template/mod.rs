//! Template: tap the lit square to score. Any other square ends the game.

pub mod rules;
pub mod screen;

use core::convert::Infallible;

use palm::{Event, Font, Platform, Text};

use crate::resources::shell::menu;
use crate::resources::template::{MANIFEST, about, name, over, play, text, title};
use crate::shell::layout::Lines;
use crate::shell::sound::{self, Note};
use crate::shell::statistics::Feat;
use crate::shell::{
    self, Context, Deal, Dialog, Form, Frame, Game, NameForm, Outcome, Profile, Progress, Request,
    Stage, Unavailable,
};
use rules::Rules;
use screen::View;

/// What the shell knows of Template.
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
    feat: b"Longest run",
};

type Response = shell::Response<Infallible, &'static [Note]>;

shell::entry_point!("template", run);

/// Plays Template until the user leaves.
pub fn run(os: impl Platform) {
    shell::run(os, &mut Rules::default());
}

// The rules are this game's whole state. One with options or animation wraps them in a struct.
impl<P: Platform> Game<P> for Rules {
    const PROFILE: Profile = PROFILE;

    /// It has no commands, since no move needs the store or a dialog.
    type Command = Infallible;
    type Sound = &'static [Note];
    type View = View;

    fn forget(&mut self) {
        *self = Self::default();
    }

    fn deal(&mut self, _context: &mut Context<P>, deal: &Deal) -> Result<(), Unavailable> {
        *self = Self::new(deal.number);
        Ok(())
    }

    fn title_input(&mut self, event: Event) -> Response {
        match event {
            Event::Pressed(title::PLAY) => Request::Menu(menu::START).into(),
            Event::Pressed(title::DAILY) => Request::Menu(menu::DAILY).into(),
            _ => Response::UNCHANGED,
        }
    }

    fn input(&mut self, event: Event) -> Response {
        let Event::PenDown(pen) = event else {
            return Response::UNCHANGED;
        };
        let Some(square) = screen::square_at(pen) else {
            return Response::UNCHANGED;
        };
        if self.tap(square) {
            Response::CHANGED.with_sound(sound::CLICK)
        } else {
            Response::from(Request::Finish).with_sound(sound::GAME_OVER)
        }
    }

    fn handle_command(&mut self, _context: &mut Context<P>, command: Infallible) -> Response {
        match command {}
    }

    fn tune(&self, sound: Self::Sound) -> &[Note] {
        sound
    }

    fn form(&self, stage: Stage) -> &'static Form {
        match stage {
            Stage::Title => &const { Form::new(title::FORM) },
            _ => &const { Form::new(play::FORM) },
        }
    }

    fn draw(&self, view: &mut View, frame: &Frame<P>) -> Progress {
        if frame.session.stage != Stage::Title {
            view.update(frame.os, self);
        }
        Progress::Done
    }

    fn outcome(&mut self, _context: &mut Context<P>) -> Outcome {
        Outcome {
            score: self.score,
            table: Some(0),
            feat: Some(Feat {
                word: Text::new(),
                worth: self.score.try_into().unwrap_or(u16::MAX),
            }),
            kept_serial: None,
        }
    }

    fn summarise(&self, context: &mut Context<P>) {
        let os = context.os;
        let mut which_game = Text::new();
        context.session().describe(&mut which_game);
        Dialog::open(context, over::FORM).wait(over::OK, || {
            Lines::new(os, &over::SUMMARY, Font::Standard)
                .row(b"Score", Text::new().number(self.score))
                .left(0, &which_game);
        });
    }
}
