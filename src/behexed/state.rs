//! All that Behexed holds, and how much of that is saved.

use palm::Platform;

use super::input::Input;
use super::options::Options;
use super::rules::{Phase, Rules, SIDES};
use super::screen::layout::Layout;
use super::screen::{Activity, Scene};
use super::theme::{Face, Themes};
use crate::codec::{Codec, Stored};

pub struct Behexed<P: Platform> {
    pub rules: Rules,
    pub options: Options,
    pub themes: Themes<P>,
    /// How long the timer has run since it last took a point.
    pub timer_ticks: u8,
    /// Whether Save holds the game as it stands.
    pub is_saved: bool,
    /// Dealing or changing theme takes a while, so the pen gets a look before the painting.
    pub waits_to_paint: bool,
    /// How long an Endless game has been saying that it will reshuffle.
    pub stuck_for: u16,
    /// The search for themes of release 1.0.0 is slow. It is made after a launch to the title, or
    /// into a game of that release.
    pub may_have_old_themes: bool,
    pub input: Input,
    pub activity: Activity,
}

impl<P: Platform> Behexed<P> {
    // Inlined, so that the game is built where it will live and not copied there.
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            rules: Rules::default(),
            options: Options::default(),
            themes: Themes::new(),
            timer_ticks: 0,
            is_saved: false,
            waits_to_paint: false,
            stuck_for: 0,
            may_have_old_themes: false,
            input: Input::default(),
            activity: Activity::default(),
        }
    }

    /// The size of board that a new game gets.
    pub fn next_side(&self) -> u8 {
        let preferred = self
            .themes
            .theme()
            .side()
            .filter(|side| SIDES.contains(side));
        preferred
            .filter(|_| self.options.side_from_theme)
            .unwrap_or(self.options.side)
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.rules.board().side(), self.options.turned)
    }

    pub fn scene(&self) -> Scene<'_> {
        let save = if self.is_saved {
            Face::Saved
        } else {
            Face::Save
        };
        let hint = match self.rules.phase() {
            Phase::Over => Face::GameOver,
            _ if self.rules.is_hinted() => Face::EndGame,
            _ => Face::Hint,
        };
        Scene {
            theme: self.themes.theme(),
            layout: self.layout(),
            board: self.rules.board(),
            selected: self.input.selected,
            flashes: self.input.flashes(),
            cursor: self.input.cursor,
            buttons: [Face::New, save, hint],
            score: self.rules.score(),
            is_stuck: self.rules.phase() == Phase::Stuck,
        }
    }
}

impl<P: Platform> Stored for Behexed<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.rules.transfer(codec);
        self.options.transfer(codec);
        self.themes.transfer(codec);
        codec.byte(&mut self.timer_ticks);
        codec.flag(&mut self.is_saved);
        self.may_have_old_themes |= !codec.since(2);
    }
}
