//! Themes: what a theme's file holds, and which one is in use.

mod format;
mod themes;

pub use format::*;
pub(super) use themes::{Themes, separate_old_themes};
