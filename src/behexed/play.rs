//! Carrying out what the player means, and moving a game on as time passes.

use super::input::{Hand, Intent};
use super::rules::{Phase, best_swap};
use super::theme::{Part, Sound};
use super::{Behexed, dialogs, saves, tables};
use crate::platform::{MenuItem, Platform, TICKS_PER_SECOND};
use crate::resources::behexed::{menu, title};
use crate::shell::sound::{self, Note};
use crate::shell::statistics::Feat;
use crate::shell::{Outcome, Shell, Stage};
use crate::text::Text;

/// The timer takes a point this often.
const TICKS_PER_POINT: u16 = 2 * TICKS_PER_SECOND;
/// How long a swap shows before its explosion.
const SWAP_TICKS: u16 = 7;
/// How long the notice of a reshuffle shows.
const STUCK_TICKS: u16 = 130;

const MULTI_SWAP: &[Note] = &[[1319, 4], [1568, 4], [2093, 4], [2637, 9]];
const CASCADE: &[Note] = &[[1568, 4], [2093, 7]];

impl<P: Platform> Behexed<P> {
    pub(super) fn act(&mut self, shell: &mut Shell<P>, intent: Intent) {
        match intent {
            Intent::Swap => self.try_swaps(shell),
            Intent::New if shell.may_abandon() => shell.enter(Stage::Title),
            Intent::New => {}
            Intent::Save => self.save(shell),
            Intent::Hint => self.hint(shell),
            Intent::Tick => {
                self.options.sound = shell.os.is_on(title::SOUND);
                self.options.timer = shell.os.is_on(title::TIMER);
                shell.note_change();
            }
            Intent::Menu(item) => shell.obey(self, item),
        }
    }

    pub(super) fn obey(&mut self, shell: &mut Shell<P>, item: MenuItem) {
        let (stage, side) = (shell.session().stage, self.next_side());
        match item {
            menu::RESUME => return self.resume(shell),
            menu::OPTIONS if dialogs::edit_options(shell, &mut self.options, side) => {
                if stage == Stage::Title {
                    // It has a Sound box of its own to bring up to date.
                    shell.close_form();
                }
            }
            menu::THEME => {
                self.wardrobe.advance(shell);
                self.waits_to_paint = stage == Stage::Playing;
                self.options.side_from_theme = true;
            }
            _ => return,
        }
        shell.note_change();
        shell.repaint();
    }

    /// Clears away what was left of the game before this one.
    #[inline(never)]
    pub(super) fn take_up_game(&mut self, shell: &mut Shell<P>) {
        (self.timer_ticks, self.is_saved) = (0, false);
        self.hand = Hand::default();
        self.recall_hint();
        self.screen.animate(&self.rules, &self.layout());
        shell.set_table(tables::of_side(self.rules.board().side()));
    }

    /// A hint that was paid for is shown again when its game comes back.
    #[inline(never)]
    pub(super) fn recall_hint(&mut self) {
        if self.rules.is_hinted() && self.rules.phase() == Phase::AtRest {
            self.hand
                .select(best_swap(self.rules.board()).map(|swap| swap.from));
        }
    }

    /// Gives a hint or, right after one, ends the game. A move under way is finished first.
    fn hint(&mut self, shell: &mut Shell<P>) {
        if self.rules.is_hinted() {
            self.rules.end();
        } else {
            if self.rules.phase() != Phase::AtRest {
                shell.repaint();
            }
            self.rules.settle(self.options.timer);
            self.hand.swaps.clear();
            self.hand.select(self.rules.hint().map(|swap| swap.from));
            self.hand.cursor = self.hand.cursor.and(self.hand.selected);
            self.sound(shell, Sound::Select);
        }
        self.is_saved = false;
        self.follow_game(shell);
    }

