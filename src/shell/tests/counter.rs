//! A game that only counts keys and ticks, and the means to run it.

use palm::fake::{Call, Fake, Step};
use palm::{ControlId, Event, FieldId, FormId, MenuItem, Platform, Text, TextId};

use crate::codec::{Codec, Stored};
use crate::manifest::Manifest;
use crate::resources::GAMES;
use crate::resources::shell::menu;
use crate::shell::sound::{self, Note};
use crate::shell::statistics::Feat;
use crate::shell::store::{SAVED_GAME, Slot};
use crate::shell::{
    self, Context, Deal, Drawn, Form, Frame, Game, NameForm, Outcome, Prepared, Profile, Progress,
    Request, Session, Stage, Unavailable,
};

pub const STORE: &str = "Counter";
pub const TITLE: FormId = FormId(1);
pub const PLAY: FormId = FormId(2);
pub const SUMMARY: FormId = FormId(3);
pub const NAME: FormId = FormId(4);
const OK: ControlId = ControlId(5);

pub const START: Step = choose(menu::START);
/// Scores a point.
pub const SCORE: Step = key(b'+');
/// Scores a point, but only once the files are ready.
pub const SCORE_BY_COMMAND: Step = key(b'c');
/// Scores a point, with an animation that never ends.
pub const SCORE_AND_ANIMATE: Step = key(b'a');
pub const NOTHING: Step = key(b'.');
pub const FINISH: Step = key(b'f');
pub const ENTER: Step = key(b'\n');

type Response = shell::Response<(), &'static [Note]>;

pub const fn key(character: u8) -> Step {
    Step::Event(Event::Key(character))
}

pub const fn choose(item: MenuItem) -> Step {
    Step::Event(Event::Menu(item))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    pub score: u32,
    pub ticks: u32,
    /// The rest is not saved.
    pub has_clock: bool,
    pub slices_to_prepare: u8,
    pub lacks_files: bool,
    pub is_animating: bool,
}

impl Counter {
    pub fn timed() -> Self {
        Self {
            has_clock: true,
            ..Self::default()
        }
    }

    /// Runs it from launch to exit.
    pub fn run(&mut self, device: &Fake, script: &[Step]) -> Vec<Call> {
        device.run(script, |os| shell::run(os, self))
    }

    fn score(&mut self) -> Response {
        self.score += 1;
        Response::CHANGED.with_sound(sound::CLICK)
    }
}

/// What a record of the store holds.
pub fn stored<T: Stored + Default>(device: &Fake, slot: Slot) -> T {
    let mut value = T::default();
    let records = device.file(STORE).unwrap().records;
    if let Some(record) = records
        .get(usize::from(slot.index))
        .filter(|record| record.len() > 1)
    {
        Codec::decode_start(&mut value, record).unwrap();
    }
    value
}

pub fn saved_game(device: &Fake) -> (Session, Counter) {
    stored(device, SAVED_GAME)
}

/// The texts that were drawn, in order.
pub fn texts(calls: &[Call]) -> Vec<&str> {
    let texts = calls.iter().filter_map(|call| match call {
        Call::DrawText(text) => str::from_utf8(text).ok(),
        _ => None,
    });
    texts.collect()
}

pub fn count(calls: &[Call], wanted: &Call) -> usize {
    calls.iter().filter(|call| *call == wanted).count()
}

impl Stored for Counter {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.long(&mut self.score);
        codec.long(&mut self.ticks);
    }
}

impl<P: Platform> Game<P> for Counter {
    const PROFILE: Profile = Profile {
        manifest: &Manifest {
            store_name: STORE,
            tables: &["table"],
            table_length: 2,
            ..GAMES[0]
        },
        help: TextId(1),
        about: (FormId(6), OK),
        name_form: Some(&NameForm {
            form: NAME,
            place: palm::canvas::rectangle(0, 0, 100, 11),
            field: FieldId(7),
            ok: OK,
        }),
        feat: b"Best",
    };

    type Command = ();
    type Sound = &'static [Note];
    type View = Drawn<Text>;

    fn forget(&mut self) {
        self.score = 0;
        self.ticks = 0;
    }

    fn prepare(&mut self, _: &mut Context<P>) -> nb::Result<Prepared, Unavailable> {
        match self.slices_to_prepare.checked_sub(1) {
            Some(fewer) => {
                self.slices_to_prepare = fewer;
                Err(nb::Error::WouldBlock)
            }
            None if self.lacks_files => Err(Unavailable.into()),
            None => Ok(Prepared { has_changed: false }),
        }
    }

    fn deal(&mut self, _: &mut Context<P>, _: &Deal) -> Result<(), Unavailable> {
        if self.lacks_files {
            return Err(Unavailable);
        }
        Game::<P>::forget(self);
        Ok(())
    }

    fn title_input(&mut self, _: Event) -> Response {
        Response::UNCHANGED
    }

    fn input(&mut self, event: Event) -> Response {
        match event {
            Event::Key(b'+') => self.score(),
            Event::Key(b'a') => {
                self.is_animating = true;
                self.score()
            }
            Event::Key(b'c') => Request::Command(()).into(),
            Event::Key(b'f') => Request::Finish.into(),
            _ => Response::UNCHANGED,
        }
    }

    fn elapse(&mut self, ticks: u16) -> Response {
        self.ticks += u32::from(ticks);
        Response::UNCHANGED
    }

    fn timeout(&self) -> Option<u16> {
        self.is_animating
            .then_some(4)
            .or(self.has_clock.then_some(100))
    }

    fn is_timed(&self) -> bool {
        self.has_clock
    }

    fn handle_command(&mut self, _: &mut Context<P>, (): ()) -> Response {
        assert_eq!(self.slices_to_prepare, 0);
        self.score()
    }

    fn tune(&self, sound: Self::Sound) -> &[Note] {
        sound
    }

    fn form(&self, stage: Stage) -> &'static Form {
        match stage {
            Stage::Title => &const { Form::new(TITLE) },
            _ => &const { Form::new(PLAY) },
        }
    }

    fn draw(&self, view: &mut Drawn<Text>, frame: &Frame<P>) -> Progress {
        let mut text = Text::new();
        match frame.session.stage {
            Stage::Title => text.add(b"title"),
            _ if frame.is_paused => text.add(b"paused"),
            _ => text.number(self.score),
        };
        if view.changes_to(text.clone()) {
            frame
                .os
                .draw_text(&text, Default::default(), palm::Font::Standard);
        }
        Progress::Done
    }

    fn outcome(&mut self, _: &mut Context<P>) -> Outcome {
        Outcome {
            score: self.score,
            table: Some(0),
            feat: Some(Feat::default()),
            kept_serial: None,
        }
    }

    fn summarise(&self, context: &mut Context<P>) {
        shell::Dialog::open(context, SUMMARY).wait(OK, || {});
    }
}
