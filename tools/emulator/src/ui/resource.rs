//! Reads form resources. Anything damaged or not modelled gives `None`.

use embedded_graphics::primitives::Rectangle;
use palm_resources::Font;
use palm_resources::layout::object::USABLE;
use palm_resources::layout::{
    EntryKind, control, field, form, form_entry, label, list, object, popup_link, title,
};

use super::control::{Control, Style};
use super::display::Frame;
use super::field::Field;
use super::form::{Form, Object, Part};
use super::list::List;
use super::{Showing, font, rectangle_from};

/// A structure within a resource. Its big-endian fields are read by offset.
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
    for index in 0..usize::from(Fields(data).word(form::OBJECT_COUNT)?) {
        let entry = Fields(data).from(form::SIZE + form_entry::SIZE * index)?;
        let kind = EntryKind::from_byte(entry.byte(form_entry::KIND)?)?;
        let offset = entry.long(form_entry::OBJECT)?;
        let rest = data.get_mut(offset as usize..)?;
        objects.push(object(kind, rest, address + offset)?);
    }
    let header = Fields(data);
    // The high byte rounds the corners, and the low byte is the width.
    let frame = match header.word(form::FRAME)?.to_be_bytes() {
        [0, 0] => Frame::None,
        [0, _] => Frame::SquareDialog,
        _ => Frame::Dialog,
    };
    Some(Form {
        saves_behind: header.word(form::ATTRIBUTES)? & form::SAVE_BEHIND != 0,
        menu: header.word(form::MENU_BAR)?,
        chunk: (address, data.len() as u32),
        ..Form::new(
            Showing::Form(header.word(form::ID)?),
            header.rectangle(form::BOUNDS)?,
            frame,
            objects,
        )
    })
}

fn object(kind: EntryKind, data: &mut [u8], address: u32) -> Option<Object> {
    let fields = Fields(data);
    let id = fields.word(object::ID)?;
    let bounds = fields.rectangle(object::BOUNDS);
    let invisible = |part| Object::new(0, Rectangle::zero(), Font::Standard, part);
    let attributes = match kind {
        EntryKind::Field => fields.word(field::ATTRIBUTES)?,
        EntryKind::Control => fields.word(control::ATTRIBUTES)?,
        EntryKind::List => fields.word(list::ATTRIBUTES)?,
        EntryKind::Label => fields.word(label::ATTRIBUTES)?,
        EntryKind::Title | EntryKind::PopupLink | EntryKind::GraffitiState => USABLE,
    };
    let object = match kind {
        EntryKind::Field => {
            let part = Part::Field(Field {
                limit: fields.word(field::MAX_LENGTH)?.into(),
                digits_only: attributes & field::DIGITS_ONLY != 0,
                ..Field::default()
            });
            Object::new(id, bounds?, fields.font(field::FONT)?, part)
        }
        EntryKind::Control => {
            let font = fields.font(control::FONT)?;
            Object::new(id, bounds?, font, Part::Control(control(fields)?))
        }
        EntryKind::List => {
            let font = fields.font(list::FONT)?;
            Object::new(id, bounds?, font, Part::List(list(data, address)?))
        }
        EntryKind::Label => {
            let font = fields.font(label::FONT)?;
            Object::label(id, bounds?.top_left, font, fields.string(label::SIZE)?)
        }
        EntryKind::Title => Object::title(fields.string(title::SIZE)?),
        EntryKind::PopupLink => invisible(Part::Link {
            trigger: fields.word(popup_link::TRIGGER_ID)?,
            list: fields.word(popup_link::LIST_ID)?,
        }),
        EntryKind::GraffitiState => invisible(Part::Blank),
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
    let style = *styles.get(usize::from(fields.byte(control::STYLE)?))?;
    let attributes = fields.word(control::ATTRIBUTES)?;
    let frame = match (
        style,
        (attributes & control::FRAME_MASK) >> control::FRAME_SHIFT,
    ) {
        (Style::Push, _) | (Style::Button, 3) => Frame::Square,
        (Style::Button, 1) => Frame::Round,
        (Style::Button, 2) => Frame::Bold,
        _ => Frame::None,
    };
    Some(Control {
        group: fields.byte(control::GROUP)?,
        ..Control::new(style, frame, fields.string(control::SIZE)?)
    })
}

fn list(data: &mut [u8], address: u32) -> Option<List> {
    let count = Fields(data).word(list::ITEM_COUNT)?;
    let mut text = list::SIZE + 4 * usize::from(count);
    for slot in (list::SIZE..text).step_by(4) {
        let length = Fields(data).string(text)?.len();
        data[slot..][..4].copy_from_slice(&(address + text as u32).to_be_bytes());
        text += length + 1;
    }
    Some(List {
        items: address + list::SIZE as u32,
        count: count.into(),
        selection: 0,
        top: 0,
    })
}
