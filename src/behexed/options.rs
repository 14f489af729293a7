//! The player's options, and their dialog.

use super::Behexed;
use super::rules::{CLASSIC_SIDE, SIDES};
use crate::codec::{Codec, Stored};
use crate::platform::{ObjectId, Platform};
use crate::resources::behexed::options as form;
use crate::shell::{Answer, Dialog, Shell, Stage};

const SIDE_BUTTONS: [ObjectId; 4] = [form::SIX, form::SEVEN, form::EIGHT, form::NINE];

pub struct Options {
    pub sound: bool,
    pub timer: bool,
    pub turned: bool,
    /// For new games; a game keeps the two that it began with.
    pub endless: bool,
    pub side: u8,
    /// Whether the theme was chosen after the size, so that its preference wins.
    pub side_from_theme: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sound: true,
            timer: false,
            turned: false,
            endless: false,
            side: CLASSIC_SIDE,
            side_from_theme: false,
        }
    }
}

impl Stored for Options {
    fn transfer(&mut self, codec: &mut Codec) {
        for flag in [
            &mut self.sound,
            &mut self.timer,
            &mut self.turned,
            &mut self.endless,
            &mut self.side_from_theme,
        ] {
            codec.flag(flag);
        }
        codec.byte(&mut self.side);
        codec.require(SIDES.contains(&self.side));
    }
}

impl<P: Platform> Behexed<P> {
    #[inline(never)]
    pub(super) fn edit_options(&mut self, shell: &mut Shell<P>) {
        let (os, side) = (shell.os, self.next_side());
        let options = &mut self.options;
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
            SIDE_BUTTONS[usize::from(side - SIDES.start()) % SIDE_BUTTONS.len()],
            true,
        );
        loop {
            match dialog.wait(form::OK, || {}) {
                Answer::Ok => break,
                Answer::Quit | Answer::Pressed(form::CANCEL) => return,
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
        drop(dialog);
        if shell.session().stage == Stage::Title {
            // It has a Sound box of its own to bring up to date.
            shell.close_form();
        }
        shell.note_change();
        shell.repaint();
    }
}
