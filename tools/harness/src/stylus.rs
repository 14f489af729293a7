//! Gestures that every game is played with.

use anyhow::Context;
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use games::resources::shell::number;
use palm_abi::event::{key, modifier};
use palm_emulator::{Device, Model, Result};

/// The first button of any alert.
pub const FIRST_BUTTON: Point = Point::new(20, 147);
/// Long enough for a tile to fall and a dialog to open.
const GLANCE_MILLISECONDS: u32 = 400;

/// Input at a player's pace: each gesture is followed by a glance at the result.
pub trait Stylus: Device {
    /// Waits for the screen to settle.
    fn glance(&mut self) -> Result<()> {
        self.wait(GLANCE_MILLISECONDS)
    }

    /// Taps a point.
    fn touch(&mut self, point: Point) -> Result<()> {
        self.tap(point.x as i16, point.y as i16)?;
        self.glance()
    }

    /// Taps a control.
    fn press(&mut self, bounds: Rectangle) -> Result<()> {
        self.touch(bounds.center())
    }

    /// Writes Latin-1 text in Graffiti.
    fn write(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|character| {
            self.key(character as u16, 0)?;
            self.glance()
        })
    }

    /// Writes ASCII text with no glances.
    fn write_quickly(&mut self, text: &str) -> Result<()> {
        text.bytes().try_for_each(|byte| self.key(byte.into(), 0))
    }

    /// Writes quickly, and then Enter.
    fn enter(&mut self, text: &str) -> Result<()> {
        self.write_quickly(text)?;
        self.key(key::NEWLINE, 0)?;
        self.glance()
    }

    /// Taps a line of a list or a pop-up.
    fn touch_line(&mut self, list: Rectangle, line: i32) -> Result<()> {
        self.touch(list.top_left + Point::new(10, 5 + 11 * line))
    }

    /// Chooses a menu item by its shortcut.
    fn command(&mut self, shortcut: char) -> Result<()> {
        self.key(key::COMMAND, modifier::COMMAND)?;
        self.key(shortcut as u16, 0)?;
        self.glance()
    }

    /// Starts the game with this number, when none is in play.
    fn play_number(&mut self, game: u32) -> Result<()> {
        self.command('n')?;
        self.write(&game.to_string())?;
        self.press(number::PLAY_BOUNDS)
    }
}

impl<D: Device + ?Sized> Stylus for D {}

/// Taps a button, a menu item or a line of a list, by its text.
pub fn tap_text(palm: &mut Model, text: &str) -> anyhow::Result<()> {
    let (x, y) = palm
        .locate_text(text)
        .with_context(|| format!("{text:?} is not in {:?}", palm.text()))?;
    palm.tap(x, y)?;
    Ok(palm.glance()?)
}
