//! Behexed: swap icons on a hexagonal board to line up three or more.

mod hand;
mod options;
mod play;
pub mod rules;
mod saves;
pub mod screen;
pub mod theme;
mod title;

use crate::codec::{Codec, Stored};
use crate::platform::{Event, Font, Platform};
use crate::resources::behexed::{CREATOR, about, menu, over, play as play_form, text};
use crate::shell::layout::Lines;
use crate::shell::{self, Dialog, Game, Naming, Origin, Profile, Shell, Stage, Unavailable};
use crate::text::Text;

use hand::Hand;
use options::Options;
use rules::{Phase, SIDES, best_swap};
use screen::layout::Layout;
use screen::{Scene, Screen};
use theme::{Face, Wardrobe};

/// What the shell knows of Behexed.
pub const PROFILE: Profile = Profile {
    store_name: "Behexed-RsBH",
    creator: CREATOR,
    help: text::HELP,
    about: (about::FORM, about::OK),
    tables: *SIDES.end() - *SIDES.start() + 1,
    table_length: 8,
    naming: Naming::Initials,
    feat: b"Longest sequence",
};

/// Plays Behexed until the user leaves.
pub fn run<P: Platform>(os: P) {
    let mut behexed = Behexed {
        game: rules::Game::default(),
        options: Options::default(),
        wardrobe: Wardrobe::new(),
        timer_ticks: 0,
        is_saved: false,
        waits_to_paint: false,
        stuck_for: 0,
        hand: Hand::default(),
        screen: Screen::default(),
    };
    shell::run(os, &mut behexed);
}

struct Behexed<P: Platform> {
    game: rules::Game,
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

    /// Clears away what was left of the game before this one.
    #[inline(never)]
    fn take_up_game(&mut self, shell: &mut Shell<P>) {
        (self.timer_ticks, self.is_saved) = (0, false);
        self.hand = Hand::default();
        self.recall_hint();
        self.screen.animate(&self.game, &self.layout());
        shell.set_table(table_of(self.game.board().side()));
    }

    #[inline(never)]
    fn layout(&self) -> Layout {
        Layout::new(self.game.board().side(), self.options.turned)
    }

    fn show_play(&mut self, shell: &mut Shell<P>) {
        let hint = match self.game.phase() {
            Phase::Over => Face::GameOver,
            _ if self.game.is_hinted() => Face::EndGame,
            _ => Face::Hint,
        };
        let scene = Scene {
            theme: self.wardrobe.theme(),
            layout: self.layout(),
            board: self.game.board(),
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
            score: self.game.score(),
        };
        self.screen.show(shell, &scene);
        if self.game.phase() == Phase::Stuck && !shell.is_paused() {
            Lines::new(shell.os, &play_form::NOTICE, Font::Bold)
                .centre(b"No swap: reshuffling")
                .highlight();
        }
    }

    /// A hint that was paid for is shown again when its game comes back.
    #[inline(never)]
    fn recall_hint(&mut self) {
        if self.game.is_hinted() && self.game.phase() == Phase::AtRest {
            self.hand
                .select(best_swap(self.game.board()).map(|swap| swap.from));
        }
    }

    fn next_theme(&mut self, shell: &mut Shell<P>) {
        self.wardrobe.advance(shell);
        self.waits_to_paint = shell.session().stage == Stage::Playing;
        self.options.side_from_theme = true;
        shell.note_change();
        shell.repaint();
    }
}

/// Each size of board has a score table.
fn table_of(side: u8) -> u8 {
    side - SIDES.start()
}

fn describe_board(side: u8, line: &mut Text) -> &mut Text {
    line.number(side.into()).push(b'x').number(side.into())
}

impl<P: Platform> Game<P> for Behexed<P> {
    const PROFILE: Profile = PROFILE;

    fn forget(&mut self) {
        (self.game, self.options) = (rules::Game::default(), Options::default());
        self.wardrobe = Wardrobe::new();
    }

    fn prepare(&mut self, shell: &mut Shell<P>) -> nb::Result<(), Unavailable> {
        self.wardrobe.own_up(shell);
        self.recall_hint();
        Ok(())
    }

    fn deal(&mut self, shell: &mut Shell<P>, number: u32) -> Result<(), Unavailable> {
        self.game = rules::Game::new(number, self.next_side(), self.options.endless);
        self.waits_to_paint = true;
        self.take_up_game(shell);
        Ok(())
    }

    fn input(&mut self, shell: &mut Shell<P>, event: Event) {
        match event {
            Event::Menu(menu::RESUME) => self.resume(shell),
            Event::Menu(menu::OPTIONS) => self.edit_options(shell),
            Event::Menu(menu::THEME) => self.next_theme(shell),
            _ if shell.session().stage == Stage::Title => self.title_input(shell, event),
            _ => self.play_input(shell, event),
        }
    }

    fn elapse(&mut self, shell: &mut Shell<P>, ticks: u16) {
        if core::mem::take(&mut self.waits_to_paint) && shell.session().origin == Origin::Daily {
            // An Endless score could not count as the day's best.
            self.game.forgo_reshuffles();
            shell.note_change();
        }
        self.pass_time(shell, ticks);
    }

    fn show(&mut self, shell: &mut Shell<P>) {
        self.wardrobe.open(shell.os);
        match shell.session().stage {
            Stage::Title => self.show_title(shell),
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
        let (os, game) = (shell.os, &self.game);
        let (mut number, mut value) = (Text::new(), Text::new());
        shell.session().describe(&mut number);
        Dialog::open(shell, over::FORM).wait(over::OK, || {
            let mut lines = Lines::new(os, &over::SUMMARY, Font::Standard);
            let ending: &[u8] = if game.is_hinted() {
                b"You ended the game."
            } else {
                b"No swap is left."
            };
            lines.left(0, ending).down();
            lines
                .font(Font::Bold)
                .row(b"Score", value.clear().number(game.score()));
            lines.font(Font::Standard).row(
                PROFILE.feat,
                value.clear().number(game.longest_sequence().into()),
            );
            lines.row(&number, describe_board(game.board().side(), value.clear()));
        });
    }

    fn name_table(table: u8, name: &mut Text) {
        describe_board(SIDES.start() + table, name.add(b"Best on "));
    }
}

impl<P: Platform> Stored for Behexed<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        self.game.transfer(codec);
        self.options.transfer(codec);
        self.wardrobe.transfer(codec);
        codec.byte(&mut self.timer_ticks);
        codec.flag(&mut self.is_saved);
    }
}
