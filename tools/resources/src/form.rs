//! Forms, as `tFRM` resources.

use anyhow::{Context, Result, ensure};
use embedded_graphics::prelude::{Point, Transform};
use embedded_graphics::primitives::Rectangle;

use crate::SCREEN_SIZE;
use crate::block::{Block, rectangle};
use crate::constants::Module;
use crate::ids::Ids;
use crate::layout::object::USABLE;
use crate::layout::{EntryKind, form, form_entry, graffiti_state, title};
use crate::object::Object;
use crate::source;
use crate::text::{self, Font, text_width};

const WINDOW_FLAGS: u16 = 0x1200;
const MODAL: u16 = 0x2000;
const DIALOG_FRAME: u16 = 0x0302;
const SQUARE_FRAME: u16 = 0x0002;

const TITLE_PADDING: i32 = 6;
const TITLE_HEIGHT: i32 = 12;

/// A form that has been laid out and checked.
pub struct Form {
    pub id: u16,
    bounds: Rectangle,
    modal: bool,
    frame: u16,
    default_button: u16,
    objects: Vec<Object>,
}

impl Form {
    pub fn lay_out(source: &source::Form, ids: &mut Ids) -> Result<Self> {
        let mut form = Self {
            id: ids.fresh()?,
            bounds: source.dialog.map_or(screen(), rectangle),
            modal: source.dialog.is_some(),
            frame: if source.square {
                SQUARE_FRAME
            } else {
                DIALOG_FRAME
            },
            default_button: 0,
            objects: Vec::new(),
        };
        ensure!(
            encloses(screen(), form.bounds),
            "it lies outside the screen"
        );
        if let Some(title) = &source.title {
            let title = form.title(title);
            form.add(title.context("title")?)?;
        }
        for table in &source.objects {
            form.add(Object::compile(table, ids)?)?;
        }
        if form
            .objects
            .iter()
            .any(|object| object.is(EntryKind::Field))
        {
            form.add(form.graffiti_state())?;
        }
        if let Some(name) = &source.default {
            form.default_button = (form.objects.iter())
                .find(|object| object.name == source.default && object.is(EntryKind::Control))
                .and_then(|button| button.id)
                .with_context(|| format!("there is no button {name:?} to be the default"))?;
        }
        Ok(form)
    }

    fn title(&self, title: &str) -> Result<Object> {
        let form_width = self.bounds.size.width as i32;
        let room = form_width - TITLE_PADDING;
        let title = text::fit(title, Font::Bold, room)?;
        let tab_width = text_width(Font::Bold, &title) + TITLE_PADDING;
        let width = if self.modal { form_width } else { tab_width };
        Ok(Object {
            description: "the title".into(),
            bounds: rectangle([0, 0, width, TITLE_HEIGHT]),
            visible: true,
            entries: vec![(
                EntryKind::Title,
                Block::zeroed(title::SIZE).then_string(&title),
            )],
            ..Object::default()
        })
    }

    fn graffiti_state(&self) -> Object {
        let corner = Point::zero() + self.bounds.size;
        let bounds = rectangle([corner.x - 12, corner.y - 13, 9, 10]);
        let entry =
            Block::zeroed(graffiti_state::SIZE).point(graffiti_state::POSITION, bounds.top_left);
        Object {
            description: "the Graffiti indicator".into(),
            bounds,
            visible: true,
            entries: vec![(EntryKind::GraffitiState, entry)],
            ..Object::default()
        }
    }

    fn add(&mut self, object: Object) -> Result<()> {
        let this = &object.description;
        ensure!(
            encloses(self.bounds, self.on_screen(&object).offset(object.frame)),
            "{this} reaches outside the form"
        );
        for other in self
            .objects
            .iter()
            .filter(|other| other.visible && object.visible)
        {
            let shared = other.bounds.intersection(&object.bounds);
            ensure!(
                shared.is_zero_sized(),
                "{this} overlaps {}",
                other.description
            );
        }
        self.objects.push(object);
        Ok(())
    }

    fn on_screen(&self, object: &Object) -> Rectangle {
        object.bounds.translate(self.bounds.top_left)
    }

    pub fn constants(&self) -> Result<Module> {
        let mut module = Module::default();
        module.id("form", "The form itself.", "FormId", self.id)?;
        for object in &self.objects {
            let bounds = self.on_screen(object);
            match (&object.name, object.id) {
                (Some(name), Some(id)) => {
                    module.id(
                        name,
                        &format!("The {}.", object.description),
                        object.id_type(),
                        id,
                    )?;
                    module.rectangle(&format!("{name}_bounds"), bounds)?;
                }
                (Some(name), None) => module.rectangle(name, bounds)?,
                (None, _) => {}
            }
        }
        Ok(module)
    }

    /// The resource, given the id of its menu bar, or 0 for none.
    pub fn into_bytes(self, menu_bar: u16) -> Vec<u8> {
        let if_modal = |bits| if self.modal { bits } else { 0 };
        let entries: Vec<_> = self
            .objects
            .into_iter()
            .flat_map(|object| object.entries)
            .collect();
        let mut head = Block::zeroed(form::SIZE)
            .word(form::WINDOW_FLAGS, WINDOW_FLAGS | if_modal(MODAL))
            .rectangle(form::BOUNDS, self.bounds)
            .word(form::FRAME, if_modal(self.frame))
            .word(form::ID, self.id)
            .word(form::ATTRIBUTES, USABLE | if_modal(form::SAVE_BEHIND))
            .word(form::DEFAULT_BUTTON, self.default_button)
            .word(form::MENU_BAR, menu_bar)
            .word(form::OBJECT_COUNT, entries.len() as u16);
        let bodies_start = form::SIZE + entries.len() * form_entry::SIZE;
        let mut bodies = Vec::new();
        for (kind, body) in entries {
            let entry = Block::zeroed(form_entry::SIZE)
                .byte(form_entry::KIND, kind as u8)
                .pointer(form_entry::OBJECT, bodies_start + bodies.len());
            head = head.then(&entry.0);
            bodies.extend(body.padded());
        }
        head.then(&bodies).0
    }
}

fn screen() -> Rectangle {
    rectangle([0, 0, SCREEN_SIZE, SCREEN_SIZE])
}

fn encloses(outer: Rectangle, inner: Rectangle) -> bool {
    outer.intersection(&inner) == inner
}
