//! The intro screen.

use super::{Behexed, table_of};
use crate::platform::{Button, Event, Font, Platform};
use crate::resources::behexed::title as form;
use crate::resources::shell::menu;
use crate::shell::layout::Lines;
use crate::shell::scores::Table;
use crate::shell::{Game, Shell, store};
use crate::text::Text;

/// From the right of the table to the right of its scores.
const DATE_WIDTH: i32 = 44;

impl<P: Platform> Behexed<P> {
    #[inline(never)]
    pub(super) fn title_input(&mut self, shell: &mut Shell<P>, event: Event) {
        match event {
            Event::Pressed(form::PLAY) | Event::Button(Button::Up) => shell.obey(self, menu::START),
            Event::Pressed(form::RESUME) | Event::Button(Button::Down) => self.resume(shell),
            Event::Pressed(form::DAILY) => shell.obey(self, menu::DAILY),
            Event::Pressed(form::HELP) => shell.obey(self, menu::HELP),
            Event::Pressed(form::ABOUT) => shell.obey(self, menu::ABOUT),
            Event::Pressed(form::OPTIONS) => self.edit_options(shell),
            Event::Pressed(form::THEME) => self.next_theme(shell),
            Event::Pressed(form::SOUND | form::TIMER) => {
                self.options.sound = shell.os.is_on(form::SOUND);
                self.options.timer = shell.os.is_on(form::TIMER);
                shell.note_change();
            }
            Event::PenDown(pen) if form::THEME_NAME.contains(pen) => self.next_theme(shell),
            Event::PenDown(pen) if form::TABLE.contains(pen) => shell.obey(self, menu::SCORES),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn show_title(&mut self, shell: &mut Shell<P>) {
        let is_fresh = shell.show_form(form::FORM, |os| {
            os.set_on(form::SOUND, self.options.sound);
            os.set_on(form::TIMER, self.options.timer);
        });
        if !is_fresh {
            return;
        }
        let (os, index) = (shell.os, table_of(self.next_side()));
        shell.set_table(index);
        let table: Table = shell.store.read(store::table(index));
        Lines::new(os, &form::THEME_NAME, Font::Standard).right(0, self.wardrobe.name());

        let (mut lines, mut text) = (Lines::new(os, &form::TABLE, Font::Bold), Text::new());
        Self::name_table(index, &mut text);
        lines.centre(&text).highlight().font(Font::Standard);
        if table.entries.is_empty() {
            lines.down().down().centre(b"No scores yet");
        }
        for entry in &table.entries {
            os.write_date(entry.date, text.clear());
            lines.down().left(0, &entry.name).right(0, &text);
            lines.right(DATE_WIDTH, text.clear().number(entry.score));
        }
    }
}
