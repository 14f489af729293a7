//! The dialogs that stop play: Game Over and Options.

use palm::{ControlId, Font, Platform, Text};

use super::options::Options;
use super::rules::{Rules, SIDES};
use super::tables;
use crate::resources::behexed::{MANIFEST, options as form, over};
use crate::shell::layout::Lines;
use crate::shell::{Answer, Context, Dialog};

/// What the summary and the statistics call the best move.
pub const FEAT: &[u8] = MANIFEST.feat.as_bytes();

const SIDE_BUTTONS: [ControlId; tables::COUNT as usize] =
    [form::SIX, form::SEVEN, form::EIGHT, form::NINE];

pub fn summarise<P: Platform>(context: &mut Context<P>, rules: &Rules) {
    let os = context.os;
    let mut number = Text::new();
    let mut value = Text::new();
    context.session().describe(&mut number);
    let ending: &[u8] = if rules.is_hinted() {
        b"You ended the game."
    } else {
        b"No swap is left."
    };
    Dialog::open(context, over::FORM).wait(over::OK, || {
        Lines::new(os, &over::SUMMARY, Font::Standard)
            .left(0, ending)
            .down()
            .font(Font::Bold)
            .row(b"Score", value.clear().number(rules.score()))
            .font(Font::Standard)
            .row(FEAT, value.clear().number(rules.longest_sequence().into()))
            .row(
                &number,
                tables::describe_board(rules.board().side(), value.clear()),
            );
    });
}

/// `side` is that of the next game. Returns whether the player chose OK.
pub fn edit_options<P: Platform>(
    context: &mut Context<P>,
    options: &mut Options,
    side: u8,
) -> bool {
    let os = context.os;
    let mut flags = [
        (form::ENDLESS, &mut options.endless),
        (form::TURNED, &mut options.turned),
        (form::SOUND, &mut options.sound),
    ];
    let mut dialog = Dialog::open(context, form::FORM);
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
            _ => {}
        }
    }
    for (checkbox, flag) in &mut flags {
        **flag = os.is_on(*checkbox);
    }
    for (chosen, &button) in (*SIDES.start()..).zip(&SIDE_BUTTONS) {
        if chosen != side && os.is_on(button) {
            options.side = chosen;
            options.side_from_theme = false;
        }
    }
    true
}
