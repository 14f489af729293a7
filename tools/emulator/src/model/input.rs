//! `FrmHandleEvent`: what the pen and keys do to a form's objects.

use embedded_graphics::prelude::Point;
use palm_abi::event::{Event, kind, modifier};

use super::Model;
use super::forms::{locate, pointer_to};
use crate::fault::Checked;
use crate::memory::{join, split};
use crate::prices;
use crate::ui::control::Style;
use crate::ui::form::Part;

/// What is tracking the pen. The call that began tracking returns only when the pen lifts.
#[derive(Clone, Copy)]
pub enum Tracking {
    Control(u32),
    List {
        pointer: u32,
        old_selection: i32,
    },
    /// Only waits for the pen to lift.
    Spent,
    Menu,
}

impl Model {
    pub(super) fn form_handle_event(&mut self, form: u32, event: Event) -> Checked<bool> {
        let focus = self
            .ui
            .form(form)?
            .focus
            .map(|index| pointer_to(form, index));
        let [first, high, low, _, list_high, list_low, item, _] = event.data;
        let pointer = join(high, low);
        let at = Point::new(event.x.into(), event.y.into());
        let ours = locate(pointer).0 == form;
        match (event.kind, focus) {
            (kind::PEN_DOWN, _) => return self.touch_form(form, at),
            (kind::KEY_DOWN, Some(field)) if low & modifier::COMMAND == 0 => {
                self.ui.field(field)?.type_key(first, &mut self.memory)?;
                self.draw_object(field)?;
            }
            (kind::CTL_ENTER, _) if ours => self.ui.tracking = Some(Tracking::Control(pointer)),
            (kind::LST_ENTER, _) if ours => self.enter_list(pointer, at)?,
            (kind::FLD_ENTER, _) if ours => {
                let object = self.ui.object(pointer)?;
                let pixels_in = at.x - object.bounds.top_left.x;
                let font = object.font;
                self.ui.field(pointer)?.place_cursor(pixels_in, font);
                self.set_focus(form, locate(pointer).1 as u16)?;
                self.ui.tracking = Some(Tracking::Spent);
            }
            (kind::CTL_SELECT, _) => match self.ui.form(form)?.linked_list(first) {
                Some(list) if ours => self.open_popup(pointer, pointer_to(form, list))?,
                _ => return Ok(false),
            },
            (kind::POP_SELECT, _) if ours => {
                let label = self
                    .ui
                    .list(join(list_high, list_low))?
                    .text(item.into(), &self.memory)?;
                self.set_control_label(pointer, label)?;
            }
            (kind::FRM_UPDATE, _) => self.draw_form(form)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Posts an event that starts with an object's id and pointer.
    pub(super) fn post_about(&mut self, kind: u16, pointer: u32, more: &[u16]) -> Checked {
        let id = self.ui.object(pointer)?.id;
        self.ui
            .events
            .post(kind, &[&[id][..], &split(pointer), more].concat());
        Ok(())
    }

    fn touch_form(&mut self, handle: u32, at: Point) -> Checked<bool> {
        let form = self.ui.form(handle)?;
        let count = form.objects.len();
        let objects = form.objects.iter().enumerate();
        let mut touched = objects.filter(|(_, object)| object.usable && object.bounds.contains(at));
        let entered = touched.find_map(|(index, object)| match object.part {
            Part::Control(_) => Some((kind::CTL_ENTER, index)),
            Part::List(_) => Some((kind::LST_ENTER, index)),
            Part::Field(_) => Some((kind::FLD_ENTER, index)),
            _ => None,
        });
        if let Some((kind, index)) = entered {
            self.post_about(kind, pointer_to(handle, index), &[])?;
        }
        let searched = entered.map_or(count, |(_, index)| index);
        self.charge(prices::OBJECT_SEARCHED * searched as u32);
        Ok(entered.is_some())
    }

    fn enter_list(&mut self, pointer: u32, at: Point) -> Checked {
        let bounds = self.ui.object(pointer)?.bounds;
        let list = self.ui.list(pointer)?;
        let Some(direction) = list.arrow_at(at, bounds) else {
            let old_selection = list.selection;
            self.ui.tracking = Some(Tracking::List {
                pointer,
                old_selection,
            });
            return Ok(());
        };
        list.page(direction, bounds);
        self.ui.tracking = Some(Tracking::Spent);
        self.draw_object(pointer)
    }

    /// Shows where the pen is now, and says whether it has lifted.
    pub(super) fn track_pen(&mut self) -> Checked<bool> {
        let lifted = self.ui.events.track_pen();
        let tracking = self.ui.tracking;
        self.ui.tracking.take_if(|_| lifted);
        match tracking {
            Some(Tracking::Control(pointer)) => self.track_control(pointer, lifted)?,
            Some(Tracking::List {
                pointer,
                old_selection,
            }) => self.track_list(pointer, old_selection, lifted)?,
            Some(Tracking::Menu) => self.track_menu(lifted),
            _ => {}
        }
        Ok(lifted)
    }

    fn pen_within(&self, form: u32) -> Checked<Point> {
        Ok(self.ui.events.pen - self.window(form)?.top_left)
    }

    fn track_control(&mut self, pointer: u32, lifted: bool) -> Checked {
        let form = locate(pointer).0;
        let at = self.pen_within(form)?;
        let inside = self.ui.object(pointer)?.bounds.contains(at);
        self.change_control(pointer, |control| {
            control.pressed = inside && !lifted;
            if inside && lifted {
                control.on =
                    control.style == Style::Push || control.style == Style::Checkbox && !control.on;
            }
        })?;
        match (lifted, inside) {
            (false, _) => Ok(()),
            (true, false) => self.post_about(kind::CTL_EXIT, pointer, &[]),
            (true, true) => {
                self.clear_rest_of_group(pointer)?;
                let on = self.ui.control(pointer)?.on;
                self.post_about(kind::CTL_SELECT, pointer, &[u16::from(on) << 8])
            }
        }
    }

    fn clear_rest_of_group(&mut self, chosen: u32) -> Checked {
        let form = locate(chosen).0;
        let group = self.ui.control(chosen)?.group;
        for index in 0..self.ui.form(form)?.objects.len() {
            let other = pointer_to(form, index);
            if group != 0
                && other != chosen
                && self
                    .ui
                    .control(other)
                    .is_ok_and(|other| other.group == group)
            {
                self.set_control_value(other, false)?;
            }
        }
        Ok(())
    }

    fn track_list(&mut self, pointer: u32, old_selection: i32, lifted: bool) -> Checked {
        let at = self.pen_within(locate(pointer).0)?;
        let bounds = self.ui.object(pointer)?.bounds;
        let item = self.ui.list(pointer)?.item_at(at, bounds);
        let shown = if lifted {
            old_selection.min(self.ui.list(pointer)?.count - 1)
        } else {
            -1
        };
        self.select_in_list(pointer, item.unwrap_or(shown))?;
        match item {
            _ if !lifted => Ok(()),
            Some(item) => self.post_about(kind::LST_SELECT, pointer, &[item as u16]),
            None => self.post_about(kind::LST_EXIT, pointer, &[]),
        }
    }
}
