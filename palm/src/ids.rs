//! The ids of an app's resources. The resource compiler writes a constant for each.
//!
//! Each kind has a type of its own, so a call cannot be given the wrong kind:
//!
//! ```compile_fail,E0308
//! fn text_of_a_button(os: impl palm::Platform, button: palm::ControlId) -> palm::Text {
//!     os.field_text(button)
//! }
//! ```
//!
//! An id that is made up, or is of another form, makes the call panic.

use core::marker::PhantomData;

/// A full screen or a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormId(pub u16);

/// A button, a push button or a checkbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlId(pub u16);

/// A field to write in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(pub u16);

/// A list of lines to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(pub u16);

/// A control that shows one line of a list, and drops the list when tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopupId(pub u16);

/// A line of a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuItem(pub u16);

/// A page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextId(pub u16);

/// A message. `B` is an enum of its buttons, made from the index of the one pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alert<B = Dismissed>(pub u16, PhantomData<B>);

/// The answer to an alert that has only one button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dismissed;

impl<B> Alert<B> {
    /// The alert with this id.
    pub const fn new(id: u16) -> Self {
        Self(id, PhantomData)
    }
}

impl From<u8> for Dismissed {
    fn from(_index: u8) -> Self {
        Self
    }
}

impl PopupId {
    /// The list that drops from it.
    pub const fn list(self) -> ListId {
        ListId(self.0 + 1)
    }
}
