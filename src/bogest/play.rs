//! Carrying out what the player means, and moving a round from phase to phase.

use super::input::{Hand, Intent};
use super::listing::List;
use super::options::Setting;
use super::players::Players;
use super::rules::{COMPUTER, PLAYER, Phase, Survey, Verdict};
use super::screen::Remark;
use super::solver::{MIN_WORD_LENGTH, points};
use super::{Bogest, PLAYERS, dialogs};
use crate::platform::{MenuItem, Platform, TICKS_PER_SECOND};
use crate::resources::bogest::{alert, menu};
use crate::resources::words;
use crate::shell::lexicon::Words;
use crate::shell::lexicon::edits::Mark;
use crate::shell::sound::{self, Note};
use crate::shell::statistics::Feat;
use crate::shell::{Origin, Outcome, Shell, Stage};
use crate::text::Text;

/// Long enough that a tap meant for the board cannot land on the review.
const TIME_UP_TICKS: u16 = TICKS_PER_SECOND;
const REPEAT: &[Note] = &[[659, 4], [0, 4], [659, 4]];
const TIME_UP: &[Note] = &[[1568, 12], [1047, 12], [1568, 12], [1047, 24]];

impl<P: Platform> Bogest<P> {
    pub(super) fn act(&mut self, shell: &mut Shell<P>, intent: Intent) {
        let needs_words = !matches!(intent, Intent::Pick(_) | Intent::Slide(_) | Intent::Menu(_));
        if needs_words && !shell.finish_preparing(self) {
            return;
        }
        let rules = &mut self.rules;
        let done = match intent {
            Intent::Pick(square) => rules.pick(square),
            Intent::Slide(square) => rules.slide(square),
            Intent::Write(letter) => self
                .lexicon
                .dictionary()
                .is_some_and(|words| rules.write(words, letter)),
            Intent::TakeBack => rules.path.pop().is_some(),
            Intent::Finish => return self.finish_word(shell),
            Intent::Go(place) => return self.go(place),
            Intent::Show(list) => {
                self.screen.spoil_tabs();
                return self.show_list(list);
            }
            Intent::Strike => return self.strike(shell),
            Intent::Next if rules.next_round() => return self.begin_round(shell),
            Intent::Next => return self.finish_game(shell),
            Intent::Menu(item) => return shell.obey(self, item),
        };
        shell.play(if done { sound::CLICK } else { sound::REFUSED });
        self.finished_word.clear();
        self.remark = Remark::None;
    }

    pub(super) fn obey(&mut self, shell: &mut Shell<P>, item: MenuItem) {
        match item {
            menu::END
                if shell.session().stage == Stage::Playing
                    && self.rules.phase == Phase::Playing =>
            {
                if shell.finish_preparing(self)
                    && self.lexicon.dictionary().is_some()
                    && shell.alert(alert::END, b"") == 0
                {
                    self.stop(shell);
                    shell.enter(Stage::Playing);
                }
            }
            menu::PLAYERS => dialogs::choose_player(shell),
            menu::OPTIONS => dialogs::GAME.edit(shell, &mut self.options),
            menu::COMPUTER => dialogs::OPPONENT.edit(shell, &mut self.options),
            words::menu::DICTIONARY => self.lexicon.choose(shell),
            words::menu::EDITS => {
                self.lexicon.review_edits(shell);
                self.wants_survey = true;
            }
            _ => shell.play(sound::REFUSED),
        }
    }

    #[inline(never)]
    pub(super) fn begin_round(&mut self, shell: &mut Shell<P>) {
        self.ticks_left = self.rules.options.seconds(Setting::Seconds) * TICKS_PER_SECOND;
        (self.hand, self.remark, self.wants_survey) = (Hand::default(), Remark::HowToPlay, true);
        self.finished_word.clear();
        self.traced.0.clear();
        self.traced.1.clear();
        self.show_list(List::Player);
        shell.note_change();
    }

    #[inline(never)]
    pub(super) fn stop(&mut self, shell: &mut Shell<P>) {
        self.rules.stop();
        (self.ticks_left, self.wants_survey) = (TIME_UP_TICKS, true);
        shell.play(TIME_UP);
        shell.note_change();
    }

    pub(super) fn is_surveying(&self) -> bool {
        self.wants_survey || self.survey.is_some()
    }

