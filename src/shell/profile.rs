//! The constants of a game that the shell goes by.

use embedded_graphics::primitives::Rectangle;
use palm::{ControlId, FieldId, FormId, TextId};

use crate::manifest::Manifest;

/// What the shell has to know about a game.
pub struct Profile {
    /// Its `app.toml`.
    pub manifest: &'static Manifest,
    /// Its page of help.
    pub help: TextId,
    /// Its About dialog, and that dialog's button.
    pub about: (FormId, ControlId),
    /// How a score gets its name. A game that has none sets the session's name itself.
    pub name_form: Option<&'static NameForm>,
    /// What the statistics call the best word or move.
    pub feat: &'static [u8],
}

/// The parts of a dialog that asks whose score it was.
#[expect(missing_docs)]
pub struct NameForm {
    pub form: FormId,
    /// Where to say which place the score has.
    pub place: Rectangle,
    pub field: FieldId,
    pub ok: ControlId,
}
