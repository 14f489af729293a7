//! Keeping a game's full-screen form open, and the prompt over it.

use palm::{FormId, Platform};

/// A full-screen form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// Its resource.
    pub id: FormId,
    /// Tells apart the ways in which a game sets it up. The form is opened again when this changes.
    pub variant: u8,
}

impl Form {
    /// A form that is always set up in the same way.
    pub const fn new(id: FormId) -> Self {
        Self { id, variant: 0 }
    }
}

/// What is on the screen when a game is asked to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// What the game drew last.
    Current,
    /// Anything, so it has to be painted over.
    Unknown,
    /// A form that has just been opened, and is white but for its controls.
    Blank,
}

/// What has been lost from the screen, least first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    #[default]
    None,
    /// What the game drew.
    Drawing,
    /// The form's own controls too.
    Form,
}

#[derive(Default)]
pub struct Forms {
    form: Option<&'static Form>,
    prompt: Option<FormId>,
    damage: Damage,
}

impl Forms {
    pub fn has_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn invalidate(&mut self, damage: Damage) {
        self.damage = self.damage.max(damage);
    }

    /// Gets the screen ready for the game to draw on. Nothing can be drawn under a prompt, so one
    /// stays open only if it is still wanted and nothing has been lost.
    pub fn show(
        &mut self,
        os: impl Platform,
        form: &'static Form,
        prompt: Option<FormId>,
        set_up: impl FnOnce(),
    ) -> Backdrop {
        let damage = core::mem::take(&mut self.damage);
        let must_open = damage == Damage::Form || self.form != Some(form);
        if self.prompt.is_some() && (must_open || damage != Damage::None || self.prompt != prompt) {
            self.prompt = None;
            os.close_form();
        }
        if must_open {
            if self.form.replace(form).is_some() {
                os.close_form();
            }
            os.open_form(form.id);
            set_up();
            os.draw_form();
            Backdrop::Blank
        } else if damage == Damage::None {
            Backdrop::Current
        } else {
            Backdrop::Unknown
        }
    }

    /// Opens a prompt, unless one is open. Returns whether it did.
    pub fn open_prompt(&mut self, os: impl Platform, prompt: FormId) -> bool {
        let is_new = self.prompt.replace(prompt).is_none();
        if is_new {
            os.open_form(prompt);
            os.draw_form();
        }
        is_new
    }
}
