//! WordTris: letters fall into a 5x5 grid, and words are claimed out of it.

mod dialogs;
mod input;
mod play;
pub mod registration;
pub mod rules;
pub mod screen;

use registration::Registered;
use rules::{Effect, LEVEL_SECONDS, Move, Phase, Rules};
use screen::{Scene, Screen};

use crate::codec::{Codec, Stored};
use crate::platform::{Event, Platform, TICKS_PER_SECOND};
use crate::resources::wordtris::{CREATOR, about, name, text};
use crate::shell::layout::ticks_to_next_second;
use crate::shell::lexicon::{Lexicon, Needs, edits};
use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::shell::{self, Game, NameForm, Profile, Shell, Stage, Unavailable};
use crate::text::Text;

/// What the shell knows of WordTris.
pub const PROFILE: Profile = Profile {
    store_name: "WordTris-RsWT",
    creator: CREATOR,
    help: text::HELP,
    about: (about::FORM, about::OK),
    tables: 2,
    table_length: 10,
    name_form: Some(&NameForm {
        form: name::FORM,
        place: name::PLACE,
        field: name::NAME,
        ok: name::OK,
    }),
    feat: b"Best word",
};

static NEEDS: Needs = Needs {
    default: "English",
    install: "dictionary.pdb along with wordtris.prc",
    lengths: 3..=5,
    edits_at_start: EDITS_AT_START,
};
/// The record that holds the added and struck words that the game in play began with.
pub const EDITS_AT_START: Slot = edits::slot_at_start(FIRST_FREE_INDEX + 1);
const REGISTRATION: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "registration",
};
const LEVEL_TICKS: u16 = LEVEL_SECONDS * TICKS_PER_SECOND;

/// Which build this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Nothing is locked.
    Full,
    /// Play ends after level 1 until a code is entered.
    Demo,
}

/// Plays WordTris until the user leaves.
pub fn run(os: impl Platform, edition: Edition) {
    let mut app = WordTris {
        rules: Rules::default(),
        ticks_left: 0,
        lexicon: Lexicon::new(&NEEDS),
        screen: Screen::default(),
        cursor: None,
        edition,
        registered: None,
        verdict: b"",
    };
    shell::run(os, &mut app);
}

struct WordTris<P: Platform> {
    rules: Rules,
    ticks_left: u16,
    lexicon: Lexicon<P>,
    screen: Screen,
    /// The column that the hardware buttons, or a hint, point at.
    cursor: Option<u8>,
    edition: Edition,
    /// None until it has been read from the store.
    registered: Option<Registered>,
    /// What About says of a code that has just been entered.
    verdict: &'static [u8],
}

impl<P: Platform> Game<P> for WordTris<P> {
    const PROFILE: Profile = PROFILE;

    fn forget(&mut self) {
        self.rules.deal(&[], 0);
        self.lexicon.forget();
    }

    fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        self.registered
            .get_or_insert_with(|| shell.store.read(REGISTRATION));
        self.lexicon.prepare(shell)
    }

    fn deal(&mut self, shell: &mut Shell<P>, number: u32) -> Result<(), Unavailable> {
        self.rules.deal(self.lexicon.pin(shell)?.tiles(), number);
        (self.ticks_left, self.cursor) = (LEVEL_TICKS, None);
        self.screen.animate(&Effect::Quiet);
        // Practice has buttons of its own.
        shell.close_form();
        Ok(())
    }

    fn input(&mut self, shell: &mut Shell<P>, event: Event) {
        if let Event::Menu(item) = event {
            return self.obey(shell, item);
        }
        let intent = match shell.session().stage {
            Stage::Title => input::on_title(event),
            // A prompt cannot be answered before it is seen.
            _ if self.screen.is_moving() && self.rules.now.phase != Phase::Placing => None,
            _ => input::in_play(event, &self.rules, &mut self.cursor),
        };
        if let Some(intent) = intent {
            self.act(shell, intent);
        }
    }

    fn elapse(&mut self, shell: &mut Shell<P>, ticks: u16) {
        self.screen.elapse(ticks);
        if self.is_timed() && self.ticks_left > 0 {
            self.ticks_left = self.ticks_left.saturating_sub(ticks);
            if self.ticks_left == 0 {
                self.make(shell, Move::TimeUp);
            }
        }
    }

    fn show(&mut self, shell: &mut Shell<P>) {
        if shell.session().stage == Stage::Title {
            return screen::title::show(shell);
        }
        let ready =
            !self.screen.is_moving() && self.lexicon.dictionary().is_some() && !shell.is_paused();
        let word_mark =
            ready && self.rules.practice && self.rules.best_offer(&self.lexicon).is_some();
        let scene = Scene {
            rules: &self.rules,
            seconds: (!self.rules.practice).then(|| self.ticks_left.div_ceil(TICKS_PER_SECOND)),
            cursor: self.cursor,
            word_mark,
        };
        self.screen.show(shell, &scene);
        // Once the letters are still, there is time to look ahead to the next move.
        if ready {
            self.rules.best_offer(&self.lexicon);
        }
        if let (Phase::Over(_), Stage::Playing) = (self.rules.now.phase, shell.session().stage)
            && !self.screen.is_moving()
        {
            shell.finish::<Self>(&self.outcome());
        }
    }

    fn patience(&self) -> Option<u16> {
        let clock =
            (self.is_timed() && self.ticks_left > 0).then(|| ticks_to_next_second(self.ticks_left));
        self.screen.patience().or(clock)
    }

    fn is_timed(&self) -> bool {
        !self.rules.practice && !matches!(self.rules.now.phase, Phase::Bonus | Phase::Over(_))
    }

    fn summarise(&mut self, shell: &mut Shell<P>) {
        dialogs::summarise(shell, &self.rules);
    }

    fn name_table(table: u8, name: &mut Text) {
        name.add(if table == 0 {
            b"Against the Clock"
        } else {
            b"Practice"
        });
    }

    fn paint_about(&self, os: P) {
        let status: &[u8] = match self.edition {
            Edition::Full => b"Nothing is locked in this version.",
            Edition::Demo if self.is_locked() => b"Unregistered Demo",
            Edition::Demo => b"Registered",
        };
        dialogs::paint_about(os, status, self.verdict);
    }
}

impl<P: Platform> Stored for WordTris<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.rules.transfer(codec);
        codec.word(&mut self.ticks_left);
        codec.require(self.ticks_left <= LEVEL_TICKS);
        self.lexicon.transfer(codec);
    }
}
