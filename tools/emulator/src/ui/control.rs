//! Buttons, push buttons, checkboxes and popup triggers.

use embedded_graphics::primitives::Rectangle;
use palm_resources::{Font, LINE_HEIGHT, text_width};

use super::display::{BUTTON_CORNERS, Frame, Ink, Painter, SQUARE};
use super::parts;
use crate::fault::Checked;
use crate::memory::Memory;

const CHECKBOX_INDENT: i32 = 17;
const TRIGGER_INDENT: i32 = 15;
const TRIGGER_MARGIN: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Button,
    Push,
    Checkbox,
    PopupTrigger,
    /// A scroll arrow of the help dialog.
    Symbol(char),
}

pub enum Label {
    Own(Vec<u8>),
    /// The system keeps the app's pointer, and reads it at each redraw.
    At(u32),
}

pub struct Control {
    pub style: Style,
    pub frame: Frame,
    pub label: Label,
    pub group: u8,
    pub on: bool,
    /// The pen is holding it down.
    pub pressed: bool,
}

impl Control {
    pub fn new(style: Style, frame: Frame, label: &[u8]) -> Self {
        let label = Label::Own(label.to_vec());
        Self {
            style,
            frame,
            label,
            group: 0,
            on: false,
            pressed: false,
        }
    }

    /// The width of a popup trigger with this label.
    pub fn trigger_width(label: &[u8], font: Font) -> u32 {
        (TRIGGER_INDENT + text_width(font, label) + TRIGGER_MARGIN) as u32
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        bounds: Rectangle,
        font: Font,
        memory: &Memory,
    ) -> Checked {
        let label = match self.label {
            Label::Own(ref text) => text,
            Label::At(address) => memory.string(address)?,
        };
        let [x, y, _, height] = parts(bounds);
        let text_y = y + (height - LINE_HEIGHT) / 2;
        let mut marked = |symbol, indent| {
            painter.erase(bounds);
            painter.symbol(symbol, x, text_y, Ink::Black);
            painter.text(label, font, x + indent, text_y, Ink::Black);
        };
        match self.style {
            Style::Checkbox => marked(if self.on { '☑' } else { '☐' }, CHECKBOX_INDENT),
            Style::PopupTrigger => marked('▾', TRIGGER_INDENT),
            Style::Symbol(symbol) => {
                painter.erase(bounds);
                painter.symbol(symbol, x, y, Ink::Black);
            }
            Style::Button | Style::Push => {
                painter.frame(bounds, self.frame);
                painter.centred_text(label, font, bounds, Ink::Black);
            }
        }
        if self.is_highlighted() {
            self.invert(painter, bounds);
        }
        Ok(())
    }

    pub fn is_highlighted(&self) -> bool {
        match self.style {
            Style::Button | Style::PopupTrigger => self.pressed,
            Style::Push => self.pressed || self.on,
            Style::Checkbox | Style::Symbol(_) => false,
        }
    }

    pub fn invert(&self, painter: &mut Painter, bounds: Rectangle) {
        let round = matches!(self.frame, Frame::Round | Frame::Bold);
        painter.fill(
            bounds,
            if round { BUTTON_CORNERS } else { SQUARE },
            Ink::Invert,
        );
    }
}
