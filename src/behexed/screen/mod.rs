//! The screen.

mod activity;
mod animation;
pub mod layout;
mod play;
mod scene;
mod title;

pub(super) use activity::Activity;
pub use scene::{Motion, Scene};
pub(super) use title::Title;

use crate::resources::behexed::{play as play_form, title as title_form};
use crate::shell::{Form, Stage};

/// What is on the screen.
#[derive(Default)]
pub struct View {
    pub(super) play: play::PlayView,
    pub(super) title: title::TitleView,
}

pub(super) fn form(stage: Stage) -> &'static Form {
    match stage {
        Stage::Title => &const { Form::new(title_form::FORM) },
        _ => &const { Form::new(play_form::FORM) },
    }
}
