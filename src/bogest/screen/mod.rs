//! The screen.

mod board;
mod list;
mod title;
mod view;
mod word_line;

pub use board::{centre_of, square_at};
pub(super) use list::row_at;
pub(super) use view::{Scene, View};
pub(super) use word_line::Remark;

use super::rules::Phase;
use crate::resources::bogest::{play, review, title as title_form};
use crate::shell::{Form, Stage};

pub(super) fn form(stage: Stage, phase: Phase) -> &'static Form {
    match (stage, phase) {
        (Stage::Playing, Phase::Review) => &const { Form::new(review::FORM) },
        (Stage::Playing, _) => &const { Form::new(play::FORM) },
        _ => &const { Form::new(title_form::FORM) },
    }
}
