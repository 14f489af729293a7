//! The dialogs that stop play: Game Over and Options.

use super::options::Options;
use super::rules::{Rules, SIDES};
use super::{PROFILE, tables};
use crate::platform::{Font, ObjectId, Platform};
use crate::resources::behexed::{options as form, over};
use crate::shell::layout::Lines;
use crate::shell::{Answer, Dialog, Shell};
use crate::text::Text;

const SIDE_BUTTONS: [ObjectId; tables::COUNT as usize] =
    [form::SIX, form::SEVEN, form::EIGHT, form::NINE];

pub fn summarise<P: Platform>(shell: &mut Shell<P>, rules: &Rules) {
    let (os, mut number, mut value) = (shell.os, Text::new(), Text::new());
    shell.session().describe(&mut number);
    let ending: &[u8] = if rules.is_hinted() {
        b"You ended the game."
    } else {
        b"No swap is left."
    };
    Dialog::open(shell, over::FORM).wait(over::OK, || {
        Lines::new(os, &over::SUMMARY, Font::Standard)
            .left(0, ending)
            .down()
            .font(Font::Bold)
            .row(b"Score", value.clear().number(rules.score()))
            .font(Font::Standard)
            .row(
                PROFILE.feat,
                value.clear().number(rules.longest_sequence().into()),
            )
            .row(
                &number,
                tables::describe_board(rules.board().side(), value.clear()),
            );
    });
}

/// `side` is that of the next game. Returns whether the player chose OK.
#[inline(never)]
pub fn edit_options<P: Platform>(shell: &mut Shell<P>, options: &mut Options, side: u8) -> bool {
    let os = shell.os;
    let mut flags = [
        (form::ENDLESS, &mut options.endless),
        (form::TURNED, &mut options.turned),
        (form::SOUND, &mut options.sound),
    ];
    let mut dialog = Dialog::open(shell, form::FORM);
    for (checkbox, flag) in &flags {
        os.set_on(*checkbox, **flag);
    }
    os.set_on(
        SIDE_BUTTONS[usize::from(tables::of_side(side) % tables::COUNT)],
        true,
    );
    loop {
        match dialog.wait(form::OK, || {}) {
            Answer::Ok => break,
            Answer::Quit | Answer::Pressed(form::CANCEL) => return false,
            Answer::Pressed(_) => {}
        }
    }
    for (checkbox, flag) in &mut flags {
        **flag = os.is_on(*checkbox);
    }
    for (chosen, &button) in (*SIDES.start()..).zip(&SIDE_BUTTONS) {
        if chosen != side && os.is_on(button) {
            (options.side, options.side_from_theme) = (chosen, false);
        }
    }
    true
}