    /// Does a slice of the survey, which also fills the lists that are not the player's own.
    #[inline(never)]
    pub(super) fn survey(&mut self, shell: &mut Shell<P>) {
        let (rules, listing) = (&mut self.rules, &mut self.listing);
        let (Some(dictionary), list) = (self.lexicon.dictionary(), listing.list) else {
            return;
        };
        let survey = match &mut self.survey {
            Some(survey) if !self.wants_survey => survey,
            survey => {
                self.wants_survey = false;
                if list != List::Player {
                    listing.begin();
                }
                survey.insert(Survey::new(rules, dictionary))
            }
        };
        let mut see = |word: &[u8], is_computers| {
            if match list {
                List::Player => false,
                List::Computer => is_computers,
                List::Missed => !is_computers && !rules.found.words().has(word),
            } {
                listing.take(word);
            }
        };
        if !survey.advance(rules, dictionary, self.lexicon.edits(), &mut see) {
            return;
        }

        let was_shaking = rules.phase == Phase::Shaking;
        rules.take_tally(&survey.tally);
        self.survey = None;
        if list != List::Player {
            listing.end();
            // Striking out a list's last word leaves the cursor past its end.
            return self.go(self.listing.cursor);
        }
        if rules.phase == Phase::Shaking {
            self.wants_survey = true;
        } else if was_shaking {
            if rules.has_given_up() {
                shell.alert(
                    alert::FEW_WORDS,
                    Text::new().count(rules.least_words().into(), b"word"),
                );
            }
            shell.enter(Stage::Playing);
        }
    }

    #[inline(never)]
    pub(super) fn show_list(&mut self, list: List) {
        (self.listing.list, self.listing.total) = (list, (0, 0));
        self.listing.go(0);
        self.refill();
    }

    #[inline(never)]
    fn go(&mut self, place: u16) {
        if self.listing.go(place) {
            self.refill();
        }
    }

    #[inline(never)]
    fn refill(&mut self) {
        if self.listing.list == List::Player {
            self.listing.fill(self.rules.found.words());
        } else {
            self.listing.begin();
            self.wants_survey = true;
        }
    }

    fn finish_word(&mut self, shell: &mut Shell<P>) {
        let word = self.rules.word();
        if word.is_empty() {
            return;
        }
        let mut is_word = self.lexicon.contains(&word);
        if !is_word && word.len() >= MIN_WORD_LENGTH && self.options.is_on(Setting::AddWords) {
            // The question stops the clock, so the board is hidden meanwhile.
            shell.pause(self);
            is_word = self.lexicon.offer_mark(shell, &word, Mark::Added);
            self.wants_survey |= is_word;
            shell.enter(Stage::Playing);
        }
        let verdict = self.rules.finish(is_word);
        if verdict == Verdict::Hit {
            self.lexicon.note_scored(shell, &word);
        }
        shell.play(match verdict {
            Verdict::Hit => sound::HIT,
            Verdict::Repeat => REPEAT,
            _ if self.options.is_on(Setting::Beep) => sound::MISS,
            _ => &[],
        });
        if matches!(verdict, Verdict::Hit | Verdict::Repeat) {
            let place = self
                .rules
                .found
                .words()
                .take_while(|other| **other != *word)
                .count() as u16;
            self.listing.total.0 = place + 1;
            self.listing.go(place);
            self.refill();
            shell.note_change();
        }
        (self.finished_word, self.remark) = (word, Remark::Verdict(verdict));
    }

    fn strike(&mut self, shell: &mut Shell<P>) {
        let word = &self.traced.0;
        if word.is_empty() {
            shell.play(sound::REFUSED);
        } else {
            self.wants_survey |= self.lexicon.offer_mark(shell, word, Mark::Struck);
        }
    }

    #[inline(never)]
    fn finish_game(&mut self, shell: &mut Shell<P>) {
        let rules = &self.rules;
        let (score, table) = (
            rules.total(PLAYER),
            rules.options.is_on(Setting::FourRounds),
        );
        if shell.session().origin == Origin::Fresh {
            let mut players: Players = shell.store.read(PLAYERS);
            let place = players.place_of(&shell.session().name);
            if let Some(player) = players.0.get_mut(place) {
                let best = &mut player.best[usize::from(table)];
                *best = score.max(*best);
                shell.store.save(PLAYERS, &mut players);
            }
        }
        shell.finish::<Self>(&Outcome {
            score: score.into(),
            table: Some(table.into()),
            feat: Some(Feat {
                word: rules.best_word.clone(),
                worth: points(rules.best_word.len()),
            }),
            kept_serial: None,
        });
        if score > rules.total(COMPUTER) {
            shell.play(sound::FANFARE);
        }
    }
}
