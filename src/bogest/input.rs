//! What the player means by the pen, a stroke of Graffiti or a button.

use embedded_graphics::prelude::Point;
use palm::{Button, Event, MenuItem};

use super::listing::{LISTS, List, Listing, ROWS};
use super::screen::{row_at, square_at};
use crate::resources::bogest::{menu, play, review, title};
use crate::resources::shell;
use crate::words::letter_of;

const BACKSPACE: u8 = 0x08;
const LEFT: u8 = 0x1C;
const RIGHT: u8 = 0x1D;
const UP: u8 = 0x1E;
const DOWN: u8 = 0x1F;

/// Something to do.
#[derive(Clone, Copy)]
pub enum Intent {
    Pick(u8),
    Slide(u8),
    Write(u8),
    TakeBack,
    Finish,
    /// Move to this place in the list of words.
    Go(u16),
    Show(List),
    Strike,
    Next,
    End,
}

impl Intent {
    /// Whether it has to wait for the dictionary.
    pub fn needs_words(self) -> bool {
        !matches!(self, Self::Pick(_) | Self::Slide(_) | Self::End)
    }
}

/// What the player is in the middle of.
#[derive(Default)]
pub struct Input {
    /// The square that Enter picks, once a key or a button has shown it.
    pub focus: Option<u8>,
    /// Counts the changes of list. The system darkens a tab when it is tapped, whatever was drawn.
    pub tab_taps: u8,
    /// Whether the next digit is a column.
    has_row: bool,
    /// The square that the pen was last on, while it is down, and whether it has left the first.
    stroke: Option<(u8, bool)>,
}

pub fn on_title(event: Event) -> Option<MenuItem> {
    Some(match event {
        Event::Pressed(title::START) | Event::Key(b'\n') | Event::Button(Button::Down) => {
            shell::menu::START
        }
        Event::Pressed(title::DAILY) => shell::menu::DAILY,
        Event::Pressed(title::SCORES) => shell::menu::SCORES,
        Event::Pressed(title::PLAYERS) => menu::PLAYERS,
        Event::Pressed(title::LEVEL) => menu::COMPUTER,
        Event::Pressed(title::OPTIONS) => menu::OPTIONS,
        Event::Pressed(title::HELP) => shell::menu::HELP,
        _ => return None,
    })
}

impl Input {
    /// Moving the focus is no move, so that is done here.
    pub fn in_play(
        &mut self,
        event: Event,
        listing: &Listing,
        ijkl: bool,
        has_word: bool,
    ) -> Option<Intent> {
        match event {
            Event::PenDown(point) => {
                *self = Self::default();
                if let Some(square) = square_at(point, false) {
                    self.stroke = Some((square, false));
                    Some(Intent::Pick(square))
                } else if play::BOARD.contains(point) || play::WORD.contains(point) {
                    Some(Intent::Finish)
                } else {
                    in_list(point, listing)
                }
            }
            Event::PenMove(point) => {
                let (last, _) = self.stroke?;
                let square = square_at(point, true).filter(|&square| square != last)?;
                self.stroke = Some((square, true));
                Some(Intent::Slide(square))
            }
            Event::PenUp(_) => self.stroke.take()?.1.then_some(Intent::Finish),
            Event::Pressed(play::END) => Some(Intent::End),
            _ => self.key(key_of(event)?, ijkl, has_word),
        }
    }

    pub fn in_review(&mut self, event: Event, listing: &Listing) -> Option<Intent> {
        let list = listing.list as u8;
        let beside = |step: u8| Intent::Show(LISTS[usize::from((list + step) % 3)]);
        let intent = match event {
            Event::PenDown(point) => return in_list(point, listing),
            Event::Pressed(review::PLAYER) => Intent::Show(List::Player),
            Event::Pressed(review::COMPUTER) => Intent::Show(List::Computer),
            Event::Pressed(review::MISSED) => Intent::Show(List::Missed),
            Event::Pressed(review::STRIKE) => Intent::Strike,
            Event::Pressed(review::NEXT) => Intent::Next,
            _ => match key_of(event)? {
                LEFT => beside(2),
                RIGHT | b' ' => beside(1),
                UP => Intent::Go(listing.cursor.saturating_sub(1)),
                DOWN => Intent::Go(listing.cursor + 1),
                b'\n' => Intent::Next,
                _ => return None,
            },
        };
        if let Intent::Show(_) = intent {
            self.tab_taps = self.tab_taps.wrapping_add(1);
        }
        Some(intent)
    }

    fn key(&mut self, key: u8, ijkl: bool, has_word: bool) -> Option<Intent> {
        let had_row = core::mem::take(&mut self.has_row);
        let focus = self.focus.unwrap_or(0);
        let (mut row, mut column) = (focus / 4, focus % 4);
        let key = match letter_of(key) {
            Some(letter @ b'I'..=b'L') if ijkl => {
                [UP, LEFT, DOWN, RIGHT][usize::from(letter - b'I')]
            }
            Some(letter) => return (!ijkl).then_some(Intent::Write(letter)),
            None => key,
        };
        match key {
            b' ' => return Some(Intent::Finish),
            // Someone who has only been writing has no square in mind.
            b'\n' if self.focus.is_none() && has_word => return Some(Intent::Finish),
            b'\n' => return Some(Intent::Pick(*self.focus.insert(focus))),
            BACKSPACE => return Some(Intent::TakeBack),
            b'1'..=b'4' if had_row => column = key - b'1',
            b'1'..=b'4' => {
                row = key - b'1';
                self.has_row = true;
            }
            LEFT => column += 3,
            RIGHT => column += 1,
            UP => row += 3,
            DOWN => row += 1,
            _ => return None,
        }
        self.focus = Some(row % 4 * 4 + column % 4);
        None
    }
}

fn in_list(point: Point, listing: &Listing) -> Option<Intent> {
    let first = listing.first();
    Some(Intent::Go(match row_at(point)? {
        row @ ..ROWS => first + row,
        _ if point.x < play::ARROWS.center().x => first.saturating_sub(ROWS),
        _ => first + ROWS,
    }))
}

/// Each button does the work of a key.
fn key_of(event: Event) -> Option<u8> {
    Some(match event {
        Event::Key(key) => key,
        Event::Button(Button::FarLeft) => b' ',
        Event::Button(Button::Left) => LEFT,
        Event::Button(Button::Right) => RIGHT,
        Event::Button(Button::FarRight) => b'\n',
        Event::Button(Button::Up) => UP,
        Event::Button(Button::Down) => DOWN,
        _ => return None,
    })
}
