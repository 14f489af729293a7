//! All that Bogest holds, and how much of that is saved.

use palm::{Platform, Text};

use super::input::Input;
use super::listing::Listing;
use super::options::Options;
use super::records::EDITS_AT_START;
use super::rules::{Rules, Survey};
use super::screen::Remark;
use super::solver::Path;
use crate::codec::{Codec, Stored};
use crate::resources::bogest::MANIFEST;
use crate::words::{Lexicon, Needs, edits};

static NEEDS: Needs = Needs {
    default: MANIFEST.dictionary.unwrap().name,
    install: "bogest-words.pdb along with bogest.prc",
    lengths: edits::LENGTHS,
    edits_at_start: EDITS_AT_START,
};

pub struct Bogest<P: Platform> {
    pub rules: Rules,
    /// Until the round ends or, after that, until its words are shown.
    pub ticks_left: u16,
    pub lexicon: Lexicon<P>,
    /// The options as they are now. Those that shape a game wait for the next.
    pub options: Options,
    pub survey: Option<Survey>,
    /// Whether the survey has to start again.
    pub wants_survey: bool,
    pub listing: Listing,
    pub input: Input,
    /// What the line under the board says while no word is being built.
    pub finished_word: Text,
    pub remark: Remark,
    /// The word chosen in the review, and its path.
    pub traced_word: Text,
    pub traced_path: Path,
}

impl<P: Platform> Bogest<P> {
    // Inlined, so that the game is built where it will live and not copied there.
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            rules: Rules::default(),
            ticks_left: 0,
            lexicon: Lexicon::new(&NEEDS),
            options: Options::DEFAULT,
            survey: None,
            wants_survey: true,
            listing: Listing::default(),
            input: Input::default(),
            finished_word: Text::new(),
            remark: Remark::HowToPlay,
            traced_word: Text::new(),
            traced_path: Path::new(),
        }
    }

    pub fn is_surveying(&self) -> bool {
        self.wants_survey || self.survey.is_some()
    }
}

impl<P: Platform> Stored for Bogest<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.rules.transfer(codec);
        codec.word(&mut self.ticks_left);
        self.lexicon.transfer(codec);
    }
}
