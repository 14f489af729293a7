//! The first screen.

use palm::{Font, Platform};

use super::board::{Cubes, Marks};
use crate::bogest::rules::squares;
use crate::resources::bogest::title;
use crate::shell::layout::Lines;

pub fn paint_logo(os: impl Platform) {
    const NAME: &[u8] = &[0, 5, 6, 10, 11, 15];
    let logo = Cubes {
        letters: b"BWRDIOGANLESFUNT",
        qu: false,
        marks: Marks {
            lit: squares(NAME),
            blank: 0,
            focus: 0,
        },
    };
    logo.paint_all(os, NAME);
}

pub fn paint_player(os: impl Platform, name: &[u8]) {
    Lines::new(os, &title::PLAYER, Font::Bold).right(0, name);
}
