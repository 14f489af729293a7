//! Dialogs that are a list to choose from, perhaps a field to write in, and buttons.

use palm::{ControlId, FieldId, FormId, ListId, Platform, Text};

use super::context::Context;
use super::dialog::{Answer, Dialog};

/// The parts of such a dialog.
#[expect(missing_docs)]
pub struct ListForm {
    pub form: FormId,
    pub list: ListId,
    pub field: Option<FieldId>,
    pub ok: ControlId,
}

/// How the dialog was left.
pub struct Choice {
    /// By which button.
    pub answer: Answer,
    /// The chosen line, or a number past the last.
    pub line: usize,
    /// What the field held, without spaces at its ends.
    pub typed: Text,
}

impl ListForm {
    /// Shows `lines`, each ended by a zero byte, with `line` chosen, until a button is pressed.
    pub fn ask<P: Platform>(&self, context: &mut Context<P>, lines: &[u8], line: usize) -> Choice {
        let os = context.os;
        let mut dialog = Dialog::open(context, self.form);
        os.set_lines(self.list, lines);
        os.select(self.list, line);
        if let Some(field) = self.field {
            dialog.edit(field, b"");
        }
        let answer = dialog.wait(self.ok, || {});
        let typed = self
            .field
            .map(|field| os.field_text(field))
            .unwrap_or_default();
        Choice {
            answer,
            line: os.selection(self.list).unwrap_or(usize::MAX),
            typed: Text::of(typed.trim_ascii()),
        }
    }
}
