//! The forms that the system runs by itself: alerts, help, popup lists, and the stand-ins for
//! Find, an alarm and the launcher.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_abi::event::{Event, key, kind};

use super::Model;
use super::forms::{locate, pointer_to};
use crate::fault::{Checked, FaultKind};
use crate::memory::split;
use crate::prices;
use crate::ui::dialogs::{self, Help, SCROLL_DOWN, SCROLL_UP};
use crate::ui::display::Frame;
use crate::ui::form::{Form, Object, Part};
use crate::ui::resource::Fields;
use crate::ui::{SCREEN, Showing, parts};

pub struct Dialog {
    form: u32,
    /// The form to make active again.
    previous: u32,
    purpose: Purpose,
}

enum Purpose {
    /// The button pressed is the call's result.
    Alert {
        default: u16,
    },
    Help(Help),
    Popup {
        trigger: u32,
        list: u32,
    },
    /// Any button closes it.
    Notice,
    /// The database id behind each button.
    Launcher(Vec<u32>),
}

impl Model {
    fn open_dialog(&mut self, form: Form, purpose: Purpose) -> Checked {
        let previous = self.ui.active_form;
        let form = self.ui.add_form(form);
        self.ui.dialogs.push(Dialog {
            form,
            previous,
            purpose,
        });
        self.activate_form(form)?;
        self.draw_form(form)
    }

    fn close_dialog(&mut self) -> Checked {
        if let Some(Dialog { form, previous, .. }) = self.ui.dialogs.pop() {
            self.erase_form(form)?;
            self.delete_form(form)?;
            self.activate_form(previous)?;
        }
        Ok(())
    }

    pub(super) fn show_launcher(&mut self) {
        self.clear_app();
        let apps =
            (self.storage.databases.iter()).filter(|(_, database)| &database.kind == b"appl");
        let form = dialogs::launcher(apps.clone().map(|(_, app)| app.name.as_str()));
        let purpose = Purpose::Launcher(apps.map(|(&id, _)| id).collect());
        (self.open_dialog(form, purpose)).expect("the launcher reads nothing of an app's");
    }

    pub(super) fn open_alert(&mut self, id: u16, slots: [u32; 3]) -> Checked {
        let [first, second, third] = slots.map(|slot| self.memory.string(slot));
        let slots = [first?, second?, third?];
        if slots
            .iter()
            .flat_map(|text| text.windows(2))
            .any(|pair| matches!(pair, [b'^', b'1'..=b'3']))
        {
            return Err(FaultKind::BadArgument(
                "the system would fill a slot within a slot for ever",
            ));
        }
        let (form, default) =
            self.read_resource(b"Talt", id, |data| dialogs::alert(id, data, slots))?;
        self.open_dialog(form, Purpose::Alert { default })
    }

    pub(super) fn open_help(&mut self, id: u16) -> Checked {
        let help = self.read_resource(b"tSTR", id, |data| {
            Some(Help::new(id, Fields(data).string(0)?))
        })?;
        self.open_dialog(help.form(), Purpose::Help(help))
    }

    pub(super) fn open_find(&mut self) -> Checked {
        self.open_notice(dialogs::find())
    }

    pub(super) fn open_alarm(&mut self) -> Checked {
        self.open_notice(dialogs::alarm())
    }

    fn open_notice(&mut self, form: Form) -> Checked {
        if self.ui.forms.values().any(|open| open.role == form.role) {
            return Ok(());
        }
        self.open_dialog(form, Purpose::Notice)
    }

    pub(super) fn open_popup(&mut self, trigger: u32, list: u32) -> Checked {
        let origin = self.window(locate(list).0)?.top_left;
        let mut choices = self.ui.list(list)?.clone();
        let &mut Object {
            id, bounds, font, ..
        } = self.ui.object(list)?;
        let [x, y, width, height] = parts(bounds.translate(origin));
        let [.., side] = parts(SCREEN);
        let corner = Point::new(
            x.min(side - 2 - width).max(1),
            y.min(side - 2 - height).max(1),
        );
        let inside = Rectangle::new(Point::zero(), bounds.size);
        choices.scroll_to_selection(inside);
        let objects = vec![Object::new(id, inside, font, Part::List(choices))];
        let form = Form::new(
            Showing::Popup,
            inside.translate(corner),
            Frame::Popup,
            objects,
        );
        self.open_dialog(form, Purpose::Popup { trigger, list })
    }

    /// Runs the top dialog's event loop once. Returns whether there was an event.
    pub(super) fn run_dialog(&mut self) -> Checked<bool> {
        let Some(event) = self.next_event() else {
            return Ok(false);
        };
        self.charge(prices::call(palm_abi::traps::Trap::EvtGetEvent));
        if !self.system_handle_event(event)? {
            self.dialog_handle_event(event)?;
        }
        Ok(true)
    }

    fn dialog_handle_event(&mut self, event: Event) -> Checked {
        let Some(&mut Dialog {
            form,
            ref mut purpose,
            ..
        }) = self.ui.dialogs.last_mut()
        else {
            return Ok(());
        };
        let [first, _, _, item, ..] = event.data;
        match (event.kind, first, purpose) {
            (kind::APP_STOP, _, Purpose::Launcher(_)) => Ok(()),
            (kind::APP_STOP, _, purpose) => {
                if let &mut Purpose::Alert { default } = purpose {
                    self.set_result(default.into());
                }
                self.close_dialog()?;
                self.ui.events.post(kind::APP_STOP, &[]);
                Ok(())
            }
            (kind::CTL_SELECT, SCROLL_UP | SCROLL_DOWN, Purpose::Help(help))
            | (kind::KEY_DOWN, key::PAGE_UP | key::PAGE_DOWN, Purpose::Help(help)) => {
                help.scroll(if matches!(first, SCROLL_UP | key::PAGE_UP) {
                    SCROLL_UP
                } else {
                    SCROLL_DOWN
                });
                let page = help.form();
                let shown = self.ui.form(form)?;
                shown.objects = page.objects;
                self.display.within(SCREEN).frame(shown.bounds, shown.frame);
                self.draw_form(form)
            }
            (kind::CTL_SELECT, _, Purpose::Launcher(apps)) => {
                let app = apps[usize::from(first)];
                self.start_app(app, 0)
            }
            (kind::CTL_SELECT, _, purpose) => {
                if let Purpose::Alert { .. } = purpose {
                    self.set_result(first.into());
                }
                self.close_dialog()
            }
            (kind::LST_SELECT, _, &mut Purpose::Popup { trigger, list }) => {
                let chosen = self.ui.list(pointer_to(form, 0))?.clone();
                let old = std::mem::replace(self.ui.list(list)?, chosen).selection as u16;
                let id = self.ui.object(list)?.id;
                let [high, low] = split(list);
                self.close_dialog()?;
                self.post_about(kind::POP_SELECT, trigger, &[id, high, low, item, old])
            }
            (kind::PEN_DOWN, _, Purpose::Popup { .. }) => {
                match self.form_handle_event(form, event)? {
                    true => Ok(()),
                    false => self.close_dialog(),
                }
            }
            _ => self.form_handle_event(form, event).map(drop),
        }
    }
}
