//! All that WordTris holds, and how much of that is saved.

use palm::{Platform, TICKS_PER_SECOND};

use super::registration::{Edition, Registered};
use super::rules::{LEVEL_SECONDS, Phase, Rules};
use super::screen::Motion;
use crate::codec::{Codec, Stored};
use crate::resources::wordtris::MANIFEST;
use crate::shell::store::{FIRST_FREE_INDEX, Slot};
use crate::words::{Lexicon, Needs, edits};

/// The record that holds the added and struck words that the game in play began with.
pub const EDITS_AT_START: Slot = edits::slot_at_start(FIRST_FREE_INDEX + 1);
pub const LEVEL_TICKS: u16 = LEVEL_SECONDS * TICKS_PER_SECOND;
/// The variant of a game that has Undo and hints, and no clock.
pub const PRACTICE: u8 = 1;

static NEEDS: Needs = Needs {
    default: MANIFEST.dictionary.unwrap().name,
    install: "dictionary.pdb along with wordtris.prc",
    lengths: 3..=5,
    edits_at_start: EDITS_AT_START,
};

pub struct WordTris<P: Platform> {
    pub rules: Rules,
    pub ticks_left: u16,
    pub lexicon: Lexicon<P>,
    pub motion: Motion,
    /// The column that the hardware buttons, or a hint, point at.
    pub cursor: Option<u8>,
    pub edition: Edition,
    /// None until it has been read from the store.
    pub registered: Option<Registered>,
}

impl<P: Platform> WordTris<P> {
    // Inlined, so that the game is built where it will live and not copied there.
    #[inline(always)]
    pub fn new(edition: Edition) -> Self {
        Self {
            rules: Rules::default(),
            ticks_left: 0,
            lexicon: Lexicon::new(&NEEDS),
            motion: Motion::default(),
            cursor: None,
            edition,
            registered: None,
        }
    }

    pub fn has_clock(&self) -> bool {
        !self.rules.practice && !matches!(self.rules.now.phase, Phase::Bonus | Phase::Over(_))
    }

    pub fn is_counting_down(&self) -> bool {
        self.has_clock() && self.ticks_left > 0
    }

    /// Whether the letters are still, and Claim is known to find a word.
    pub fn has_word_to_claim(&self) -> bool {
        !self.motion.is_moving()
            && self.lexicon.dictionary().is_some()
            && self.rules.has_offer(&self.lexicon)
    }

    pub fn is_locked(&self) -> bool {
        self.edition == Edition::Demo && self.registered != Some(Registered(true))
    }

    /// What About says of this build.
    pub fn status(&self) -> &'static [u8] {
        match self.edition {
            Edition::Full => b"Nothing is locked in this version.",
            Edition::Demo if self.is_locked() => b"Unregistered Demo",
            Edition::Demo => b"Registered",
        }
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
