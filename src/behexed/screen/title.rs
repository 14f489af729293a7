//! The first screen.

use palm::{Font, Platform, Text};

use crate::behexed::tables;
use crate::resources::behexed::title;
use crate::shell::layout::Lines;
use crate::shell::scores::Table;
use crate::shell::{Drawn, Frame, store};

/// From the right of the table to the right of its scores.
const DATE_WIDTH: i32 = 44;

/// All that it shows.
pub struct Title<'a> {
    pub theme_name: &'a [u8],
    /// It shows the best scores on boards of this size.
    pub side: u8,
}

#[derive(Default)]
pub struct TitleView {
    side: Drawn<u8>,
    theme_name: Drawn<Text>,
}

impl TitleView {
    /// Paints what differs from `shown`.
    pub fn update<P: Platform>(&mut self, frame: &Frame<P>, shown: &Title) {
        let os = frame.os;
        if self.theme_name.changes_to(Text::of(shown.theme_name)) {
            Lines::new(os, &title::THEME_NAME, Font::Standard).right(0, shown.theme_name);
        }
        if self.side.changes_to(shown.side) {
            let index = tables::of_side(shown.side);
            let table = frame.store.peek(store::table(index));
            if table.is_none() {
                self.side.invalidate();
            }
            paint_table(os, index, &table.unwrap_or_default());
        }
    }
}

fn paint_table(os: impl Platform, index: u8, table: &Table) {
    let mut lines = Lines::new(os, &title::TABLE, Font::Bold);
    let mut text = Text::new();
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
