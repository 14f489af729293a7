//! The calls on forms and on their objects.
//!
//! A form's handle is also its window's. An object's pointer is that handle plus 1 plus its index.

use embedded_graphics::primitives::Rectangle;
use palm_abi::event::kind;
use palm_abi::system::{OBJECT_CONTROL, OBJECT_FIELD, OBJECT_LIST};

use super::{Model, Ui};
use crate::fault::{Checked, FaultKind, require};
use crate::memory::Access;
use crate::prices;
use crate::settings::is_failure_due;
use crate::ui::control::{Control, Label, Style};

use crate::ui::field::Field;
use crate::ui::form::{Form, Object, Part};
use crate::ui::list::List;
use crate::ui::{SCREEN, Showing, resource};

/// Handles lie outside memory, so that looking inside a form faults.
const HANDLE_BIT: u32 = 0x8000_0000;
const HANDLE_STEP: u32 = 0x100;
const NO_FOCUS: u16 = 0xFFFF;
pub const REDRAW_CODE: u16 = 0x8000;
/// From this version, drawing a form always clears it first.
const ROM_VERSION_3_5: u32 = 0x0350_0000;

pub fn pointer_to(form: u32, index: usize) -> u32 {
    form + 1 + index as u32
}

/// The form and the index that an object's pointer stands for.
pub fn locate(pointer: u32) -> (u32, usize) {
    (
        pointer - pointer % HANDLE_STEP,
        (pointer % HANDLE_STEP).wrapping_sub(1) as usize,
    )
}

macro_rules! part {
    ($name:ident, $kind:ident) => {
        pub(super) fn $name(&mut self, pointer: u32) -> Checked<&mut $kind> {
            match &mut self.object(pointer)?.part {
                Part::$kind(part) => Ok(part),
                _ => Err(FaultKind::BadObject),
            }
        }
    };
}

impl Ui {
    pub(super) fn add_form(&mut self, form: Form) -> u32 {
        self.forms_made += 1;
        let handle = HANDLE_BIT | self.forms_made.wrapping_mul(HANDLE_STEP);
        self.forms.insert(handle, form);
        handle
    }

    pub(super) fn form(&mut self, handle: u32) -> Checked<&mut Form> {
        (self.forms.get_mut(&handle)).ok_or(FaultKind::BadHandle("form"))
    }

    pub(super) fn object(&mut self, pointer: u32) -> Checked<&mut Object> {
        let (form, index) = locate(pointer);
        self.form(form)?.object(index)
    }

    part!(control, Control);
    part!(field, Field);
    part!(list, List);
}

impl Model {
    pub(super) fn load_form(&mut self, id: u16) -> Checked<u32> {
        let mut data = self.read_resource(b"tFRM", id, |data| Some(data.to_vec()))?;
        if is_failure_due(&mut self.settings.fail_allocation) {
            return Ok(0);
        }
        let address = self.memory.allocate(&data, Access::Read)?;
        let form =
            resource::form(&mut data, address).ok_or(FaultKind::BadResource(*b"tFRM", id))?;
        self.memory.overwrite(address, &data);
        self.charge(prices::OBJECT_LOADED * form.objects.len() as u32);
        let handle = self.ui.add_form(form);
        self.check_heap(0)?;
        Ok(handle)
    }

    pub(super) fn delete_form(&mut self, handle: u32) -> Checked {
        let form = (self.ui.forms.remove(&handle)).ok_or(FaultKind::BadHandle("form"))?;
        self.memory.free(form.chunk.0);
        for object in form.objects {
            if let Part::Field(field) = object.part {
                self.memory.free(field.address);
            }
        }
        self.ui.events.forget_window(handle);
        if self.ui.active_form == handle {
            self.ui.active_form = 0;
        }
        Ok(())
    }

    pub(super) fn activate_form(&mut self, handle: u32) -> Checked {
        if handle != 0 {
            self.ui.form(handle)?;
        }
        self.forget_menus();
        self.ui.active_form = handle;
        self.ui.events.activate(handle);
        Ok(())
    }

    pub(super) fn draw_form(&mut self, handle: u32) -> Checked {
        let form = self.ui.form(handle)?;
        let appearing = !std::mem::replace(&mut form.visible, true);
        if appearing && form.saves_behind && !is_failure_due(&mut self.settings.fail_allocation) {
            form.behind = Some(self.display.save(form.extent()));
        }
        if appearing || self.settings.rom_version >= ROM_VERSION_3_5 {
            self.display.within(SCREEN).frame(form.bounds, form.frame);
        }
        for index in 0..form.objects.len() {
            form.draw_object(index, &mut self.display, &self.memory)?;
        }
        self.ui.events.draw_window = handle;
        self.check_heap(0)
    }

    pub(super) fn erase_form(&mut self, handle: u32) -> Checked {
        let form = self.ui.form(handle)?;
        if !std::mem::take(&mut form.visible) {
            return Ok(());
        }
        if let Some(behind) = form.behind.take() {
            self.display.restore(behind);
            return Ok(());
        }
        self.display.within(SCREEN).erase(form.extent());
        for form in self.ui.forms.values().filter(|form| form.visible) {
            let id = if let Showing::Form(id) = form.role {
                id
            } else {
                0
            };
            self.ui.events.post(kind::FRM_UPDATE, &[id, REDRAW_CODE]);
        }
        Ok(())
    }

