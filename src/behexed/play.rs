//! Carrying out what the player means, and moving a game on as time passes.

use palm::{MenuItem, Platform, TICKS_PER_SECOND};

use super::input::{Input, Intent};
use super::rules::{Phase, best_swap};
use super::state::Behexed;
use super::theme::Sound;
use super::{dialogs, saves};
use crate::resources::behexed::{menu, title};
use crate::shell::{self, Context, Request, Stage};

/// The timer takes a point this often.
const TICKS_PER_POINT: u16 = 2 * TICKS_PER_SECOND;
/// How long a swap shows before its explosion.
const SWAP_TICKS: u16 = 7;
/// How long the notice of a reshuffle shows.
const STUCK_TICKS: u16 = 130;

pub type Response = shell::Response<Command, Sound>;

/// What needs the store.
#[derive(Clone, Copy)]
pub enum Command {
    Save,
}

impl<P: Platform> Behexed<P> {
    pub fn perform(&mut self, intent: Intent) -> Response {
        match intent {
            Intent::Swap => self.try_swaps(),
            Intent::New => Request::Abandon.into(),
            Intent::Save => Request::Command(Command::Save).into(),
            Intent::Hint => self.hint(),
            Intent::ToggleSound => {
                self.options.sound = !self.options.sound;
                Response::CHANGED
            }
            Intent::ToggleTimer => {
                self.options.timer = !self.options.timer;
                Response::CHANGED
            }
            Intent::Menu(item) => Request::Menu(item).into(),
        }
    }

    /// Carries out a menu item.
    pub fn choose(&mut self, context: &mut Context<P>, item: MenuItem) -> Response {
        let side = self.next_side();
        match item {
            menu::RESUME if saves::resume(context, &mut self.rules) => {
                self.take_up_game();
                self.is_saved = true;
                Request::Play.into()
            }
            menu::OPTIONS if dialogs::edit_options(context, &mut self.options, side) => {
                if context.session().stage == Stage::Title {
                    context.os.set_on(title::SOUND, self.options.sound);
                }
                Response::CHANGED
            }
            menu::THEME => {
                self.themes.advance(context);
                self.waits_to_paint = context.session().stage == Stage::Playing;
                self.options.side_from_theme = true;
                self.activity.change_everything();
                Response::CHANGED
            }
            _ => Response::UNCHANGED,
        }
    }

    /// Clears away what was left of the game before this one.
    pub fn take_up_game(&mut self) {
        self.timer_ticks = 0;
        self.is_saved = false;
        self.input = Input::default();
        self.recall_hint();
        self.activity.animate(&self.rules);
    }

    /// A hint that was paid for is shown again when its game comes back.
    pub fn recall_hint(&mut self) {
        if self.rules.is_hinted() && self.rules.phase() == Phase::AtRest {
            self.input
                .select(best_swap(self.rules.board()).map(|swap| swap.from));
        }
    }

    /// Gives a hint or, right after one, ends the game. A move under way is finished first.
    fn hint(&mut self) -> Response {
        if self.rules.is_hinted() {
            self.rules.end();
        } else {
            if self.rules.phase() != Phase::AtRest {
                self.activity.change_everything();
            }
            self.rules.settle(self.options.timer);
            self.input.swaps.clear();
            self.input.select(self.rules.hint().map(|swap| swap.from));
            self.input.cursor = self.input.cursor.and(self.input.selected);
        }
        self.is_saved = false;
        self.follow_game(Some(Sound::Select))
    }

    fn try_swaps(&mut self) -> Response {
        let mut response = Response::UNCHANGED;
        while self.rules.phase().takes_swaps()
            && let Some((one, other)) = self.input.swaps.pop_front()
        {
            let was_at_rest = self.rules.phase() == Phase::AtRest;
            response.sound = Some(Sound::Refuse);
            if self.rules.swap(one, other) {
                self.activity.swap(one, other);
                self.is_saved = false;
                response = Response::CHANGED.with_sound(if was_at_rest {
                    Sound::Explode
                } else {
                    Sound::MultiSwap
                });
            }
        }
        response
    }

    /// Starts the animation that the game's phase calls for, with a sound, or ends the game.
    fn follow_game(&mut self, sound: Option<Sound>) -> Response {
        self.activity.animate(&self.rules);
        match self.rules.phase() {
            Phase::AtRest => self.stuck_for = 0,
            Phase::Over => {
                self.input.select(None);
                return Response::CHANGED
                    .with_sound(Sound::GameOver)
                    .then(Request::Finish);
            }
            _ => {}
        }
        Response {
            sound,
            ..Response::CHANGED
        }
    }

    pub fn pass_time(&mut self, ticks: u16) -> Response {
        self.input.elapse(ticks);
        if self.options.timer {
            let run = ticks.saturating_add(self.timer_ticks.into());
            self.rules.deduct((run / TICKS_PER_POINT).into());
            self.timer_ticks = (run % TICKS_PER_POINT) as u8;
        }

        let phase = self.rules.phase();
        if phase == Phase::AtRest || self.activity.elapse(ticks, self.layout().pitch()) {
            return Response::UNCHANGED;
        }
        if phase == Phase::Stuck {
            self.stuck_for = self.stuck_for.saturating_add(ticks);
            if self.stuck_for < STUCK_TICKS {
                return Response::UNCHANGED;
            }
            self.input = Input::default();
            self.activity.change_everything();
        }
        let mut sound = None;
        // After a swap, or a launch in the middle of a fall, the animation has yet to start.
        if phase == Phase::Stuck || self.activity.timeout().is_some() {
            self.rules.advance(self.options.timer);
            if matches!(self.rules.phase(), Phase::ClosedFall | Phase::Stuck) {
                sound = Some(Sound::Cascade);
            }
        }
        self.follow_game(sound).and(self.try_swaps())
    }

    pub fn ticks_to_next_change(&self) -> Option<u16> {
        let board = match self.rules.phase() {
            Phase::AtRest => u16::MAX,
            Phase::Stuck => STUCK_TICKS.saturating_sub(self.stuck_for),
            _ => self.activity.timeout().unwrap_or(SWAP_TICKS),
        };
        let is_losing = self.options.timer && self.rules.score() > 0;
        let timer = if is_losing {
            TICKS_PER_POINT.saturating_sub(self.timer_ticks.into())
        } else {
            u16::MAX
        };
        let soonest = board
            .min(timer)
            .min(self.input.timeout().unwrap_or(u16::MAX));
        (soonest < u16::MAX).then_some(soonest)
    }
}
