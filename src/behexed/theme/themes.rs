//! The theme in use, and going on to the next one installed.

use palm::{Database, Platform, Text};

use super::format::{FILE_KIND, NAME_SUFFIX, Theme};
use crate::codec::{Codec, Stored};
use crate::resources::behexed::alert;
use crate::shell::Context;

enum State<D> {
    /// Only the name is known, from the save.
    Unopened,
    /// Classic is in use, by choice or for want of the theme named.
    Classic,
    Open(D),
}

pub struct Themes<P: Platform> {
    /// The name of the theme's database; empty for Classic.
    file_name: Text,
    state: State<P::Database>,
}

impl<P: Platform> Themes<P> {
    pub const fn new() -> Self {
        Self {
            file_name: Text::new(),
            state: State::Unopened,
        }
    }

    #[inline(never)]
    pub fn theme(&self) -> Theme<'_> {
        match &self.state {
            // The 68000 reads the record's words as they lie.
            State::Open(file) => {
                Theme::new(bytemuck::try_cast_slice(file.get(0)).unwrap_or_default())
            }
            _ => Theme::CLASSIC,
        }
    }

    /// What the player calls the theme.
    pub fn name(&self) -> &[u8] {
        match &*self.file_name {
            [] => b"Classic",
            name => name.strip_suffix(NAME_SUFFIX.as_bytes()).unwrap_or(name),
        }
    }

    /// Opens and checks the theme named, unless that has been tried.
    #[inline(never)]
    pub fn open(&mut self, os: P) {
        if matches!(self.state, State::Unopened) {
            if !self.file_name.is_empty()
                && let Some(file) = os.open_file(FILE_KIND, &self.file_name)
            {
                self.state = State::Open(file);
            }
            if !self.theme().is_intact() {
                self.state = State::Classic;
            }
        }
    }

    /// If the theme named would not open, says so and settles for Classic. Returns whether it did.
    #[inline(never)]
    pub fn report_missing(&mut self, context: &mut Context<P>) -> bool {
        let is_lost = matches!(self.state, State::Classic) && !self.file_name.is_empty();
        if is_lost {
            context.alert(alert::BAD_THEME, self.name());
            self.file_name.clear();
        }
        is_lost
    }

    /// Goes on to the next valid theme in order of name; after the last comes Classic.
    #[inline(never)]
    pub fn advance(&mut self, context: &mut Context<P>) {
        let mut passed = self.file_name.clone();
        loop {
            let mut next = Text::new();
            for name in context.os.file_names(FILE_KIND) {
                if *name > *passed && (next.is_empty() || *name < *next) {
                    next = name;
                }
            }
            passed.clone_from(&next);
            self.file_name = next;
            self.state = State::Unopened;
            self.open(context.os);
            if !self.report_missing(context) {
                return;
            }
        }
    }
}

impl<P: Platform> Stored for Themes<P> {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.text(&mut self.file_name);
    }
}
