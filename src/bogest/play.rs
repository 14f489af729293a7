//! Carrying out what the player means, and moving a round from phase to phase.

use palm::{MenuItem, Platform, TICKS_PER_SECOND, Text};

use super::dialogs;
use super::input::{Input, Intent};
use super::listing::List;
use super::options::Setting;
use super::rules::{COMPUTER, PLAYER, Phase, Survey, Verdict};
use super::screen::Remark;
use super::solver::MIN_WORD_LENGTH;
use super::state::Bogest;
use crate::resources::bogest::{alert, menu};
use crate::resources::words;
use crate::shell::sound::{self, Note};
use crate::shell::{self, Context, Request, Stage};
use crate::words::Words;
use crate::words::edits::Mark;

/// Long enough that a tap meant for the board cannot land on the review.
const TIME_UP_TICKS: u16 = TICKS_PER_SECOND;
const REPEAT: &[Note] = &[[659, 4], [0, 4], [659, 4]];
const TIME_UP: &[Note] = &[[1568, 12], [1047, 12], [1568, 12], [1047, 24]];

pub type Response = shell::Response<Command, &'static [Note]>;

/// What needs the dictionary to be ready, the store or a dialog.
#[derive(Clone, Copy)]
pub enum Command {
    Perform(Intent),
    /// Offer to add the word being built, and then finish it.
    OfferWord,
    /// See whether the word just scored keeps the game out of the tables.
    CheckRanking,
    Strike,
    EndRound,
    ReportFewWords,
}

impl<P: Platform> Bogest<P> {
    pub fn perform(&mut self, intent: Intent) -> Response {
        let rules = &mut self.rules;
        let is_done = match intent {
            Intent::Pick(square) => rules.pick(square),
            Intent::Slide(square) => rules.slide(square),
            Intent::Write(letter) => self
                .lexicon
                .dictionary()
                .is_some_and(|words| rules.write(words, letter)),
            Intent::TakeBack => rules.path.pop().is_some(),
            Intent::Finish => return self.finish_word(),
            Intent::Go(place) => {
                self.go(place);
                return Response::UNCHANGED;
            }
            Intent::Show(list) => {
                self.show_list(list);
                return Response::UNCHANGED;
            }
            Intent::Strike => return Request::Command(Command::Strike).into(),
            Intent::Next => return self.next_round(),
            Intent::End => return Request::PausedCommand(Command::EndRound).into(),
        };
        self.finished_word.clear();
        self.remark = Remark::None;
        // A word that is half built is not worth a save.
        Response::UNCHANGED.with_sound(if is_done {
            sound::CLICK
        } else {
            sound::REFUSED
        })
    }

    pub fn carry_out(&mut self, context: &mut Context<P>, command: Command) -> Response {
        match command {
            Command::Perform(intent) => self.perform(intent),
            Command::OfferWord => {
                let word = self.rules.word();
                let is_added = self.lexicon.offer_mark(context, &word, Mark::Added);
                self.wants_survey |= is_added;
                self.lexicon.check_ranking(context, &word);
                self.score_word(word, is_added).then(Request::Play)
            }
            Command::CheckRanking => {
                self.lexicon.check_ranking(context, &self.finished_word);
                Response::CHANGED
            }
            Command::Strike if self.traced_word.is_empty() => {
                Response::UNCHANGED.with_sound(sound::REFUSED)
            }
            Command::Strike => {
                self.wants_survey |=
                    self.lexicon
                        .offer_mark(context, &self.traced_word, Mark::Struck);
                Response::UNCHANGED
            }
            Command::EndRound => match context.alert(alert::END, b"") {
                alert::End::End => self.stop().then(Request::Play),
                alert::End::Cancel => Response::UNCHANGED,
            },
            Command::ReportFewWords => {
                let wanted = self.rules.least_words().into();
                context.alert(alert::FEW_WORDS, Text::new().count(wanted, b"word"));
                Request::Play.into()
            }
        }
    }

    /// Carries out a menu item.
    pub fn choose(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        let is_in_round =
            context.session().stage == Stage::Playing && self.rules.phase == Phase::Playing;
        match item {
            menu::END if is_in_round => return Request::PausedCommand(Command::EndRound).into(),
            menu::PLAYERS => return Response::changed_if(dialogs::choose_player(context)),
            menu::OPTIONS => dialogs::GAME.edit(context, &mut self.options),
            menu::COMPUTER => dialogs::OPPONENT.edit(context, &mut self.options),
            words::menu::DICTIONARY => {
                if self.lexicon.choose(context) {
                    return Response::CHANGED.then(Request::Prepare);
                }
            }
            words::menu::EDITS => {
                self.lexicon.review_edits(context);
                self.wants_survey = true;
            }
            _ => return Response::UNCHANGED.with_sound(sound::REFUSED),
        }
        Response::UNCHANGED
    }

