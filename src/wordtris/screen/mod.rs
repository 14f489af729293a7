//! The screen. It remembers what it has drawn, and draws only what differs from that.

mod grid;
mod motion;
mod prompts;
mod tile;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

pub use grid::{Target, target_at};
pub use prompts::write_words;

use super::rules::{Effect, Phase, Rules, SIZE, Squares};
use crate::canvas::{Ink, paint, rectangle};
use crate::platform::{Font, Platform};
use crate::resources::wordtris::{art, play, title};
use crate::shell::Shell;
use crate::shell::layout::{Lines, paint_counter, paint_pause};
use crate::text::Text;
use grid::GridView;
use motion::Motion;

static COUNTERS: [Rectangle; 4] = [play::IN_BAG, play::MOVES, play::BLANKS, play::TIME];

/// All that there is to show.
pub struct Scene<'a> {
    /// The game.
    pub rules: &'a Rules,
    /// The clock, if there is one.
    pub seconds: Option<u16>,
    /// The column to point at.
    pub cursor: Option<u8>,
    /// Whether to mark Claim as sure to find a word.
    pub word_mark: bool,
}

/// What is on the screen. None is what has yet to be drawn.
#[derive(Default)]
struct Drawn {
    grid: GridView,
    lifts: Option<[u8; SIZE as usize]>,
    waiting: Option<(u8, bool)>,
    counters: [Option<u16>; 4],
    status: Option<(u16, u32)>,
    prompt: Option<Phase>,
}

/// The play screen.
#[derive(Default)]
pub struct Screen {
    drawn: Drawn,
    motion: Motion,
}

impl Screen {
    /// Starts the letters moving as a move requires. Any still moving arrive at once.
    pub fn animate(&mut self, effect: &Effect) {
        self.motion.start(effect);
    }

    /// Moves them on.
    pub fn elapse(&mut self, ticks: u16) {
        self.motion.elapse(ticks);
    }

    /// Whether any is still on its way.
    pub fn is_moving(&self) -> bool {
        self.motion.is_moving()
    }

    /// The ticks until the next frame.
    pub fn patience(&self) -> Option<u16> {
        self.is_moving().then_some(motion::FRAME_TICKS)
    }

    /// Brings the screen up to date.
    #[inline(never)]
    pub fn show<P: Platform>(&mut self, shell: &mut Shell<P>, scene: &Scene) {
        let (os, now, paused) = (shell.os, &scene.rules.now, shell.is_paused());
        let everything = shell.show_form(play::FORM, |os| {
            if scene.rules.practice {
                os.set_visible(play::UNDO, true);
                os.set_visible(play::HINT, true);
            }
        });
        let asking = if paused || self.is_moving() {
            Phase::Placing
        } else {
            now.phase
        };
        // Nothing can be drawn under a prompt, so it is the first to go and the last to come.
        if everything || self.drawn.prompt.and_then(prompts::form) != prompts::form(asking) {
            shell.show_prompt(None);
        }
        if everything {
            self.drawn = Drawn::default();
            if paused {
                paint_pause(os, &play::GRID);
            }
        }

        if !paused {
            let lit = match asking {
                Phase::Removing(square) => Squares::only(square),
                Phase::Offering(offer) | Phase::ClaimingItself(offer) => offer.squares(),
                _ => Squares::default(),
            };
            self.drawn.grid.show(os, scene, &lit, &self.motion);
        }
        self.show_surroundings(os, scene, paused);
        if changed(&mut self.drawn.prompt, asking) {
            shell.show_prompt(prompts::form(asking));
            prompts::paint(os, asking, scene.rules);
        }
    }

    fn show_surroundings(&mut self, os: impl Platform, scene: &Scene, paused: bool) {
        let (drawn, Rules { now, tiles, .. }) = (&mut self.drawn, scene.rules);
        let waiting = now.waiting().filter(|_| !paused).unwrap_or(0);
        if changed(&mut drawn.waiting, (waiting, scene.word_mark)) {
            paint(os, &play::WAITING, |canvas| {
                if waiting != 0 {
                    tile::draw(
                        canvas,
                        waiting,
                        tiles.value(&[waiting]),
                        play::WAITING.top_left,
                        false,
                    );
                }
                if scene.word_mark {
                    canvas.draw(
                        art::MARK,
                        play::WAITING.top_left + Point::new(25, 5),
                        Ink::Black,
                    );
                }
            });
        }

        let values = [
            now.in_bag().into(),
            now.moves.into(),
            now.blanks.into(),
            scene.seconds.unwrap_or(0),
        ];
        for (index, (area, value)) in COUNTERS.iter().zip(values).enumerate() {
            if changed(&mut drawn.counters[index], value) {
                let mut digits = Text::new();
                match (index == COUNTERS.len() - 1, scene.seconds) {
                    (false, _) => digits.number(value.into()),
                    (true, Some(seconds)) => digits.minutes(seconds),
                    // In the sheet of digits, a dash follows the colon.
                    (true, None) => digits.add(b";:;;"),
                };
                paint_counter(os, area, &digits);
            }
        }

        if changed(&mut drawn.lifts, now.lifts) {
            grid::paint_lifts(os, now.lifts);
        }
        if changed(&mut drawn.status, (now.level, now.score)) {
            // The spaces cover a longer score that has been undone.
            let mut text = Text::new();
            Lines::over(os, &play::STATUS, Font::Bold)
                .right(0, text.add(b"   Score ").number(now.score))
                .font(Font::Standard)
                .left(0, text.clear().add(b"Level ").number(now.level.into()));
        }
    }
}

/// Notes that `value` is about to be drawn, and says whether it has to be.
fn changed<T: Copy + PartialEq>(drawn: &mut Option<T>, value: T) -> bool {
    drawn.replace(value) != Some(value)
}

/// Shows the first screen.
pub fn show_title<P: Platform>(shell: &mut Shell<P>) {
    /// Each letter with its value and its place. The last is still falling.
    const LOGO: [(u8, u8, u8, u8); 8] = [
        (b'W', 4, 20, 39),
        (b'O', 1, 44, 39),
        (b'R', 1, 68, 39),
        (b'D', 2, 92, 39),
        (b'T', 1, 44, 60),
        (b'R', 1, 68, 60),
        (b'I', 1, 92, 60),
        (b'S', 1, 116, 52),
    ];
    static RULES: [Rectangle; 4] = [
        rectangle(14, 82, 132, 3),
        rectangle(121, 34, 1, 14),
        rectangle(127, 22, 1, 26),
        rectangle(133, 30, 1, 18),
    ];

    if shell.show_form(title::FORM, |_| {}) {
        paint(shell.os, &title::LOGO, |canvas| {
            for (index, &(letter, value, x, y)) in LOGO.iter().enumerate() {
                tile::draw(
                    canvas,
                    letter,
                    value.into(),
                    Point::new(x.into(), y.into()),
                    index >= 4,
                );
            }
            RULES.iter().for_each(|line| canvas.fill(line, Ink::Black));
        });
    }
}
