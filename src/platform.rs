//! All that the games ask of the device. The shim implements it.
//!
//! Text is Windows-1252, positions are screen pixels, and a tick is a hundredth of a second.

use dictionary::Records;
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use crate::canvas::Canvas;
use crate::text::Text;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u16 = 100;

/// A full screen or a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormId(pub u16);

/// A button, checkbox, pop-up, list, field or label on a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectId(pub u16);

/// A line of a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuItem(pub u16);

/// A message with buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlertId(pub u16);

/// A page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextId(pub u16);

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing, though time may have passed.
    Idle,
    /// The pen touched a full-screen form, away from its controls.
    PenDown(Point),
    /// That pen moved.
    PenMove(Point),
    /// That pen lifted.
    PenUp(Point),
    /// A character that no field took.
    Key(u8),
    /// A hardware button.
    Button(Button),
    /// A control was tapped, or a line of a list or pop-up was chosen.
    Pressed(ObjectId),
    /// A menu command.
    Menu(MenuItem),
    /// A menu, an alarm, Find or sleep is about to take the screen. This is the last chance to
    /// draw until some event other than `Idle` comes.
    Covering,
    /// Nothing covered the screen after all. Devices send themselves commands now and then.
    FalseAlarm,
    /// The screen is ours again, and what we drew on it may be gone.
    Redraw,
    /// The user has gone to another app. Once this has come, nothing else does.
    Quit,
}

/// The hardware buttons. The four application buttons are named as they lie, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Button {
    FarLeft,
    Left,
    Right,
    FarRight,
    Up,
    Down,
}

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

/// The type and creator that mark one kind of database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct FileKind {
    pub kind: u32,
    pub creator: u32,
}

impl FileKind {
    /// As a type or a creator to look for, matches every one.
    pub const ANY: u32 = 0;

    /// Whether a database of the kind `found` is what this one looks for.
    pub fn matches(self, found: Self) -> bool {
        let fits = |wanted, found| wanted == Self::ANY || wanted == found;
        fits(self.kind, found.kind) && fits(self.creator, found.creator)
    }
}

/// The device has no room for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// An open database, read in place. Dropping it closes it.
pub trait Database: Records {
    /// Replaces a record, wholly or not at all. Missing records before it are made one byte long.
    fn replace(&mut self, index: usize, record: &[u8]) -> Result<(), NoRoom>;
    /// Overwrites the last bytes of a record where they lie, which is far quicker than replacing it.
    fn overwrite_end(&mut self, index: usize, bytes: &[u8]);
}

/// The device.
pub trait Platform: Copy {
    /// Its open databases.
    type Database: Database;

    /// Sleeps until something happens, or for `patience` ticks at most. The application buttons
    /// switch apps as usual unless `take_buttons` is set.
    fn next_event(self, patience: Option<u16>, take_buttons: bool) -> Event;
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

    /// Puts a form on top of those open, undrawn. Calls that take an [`ObjectId`] mean this form.
    fn open_form(self, form: FormId);
    /// Draws the top form.
    fn draw_form(self);
    /// Closes the top form, and puts back what it covered.
    fn close_form(self);
    /// Shows an object that the form has hidden.
    fn reveal(self, object: ObjectId);
    /// Whether a checkbox or push button is on.
    fn is_on(self, control: ObjectId) -> bool;
    /// Turns a checkbox or push button on or off.
    fn set_on(self, control: ObjectId, on: bool);
    /// Gives an undrawn list its lines, each ended by a zero byte.
    fn set_lines(self, list: ObjectId, lines: &[u8]);
    /// The chosen line of a list.
    fn selection(self, list: ObjectId) -> Option<usize>;
    /// Chooses a line of a list.
    fn select(self, list: ObjectId, line: usize);
    /// Chooses a line of a pop-up, which then shows it.
    fn select_in_popup(self, popup: ObjectId, line: usize);
    /// Gives a drawn, empty field the cursor, with `text` in it and selected.
    fn edit(self, field: ObjectId, text: &[u8]);
    /// What a field holds.
    fn field_text(self, field: ObjectId) -> Text;
    /// Shows an alert with `detail` in place of its `^1`, and returns the index of the button
    /// pressed.
    fn alert(self, alert: AlertId, detail: &[u8]) -> u8;
    /// Shows a page of help until it is dismissed.
    fn help(self, text: TextId);

    /// Copies a canvas to its place on the screen.
    fn blit(self, canvas: &Canvas);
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
    /// Opens a database for writing, made if need be, that HotSync backs up.
    fn open_store(self, kind: FileKind, name: &[u8]) -> Result<Self::Database, NoRoom>;
}

impl ObjectId {
    /// The list that drops from this pop-up.
    pub const fn popup_list(self) -> ObjectId {
        ObjectId(self.0 + 1)
    }
}
