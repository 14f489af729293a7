//! The first screen.

use super::board::{Cubes, Marks};
use crate::bogest::rules::squares;
use crate::platform::{Font, Platform};
use crate::resources::bogest::title;
use crate::shell::Shell;
use crate::shell::layout::Lines;

pub fn show<P: Platform>(shell: &mut Shell<P>) {
    const NAME: &[u8] = &[0, 5, 6, 10, 11, 15];
    if shell.show_form(title::FORM, |_| {}) {
        let logo = Cubes {
            letters: b"BWRDIOGANLESFUNT",
            qu: false,
            marks: Marks {
                lit: squares(NAME),
                blank: 0,
                focus: 0,
            },
        };
        logo.paint_all(shell.os, NAME);
        Lines::new(shell.os, &title::PLAYER, Font::Bold).right(0, &shell.session().name);
    }
}
