//! Dialogs that hold up the game, and its clock, until they are answered.

use super::Shell;
use crate::platform::{Button, Event, FormId, ObjectId, Platform};

/// What the user did in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Its main button, Enter, or the Up button.
    Ok,
    /// Some other control.
    Pressed(ObjectId),
    /// Went to another app.
    Quit,
}

/// An open dialog. Dropping it closes it.
pub struct Dialog<'a, P: Platform> {
    /// The shell, for as long as the dialog has it.
    pub shell: &'a mut Shell<P>,
    drawn: bool,
}

impl<'a, P: Platform> Dialog<'a, P> {
    /// Opens a form, undrawn so that its objects can be filled in.
    #[inline(never)]
    pub fn open(shell: &'a mut Shell<P>, form: FormId) -> Self {
        shell.os.open_form(form);
        Self {
            shell,
            drawn: false,
        }
    }

    /// Gives a field the cursor, with `text` in it and selected.
    pub fn edit(&mut self, field: ObjectId, text: &[u8]) {
        self.draw();
        self.shell.os.edit(field, text);
    }

    /// Calls `paint`, now and whenever its work is lost, and waits for an answer.
    pub fn wait(&mut self, ok: ObjectId, mut paint: impl FnMut()) -> Answer {
        self.draw();
        loop {
            paint();
            if let Some(answer) = self.next_answer(ok) {
                return answer;
            }
        }
    }

    #[inline(never)]
    fn draw(&mut self) {
        if !core::mem::replace(&mut self.drawn, true) {
            self.shell.os.draw_form();
        }
    }

    /// None means that the dialog needs painting.
    #[inline(never)]
    fn next_answer(&mut self, ok: ObjectId) -> Option<Answer> {
        loop {
            return Some(match self.shell.next_event(None, false) {
                Event::Redraw => {
                    self.shell.redraw_form = true;
                    return None;
                }
                Event::Quit => Answer::Quit,
                Event::Pressed(object) if object != ok => Answer::Pressed(object),
                Event::Pressed(_) | Event::Key(b'\n') | Event::Button(Button::Up) => Answer::Ok,
                _ => continue,
            });
        }
    }
}

impl<P: Platform> Drop for Dialog<'_, P> {
    #[inline(never)]
    fn drop(&mut self) {
        self.shell.os.close_form();
        self.shell.has_closed_dialog = true;
        self.shell.skip_time();
    }
}