    #[inline(never)]
    fn try_swaps(&mut self, shell: &mut Shell<P>) {
        while self.rules.phase().takes_swaps()
            && let Some((one, other)) = self.hand.swaps.pop_front()
        {
            let sound = match (self.rules.phase(), self.rules.swap(one, other)) {
                (_, false) => Sound::Refuse,
                (Phase::AtRest, true) => Sound::Explode,
                (_, true) => Sound::MultiSwap,
            };
            self.sound(shell, sound);
            if sound != Sound::Refuse {
                let layout = self.layout();
                self.screen.stop(&layout);
                self.screen.spoil(Some(one), &layout);
                self.screen.spoil(Some(other), &layout);
                self.is_saved = false;
                shell.note_change();
            }
        }
    }

    /// Starts the animation that the game's phase calls for, or winds the game up.
    #[inline(never)]
    fn follow_game(&mut self, shell: &mut Shell<P>) {
        shell.note_change();
        self.screen.animate(&self.rules, &self.layout());
        match self.rules.phase() {
            Phase::AtRest => self.stuck_for = 0,
            Phase::Over => self.finish(shell),
            _ => {}
        }
    }

    fn finish(&mut self, shell: &mut Shell<P>) {
        let rules = &self.rules;
        let counts = !rules.is_endless();
        let kept_serial = saves::kept_serial(shell);
        shell.finish::<Self>(&Outcome {
            score: rules.score(),
            table: counts.then_some(tables::of_side(rules.board().side())),
            feat: counts.then_some(Feat {
                word: Text::new(),
                worth: rules.longest_sequence().into(),
            }),
            kept_serial,
        });
        self.hand.select(None);
        self.sound(shell, Sound::GameOver);
    }

    pub(super) fn pass_time(&mut self, shell: &mut Shell<P>, ticks: u16) {
        self.hand.elapse(ticks);
        if self.options.timer {
            let run = ticks.saturating_add(self.timer_ticks.into());
            self.rules.deduct((run / TICKS_PER_POINT).into());
            self.timer_ticks = (run % TICKS_PER_POINT) as u8;
        }

        let phase = self.rules.phase();
        if phase == Phase::AtRest || self.screen.elapse(ticks, &self.layout()) {
            return;
        }
        if phase == Phase::Stuck {
            self.stuck_for = self.stuck_for.saturating_add(ticks);
            if self.stuck_for < STUCK_TICKS {
                return;
            }
            self.hand = Hand::default();
            shell.repaint();
        }
        // After a swap, or a launch in the middle of a fall, the animation has yet to start.
        if phase == Phase::Stuck || self.screen.patience().is_some() {
            self.rules.advance(self.options.timer);
            if matches!(self.rules.phase(), Phase::ClosedFall | Phase::Stuck) {
                self.sound(shell, Sound::Cascade);
            }
        }
        self.follow_game(shell);
        self.try_swaps(shell);
    }

    pub(super) fn ticks_to_next_change(&self) -> Option<u16> {
        let board = match self.rules.phase() {
            Phase::AtRest => u16::MAX,
            Phase::Stuck => STUCK_TICKS.saturating_sub(self.stuck_for),
            _ => self.screen.patience().unwrap_or(SWAP_TICKS),
        };
        let is_losing = self.options.timer && self.rules.score() > 0;
        let timer = if is_losing {
            TICKS_PER_POINT.saturating_sub(self.timer_ticks.into())
        } else {
            u16::MAX
        };
        let soonest = board
            .min(timer)
            .min(self.hand.patience().unwrap_or(u16::MAX));
        (soonest < u16::MAX).then_some(soonest)
    }

    #[inline(never)]
    pub(super) fn sound(&self, shell: &mut Shell<P>, sound: Sound) {
        let tune = match (
            self.wardrobe.theme().part(Part::Tune(sound)).as_chunks().0,
            sound,
        ) {
            _ if !self.options.sound => &[],
            ([], Sound::Select) => sound::CLICK,
            ([], Sound::Refuse) => sound::REFUSED,
            ([], Sound::Explode) => sound::HIT,
            ([], Sound::MultiSwap) => MULTI_SWAP,
            ([], Sound::Cascade) => CASCADE,
            ([], Sound::GameOver) => sound::GAME_OVER,
            (own, _) => own,
        };
        shell.play(tune);
    }
}
