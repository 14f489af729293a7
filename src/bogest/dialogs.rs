//! The dialogs that stop play: the two pages of options, Players and Game Over.

use core::cmp::Ordering;

use heapless::Vec;

use super::options::{Options, Setting};
use super::players::{MAX_NAME_LENGTH, MAX_PLAYERS, Players};
use super::rules::{COMPUTER, PLAYER, Rules};
use super::{GUEST, OPTIONS, PLAYERS};
use crate::platform::{Font, FormId, ObjectId, Platform};
use crate::resources::bogest::{alert, computer, options, over, players};
use crate::shell::layout::Lines;
use crate::shell::{Answer, Dialog, ListForm, Origin, Session, Shell};
use crate::text::Text;

const PLAYER_COLUMN: i32 = 44;

/// A dialog whose controls each stand for a setting. The pop-ups come first.
pub struct Page<const N: usize> {
    form: FormId,
    ok: ObjectId,
    cancel: ObjectId,
    popups: u8,
    controls: [(ObjectId, Setting); N],
}

pub static GAME: Page<9> = Page {
    form: options::FORM,
    ok: options::OK,
    cancel: options::CANCEL,
    popups: 4,
    controls: [
        (options::ROUNDS, Setting::FourRounds),
        (options::SECONDS, Setting::Seconds),
        (options::CUBES, Setting::Cubes),
        (options::LEAST_WORDS, Setting::LeastWords),
        (options::QU, Setting::Qu),
        (options::BEEP, Setting::Beep),
        (options::ADD_WORDS, Setting::AddWords),
        (options::DISAPPEARING, Setting::Disappearing),
        (options::IJKL, Setting::Ijkl),
    ],
};

pub static OPPONENT: Page<6> = Page {
    form: computer::FORM,
    ok: computer::OK,
    cancel: computer::CANCEL,
    popups: 1,
    controls: [
        (computer::SECONDS, Setting::ComputerSeconds),
        (computer::THREE, Setting::ThreeLetters),
        (computer::FOUR, Setting::FourLetters),
        (computer::FIVE, Setting::FiveLetters),
        (computer::SIX, Setting::SixLetters),
        (computer::FAMILIAR, Setting::Familiar),
    ],
};

impl<const N: usize> Page<N> {
    /// Lets the player change its settings, and saves them.
    pub fn edit<P: Platform>(&self, shell: &mut Shell<P>, options: &mut Options) {
        edit(
            shell,
            options,
            self.form,
            [self.ok, self.cancel],
            self.popups,
            &self.controls,
        );
    }
}

#[inline(never)]
fn edit<P: Platform>(
    shell: &mut Shell<P>,
    options: &mut Options,
    form: FormId,
    [ok, cancel]: [ObjectId; 2],
    popups: u8,
    controls: &[(ObjectId, Setting)],
) {
    let (os, mut edited) = (shell.os, options.clone());
    let chosen = |popup: ObjectId| os.selection(popup.popup_list()).unwrap_or(0) as u8;
    let mut dialog = Dialog::open(shell, form);
    let mut fill_in = true;
    loop {
        for (index, &(control, setting)) in (0..).zip(controls).filter(|_| fill_in) {
            if index < popups {
                os.select_in_popup(control, edited[setting].into());
            } else {
                os.set_on(control, edited.is_on(setting));
            }
        }
        if form == computer::FORM {
            os.select_in_popup(computer::LEVEL, edited.level().into());
        }
        let answer = dialog.wait(ok, || {});
        for (index, &(control, setting)) in (0..).zip(controls) {
            edited[setting] = if index < popups {
                chosen(control)
            } else {
                os.is_on(control).into()
            };
        }
        fill_in = answer == Answer::Pressed(computer::LEVEL);
        match answer {
            Answer::Pressed(computer::LEVEL) => edited.set_level(chosen(computer::LEVEL)),
            Answer::Pressed(control) if control != cancel => {}
            Answer::Ok => break,
            _ => return,
        }
    }
    *options = edited;
    dialog.shell.store.save(OPTIONS, options);
}

/// Lets the player say who is playing, and add and delete players.
#[inline(never)]
pub fn choose_player<P: Platform>(shell: &mut Shell<P>) {
    static FORM: ListForm = ListForm {
        form: players::FORM,
        list: players::NAMES,
        field: Some(players::NAME),
        ok: players::OK,
    };
    const LONGEST_LINE: usize = MAX_NAME_LENGTH + b"   (65535, 65535)\0".len();
    let mut everyone: Players = shell.store.read(PLAYERS);
    loop {
        let current = everyone.place_of(&shell.session().name);
        let choice = {
            let mut lines = Vec::<u8, { MAX_PLAYERS * LONGEST_LINE }, u16>::new();
            for player in &everyone.0 {
                let mut line = Text::of(&player.name);
                line.add(b"   (").number(player.best[0].into());
                line.add(b", ").number(player.best[1].into()).add(b")\0");
                lines.extend_from_slice(&line).ok();
            }
            FORM.ask(shell, &lines, current)
        };
        let chosen = everyone
            .0
            .get(choice.line)
            .map(|player| Text::of(&player.name));
        let name = match (choice.answer, chosen) {
            (Answer::Ok, _) if !choice.typed.is_empty() => choice.typed,
            (Answer::Ok, Some(name)) => name,
            (Answer::Pressed(players::DELETE), name) => {
                if name.is_some_and(|name| shell.alert(alert::DELETE, &name) == 0) {
                    everyone.0.remove(choice.line);
                    shell.store.save(PLAYERS, &mut everyone);
                    if choice.line == current {
                        shell.set_player(GUEST);
                    }
                }
                continue;
            }
            _ => break,
        };
        if everyone.enrol(&name).is_some() {
            shell.store.save(PLAYERS, &mut everyone);
            shell.set_player(&name);
            break;
        }
        shell.alert(alert::TOO_MANY, b"");
    }
    shell.note_change();
    shell.repaint();
}

#[inline(never)]
pub fn summarise<P: Platform>(shell: &mut Shell<P>, rules: &Rules) {
    let (os, session) = (shell.os, shell.session().clone());
    Dialog::open(shell, over::FORM).wait(over::OK, || paint_summary(os, &session, rules));
}

fn paint_summary(os: impl Platform, session: &Session, rules: &Rules) {
    let totals = [rules.total(PLAYER), rules.total(COMPUTER)];
    let (mut lines, mut text) = (Lines::new(os, &over::SUMMARY, Font::Bold), Text::new());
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

#[inline(never)]
fn paint_scores<P: Platform>(lines: &mut Lines<P>, label: &[u8], scores: &[u16; 2]) {
    let mut text = Text::new();
    lines.right(PLAYER_COLUMN, text.number(scores[PLAYER].into()));
    lines.row(label, text.clear().number(scores[COMPUTER].into()));
}
