//! What the player means by a tap, a stroke of Graffiti or a button.

use palm::{Button, Event, MenuItem};

use super::rules::{Grid, Move, Phase, Rules, SIZE, Square};
use super::screen::{Target, target_at};
use crate::resources::shell;
use crate::resources::wordtris::{automatic, bonus, menu, offer, play, remove, title};

/// Something to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Make(Move),
    Hint,
}

pub fn on_title(event: Event) -> Option<MenuItem> {
    Some(match event {
        Event::Pressed(title::START) | Event::Key(b'\n') | Event::Button(Button::Down) => {
            shell::menu::START
        }
        Event::Pressed(title::SCORES) => shell::menu::SCORES,
        Event::Pressed(title::DAILY) => shell::menu::DAILY,
        Event::Pressed(title::PRACTICE) => menu::PRACTICE,
        Event::Pressed(title::HELP) => shell::menu::HELP,
        _ => return None,
    })
}

/// Moving the cursor is no move, so that is done here.
pub fn in_play(mut event: Event, rules: &Rules, cursor: &mut Option<u8>) -> Option<Intent> {
    if let Event::Key(key) = &mut event {
        key.make_ascii_lowercase();
    }
    match (rules.now.phase, event) {
        (Phase::Placing, Event::Pressed(play::HINT) | Event::Key(b'h')) if rules.practice => {
            return Some(Intent::Hint);
        }
        (Phase::Placing, _) => placing(event, &rules.now.grid, cursor),
        (Phase::Removing(square), Event::Key(b'b')) => {
            next_letter(&rules.now.grid, square).map(Move::Blank)
        }
        _ => answer(event),
    }
    .map(Intent::Make)
}

fn placing(event: Event, grid: &Grid, cursor: &mut Option<u8>) -> Option<Move> {
    Some(match (event, *cursor) {
        (Event::PenDown(point), _) => {
            *cursor = None;
            match target_at(point)? {
                Target::Square(square) if grid.letter(square).is_some() => Move::Blank(square),
                Target::Square(square) => Move::Place(square.column),
                Target::Lift(column) => Move::Lift(column),
            }
        }
        (Event::Pressed(play::SKIP) | Event::Key(b's') | Event::Button(Button::FarLeft), _) => {
            Move::Skip
        }
        (
            Event::Pressed(play::CLAIM)
            | Event::Key(b'c' | b'\n')
            | Event::Button(Button::FarRight),
            _,
        ) => Move::Claim,
        (Event::Pressed(play::UNDO) | Event::Key(b'u'), _) => Move::Undo,
        (Event::Key(digit @ b'1'..=b'5'), _) => Move::Place(digit - b'1'),
        (Event::Key(digit @ b'6'..=b'9'), _) => Move::Lift(digit - b'6'),
        (Event::Key(b'0'), _) => Move::Lift(SIZE - 1),
        (Event::Key(b'b'), _) => Move::Blank(next_letter(
            grid,
            Square {
                column: 0,
                row: SIZE,
            },
        )?),
        (Event::Button(Button::Down), Some(column)) => Move::Place(column),
        (Event::Button(Button::Up), Some(column)) => Move::Lift(column),
        (Event::Button(button), column) => {
            let step = if button == Button::Left { SIZE - 1 } else { 1 };
            // The first press only shows the cursor.
            *cursor = open_column(grid, column.map_or(SIZE / 2, |column| column + step), step);
            return None;
        }
        _ => return None,
    })
}

fn answer(event: Event) -> Option<Move> {
    match event {
        Event::Pressed(offer::ACCEPT | automatic::OK | remove::YES | bonus::OK)
        | Event::Key(b'y' | b'a' | b'c' | b'\n')
        | Event::Button(Button::FarRight) => Some(Move::Accept),
        Event::Pressed(offer::DECLINE | remove::NO)
        | Event::Key(b'n' | b'd')
        | Event::Button(Button::FarLeft) => Some(Move::Decline),
        _ => None,
    }
}

/// The first column with room, going round in steps from `column`.
pub fn open_column(grid: &Grid, column: u8, step: u8) -> Option<u8> {
    (0..SIZE)
        .map(|steps| (column + steps * step) % SIZE)
        .find(|&column| grid.landing(column).is_some())
}

/// The letter after `square`, going down each column in turn and then round again.
fn next_letter(grid: &Grid, mut square: Square) -> Option<Square> {
    for _ in 0..SIZE * SIZE {
        square = match square.row.checked_sub(1) {
            Some(row) => Square { row, ..square },
            None => Square {
                column: (square.column + 1) % SIZE,
                row: SIZE - 1,
            },
        };
        if grid.letter(square).is_some() {
            return Some(square);
        }
    }
    None
}
