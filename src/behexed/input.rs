//! What the player means by the pen, a stroke of Graffiti or a button.

use embedded_graphics::prelude::Point;
use heapless::Deque;
use palm::{Button, Event, MenuItem};

use super::screen::layout::{BUTTONS, Layout};
use crate::hex::Cell;
use crate::resources::behexed::{menu, title};
use crate::resources::shell;

/// A selected icon changes frame about six times a second...
const FLASH_TICKS: u16 = 17;
/// ...for five seconds. Then it holds still, and the device can doze.
const FLASHING_TICKS: u16 = 30 * FLASH_TICKS;
/// A pen that slides less than this many pixels is tapping, even across a cell's edge.
const SHORTEST_DRAG: i16 = 7;
/// More swaps than anyone makes during one cascade.
const MAX_WAITING: usize = 4;

/// Something to do.
#[derive(Clone, Copy)]
pub enum Intent {
    /// Try the swaps that the [`Input`] holds.
    Swap,
    New,
    Save,
    Hint,
    ToggleSound,
    ToggleTimer,
    Menu(MenuItem),
}

/// What the three [`BUTTONS`] do.
static BUTTON_INTENTS: [Intent; 3] = [Intent::New, Intent::Save, Intent::Hint];

pub fn on_title(event: Event) -> Option<Intent> {
    Some(Intent::Menu(match event {
        Event::Pressed(title::PLAY) | Event::Button(Button::Up) => shell::menu::START,
        Event::Pressed(title::RESUME) | Event::Button(Button::Down) => menu::RESUME,
        Event::Pressed(title::DAILY) => shell::menu::DAILY,
        Event::Pressed(title::HELP) => shell::menu::HELP,
        Event::Pressed(title::ABOUT) => shell::menu::ABOUT,
        Event::Pressed(title::OPTIONS) => menu::OPTIONS,
        Event::Pressed(title::THEME) => menu::THEME,
        Event::Pressed(title::SOUND) => return Some(Intent::ToggleSound),
        Event::Pressed(title::TIMER) => return Some(Intent::ToggleTimer),
        Event::PenDown(pen) if title::THEME_NAME.contains(pen) => menu::THEME,
        Event::PenDown(pen) if title::TABLE.contains(pen) => shell::menu::SCORES,
        _ => return None,
    }))
}

/// What the player has picked, and has asked for.
#[derive(Default)]
pub struct Input {
    pub selected: Option<Cell>,
    /// Where the hardware buttons are, once they have been used.
    pub cursor: Option<Cell>,
    /// Swaps asked for and not yet tried. They wait here while a fall is closed.
    pub swaps: Deque<(Cell, Cell), MAX_WAITING>,
    selected_for: u16,
    /// Where the pen came down, while it could still drag the selected icon.
    grip: Option<Point>,
}

impl Input {
    /// Picking an icon or moving the cursor does not change the game, so it needs no intent.
    pub fn in_play(&mut self, event: Event, layout: &Layout) -> Option<Intent> {
        match event {
            Event::PenDown(pen) => match BUTTONS.iter().position(|button| button.contains(pen)) {
                Some(button) => return Some(BUTTON_INTENTS[button]),
                None => self.pen_down(layout, pen),
            },
            Event::PenMove(pen) => self.pen_moved(layout, pen, false),
            Event::PenUp(pen) => self.pen_moved(layout, pen, true),
            Event::Key(b'n' | b'N') => return Some(Intent::New),
            Event::Key(b's' | b'S') => return Some(Intent::Save),
            Event::Key(b'h' | b'H') | Event::Button(Button::FarLeft) => return Some(Intent::Hint),
            Event::Button(button) => self.steer(layout, button),
            _ => return None,
        }
        Some(Intent::Swap)
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        self.selected = cell;
        self.selected_for = FLASH_TICKS;
        self.grip = None;
    }

    /// Asks for a swap if `cell` is next to the selected one, and otherwise selects it.
    fn pick(&mut self, cell: Option<Cell>) {
        match self.selected.zip(cell) {
            Some((selected, cell)) if selected.touches(cell) => {
                self.swaps.push_back((selected, cell)).ok();
                self.select(None);
            }
            _ => self.select(cell),
        }
    }

    fn pen_down(&mut self, layout: &Layout, pen: Point) {
        self.cursor = None;
        self.pick(layout.cell_at(pen));
        self.grip = self.selected.map(|_| pen);
    }

    /// A drag swaps as soon as the pen is well inside a neighbour, or lifts anywhere in one.
    fn pen_moved(&mut self, layout: &Layout, pen: Point, has_lifted: bool) {
        let distance = |from: Point| {
            ((pen.x - from.x) as i16)
                .abs()
                .max(((pen.y - from.y) as i16).abs())
        };
        if let Some((selected, grip)) = self.selected.zip(self.grip)
            && distance(grip) >= SHORTEST_DRAG
            && let Some(cell) = layout.cell_at(pen)
            && selected.touches(cell)
            && (has_lifted || distance(layout.bounds(cell).center()) < layout.pitch() / 3)
        {
            self.pick(Some(cell));
        }
    }

    /// Moves the cursor, wrapping at the edges, or taps with it. The first press only shows it.
    fn steer(&mut self, layout: &Layout, button: Button) {
        let side = layout.side();
        let Some(cursor) = self.cursor else {
            self.cursor = self.selected.or(Some(Cell::at(side / 2, side / 2)));
            return;
        };
        let (mut column, mut row) = cursor.position();
        let (place, step) = match (button, layout.is_turned()) {
            (Button::Left, false) | (Button::Up, true) => (&mut column, side - 1),
            (Button::Right, false) | (Button::Down, true) => (&mut column, 1),
            (Button::Up, false) | (Button::Right, true) => (&mut row, side - 1),
            (Button::Down, false) | (Button::Left, true) => (&mut row, 1),
            _ => return self.pick(Some(cursor)),
        };
        *place = (*place + step) % side;
        self.cursor = Some(Cell::at(column, row));
    }

    pub fn elapse(&mut self, ticks: u16) {
        self.selected_for = self.selected_for.saturating_add(ticks);
    }

    /// How many times the selected icon has changed frame, for as long as it flashes.
    pub fn flashes(&self) -> Option<u8> {
        let is_flashing = self.selected.is_some() && self.selected_for < FLASHING_TICKS;
        is_flashing.then_some((self.selected_for / FLASH_TICKS) as u8)
    }

    /// The ticks until it next does.
    pub fn timeout(&self) -> Option<u16> {
        self.flashes()
            .map(|_| FLASH_TICKS - self.selected_for % FLASH_TICKS)
    }
}
