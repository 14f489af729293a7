//! Forms, menus and dialogs: what they hold, how they look, and what the pen does to them.

pub mod control;
pub mod dialogs;
pub mod display;
pub mod events;
pub mod field;
pub mod font;
pub mod form;
pub mod list;
pub mod menu;
pub mod resource;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use crate::Screen;

pub const SCREEN: Rectangle = rectangle(0, 0, Screen::SIDE as i32, Screen::SIDE as i32);

/// What is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// No app is running.
    Launcher,
    /// An app is running and has no form up.
    Nothing,
    /// The app's form with this id.
    Form(u16),
    /// The alert with this id.
    Alert(u16),
    /// The help text with this id.
    Help(u16),
    /// The menus.
    Menu,
    /// The list of a popup trigger.
    Popup,
    /// The stand-in for Find.
    Find,
    /// The stand-in for an alarm or a low-battery warning.
    Alarm,
    /// The device is switched off.
    Asleep,
}

pub const fn rectangle(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    let size = Size::new(at_least_zero(width), at_least_zero(height));
    Rectangle::new(Point::new(x, y), size)
}

const fn at_least_zero(length: i32) -> u32 {
    if length < 0 { 0 } else { length as u32 }
}

/// A rectangle's x, y, width and height.
pub const fn parts(area: Rectangle) -> [i32; 4] {
    let Rectangle { top_left, size } = area;
    [
        top_left.x,
        top_left.y,
        size.width as i32,
        size.height as i32,
    ]
}

/// A rectangle from the words of the system's `RectangleType`.
pub fn rectangle_from(words: [u16; 4]) -> Rectangle {
    let [x, y, width, height] = words.map(|word| i32::from(word as i16));
    rectangle(x, y, width, height)
}
