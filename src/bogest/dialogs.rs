//! The dialogs that stop play: the two pages of options, Players and Game Over.

use core::cmp::Ordering;

use heapless::Vec;
use palm::{ControlId, Font, FormId, Platform, PopupId, Text};

use super::options::{Options, Setting};
use super::players::{GUEST, MAX_NAME_LENGTH, MAX_PLAYERS, Players};
use super::records::{OPTIONS, PLAYERS};
use super::rules::{COMPUTER, PLAYER, Rules};
use crate::resources::bogest::{alert, computer, options, over, players};
use crate::shell::layout::Lines;
use crate::shell::{Answer, Context, Dialog, ListForm, Origin, Session};

const PLAYER_COLUMN: i32 = 44;

/// A dialog whose pop-ups and checkboxes each stand for a setting.
pub struct Page {
    form: FormId,
    ok: ControlId,
    cancel: ControlId,
    popups: &'static [(PopupId, Setting)],
    checkboxes: &'static [(ControlId, Setting)],
}

pub static GAME: Page = Page {
    form: options::FORM,
    ok: options::OK,
    cancel: options::CANCEL,
    popups: &[
        (options::ROUNDS, Setting::FourRounds),
        (options::SECONDS, Setting::Seconds),
        (options::CUBES, Setting::Cubes),
        (options::LEAST_WORDS, Setting::LeastWords),
    ],
    checkboxes: &[
        (options::QU, Setting::Qu),
        (options::BEEP, Setting::Beep),
        (options::ADD_WORDS, Setting::AddWords),
        (options::DISAPPEARING, Setting::Disappearing),
        (options::IJKL, Setting::Ijkl),
    ],
};

pub static OPPONENT: Page = Page {
    form: computer::FORM,
    ok: computer::OK,
    cancel: computer::CANCEL,
    popups: &[(computer::SECONDS, Setting::ComputerSeconds)],
    checkboxes: &[
        (computer::THREE, Setting::ThreeLetters),
        (computer::FOUR, Setting::FourLetters),
        (computer::FIVE, Setting::FiveLetters),
        (computer::SIX, Setting::SixLetters),
        (computer::FAMILIAR, Setting::Familiar),
    ],
};

impl Page {
    /// Lets the player change its settings, and saves them.
    pub fn edit<P: Platform>(&self, context: &mut Context<P>, options: &mut Options) {
        let os = context.os;
        let mut edited = options.clone();
        let mut dialog = Dialog::open(context, self.form);
        self.fill_in(os, &edited);
        loop {
            if self.form == computer::FORM {
                os.select_in_popup(computer::LEVEL, edited.level().into());
            }
            let answer = dialog.wait(self.ok, || {});
            if answer == Answer::Quit || answer == Answer::Pressed(self.cancel) {
                return;
            }
            self.read(os, &mut edited);
            match answer {
                Answer::Chosen(computer::LEVEL) => {
                    edited.set_level(chosen_line(os, computer::LEVEL));
                    self.fill_in(os, &edited);
                }
                Answer::Ok => break,
                _ => {}
            }
        }
        *options = edited;
        dialog.context.store.save(OPTIONS, options);
    }

    fn fill_in(&self, os: impl Platform, options: &Options) {
        for &(popup, setting) in self.popups {
            os.select_in_popup(popup, options[setting].into());
        }
        for &(checkbox, setting) in self.checkboxes {
            os.set_on(checkbox, options.is_on(setting));
        }
    }

    fn read(&self, os: impl Platform, options: &mut Options) {
        for &(popup, setting) in self.popups {
            options[setting] = chosen_line(os, popup);
        }
        for &(checkbox, setting) in self.checkboxes {
            options[setting] = os.is_on(checkbox).into();
        }
    }
}

fn chosen_line(os: impl Platform, popup: PopupId) -> u8 {
    os.selection(popup.list()).unwrap_or(0) as u8
}

