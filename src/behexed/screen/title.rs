//! The first screen.

use crate::behexed::options::Options;
use crate::behexed::tables;
use crate::platform::{Font, Platform};
use crate::resources::behexed::title;
use crate::shell::layout::Lines;
use crate::shell::scores::Table;
use crate::shell::{Shell, store};
use crate::text::Text;

/// From the right of the table to the right of its scores.
const DATE_WIDTH: i32 = 44;

/// Shows it, with the best scores on boards of this `side`.
#[inline(never)]
pub fn show<P: Platform>(shell: &mut Shell<P>, options: &Options, theme_name: &[u8], side: u8) {
    let is_fresh = shell.show_form(title::FORM, |os| {
        os.set_on(title::SOUND, options.sound);
        os.set_on(title::TIMER, options.timer);
    });
    if !is_fresh {
        return;
    }
    let (os, index) = (shell.os, tables::of_side(side));
    shell.set_table(index);
    let table: Table = shell.store.read(store::table(index));
    Lines::new(os, &title::THEME_NAME, Font::Standard).right(0, theme_name);

    let (mut lines, mut text) = (Lines::new(os, &title::TABLE, Font::Bold), Text::new());
    tables::name(index, &mut text);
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