    pub(super) fn object_index(&mut self, form: u32, id: u16) -> Checked<u32> {
        let index = self.ui.form(form)?.index_of(id)? as u32;
        self.charge(prices::OBJECT_SEARCHED * index);
        Ok(index)
    }

    pub(super) fn object_type(&mut self, form: u32, index: usize) -> Checked<u8> {
        match self.ui.form(form)?.object(index)?.part {
            Part::Field(_) => Ok(OBJECT_FIELD),
            Part::Control(_) => Ok(OBJECT_CONTROL),
            Part::List(_) => Ok(OBJECT_LIST),
            _ => Err(FaultKind::BadArgument(
                "the type of that object is not modelled",
            )),
        }
    }

    pub(super) fn object_pointer(&mut self, form: u32, index: usize) -> Checked<u32> {
        self.ui.form(form)?.object(index)?;
        Ok(pointer_to(form, index))
    }

    pub(super) fn draw_object(&mut self, pointer: u32) -> Checked {
        let (form, index) = locate(pointer);
        (self.ui.form(form)?).draw_object(index, &mut self.display, &self.memory)
    }

    /// The window that an object is to be drawn in, if it is visible.
    fn shown_in(&mut self, pointer: u32) -> Checked<Option<Rectangle>> {
        let usable = self.ui.object(pointer)?.usable;
        let form = self.ui.form(locate(pointer).0)?;
        Ok((usable && form.visible).then_some(form.bounds))
    }

    fn erase_object(&mut self, pointer: u32) -> Checked {
        if let Some(window) = self.shown_in(pointer)? {
            self.display
                .within(window)
                .erase(self.ui.object(pointer)?.extent());
        }
        Ok(())
    }

    pub(super) fn show_object(&mut self, form: u32, index: usize) -> Checked {
        let pointer = self.object_pointer(form, index)?;
        self.ui.object(pointer)?.usable = true;
        self.draw_object(pointer)
    }

    pub(super) fn set_focus(&mut self, form: u32, index: u16) -> Checked {
        let new = (index != NO_FOCUS).then_some(usize::from(index));
        if let Some(index) = new {
            let pointer = self.object_pointer(form, index)?;
            self.ui.field(pointer)?;
        }
        let old = std::mem::replace(&mut self.ui.form(form)?.focus, new);
        (old.into_iter().chain(new)).try_for_each(|index| self.draw_object(pointer_to(form, index)))
    }

    /// Changes a control's state, and redraws only what has changed.
    pub(super) fn change_control(
        &mut self,
        pointer: u32,
        change: impl FnOnce(&mut Control),
    ) -> Checked {
        let window = self.shown_in(pointer)?;
        let bounds = self.ui.object(pointer)?.bounds;
        let control = self.ui.control(pointer)?;
        let was_on = control.on;
        let was_highlighted = control.is_highlighted();
        change(control);
        if let Some(window) = window.filter(|_| control.is_highlighted() != was_highlighted) {
            control.invert(&mut self.display.within(window), bounds);
        } else if control.style == Style::Checkbox && control.on != was_on {
            self.draw_object(pointer)?;
        }
        Ok(())
    }

    pub(super) fn set_control_value(&mut self, pointer: u32, on: bool) -> Checked {
        self.change_control(pointer, |control| control.on = on)
    }

    pub(super) fn set_control_label(&mut self, pointer: u32, label: u32) -> Checked {
        self.erase_object(pointer)?;
        let text = self.memory.string(label)?;
        let control = self.ui.control(pointer)?;
        control.label = Label::At(label);
        if control.style == Style::PopupTrigger {
            let object = self.ui.object(pointer)?;
            object.bounds.size.width = Control::trigger_width(text, object.font);
        }
        self.draw_object(pointer)
    }

    pub(super) fn insert_in_field(
        &mut self,
        pointer: u32,
        text: u32,
        length: usize,
    ) -> Checked<bool> {
        let text = self.memory.read(text, length)?.to_vec();
        let inserted = self.ui.field(pointer)?.insert(&text, &mut self.memory)?;
        self.draw_object(pointer)?;
        Ok(inserted)
    }

    pub(super) fn select_in_field(&mut self, pointer: u32, from: usize, to: usize) -> Checked {
        self.ui.field(pointer)?.select(from, to);
        self.draw_object(pointer)
    }

    pub(super) fn select_in_list(&mut self, pointer: u32, item: i32) -> Checked {
        let window = self.shown_in(pointer)?;
        let bounds = self.ui.object(pointer)?.bounds;
        let list = self.ui.list(pointer)?;
        require(
            (-1..list.count).contains(&item),
            "the list has no such item",
        )?;
        let old = list.clone();
        list.selection = item;
        list.scroll_to_selection(bounds);
        match window {
            Some(_) if list.top != old.top => self.draw_object(pointer)?,
            Some(window) if item != old.selection => {
                old.invert_selection(&mut self.display.within(window), bounds);
                list.invert_selection(&mut self.display.within(window), bounds);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn set_list_choices(&mut self, pointer: u32, items: u32, count: i16) -> Checked {
        require(count >= 0, "the count is negative")?;
        let selection = if count == 0 { -1 } else { 0 };
        *self.ui.list(pointer)? = List {
            items,
            count: count.into(),
            selection,
            top: 0,
        };
        Ok(())
    }
}
