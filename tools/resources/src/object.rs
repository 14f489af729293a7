//! The objects of a form: where each lies, and its entries in the `tFRM` resource.

use anyhow::{Context, Result, bail, ensure};
use embedded_graphics::primitives::Rectangle;

use crate::SCREEN_SIZE;
use crate::block::{Block, rectangle};
use crate::ids::Ids;
use crate::layout::object::{BOUNDS, ID, USABLE};
use crate::layout::{EntryKind, control, field, label, list, popup_link};
use crate::source::{self, Align, Control, Field, Frame, Label, List, Popup};
use crate::text::{self, Font, LINE_HEIGHT, text_width};

const ENABLED: u16 = 0x4000;
const ANCHORED_LEFT: u16 = 0x0800;
/// Editable, on one line, with the cursor kept in view and a dotted underline.
const TEXT_ENTRY: u16 = 0x3240;
const AUTO_SHIFT: u16 = 0x0008;

const LIST_PADDING: i32 = 4;

#[derive(Clone, Copy)]
enum Style {
    Button = 0,
    Push = 1,
    Checkbox = 2,
    PopupTrigger = 3,
}

impl Style {
    /// The width that is not for text: margins, the box or the arrow.
    fn padding(self) -> i32 {
        match self {
            Self::Button | Self::Push => 2,
            Self::Checkbox => 18,
            Self::PopupTrigger => 16,
        }
    }
}

#[derive(Default)]
pub struct Object {
    /// How errors refer to it.
    pub description: String,
    pub name: Option<String>,
    /// An area has none.
    pub id: Option<u16>,
    /// Relative to the form.
    pub bounds: Rectangle,
    /// The width of its frame, which is drawn outside the bounds.
    pub frame: i32,
    pub visible: bool,
    pub entries: Vec<(EntryKind, Block)>,
}

impl Object {
    pub fn compile(table: &toml::Table, ids: &mut Ids) -> Result<Self> {
        let mut keys = table.clone();
        let Some((kind, toml::Value::String(name))) =
            (source::OBJECT_KINDS.iter()).find_map(|&kind| keys.remove_entry(kind))
        else {
            let kinds = source::OBJECT_KINDS.join(", ");
            bail!(
                "the object {} is none of {kinds}",
                toml::Value::from(table.clone())
            );
        };
        let description = format!("{kind} {name:?}");
        let tagged = toml::Table::from_iter([(kind, keys.into())]);
        let object = Self::of_kind(tagged, name, ids).context(description.clone())?;
        Ok(Self {
            description,
            ..object
        })
    }

    fn of_kind(tagged: toml::Table, name: String, ids: &mut Ids) -> Result<Self> {
        let object = match toml::Value::from(tagged).try_into()? {
            source::Object::Label(source) => return label(&name, source, ids.fresh()?),
            source::Object::Area(source) => Self {
                bounds: rectangle(source.at),
                ..Self::default()
            },
            source::Object::Button(source) => control(&source, Style::Button, ids.fresh()?)?,
            source::Object::Push(source) => control(&source, Style::Push, ids.fresh()?)?,
            source::Object::Checkbox(source) => control(&source, Style::Checkbox, ids.fresh()?)?,
            source::Object::Field(source) => field(&source, ids.fresh()?),
            source::Object::List(source) => list(&source, ids.fresh()?, false)?,
            source::Object::Popup(source) => popup(source, ids.fresh()?, ids.fresh()?)?,
        };
        Ok(Self {
            name: Some(name),
            ..object
        })
    }

    fn new(id: u16, bounds: Rectangle, hidden: bool, kind: EntryKind, entry: Block) -> Self {
        Self {
            id: Some(id),
            bounds,
            visible: !hidden,
            entries: vec![(kind, entry.word(ID, id))],
            ..Self::default()
        }
    }

    /// The type that its id has in the `palm` crate.
    pub fn id_type(&self) -> &'static str {
        match self.entries.last() {
            Some((EntryKind::Field, _)) => "FieldId",
            Some((EntryKind::List, _)) => "ListId",
            Some((EntryKind::PopupLink, _)) => "PopupId",
            _ => "ControlId",
        }
    }

    pub fn is(&self, kind: EntryKind) -> bool {
        self.entries.first().is_some_and(|entry| entry.0 == kind)
    }
}

fn usable_unless(hidden: bool) -> u16 {
    if hidden { 0 } else { USABLE }
}