    pub fn pass_time(&mut self, ticks: u16) -> Response {
        if self.rules.phase != Phase::Shaking {
            self.ticks_left = self.ticks_left.saturating_sub(ticks);
        }
        match self.rules.phase {
            _ if self.ticks_left > 0 => Response::UNCHANGED,
            Phase::Playing => self.stop(),
            Phase::Counting if !self.is_surveying() => {
                self.rules.phase = Phase::Review;
                self.show_list(List::Player);
                Response::CHANGED
            }
            _ => Response::UNCHANGED,
        }
    }

    pub fn begin_round(&mut self) {
        self.ticks_left = self.rules.options.seconds(Setting::Seconds) * TICKS_PER_SECOND;
        self.input = Input::default();
        self.remark = Remark::HowToPlay;
        self.wants_survey = true;
        self.finished_word.clear();
        self.traced_word.clear();
        self.traced_path.clear();
        self.show_list(List::Player);
    }

    /// Begins the next round, or finishes the game after the last.
    fn next_round(&mut self) -> Response {
        if self.rules.next_round() {
            self.begin_round();
            return Response::CHANGED;
        }
        let has_won = self.rules.total(PLAYER) > self.rules.total(COMPUTER);
        let sound = if has_won {
            sound::FANFARE
        } else {
            sound::GAME_OVER
        };
        Response::CHANGED.with_sound(sound).then(Request::Finish)
    }

    fn stop(&mut self) -> Response {
        self.rules.stop();
        self.ticks_left = TIME_UP_TICKS;
        self.wants_survey = true;
        Response::CHANGED.with_sound(TIME_UP)
    }

    /// Does a slice of the survey, which also fills the lists that are not the player's own.
    pub fn survey(&mut self) -> Response {
        let Self { rules, listing, .. } = self;
        let list = listing.list;
        let Some(dictionary) = self.lexicon.dictionary() else {
            return Response::UNCHANGED;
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
            let is_listed = match list {
                List::Player => false,
                List::Computer => is_computers,
                List::Missed => !is_computers && !rules.found.words().has(word),
            };
            if is_listed {
                listing.take(word);
            }
        };
        if !survey.advance(rules, dictionary, self.lexicon.edits(), &mut see) {
            self.trace_chosen_word();
            return Response::UNCHANGED;
        }

        let was_shaking = rules.phase == Phase::Shaking;
        rules.take_tally(&survey.tally);
        self.survey = None;
        if list != List::Player {
            listing.end();
            // Striking out a list's last word leaves the cursor past its end.
            self.go(self.listing.cursor);
        } else if rules.phase == Phase::Shaking {
            self.wants_survey = true;
        } else if was_shaking && rules.has_given_up() {
            return Request::Command(Command::ReportFewWords).into();
        } else if was_shaking {
            return Request::Play.into();
        }
        self.trace_chosen_word();
        Response::UNCHANGED
    }

    fn show_list(&mut self, list: List) {
        self.listing.list = list;
        self.listing.total = (0, 0);
        self.listing.go(0);
        self.refill();
        self.trace_chosen_word();
    }

    fn go(&mut self, place: u16) {
        if self.listing.go(place) {
            self.refill();
        }
        self.trace_chosen_word();
    }

    fn refill(&mut self) {
        if self.listing.list == List::Player {
            self.listing.fill(self.rules.found.words());
        } else {
            self.listing.begin();
            self.wants_survey = true;
        }
    }

    /// In the review, finds the path of the word that is chosen in the list.
    fn trace_chosen_word(&mut self) {
        let chosen = self.listing.chosen();
        if self.rules.phase == Phase::Review
            && *self.traced_word != *chosen
            && let Some(dictionary) = self.lexicon.dictionary()
        {
            self.traced_word.clear().add(chosen);
            self.traced_path = self.rules.trace(dictionary, chosen).unwrap_or_default();
        }
    }

    fn finish_word(&mut self) -> Response {
        let word = self.rules.word();
        if word.is_empty() {
            return Response::UNCHANGED;
        }
        let is_word = self.lexicon.contains(&word);
        if !is_word && word.len() >= MIN_WORD_LENGTH && self.options.is_on(Setting::AddWords) {
            return Request::PausedCommand(Command::OfferWord).into();
        }
        let is_added = self.lexicon.is_added(&word);
        let response = self.score_word(word, is_word);
        if is_added && self.remark == Remark::Verdict(Verdict::Hit) {
            response.then(Request::Command(Command::CheckRanking))
        } else {
            response
        }
    }

    fn score_word(&mut self, word: Text, is_word: bool) -> Response {
        let verdict = self.rules.finish(is_word);
        let is_listed = matches!(verdict, Verdict::Hit | Verdict::Repeat);
        if is_listed {
            let place = self
                .rules
                .found
                .words()
                .take_while(|other| **other != *word)
                .count() as u16;
            self.listing.total.0 = place + 1;
            self.listing.go(place);
            self.refill();
        }
        self.finished_word = word;
        self.remark = Remark::Verdict(verdict);
        Response::changed_if(is_listed).with_sound(match verdict {
            Verdict::Hit => sound::HIT,
            Verdict::Repeat => REPEAT,
            _ if self.options.is_on(Setting::Beep) => sound::MISS,
            _ => &[],
        })
    }
}
