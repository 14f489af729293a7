//! Dialogs that are a list to choose from, perhaps a field to write in, and buttons.

use super::{Answer, Dialog, Shell};
use crate::platform::{FormId, ObjectId, Platform};
use crate::text::Text;

/// The parts of such a dialog.
#[expect(missing_docs)]
pub struct ListForm {
    pub form: FormId,
    pub list: ObjectId,
    pub field: Option<ObjectId>,
    pub ok: ObjectId,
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
    #[inline(never)]
    pub fn ask<P: Platform>(&self, shell: &mut Shell<P>, lines: &[u8], line: usize) -> Choice {
        let os = shell.os;
        let mut dialog = Dialog::open(shell, self.form);
        os.set_lines(self.list, lines);
        os.select(self.list, line);
        if let Some(field) = self.field {
            dialog.edit(field, b"");
        }
        let answer = loop {
            let answer = dialog.wait(self.ok, || {});
            if answer != Answer::Pressed(self.list) {
                break answer;
            }
        };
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
