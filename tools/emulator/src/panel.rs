//! What lies below the screen: the printed icons, the Graffiti area and the hardware buttons.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_resources::Font;

use crate::ui::display::{Display, Frame, Ink};
use crate::ui::{SCREEN, rectangle};
use crate::{Button, Icon, Screen};

/// The row below the last that senses the pen.
pub const GLASS_HEIGHT: i16 = 220;
/// The row below the hardware buttons.
pub const HEIGHT: i16 = 250;

const GRAFFITI: Rectangle = rectangle(29, 164, 102, 54);
const ICONS: [(Icon, &str, Rectangle); 4] = [
    (Icon::Home, "Home", rectangle(1, 164, 25, 26)),
    (Icon::Menu, "Menu", rectangle(1, 192, 25, 26)),
    (Icon::Calculator, "Calc", rectangle(134, 164, 25, 26)),
    (Icon::Find, "Find", rectangle(134, 192, 25, 26)),
];
const BUTTONS: [(Button, &str, Rectangle); 6] = [
    (Button::DateBook, "F1", rectangle(4, 226, 24, 19)),
    (Button::Address, "F2", rectangle(34, 226, 24, 19)),
    (Button::Up, "Up", rectangle(64, 223, 32, 11)),
    (Button::Down, "Down", rectangle(64, 237, 32, 11)),
    (Button::ToDo, "F3", rectangle(102, 226, 24, 19)),
    (Button::Memo, "F4", rectangle(132, 226, 24, 19)),
];

fn hit<T: Copy>(parts: &[(T, &str, Rectangle)], x: i16, y: i16) -> Option<T> {
    let under =
        |part: &&(T, &str, Rectangle)| part.2.offset(1).contains(Point::new(x.into(), y.into()));
    parts.iter().find(under).map(|part| part.0)
}

/// The printed icon at a point.
pub fn icon_at(x: i16, y: i16) -> Option<Icon> {
    hit(&ICONS, x, y)
}

/// The hardware button at a point.
pub fn button_at(x: i16, y: i16) -> Option<Button> {
    hit(&BUTTONS, x, y)
}

/// A picture whose top row is the row below the screen.
pub fn picture() -> Screen {
    let mut display = Display::default();
    let icons = ICONS.map(|(_, name, area)| (name, area));
    let buttons = BUTTONS.map(|(_, name, area)| (name, area));
    for (name, area) in [&icons[..], &buttons, &[("Type to write", GRAFFITI)]].concat() {
        let area = area.translate(Point::new(0, -i32::from(Screen::SIDE)));
        let mut painter = display.within(SCREEN);
        painter.frame(area, Frame::Round);
        painter.centred_text(name.as_bytes(), Font::Standard, area, Ink::Black);
    }
    display.screen
}
