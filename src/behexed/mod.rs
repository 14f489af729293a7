//! Behexed: swap icons on a hexagonal board to line up three or more.

mod dialogs;
mod input;
mod options;
mod play;
pub mod rules;
mod saves;
pub mod screen;
mod tables;
pub mod theme;

use input::Hand;
use options::Options;
use rules::{Phase, Rules, SIDES};
use screen::layout::Layout;
use screen::{Scene, Screen};
use theme::{Face, Sound, Wardrobe};

use crate::codec::{Codec, Stored};
use crate::platform::{Event, Platform};
use crate::resources::behexed::{CREATOR, about, name, play as play_form, text};
use crate::shell::{self, Game, NameForm, Origin, Profile, Shell, Stage, Unavailable};
use crate::text::Text;

/// What the shell knows of Behexed.
pub const PROFILE: Profile = Profile {
    store_name: "Behexed-RsBH",
    creator: CREATOR,
    help: text::HELP,
    about: (about::FORM, about::OK),
    tables: tables::COUNT,
    table_length: 8,
    name_form: Some(&NameForm {
        form: name::FORM,
        place: name::PLACE,
        field: name::NAME,
        ok: name::OK,
    }),
    feat: b"Longest sequence",
};

/// Plays Behexed until the user leaves.
pub fn run(os: impl Platform) {
    let mut app = Behexed {
        rules: Rules::default(),
        options: Options::default(),
        wardrobe: Wardrobe::new(),
        timer_ticks: 0,
        is_saved: false,
        waits_to_paint: false,
        stuck_for: 0,
        hand: Hand::default(),
        screen: Screen::default(),
    };
    shell::run(os, &mut app);
}

struct Behexed<P: Platform> {
    rules: Rules,
    options: Options,
    wardrobe: Wardrobe<P>,
    /// How long the timer has run since it last took a point.
    timer_ticks: u8,
    /// Whether Save holds the game as it stands.
    is_saved: bool,
    /// Dealing or changing theme takes a while, so the pen gets a look before the painting.
    waits_to_paint: bool,
    /// How long an Endless game has been saying that it will reshuffle.
    stuck_for: u16,
    hand: Hand,
    screen: Screen,
}

impl<P: Platform> Behexed<P> {
    /// The size of board that a new game gets.
    fn next_side(&self) -> u8 {
        let preferred = self
            .wardrobe
            .theme()
            .side()
            .filter(|side| SIDES.contains(side));
        preferred
            .filter(|_| self.options.side_from_theme)
            .unwrap_or(self.options.side)
    }

    #[inline(never)]
    fn layout(&self) -> Layout {
        Layout::new(self.rules.board().side(), self.options.turned)
    }

    fn show_play(&mut self, shell: &mut Shell<P>) {
        let hint = match self.rules.phase() {
            Phase::Over => Face::GameOver,
            _ if self.rules.is_hinted() => Face::EndGame,
            _ => Face::Hint,
        };
        let scene = Scene {
            theme: self.wardrobe.theme(),
            layout: self.layout(),
            board: self.rules.board(),
            selected: self.hand.selected,
            flashes: self.hand.flashes(),
            cursor: self.hand.cursor,
            buttons: [
                Face::New,
                if self.is_saved {
                    Face::Saved
                } else {
                    Face::Save
                },
                hint,
            ],
            score: self.rules.score(),
        };
        self.screen.show(shell, &scene);
        if self.rules.phase() == Phase::Stuck && !shell.is_paused() {
            screen::announce_reshuffle(shell.os);
        }
    }
}

impl<P: Platform> Game<P> for Behexed<P> {
    const PROFILE: Profile = PROFILE;

    fn forget(&mut self) {
        (self.rules, self.options) = (Rules::default(), Options::default());
        self.wardrobe = Wardrobe::new();
    }

    fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        self.wardrobe.own_up(shell);
        self.recall_hint();
        Ok(())
    }

    fn deal(&mut self, shell: &mut Shell<P>, number: u32) -> Result<(), Unavailable> {
        self.rules = Rules::new(number, self.next_side(), self.options.endless);
        self.waits_to_paint = true;
        self.take_up_game(shell);
        Ok(())
    }

    fn input(&mut self, shell: &mut Shell<P>, event: Event) {
        let (layout, was_selected) = (self.layout(), self.hand.selected);
        let intent = match (event, shell.session().stage) {
            (Event::Menu(item), _) => return self.obey(shell, item),
            (_, Stage::Title) => input::on_title(event),
            _ => self.hand.in_play(event, &layout),
        };
        if self.hand.selected.is_some() && self.hand.selected != was_selected {
            self.sound(shell, Sound::Select);
        }
        if let Some(intent) = intent {
            self.act(shell, intent);
        }
    }

    fn elapse(&mut self, shell: &mut Shell<P>, ticks: u16) {
        if core::mem::take(&mut self.waits_to_paint) && shell.session().origin == Origin::Daily {
            // An Endless score could not count as the day's best.
            self.rules.forgo_reshuffles();
            shell.note_change();
        }
        self.pass_time(shell, ticks);
    }

    fn show(&mut self, shell: &mut Shell<P>) {
        self.wardrobe.open(shell.os);
        match shell.session().stage {
            Stage::Title => {
                screen::title::show(shell, &self.options, self.wardrobe.name(), self.next_side())
            }
            _ if self.waits_to_paint && !shell.is_paused() => {
                shell.show_form(play_form::FORM, |_| {});
                shell.repaint();
            }
            _ => self.show_play(shell),
        }
    }

    fn patience(&self) -> Option<u16> {
        if self.waits_to_paint {
            Some(0)
        } else {
            self.ticks_to_next_change()
        }
    }

    fn is_timed(&self) -> bool {
        self.options.timer
    }

    fn summarise(&mut self, shell: &mut Shell<P>) {
        dialogs::summarise(shell, &self.rules);
    }

    fn name_table(table: u8, name: &mut Text) {
        tables::name(table, name);
    }
}

impl<P: Platform> Stored for Behexed<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.rules.transfer(codec);
        self.options.transfer(codec);
        self.wardrobe.transfer(codec);
        codec.byte(&mut self.timer_ticks);
        codec.flag(&mut self.is_saved);
    }
}