fn control(source: &Control, style: Style, id: u16) -> Result<Object> {
    let bounds = rectangle(source.at);
    let room = bounds.size.width as i32 - style.padding();
    let frame = source.frame.unwrap_or(match style {
        Style::Button | Style::Push => Frame::Standard,
        Style::Checkbox | Style::PopupTrigger => Frame::None,
    });
    ensure!(
        source.text.is_empty() || bounds.size.height as i32 >= LINE_HEIGHT - 1,
        "it is too low for its text"
    );
    let attributes = usable_unless(source.hidden)
        | ENABLED
        | ANCHORED_LEFT
        | (frame as u16) << control::FRAME_SHIFT;
    let entry = Block::zeroed(control::SIZE)
        .rectangle(BOUNDS, bounds)
        .word(control::ATTRIBUTES, attributes)
        .byte(control::STYLE, style as u8)
        .byte(control::FONT, source.font as u8)
        .byte(control::GROUP, source.group)
        .then_string(&text::fit(&source.text, source.font, room)?);
    Ok(Object {
        frame: match frame {
            Frame::None => 0,
            Frame::Standard | Frame::Square => 1,
            Frame::Bold => 2,
        },
        ..Object::new(id, bounds, source.hidden, EntryKind::Control, entry)
    })
}

fn field(source: &Field, id: u16) -> Object {
    let bounds = rectangle(source.at);
    let input = if source.digits {
        field::DIGITS_ONLY
    } else {
        AUTO_SHIFT
    };
    let entry = Block::zeroed(field::SIZE)
        .rectangle(BOUNDS, bounds)
        .word(field::ATTRIBUTES, USABLE | TEXT_ENTRY | input)
        .word(field::MAX_LENGTH, source.max.into());
    Object::new(id, bounds, false, EntryKind::Field, entry)
}

fn label(text: &str, source: Label, id: u16) -> Result<Object> {
    let text = text::expand(text)?;
    let font = source.font;
    let (x, y, room, lines) = match (&source.at[..], source.align) {
        (&[x, y], None) => (x, y, 0, text::wrap(&text, font, i32::MAX)),
        (&[x, y, width], _) => (
            x,
            y,
            width.into(),
            text::wrap_whole_words(&text, font, width.into())?,
        ),
        _ => bail!("`at` must be [x, y, width] or, without `align`, [x, y]"),
    };
    let indent = |line: &Vec<u8>| match source.align {
        None => 0,
        Some(Align::Centre) => (room - text_width(font, line)) / 2,
        Some(Align::Right) => room - text_width(font, line),
    };
    // All lines of a label start at the same x, so shorter ones are aligned with spaces.
    let left = lines.iter().map(indent).min().unwrap_or(0);
    let lines: Vec<Vec<u8>> = (lines.iter())
        .map(|line| {
            let spaces = (indent(line) - left) / text_width(font, b" ");
            [&b" ".repeat(spaces as usize)[..], line].concat()
        })
        .collect();
    let widest = lines.iter().map(|line| text_width(font, line)).max();
    let height = lines.len() as i32 * LINE_HEIGHT;
    let bounds = rectangle([i32::from(x) + left, y.into(), widest.unwrap_or(0), height]);
    let entry = Block::zeroed(label::SIZE)
        .point(BOUNDS, bounds.top_left)
        .word(label::ATTRIBUTES, USABLE)
        .byte(label::FONT, font as u8)
        .then_string(&lines.join(&label::LINE_BREAK));
    Ok(Object::new(id, bounds, false, EntryKind::Label, entry))
}

fn list(source: &List, id: u16, hidden: bool) -> Result<Object> {
    let [x, y, width] = source.at;
    let bounds = rectangle([
        x.into(),
        y.into(),
        width.into(),
        i32::from(source.rows) * LINE_HEIGHT,
    ]);
    let mut entry = Block::zeroed(list::SIZE + size_of::<u32>() * source.items.len())
        .rectangle(BOUNDS, bounds)
        .word(list::ATTRIBUTES, usable_unless(hidden) | ENABLED)
        .word(list::ITEM_COUNT, source.items.len() as u16);
    let room = i32::from(width) - LIST_PADDING;
    for item in &source.items {
        entry = entry.then_string(&text::fit(item, Font::Standard, room)?);
    }
    Ok(Object {
        frame: 1,
        ..Object::new(id, bounds, hidden, EntryKind::List, entry)
    })
}

fn popup(source: Popup, trigger_id: u16, list_id: u16) -> Result<Object> {
    let [x, y, width, height] = source.at;
    for item in &source.items {
        text::fit(
            item,
            Font::Standard,
            i32::from(width) - Style::PopupTrigger.padding(),
        )?;
    }
    let rows = source.items.len();
    ensure!(
        rows as i32 * LINE_HEIGHT < SCREEN_SIZE,
        "{rows} rows do not fit the screen"
    );
    let trigger = Control {
        text: source.items.first().cloned().unwrap_or_default(),
        at: [x, y, width, height],
        font: Font::Standard,
        frame: None,
        group: 0,
        hidden: false,
    };
    let choices = List {
        at: [x, y, width],
        rows: rows as u8,
        items: source.items,
    };
    let link = Block::zeroed(popup_link::SIZE)
        .word(popup_link::TRIGGER_ID, trigger_id)
        .word(popup_link::LIST_ID, list_id);
    let mut object = control(&trigger, Style::PopupTrigger, trigger_id)?;
    object
        .entries
        .extend(list(&choices, list_id, true)?.entries);
    object.entries.push((EntryKind::PopupLink, link));
    Ok(object)
}
