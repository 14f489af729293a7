//! Carrying out what the player means.

use super::input::{self, Intent};
use super::registration::{self, Registered};
use super::rules::{DIRECTIONS, Effect, Move, Phase, Rules};
use super::{Edition, LEVEL_TICKS, REGISTRATION, WordTris, dialogs};
use crate::platform::{MenuItem, Platform};
use crate::resources::words;
use crate::resources::wordtris::menu;
use crate::shell::statistics::Feat;
use crate::shell::{Origin, Outcome, Shell, sound};
use crate::text::Text;

impl<P: Platform> WordTris<P> {
    pub(super) fn act(&mut self, shell: &mut Shell<P>, intent: Intent) {
        match intent {
            Intent::Menu(item) => shell.obey(self, item),
            _ if !shell.finish_preparing(self) => {}
            Intent::Make(chosen) => self.make(shell, chosen),
            Intent::Hint => self.cursor = self.rules.best_column(&self.lexicon),
        }
    }

    #[inline(never)]
    pub(super) fn make(&mut self, shell: &mut Shell<P>, mut chosen: Move) {
        if self.rules.now.phase == Phase::Bonus && chosen == Move::Accept && self.is_locked() {
            chosen = Move::EndDemo;
        }
        if let Some(offer) = self
            .rules
            .now
            .phase
            .offer()
            .filter(|_| chosen == Move::Accept)
        {
            for direction in DIRECTIONS {
                self.lexicon
                    .note_scored(shell, &offer.word(direction, &self.rules.now.grid));
            }
        }
        let effect = self.rules.play(chosen, &self.lexicon);
        shell.play(match effect {
            Effect::Ignored => return shell.play(sound::REFUSED),
            _ if self.rules.now.phase == Phase::Bonus => sound::FANFARE,
            Effect::Claimed(_) => sound::HIT,
            Effect::Missed => sound::MISS,
            Effect::Placed(_) | Effect::Lifted(_) | Effect::Removed(_) => sound::CLICK,
            Effect::Quiet | Effect::NextLevel => &[],
        });
        if effect == Effect::NextLevel {
            self.ticks_left = LEVEL_TICKS;
        }
        // The cursor keeps off full columns.
        self.cursor = self
            .cursor
            .and_then(|column| input::open_column(&self.rules.now.grid, column, 1));
        self.screen.animate(&effect);
        shell.note_change();
    }

    pub(super) fn obey(&mut self, shell: &mut Shell<P>, item: MenuItem) {
        match item {
            menu::PRACTICE => {
                let started = shell.start(self, Origin::Fresh);
                self.rules.practice |= started;
            }
            menu::REGISTER => {
                let Some(code) = dialogs::ask_for_code(shell) else {
                    return;
                };
                let right = registration::is_valid(&code);
                if right {
                    shell
                        .store
                        .save(REGISTRATION, self.registered.insert(Registered(true)));
                }
                self.verdict = if right {
                    b"That code is right. Thank you!"
                } else {
                    b"That code is wrong."
                };
                shell.about(self);
                self.verdict = b"";
            }
            words::menu::DICTIONARY => self.lexicon.choose(shell),
            words::menu::EDITS => {
                self.lexicon.review_edits(shell);
                self.rules.look_again();
            }
            _ => {}
        }
    }

    pub(super) fn is_locked(&self) -> bool {
        self.edition == Edition::Demo && self.registered != Some(Registered(true))
    }

    pub(super) fn outcome(&self) -> Outcome {
        let Rules {
            tiles,
            now,
            log,
            practice,
            ..
        } = &self.rules;
        let best = log.best(tiles);
        let feat = (!practice).then(|| Feat {
            word: Text::of(best),
            worth: tiles.points(best),
        });
        Outcome {
            score: now.score,
            table: Some((*practice).into()),
            feat,
            kept_serial: None,
        }
    }
}
