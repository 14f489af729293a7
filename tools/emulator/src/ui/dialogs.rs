//! The system's own forms, laid out as Palm OS 3.3 lays them out. A button's id is its position.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm_resources::layout::alert;
use palm_resources::layout::label::LINE_BREAK;
use palm_resources::{Font, LINE_HEIGHT, text_width, wrap};

use super::control::{Control, Style};
use super::display::Frame;
use super::field::Field;
use super::form::{Form, Object, Part};
use super::resource::Fields;
use super::{SCREEN, Showing, rectangle};

pub const SCROLL_UP: u16 = 100;
pub const SCROLL_DOWN: u16 = 101;
const NO_ID: u16 = u16::MAX;

const FULL_HEIGHT: i32 = 156;
const MESSAGE_WIDTH: i32 = 120;
const MAX_MESSAGE_LINES: usize = 10;
const HELP_WIDTH: i32 = 148;
const HELP_LINES: usize = 11;

/// A dialog at the bottom of the screen, with a row of buttons.
fn dialog(role: Showing, height: i32, title: &[u8], buttons: &[&[u8]]) -> Form {
    let (y, button_height) = match role {
        Showing::Help(_) => (height - 16, 12),
        _ => (height - 18, 13),
    };
    let mut objects = Vec::new();
    let mut x = 5;
    for (text, id) in buttons.iter().zip(0..) {
        let width = (text_width(Font::Standard, text) + 9).max(36);
        objects.push(button(id, rectangle(x, y, width, button_height), text));
        x += width + 6;
    }
    objects.push(Object {
        id: NO_ID,
        ..Object::title(title)
    });
    Form::new(
        role,
        rectangle(2, 158 - height, 156, height),
        Frame::Dialog,
        objects,
    )
}

fn button(id: u16, bounds: Rectangle, text: &[u8]) -> Object {
    let control = Control::new(Style::Button, Frame::Round, text);
    Object::new(id, bounds, Font::Standard, Part::Control(control))
}

fn message(x: i32, y: i32, text: &[u8]) -> Object {
    Object::label(NO_ID, Point::new(x, y), Font::Bold, text)
}

/// The alert in a `Talt` resource with its slots filled, and its default button.
pub fn alert(id: u16, data: &[u8], slots: [&[u8]; 3]) -> Option<(Form, u16)> {
    let fields = Fields(data);
    let sign = *b"i?!X".get(usize::from(fields.word(alert::KIND)?))?;
    let mut strings = fields.strings(alert::SIZE);
    let title = strings.next()?;
    let template = strings.next()?;
    let buttons: Vec<&[u8]> = strings
        .take(fields.word(alert::BUTTON_COUNT)?.into())
        .collect();
    let default = fields
        .word(alert::DEFAULT_BUTTON)
        .filter(|&default| usize::from(default) < buttons.len())?;

    let mut lines = wrap(&fill_slots(template, slots), Font::Bold, MESSAGE_WIDTH);
    lines.truncate(MAX_MESSAGE_LINES);
    let height = 46 + LINE_HEIGHT * lines.len().max(2) as i32;
    let mut form = dialog(Showing::Alert(id), height, title, &buttons);

    form.objects.extend([
        Object::new(
            NO_ID,
            rectangle(8, 18, 17, 17),
            Font::Bold,
            Part::AlertIcon(sign),
        ),
        message(32, 19, &lines.join(&LINE_BREAK)),
    ]);
    Some((form, default))
}

fn fill_slots(mut template: &[u8], slots: [&[u8]; 3]) -> Vec<u8> {
    let mut text = Vec::new();
    loop {
        template = match template {
            [] => return text,
            [b'^', digit @ b'1'..=b'3', rest @ ..] => {
                text.extend(slots[usize::from(digit - b'1')]);
                rest
            }
            [byte, rest @ ..] => {
                text.push(*byte);
                rest
            }
        }
    }
}

/// A help text, and how far it has been scrolled.
pub struct Help {
    id: u16,
    lines: Vec<Vec<u8>>,
    top: usize,
}

impl Help {
    pub fn new(id: u16, text: &[u8]) -> Self {
        let lines = wrap(text.trim_ascii_end(), Font::Bold, HELP_WIDTH);
        Self { id, lines, top: 0 }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(HELP_LINES)
    }

    pub fn scroll(&mut self, arrow: u16) {
        self.top = match arrow {
            SCROLL_UP => self.top.saturating_sub(HELP_LINES - 1),
            _ => (self.top + HELP_LINES - 1).min(self.last_top()),
        };
    }

    pub fn form(&self) -> Form {
        let mut form = dialog(Showing::Help(self.id), FULL_HEIGHT, b"Tips", &[b"Done"]);
        let page = &self.lines[self.top..self.lines.len().min(self.top + HELP_LINES)];
        form.objects.push(message(5, 16, &page.join(&LINE_BREAK)));
        let arrow = |id, y, symbol| {
            let control = Control::new(Style::Symbol(symbol), Frame::None, b"");
            Object::new(
                id,
                rectangle(144, y, 11, 7),
                Font::Standard,
                Part::Control(control),
            )
        };
        if self.last_top() > 0 {
            form.objects.extend([
                arrow(SCROLL_UP, 141, if self.top > 0 { '▲' } else { '△' }),
                arrow(
                    SCROLL_DOWN,
                    148,
                    if self.top < self.last_top() {
                        '▼'
                    } else {
                        '▽'
                    },
                ),
            ]);
        }
        form
    }
}

pub fn find() -> Form {
    let mut form = dialog(Showing::Find, 60, b"Find", &[b"OK", b"Cancel"]);
    let field = Part::Field(Field {
        limit: 16,
        ..Field::default()
    });
    form.focus = Some(form.objects.len());
    form.objects.extend([
        Object::new(NO_ID - 1, rectangle(32, 20, 112, 12), Font::Standard, field),
        message(7, 20, b"Find:"),
    ]);
    form
}

pub fn alarm() -> Form {
    let mut form = dialog(Showing::Alarm, FULL_HEIGHT, b"Reminder", &[b"OK"]);
    form.objects.push(message(8, 30, b"Another app's alarm."));
    form
}

/// A button for each app.
pub fn launcher<'a>(names: impl Iterator<Item = &'a str>) -> Form {
    let mut objects = vec![Object {
        id: NO_ID,
        ..Object::title(b"Applications")
    }];
    objects.extend(names.zip(0..).map(|(name, id)| {
        button(
            id,
            rectangle(20, 26 + 26 * i32::from(id), 120, 18),
            name.as_bytes(),
        )
    }));
    Form::new(Showing::Launcher, SCREEN, Frame::None, objects)
}
