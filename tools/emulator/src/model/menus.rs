//! `MenuHandleEvent`: the menu bar, and shortcuts written after the command stroke.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use palm_abi::event::{Event, key, kind, modifier};
use palm_resources::{Font, text_width};

use super::Model;
use super::input::Tracking;
use crate::fault::{Checked, require};
use crate::ui::display::{BUTTON_CORNERS, Ink, SavedArea};
use crate::ui::menu::{BAR, MenuBar};
use crate::ui::{SCREEN, rectangle};

pub const MENU_WINDOW: u32 = 0x7000_0100;

#[derive(Default)]
pub struct Menus {
    /// The active form's menu bar, loaded on first use.
    bar: Option<MenuBar>,
    /// Set while the bar is open.
    behind_bar: Option<SavedArea>,
    behind_status: Option<SavedArea>,
    awaiting_shortcut: bool,
}

impl Menus {
    pub fn open_extent(&self) -> Option<Rectangle> {
        self.behind_bar.as_ref().map(|behind| behind.area)
    }

    pub fn is_visible(&self) -> bool {
        self.behind_bar.is_some() || self.behind_status.is_some()
    }

    fn covers(&self, at: Point) -> bool {
        BAR.contains(at)
            || self
                .bar
                .as_ref()
                .is_some_and(|bar| bar.menu().bounds.contains(at))
    }
}

impl Model {
    pub(super) fn menu_handle_event(
        &mut self,
        bar: u32,
        event: Event,
        error_out: u32,
    ) -> Checked<bool> {
        require(bar == 0, "only the active form's menu bar is modelled")?;
        self.memory.set_words(error_out, &[0])?;
        let [character, _, modifiers, ..] = event.data;
        let open = self.ui.menus.behind_bar.is_some();
        if matches!(event.kind, kind::PEN_DOWN | kind::KEY_DOWN | kind::APP_STOP) {
            let awaited = self.ui.menus.awaiting_shortcut;
            self.erase_menu_status();
            if awaited && event.kind == kind::KEY_DOWN && modifiers & modifier::COMMAND == 0 {
                self.take_shortcut(character);
                return Ok(true);
            }
        }
        match (event.kind, character) {
            (kind::PEN_DOWN, _) if open && self.ui.menus.covers(self.ui.events.pen) => {
                self.ui.tracking = Some(Tracking::Menu);
            }
            (kind::PEN_DOWN, _) if open => self.erase_menu(),
            (kind::KEY_DOWN, key::MENU) if open => self.close_menu(),
            (kind::KEY_DOWN, key::MENU) if self.load_menus()? => {
                self.draw_menu();
                self.ui.events.activate(MENU_WINDOW);
            }
            (kind::KEY_DOWN, key::COMMAND) if self.load_menus()? => {
                self.close_menu();
                self.show_menu_status(b"Command:");
                self.ui.menus.awaiting_shortcut = true;
            }
            (kind::KEY_DOWN | kind::APP_STOP, _) => {
                self.close_menu();
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Says whether the active form has menus.
    fn load_menus(&mut self) -> Checked<bool> {
        let id = self
            .ui
            .form(self.ui.active_form)
            .map_or(0, |form| form.menu);
        if id != 0 && self.ui.menus.bar.is_none() {
            self.ui.menus.bar = Some(self.read_resource(b"MBAR", id, MenuBar::read)?);
        }
        Ok(id != 0)
    }

    pub(super) fn forget_menus(&mut self) {
        self.erase_menu();
        self.erase_menu_status();
        self.ui.menus.bar = None;
    }

    fn draw_menu(&mut self) {
        self.erase_menu();
        if let Some(bar) = &mut self.ui.menus.bar {
            self.ui.menus.behind_bar = Some(self.display.save(bar.extent()));
            bar.highlighted = None;
            bar.draw(&mut self.display);
        }
    }

    fn erase_menu(&mut self) {
        if let Some(behind) = self.ui.menus.behind_bar.take() {
            self.display.restore(behind);
        }
    }

    fn close_menu(&mut self) {
        if self.ui.menus.behind_bar.is_some() {
            self.erase_menu();
            self.ui.events.forget_window(MENU_WINDOW);
            self.ui.events.activate(self.ui.active_form);
        }
    }

    /// As on Palm OS 3.3, a touch outside an open menu enters the form's window first. The menu
    /// goes only when the `penDown` reaches `MenuHandleEvent`.
    pub(super) fn enter_form_before_menu_closes(&mut self) {
        let events = &mut self.ui.events;
        let menus = &self.ui.menus;
        if let Some((kind::PEN_DOWN, at)) = events.peek_pen()
            && menus.behind_bar.is_some()
            && events.draw_window == MENU_WINDOW
            && SCREEN.contains(at)
            && !menus.covers(at)
        {
            events.activate(self.ui.active_form);
        }
    }

    pub(super) fn track_menu(&mut self, lifted: bool) {
        let at = self.ui.events.pen;
        let Some(bar) = &mut self.ui.menus.bar else {
            return;
        };
        let item = bar.item_at(at);
        bar.highlight(item, &mut self.display);
        let tab = bar.menus.iter().position(|menu| menu.tab.contains(at));
        if let Some(tab) = tab.filter(|&tab| tab != bar.current) {
            bar.current = tab;
            self.draw_menu();
        } else if let Some(id) = item.filter(|_| lifted) {
            self.close_menu();
            self.ui.events.post(kind::MENU, &[id]);
        }
    }

    fn take_shortcut(&mut self, character: u16) {
        if let Some(item) = self
            .ui
            .menus
            .bar
            .as_ref()
            .and_then(|bar| bar.shortcut(character))
        {
            self.ui.events.post(kind::MENU, &[item.id]);
            self.show_menu_status(&item.text.clone());
        }
    }

    fn show_menu_status(&mut self, text: &[u8]) {
        let area = rectangle(1, 147, text_width(Font::Bold, text) + 3, 12);
        self.ui.menus.behind_status = Some(self.display.save(area));
        let mut painter = self.display.within(SCREEN);
        painter.fill(area, &BUTTON_CORNERS[1..], Ink::Black);
        painter.centred_text(text, Font::Bold, area, Ink::White);
    }

    pub(super) fn erase_menu_status(&mut self) {
        self.ui.menus.awaiting_shortcut = false;
        if let Some(behind) = self.ui.menus.behind_status.take() {
            self.display.restore(behind);
        }
    }
}
