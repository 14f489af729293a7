//! The theme in use, and going on to the next one installed.

use dictionary::database::own_creator;
use palm::{Database, FileKind, Platform, Text};

use super::format::{FILE_KIND, NAME_SUFFIX, Theme, is_theme_name};
use crate::codec::{Codec, Stored};
use crate::resources::behexed::{CREATOR, MANIFEST, alert};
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
            name => plain_name(name),
        }
    }

    /// Opens and checks the theme named, unless that has been tried.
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
    pub fn report_missing(&mut self, context: &mut Context<P>) -> bool {
        let is_lost = matches!(self.state, State::Classic) && !self.file_name.is_empty();
        if is_lost {
            context.alert(alert::BAD_THEME, self.name());
            self.file_name.clear();
        }
        is_lost
    }

    /// Goes on to the next valid theme in order of name; after the last comes Classic.
    pub fn advance(&mut self, context: &mut Context<P>) {
        let mut passed = self.file_name.clone();
        loop {
            let mut next = Text::new();
            for name in context.os.file_names(FILE_KIND) {
                if is_theme_name(&name) && *name > *passed && (next.is_empty() || *name < *next) {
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

/// Gives each theme that a player made with release 1.0.0 a creator of its own, in place of
/// Behexed's, so that deleting Behexed leaves it.
pub fn separate_old_themes(os: impl Platform) {
    const WITH_OUR_CREATOR: FileKind = FileKind {
        creator: CREATOR,
        ..FILE_KIND
    };
    let old_themes = || {
        os.file_names(WITH_OUR_CREATOR)
            .filter(|name| !is_supplied(name))
    };
    let mut refused = 0;
    // Each change reorders the system's list, so the search starts again.
    while let Some(name) = old_themes().nth(refused) {
        let kind = FileKind {
            creator: u32::from_be_bytes(own_creator(&name)),
            ..FILE_KIND
        };
        if !os.set_file_kind(&name, kind) {
            refused += 1;
        }
    }
}

/// A supplied theme is named after its folder.
fn is_supplied(database_name: &[u8]) -> bool {
    MANIFEST.themes.iter().any(|theme| {
        let parent = theme
            .folder
            .as_bytes()
            .strip_suffix(plain_name(database_name));
        matches!(parent, Some([] | [.., b'/']))
    })
}

fn plain_name(database_name: &[u8]) -> &[u8] {
    database_name
        .strip_suffix(NAME_SUFFIX.as_bytes())
        .unwrap_or(database_name)
}
