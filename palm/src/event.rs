//! What an app hears of.

use embedded_graphics::prelude::Point;

use crate::ids::{ControlId, ListId, MenuItem, PopupId};

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing, though time may have passed.
    Idle,
    /// The pen touched a full-screen form, away from its controls.
    PenDown(Point),
    /// That pen moved.
    PenMove(Point),
    /// That pen lifted.
    PenUp(Point),
    /// A character that no field took.
    Key(u8),
    /// A hardware button.
    Button(Button),
    /// A control was tapped.
    Pressed(ControlId),
    /// A line of a list was chosen.
    Selected(ListId),
    /// A line of a pop-up was chosen.
    Chosen(PopupId),
    /// A menu command.
    Menu(MenuItem),
    /// A menu, an alarm, Find or sleep is about to take the screen. This is the last chance to
    /// draw until some event other than `Idle` comes.
    Covering,
    /// The command behind the last `Covering` drew nothing. The backlight's is one such.
    NotCovered,
    /// The screen is ours again, and what we drew on it may be gone.
    Redraw,
    /// The user has gone to another app. Once this has come, nothing else does.
    Quit,
}

/// The hardware buttons. The four application buttons are named as they lie, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Button {
    FarLeft,
    Left,
    Right,
    FarRight,
    Up,
    Down,
}
