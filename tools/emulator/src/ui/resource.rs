//! Reads form resources. Anything damaged or not modelled gives `None`.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use resource_compiler::Font;

use super::control::{Control, Style};
use super::display::Frame;
use super::field::Field;
use super::form::{Form, Object, Part};
use super::list::List;
use super::{Showing, font, rectangle_from};

const USABLE: u16 = 0x8000;
const SAVES_BEHIND: u16 = 0x0800;
const DIGITS_ONLY: u16 = 0x0002;

/// A resource from some offset on, whose fields are read by their offsets from there.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn from(self, offset: usize) -> Option<Self> {
        self.0.get(offset..).map(Self)
    }

    pub fn byte(self, offset: usize) -> Option<u8> {
        self.0.get(offset).copied()
    }

    pub fn word(self, offset: usize) -> Option<u16> {
        Some(u16::from_be_bytes(*self.from(offset)?.0.first_chunk()?))
    }

    pub fn long(self, offset: usize) -> Option<u32> {
        Some(u32::from_be_bytes(*self.from(offset)?.0.first_chunk()?))
    }

    pub fn rectangle(self, offset: usize) -> Option<Rectangle> {
        let [x, y, width, height] = [0, 2, 4, 6].map(|part| self.word(offset + part));
        Some(rectangle_from([x?, y?, width?, height?]))
    }

    /// The terminated strings that follow one another from `offset`.
    pub fn strings(self, offset: usize) -> impl Iterator<Item = &'a [u8]> {
        let rest = self.0.get(offset..).unwrap_or_default();
        (rest.split_inclusive(|&byte| byte == 0)).filter_map(|text| text.strip_suffix(&[0]))
    }

    pub fn string(self, offset: usize) -> Option<&'a [u8]> {
        self.strings(offset).next()
    }

    fn font(self, offset: usize) -> Option<Font> {
        font::from_id(self.byte(offset)?)
    }
}

/// Reads a `tFRM` that lies at `address`, and fills in its lists' pointers as the system does.
pub fn form(data: &mut [u8], address: u32) -> Option<Form> {
    let mut objects = Vec::new();
    for index in 0..usize::from(Fields(data).word(62)?) {
        let entry = Fields(data).from(68 + 6 * index)?;
        let (kind, offset) = (entry.byte(0)?, entry.long(2)?);
        let rest = data.get_mut(offset as usize..)?;
        objects.push(object(kind, rest, address + offset)?);
    }
    let header = Fields(data);
    let frame = match header.word(30)?.to_be_bytes() {
        [0, 0] => Frame::None,
        [0, _] => Frame::SquareDialog,
        _ => Frame::Dialog,
    };
    Some(Form {
        saves_behind: header.word(42)? & SAVES_BEHIND != 0,

        menu: header.word(60)?,
        chunk: (address, data.len() as u32),
        ..Form::new(
            Showing::Form(header.word(40)?),
            header.rectangle(10)?,
            frame,
            objects,
        )
    })
}

fn object(kind: u8, data: &mut [u8], address: u32) -> Option<Object> {
    let fields = Fields(data);
    let (id, bounds) = (fields.word(0)?, fields.rectangle(2));
    let unseen = |part| Object::new(0, Rectangle::zero(), Font::Standard, part);
    let (attributes, object) = match kind {
        0 => {
            let field = Field {
                limit: fields.word(28)?.into(),
                digits_only: fields.word(10)? & DIGITS_ONLY != 0,
                ..Field::default()
            };
            (
                fields.word(10)?,
                Object::new(id, bounds?, fields.font(38)?, Part::Field(field)),
            )
        }
        1 => (
            fields.word(14)?,
            Object::new(
                id,
                bounds?,
                fields.font(17)?,
                Part::Control(control(fields)?),
            ),
        ),
        2 => (
            fields.word(10)?,
            Object::new(
                id,
                bounds?,
                fields.font(22)?,
                Part::List(list(data, address)?),
            ),
        ),
        8 => {
            let at: Point = bounds?.top_left;
            (
                fields.word(6)?,
                Object::label(id, at, fields.font(8)?, fields.string(14)?),
            )
        }
        9 => (USABLE, Object::title(fields.string(12)?)),
        10 => (
            USABLE,
            unseen(Part::Link {
                trigger: id,
                list: fields.word(2)?,
            }),
        ),
        11 => (USABLE, unseen(Part::Blank)),
        _ => return None,
    };
    Some(Object {
        usable: attributes & USABLE != 0,
        ..object
    })
}

fn control(fields: Fields) -> Option<Control> {
    let styles = [
        Style::Button,
        Style::Push,
        Style::Checkbox,
        Style::PopupTrigger,
    ];
    let style = *styles.get(usize::from(fields.byte(16)?))?;
    let attributes = fields.word(14)?;
    let frame = match (style, attributes >> 8 & 7) {
        (Style::Push, _) | (Style::Button, 3) => Frame::Square,
        (Style::Button, 1) => Frame::Round,
        (Style::Button, 2) => Frame::Bold,
        _ => Frame::None,
    };
    Some(Control {
        group: fields.byte(18)?,

        ..Control::new(style, frame, fields.string(20)?)
    })
}

fn list(data: &mut [u8], address: u32) -> Option<List> {
    const POINTERS: usize = 32;
    let count = Fields(data).word(16)?;
    let mut text = POINTERS + 4 * usize::from(count);
    for slot in (POINTERS..text).step_by(4) {
        let length = Fields(data).string(text)?.len();
        data[slot..][..4].copy_from_slice(&(address + text as u32).to_be_bytes());
        text += length + 1;
    }
    Some(List {
        items: address + POINTERS as u32,
        count: count.into(),
        selection: 0,
        top: 0,
    })
}
