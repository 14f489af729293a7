//! All that an app can ask of the device.
//!
//! Text is Windows-1252, positions are screen pixels, and a tick is a hundredth of a second.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use crate::canvas::Canvas;
use crate::database::{Database, FileKind, NoRoom};
use crate::event::Event;
use crate::ids::{Alert, ControlId, FieldId, FormId, ListId, PopupId, TextId};
use crate::text::Text;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u16 = 100;

/// The system's fonts, both [`Font::HEIGHT`] high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Font {
    Standard,
    Bold,
}

impl Font {
    /// The height of a line.
    pub const HEIGHT: u32 = 11;
}

/// A day on the device's calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// The device.
pub trait Platform: Copy {
    /// Its open databases.
    type Database: Database;

    /// Sleeps until something happens, or for `timeout` ticks at most. The application buttons
    /// switch apps as usual unless `take_buttons` is set.
    fn next_event(self, timeout: Option<u16>, take_buttons: bool) -> Event;
    /// A counter that wraps, and stands still while the device sleeps.
    fn ticks(self) -> u32;
    /// The clock that the user sets.
    fn seconds(self) -> u32;
    /// Today, by that clock.
    fn today(self) -> Date;
    /// Adds a date to `text`, in the format that the user prefers.
    fn write_date(self, date: Date, text: &mut Text);
    /// Starts a tone at the system's game volume, and returns at once.
    fn tone(self, hertz: u16, ticks: u16);

    /// Puts a form on top of those open, undrawn. Calls that take the id of an object mean this form.
    fn open_form(self, form: FormId);
    /// Draws the top form.
    fn draw_form(self);
    /// Closes the top form, and puts back what it covered.
    fn close_form(self);
    /// Shows a control that the form has hidden.
    fn reveal(self, control: ControlId);
    /// Whether a checkbox or push button is on.
    fn is_on(self, control: ControlId) -> bool;
    /// Turns a checkbox or push button on or off.
    fn set_on(self, control: ControlId, on: bool);
    /// Gives an undrawn list its lines, each ended by a zero byte.
    fn set_lines(self, list: ListId, lines: &[u8]);
    /// The chosen line of a list.
    fn selection(self, list: ListId) -> Option<usize>;
    /// Chooses a line of a list.
    fn select(self, list: ListId, line: usize);
    /// Chooses a line of a pop-up, which then shows it.
    fn select_in_popup(self, popup: PopupId, line: usize);
    /// Gives a drawn, empty field the cursor, with `text` in it and selected.
    fn edit(self, field: FieldId, text: &[u8]);
    /// What a field holds.
    fn field_text(self, field: FieldId) -> Text;
    /// Shows an alert with `detail` in place of its `^1`, and returns the button that was pressed.
    fn alert<B: From<u8>>(self, alert: Alert<B>, detail: &[u8]) -> B;
    /// Shows a page of help until it is dismissed.
    fn help(self, text: TextId);

    /// Composes `area` of the screen with `draw`, starting from white, and shows it.
    // Never inlined, so that the pixels are on the stack only for this long.
    #[inline(never)]
    fn paint(self, area: &Rectangle, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::default();
        canvas.cover(area);
        draw(&mut canvas);
        self.blit(&mut canvas);
    }
    /// Copies a canvas to its place on the screen.
    fn blit(self, canvas: &mut Canvas);
    /// Draws text, black on white.
    fn draw_text(self, text: &[u8], top_left: Point, font: Font);
    /// The width that [`Platform::draw_text`] would cover.
    fn text_width(self, text: &[u8], font: Font) -> i32;
    /// Makes an area white.
    fn erase(self, area: &Rectangle);
    /// Swaps black and white in an area.
    fn invert(self, area: &Rectangle);

    /// The names of the installed databases of this kind.
    fn file_names(self, kind: FileKind) -> impl Iterator<Item = Text>;
    /// Whether a database of this kind and name is installed.
    fn has_file(self, kind: FileKind, name: &[u8]) -> bool;
    /// Changes the type and creator of a database, and returns whether the system allowed it.
    fn set_file_kind(self, name: &[u8], kind: FileKind) -> bool;
    /// Deletes a database, if the system allows it.
    fn delete_file(self, name: &[u8]);
    /// Opens an installed database for reading.
    fn open_file(self, kind: FileKind, name: &[u8]) -> Option<Self::Database>;
    /// Opens a database for writing up to `records` records. It is made if need be, and HotSync
    /// backs it up.
    fn open_store(self, kind: FileKind, name: &[u8], records: u8)
    -> Result<Self::Database, NoRoom>;
}