/// Lets the player say who is playing, and add and delete players. Returns whether someone else
/// is playing now.
pub fn choose_player<P: Platform>(context: &mut Context<P>) -> bool {
    static FORM: ListForm = ListForm {
        form: players::FORM,
        list: players::NAMES,
        field: Some(players::NAME),
        ok: players::OK,
    };
    const LONGEST_LINE: usize = MAX_NAME_LENGTH + b"   (65535, 65535)\0".len();
    let before = context.session().name.clone();
    let mut everyone: Players = context.store.read(PLAYERS);
    loop {
        let current = everyone.place_of(&context.session().name);
        let choice = {
            let mut lines = Vec::<u8, { MAX_PLAYERS * LONGEST_LINE }, u16>::new();
            for player in &everyone.0 {
                let mut line = Text::of(&player.name);
                line.add(b"   (").number(player.best[0].into());
                line.add(b", ").number(player.best[1].into()).add(b")\0");
                lines.extend_from_slice(&line).ok();
            }
            FORM.ask(context, &lines, current)
        };
        let chosen = everyone
            .0
            .get(choice.line)
            .map(|player| Text::of(&player.name));
        let name = match (choice.answer, chosen) {
            (Answer::Ok, _) if !choice.typed.is_empty() => choice.typed,
            (Answer::Ok, Some(name)) => name,
            (Answer::Pressed(players::DELETE), name) => {
                if name.is_some_and(|name| {
                    context.alert(alert::DELETE, &name) == alert::Delete::Delete
                }) {
                    everyone.0.remove(choice.line);
                    context.store.save(PLAYERS, &mut everyone);
                    if choice.line == current {
                        context.set_player(GUEST);
                    }
                }
                continue;
            }
            _ => break,
        };
        if everyone.enrol(&name).is_some() {
            context.store.save(PLAYERS, &mut everyone);
            context.set_player(&name);
            break;
        }
        context.alert(alert::TOO_MANY, b"");
    }
    context.session().name != before
}

pub fn summarise<P: Platform>(context: &mut Context<P>, rules: &Rules) {
    let os = context.os;
    let session = context.session().clone();
    Dialog::open(context, over::FORM).wait(over::OK, || paint_summary(os, &session, rules));
}

fn paint_summary(os: impl Platform, session: &Session, rules: &Rules) {
    let totals = [rules.total(PLAYER), rules.total(COMPUTER)];
    let mut lines = Lines::new(os, &over::SUMMARY, Font::Bold);
    let mut text = Text::new();
    let result: &[u8] = match totals[PLAYER].cmp(&totals[COMPUTER]) {
        Ordering::Greater => b"You win!",
        Ordering::Equal => b"A draw",
        Ordering::Less => b"The Palm wins",
    };
    lines.centre(result).down().font(Font::Standard);
    let mut rounds = &rules.scores[..];
    if !rules.options.is_on(Setting::FourRounds) {
        rounds = &[];
        lines.down();
    }
    lines.right(PLAYER_COLUMN, b"You").row(b"", b"Palm");
    for (digit, scores) in (b'1'..).zip(rounds) {
        paint_scores(&mut lines, text.clear().add(b"Round ").push(digit), scores);
    }
    paint_scores(lines.font(Font::Bold), b"Score", &totals);
    let mut lines = Lines::new(os, &over::NOTES, Font::Standard);
    if !rules.best_word.is_empty() {
        lines.row(b"Best word", &rules.best_word);
    }
    session.describe(text.clear());
    lines.row(
        &text,
        if session.origin == Origin::Replay {
            b"Not ranked"
        } else {
            b""
        },
    );
}

fn paint_scores<P: Platform>(lines: &mut Lines<P>, label: &[u8], scores: &[u16; 2]) {
    let mut text = Text::new();
    lines.right(PLAYER_COLUMN, text.number(scores[PLAYER].into()));
    lines.row(label, text.clear().number(scores[COMPUTER].into()));
}
