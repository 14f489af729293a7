//! Dialogs that hold up the game, and its clock, until they are answered.

use palm::{Button, ControlId, Event, FieldId, FormId, Platform, PopupId};

use super::context::Context;
use super::forms::Damage;

/// What the user did in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Its main button, Enter, or the Up button.
    Ok,
    /// Some other control.
    Pressed(ControlId),
    /// Chose a line of a pop-up.
    Chosen(PopupId),
    /// Went to another app.
    Quit,
}

/// An open dialog. Dropping it closes it.
pub struct Dialog<'a, P: Platform> {
    /// The shell's services, for as long as the dialog has them.
    pub context: &'a mut Context<P>,
    drawn: bool,
}

impl<'a, P: Platform> Dialog<'a, P> {
    /// Opens a form, undrawn so that its objects can be filled in.
    pub fn open(context: &'a mut Context<P>, form: FormId) -> Self {
        context.os.open_form(form);
        Self {
            context,
            drawn: false,
        }
    }

    /// Gives a field the cursor, with `text` in it and selected.
    pub fn edit(&mut self, field: FieldId, text: &[u8]) {
        self.draw();
        self.context.os.edit(field, text);
    }

    /// Calls `paint`, now and whenever its work is lost, and waits for an answer.
    pub fn wait(&mut self, ok: ControlId, mut paint: impl FnMut()) -> Answer {
        self.draw();
        loop {
            paint();
            if let Some(answer) = self.next_answer(ok) {
                return answer;
            }
        }
    }

    fn draw(&mut self) {
        if !core::mem::replace(&mut self.drawn, true) {
            self.context.os.draw_form();
        }
    }

    /// None means that the dialog needs painting.
    fn next_answer(&mut self, ok: ControlId) -> Option<Answer> {
        loop {
            return Some(match self.context.next_event(None, false) {
                Event::Redraw => {
                    self.context.forms.invalidate(Damage::Form);
                    return None;
                }
                Event::Quit => Answer::Quit,
                Event::Chosen(popup) => Answer::Chosen(popup),
                Event::Pressed(control) if control != ok => Answer::Pressed(control),
                Event::Pressed(_) | Event::Key(b'\n') | Event::Button(Button::Up) => Answer::Ok,
                _ => continue,
            });
        }
    }
}

impl<P: Platform> Drop for Dialog<'_, P> {
    fn drop(&mut self) {
        self.context.close_dialog();
    }
}
