//! Bogest: find words in a grid of sixteen letters, against the computer.

pub mod cubes;
mod dialogs;
mod input;
mod listing;
pub mod options;
mod play;
pub mod players;
pub mod rules;
pub mod screen;
pub mod solver;

use cubes::CubeSets;
use input::Hand;
use listing::Listing;
use options::{Options, Setting};
use rules::{Phase, Rules, Survey};
use screen::{Remark, Scene, Screen};
use solver::Path;

use crate::codec::{Codec, Stored};
use crate::platform::{Event, Platform, TICKS_PER_SECOND};
use crate::resources::bogest::{CREATOR, about, text};
use crate::shell::layout::ticks_to_next_second;
use crate::shell::lexicon::{Lexicon, Needs, edits};
use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::shell::{self, Game, Profile, Shell, Stage, Unavailable};
use crate::text::Text;

/// What the shell knows of Bogest. Table 0 is for games of one round, and table 1 for four.
pub const PROFILE: Profile = Profile {
    store_name: "Bogest-RsBG",
    creator: CREATOR,
    help: text::HELP,
    about: (about::FORM, about::OK),
    tables: 2,
    table_length: 5,
    name_form: None,
    feat: b"Best word",
};

/// The record that holds the [`Options`].
pub const OPTIONS: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "options",
};
/// The record that holds the [`Players`](players::Players).
pub const PLAYERS: Slot = Slot {
    index: FIRST_FREE_INDEX + 1,
    noun: "list of players",
};
/// The record that holds the [`CubeSets`].
pub const CUBES: Slot = Slot {
    index: FIRST_FREE_INDEX + 2,
    noun: "cube sets",
};
/// The record that holds the added and struck words that the game in play began with.
pub const EDITS_AT_START: Slot = edits::slot_at_start(FIRST_FREE_INDEX + 3);

static NEEDS: Needs = Needs {
    default: "English (long words)",
    install: "bogest-words.pdb along with bogest.prc",
    lengths: edits::LENGTHS,
    edits_at_start: EDITS_AT_START,
};
/// Who plays until someone gives a name.
const GUEST: &[u8] = b"Guest";

/// Plays Bogest until the user leaves.
pub fn run(os: impl Platform) {
    let mut app = Bogest {
        rules: Rules::default(),
        ticks_left: 0,
        lexicon: Lexicon::new(&NEEDS),
        options: Options::DEFAULT,
        has_loaded: false,
        survey: None,
        wants_survey: true,
        listing: Listing::default(),
        hand: Hand::default(),
        finished_word: Text::new(),
        remark: Remark::HowToPlay,
        traced: (Text::new(), Path::new()),
        screen: Screen::default(),
    };
    shell::run(os, &mut app);
}

struct Bogest<P: Platform> {
    rules: Rules,
    /// Until the round ends or, after that, until its words are shown.
    ticks_left: u16,
    lexicon: Lexicon<P>,
    /// The options as they are now. Those that shape a game wait for the next.
    options: Options,
    has_loaded: bool,
    survey: Option<Survey>,
    /// Whether the survey has to start again.
    wants_survey: bool,
    listing: Listing,
    hand: Hand,
    /// What the line under the board says while no word is being built.
    finished_word: Text,
    remark: Remark,
    /// The word chosen in the review, and its path.
    traced: (Text, Path),
    screen: Screen,
}

impl<P: Platform> Game<P> for Bogest<P> {
    const PROFILE: Profile = PROFILE;

    fn forget(&mut self) {
        self.rules.deal(&Options::DEFAULT, 0);
        self.lexicon.forget();
    }

    fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        self.lexicon.prepare(shell)
    }

    fn adapt_number(&self, number: u32) -> u32 {
        rules::number_for(&self.options, number)
    }

    fn deal(&mut self, shell: &mut Shell<P>, number: u32) -> Result<(), Unavailable> {
        let dictionary = self.lexicon.pin(shell)?;
        let set = match self.options[Setting::Cubes].checked_sub(1) {
            Some(set) => set.into(),
            None if dictionary.language() == b"en" => 0,
            None => cubes::FOLLOWING,
        };
        self.rules.cubes = shell
            .store
            .read::<CubeSets>(CUBES)
            .get(set, dictionary.tiles());
        self.rules.deal(&self.options, number);
        self.begin_round(shell);
        Ok(())
    }

    fn input(&mut self, shell: &mut Shell<P>, event: Event) {
        let (ijkl, has_word) = (
            self.options.is_on(Setting::Ijkl),
            !self.rules.path.is_empty(),
        );
        let intent = match (event, shell.session().stage, self.rules.phase) {
            (Event::Menu(item), ..) => return self.obey(shell, item),
            (_, Stage::Title, _) => input::on_title(event),
            (.., Phase::Playing) => self.hand.in_play(event, &self.listing, ijkl, has_word),
            (.., Phase::Review) => input::in_review(event, &self.listing),
            (.., Phase::Shaking | Phase::Counting) => None,
        };
        if let Some(intent) = intent {
            self.act(shell, intent);
        }
    }

    fn elapse(&mut self, shell: &mut Shell<P>, ticks: u16) {
        if self.rules.phase != Phase::Shaking {
            self.ticks_left = self.ticks_left.saturating_sub(ticks);
        }
        if self.is_surveying() {
            // Slow drawing and a slice together would keep the pen waiting.
            if !self.screen.is_behind {
                self.survey(shell);
            }
        } else if self.ticks_left == 0 && self.rules.phase == Phase::Counting {
            self.rules.phase = Phase::Review;
            self.show_list(Default::default());
            shell.note_change();
        }
        if self.ticks_left == 0 && self.rules.phase == Phase::Playing {
            self.stop(shell);
        }
    }

    fn show(&mut self, shell: &mut Shell<P>) {
        if !core::mem::replace(&mut self.has_loaded, true) {
            self.options = shell.store.read(OPTIONS);
            self.listing.fill(self.rules.found.words());
            if shell.session().name.is_empty() {
                shell.set_player(GUEST);
            }
        }
        if shell.session().stage != Stage::Playing {
            return screen::title::show(shell);
        }
        let rules = &self.rules;
        let building = rules.word();
        let mut scene = Scene {
            rules,
            path: &rules.path,
            word: &building,
            remark: Remark::None,
            focus: self.hand.focus,
            disappearing: self.options.is_on(Setting::Disappearing),
            seconds: self.ticks_left.div_ceil(TICKS_PER_SECOND),
        };
        match rules.phase {
            Phase::Shaking => scene.remark = Remark::Shaking,
            Phase::Playing if building.is_empty() => {
                (scene.word, scene.remark) = (&self.finished_word, self.remark)
            }
            Phase::Playing => {}
            Phase::Counting => (scene.remark, scene.seconds) = (Remark::TimeUp, 0),
            Phase::Review => {
                let (chosen, (word, path)) = (self.listing.chosen(), &mut self.traced);
                if let Some(dictionary) = self.lexicon.dictionary().filter(|_| **word != *chosen) {
                    word.clear().add(chosen);
                    *path = rules.trace(dictionary, word).unwrap_or_default();
                }
                (scene.focus, scene.word, scene.path) = (path.first().copied(), word, path);
                scene.remark = Remark::Totals(self.listing.total);
            }
        }
        self.screen.show(shell, &scene, &mut self.listing);
    }

    fn patience(&self) -> Option<u16> {
        if self.is_surveying() || self.screen.is_behind {
            Some(0)
        } else {
            (self.rules.phase != Phase::Review).then(|| ticks_to_next_second(self.ticks_left))
        }
    }

    fn is_timed(&self) -> bool {
        self.rules.phase == Phase::Playing
    }

    fn summarise(&mut self, shell: &mut Shell<P>) {
        dialogs::summarise(shell, &self.rules);
    }

    fn name_table(table: u8, name: &mut Text) {
        name.count(if table == 0 { 1 } else { 4 }, b"Round");
    }
}

impl<P: Platform> Stored for Bogest<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.rules.transfer(codec);
        codec.word(&mut self.ticks_left);
        self.lexicon.transfer(codec);
    }
}
