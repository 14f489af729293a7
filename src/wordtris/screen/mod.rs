//! The screen.

mod counters;
mod grid;
mod motion;
mod prompts;
mod scene;
mod tile;
pub(super) mod title;
mod view;

use palm::FormId;

pub use grid::{Target, target_at};
pub(super) use motion::Motion;
pub(super) use prompts::write_words;
pub(super) use scene::Scene;
pub(super) use view::View;

use super::rules::Rules;
use crate::resources::wordtris::{play, title as title_form};
use crate::shell::{Form, Stage};

pub(super) fn form(stage: Stage, rules: &Rules) -> &'static Form {
    match stage {
        Stage::Title => &const { Form::new(title_form::FORM) },
        _ if rules.practice => &Form {
            id: play::FORM,
            variant: 1,
        },
        _ => &const { Form::new(play::FORM) },
    }
}

/// What the rules ask, once the letters have landed.
pub(super) fn prompt(rules: &Rules, motion: &Motion) -> Option<FormId> {
    prompts::form(&rules.now.phase).filter(|_| !motion.is_moving())
}
