//! The binary layout of Palm OS's user interface resources. The compiler writes by it, and the
//! emulator reads by it.
//!
//! Each module is one structure. Its `usize` constants are byte offsets, and `SIZE` is the length of
//! its fixed part. Its `u16` constants are values of a field.
#![allow(missing_docs, reason = "a constant is named for its field")]

/// The header of a `tFRM` resource. A table of [`form_entry`]s follows it.
pub mod form {
    pub const WINDOW_FLAGS: usize = 8;
    pub const BOUNDS: usize = 10;
    pub const FRAME: usize = 30;
    pub const ID: usize = 40;
    pub const ATTRIBUTES: usize = 42;
    pub const DEFAULT_BUTTON: usize = 56;
    pub const MENU_BAR: usize = 60;
    pub const OBJECT_COUNT: usize = 62;
    pub const SIZE: usize = 68;

    /// An attribute: the pixels behind the form are restored when it closes.
    pub const SAVE_BEHIND: u16 = 0x0800;
}

/// A row in a form's table of objects.
pub mod form_entry {
    pub const KIND: usize = 0;
    /// Holds the object's offset from the start of the resource.
    pub const OBJECT: usize = 2;
    pub const SIZE: usize = 6;
}

/// How a field, a control, a list and a label all begin. A label's bounds have no size.
pub mod object {
    pub const ID: usize = 0;
    pub const BOUNDS: usize = 2;

    /// An attribute of any object, or of a form: it is shown.
    pub const USABLE: u16 = 0x8000;
}

/// A text field.
pub mod field {
    pub const ATTRIBUTES: usize = 10;
    pub const MAX_LENGTH: usize = 28;
    pub const FONT: usize = 38;
    pub const SIZE: usize = 40;

    /// An attribute.
    pub const DIGITS_ONLY: u16 = 0x0002;
}

/// A button, a push button, a checkbox or a popup trigger. Its text follows it.
pub mod control {
    pub const ATTRIBUTES: usize = 14;
    pub const STYLE: usize = 16;
    pub const FONT: usize = 17;
    pub const GROUP: usize = 18;
    pub const SIZE: usize = 20;

    /// The frame's number is in three bits of the attributes.
    pub const FRAME_MASK: u16 = 0x0700;
    pub const FRAME_SHIFT: u16 = 8;
}

/// A list. Room for a pointer to each item follows it, and then the items' texts.
pub mod list {
    pub const ATTRIBUTES: usize = 10;
    pub const ITEM_COUNT: usize = 16;
    pub const FONT: usize = 22;
    pub const SIZE: usize = 32;
}

/// A label. Its text follows it.
pub mod label {
    pub const ATTRIBUTES: usize = 6;
    pub const FONT: usize = 8;
    pub const SIZE: usize = 14;

    /// Ends a line. A line feed would be drawn as a box.
    pub const LINE_BREAK: u8 = b'\r';
}

/// A form's title. Its text follows it.
pub mod title {
    pub const SIZE: usize = 12;
}

/// Ties a popup trigger to its list.
pub mod popup_link {
    pub const TRIGGER_ID: usize = 0;
    pub const LIST_ID: usize = 2;
    pub const SIZE: usize = 4;
}

/// The indicator of Graffiti's shift state.
pub mod graffiti_state {
    pub const POSITION: usize = 0;
    pub const SIZE: usize = 4;
}

/// The header of a `Talt` resource. The title, the message and the buttons' texts follow it.
pub mod alert {
    pub const KIND: usize = 0;
    pub const BUTTON_COUNT: usize = 4;
    pub const DEFAULT_BUTTON: usize = 6;
    pub const SIZE: usize = 8;
}

/// The header of an `MBAR` resource. Its [`menu`]s follow it.
pub mod menu_bar {
    pub const CURRENT_ITEM: usize = 20;
    pub const MENU_COUNT: usize = 26;
    pub const SIZE: usize = 32;
}

/// One menu. `TITLE` and `ITEMS` hold offsets from the start of the resource.
pub mod menu {
    pub const BOUNDS: usize = 4;
    pub const TITLE_BOUNDS: usize = 16;
    pub const TITLE: usize = 24;
    pub const ITEM_COUNT: usize = 28;
    pub const ITEMS: usize = 30;
    pub const SIZE: usize = 34;
}

/// One item of a menu. `TEXT` holds an offset from the start of the resource.
pub mod menu_item {
    pub const ID: usize = 0;
    pub const SHORTCUT: usize = 2;
    pub const TEXT: usize = 4;
    pub const SIZE: usize = 8;
}

/// The header of a bitmap or an icon. Its rows of pixels follow it.
pub mod bitmap {
    pub const WIDTH: usize = 0;
    pub const HEIGHT: usize = 2;
    pub const ROW_BYTES: usize = 4;
    pub const DEPTH: usize = 8;
    pub const VERSION: usize = 9;
    pub const SIZE: usize = 16;
}

/// The value of [`form_entry::KIND`].
#[derive(Clone, Copy, PartialEq)]
pub enum EntryKind {
    Field = 0,
    Control = 1,
    List = 2,
    Label = 8,
    Title = 9,
    PopupLink = 10,
    GraffitiState = 11,
}

impl EntryKind {
    /// The kind with this number, unless it is one that the compiler never writes.
    pub fn from_byte(byte: u8) -> Option<Self> {
        use EntryKind::*;
        let all = [Field, Control, List, Label, Title, PopupLink, GraffitiState];
        all.into_iter().find(|&kind| kind as u8 == byte)
    }
}
