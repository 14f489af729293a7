//! Input and time during a game.

use super::rules::Phase;
use super::screen::layout::BUTTONS;
use super::theme::{Part, Sound};
use super::{Behexed, Hand, table_of};
use crate::hex::Cell;
use crate::platform::{Button, Event, Platform, TICKS_PER_SECOND};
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
/// The Graffiti letters of the three [`BUTTONS`].
const KEYS: [u8; 3] = *b"nsh";

const MULTI_SWAP: &[Note] = &[[1319, 4], [1568, 4], [2093, 4], [2637, 9]];
const CASCADE: &[Note] = &[[1568, 4], [2093, 7]];

impl<P: Platform> Behexed<P> {
    #[inline(never)]
    pub(super) fn play_input(&mut self, shell: &mut Shell<P>, event: Event) {
        let (layout, was_selected) = (self.layout(), self.hand.selected);
        match event {
            Event::PenDown(pen) => match BUTTONS.iter().position(|button| button.contains(pen)) {
                Some(button) => return self.command(shell, KEYS[button]),
                None => self.hand.pen_down(&layout, pen),
            },
            Event::PenMove(pen) => self.hand.pen_moved(&layout, pen, false),
            Event::PenUp(pen) => self.hand.pen_moved(&layout, pen, true),
            Event::Key(key) => return self.command(shell, key.to_ascii_lowercase()),
            Event::Button(Button::FarLeft) => return self.command(shell, b'h'),
            Event::Button(button) => self.steer(button),
            _ => {}
        }
        if self.hand.selected.is_some() && self.hand.selected != was_selected {
            self.sound(shell, Sound::Select);
        }
        self.try_swaps(shell);
    }

    fn command(&mut self, shell: &mut Shell<P>, key: u8) {
        match key {
            b'n' if shell.may_abandon() => shell.enter(Stage::Title),
            b's' => self.save(shell),
            b'h' => self.hint(shell),
            _ => {}
        }
    }

    /// Moves the cursor, wrapping at the edges, or taps with it. The first press only shows it.
    fn steer(&mut self, button: Button) {
        let side = self.game.board().side();
        let Some(cursor) = self.hand.cursor else {
            self.hand.cursor = self.hand.selected.or(Some(Cell::at(side / 2, side / 2)));
            return;
        };
        let (mut column, mut row) = cursor.position();
        let (place, step) = match (button, self.options.turned) {
            (Button::Left, false) | (Button::Up, true) => (&mut column, side - 1),
            (Button::Right, false) | (Button::Down, true) => (&mut column, 1),
            (Button::Up, false) | (Button::Right, true) => (&mut row, side - 1),
            (Button::Down, false) | (Button::Left, true) => (&mut row, 1),
            _ => return self.hand.pick(Some(cursor)),
        };
        *place = (*place + step) % side;
        self.hand.cursor = Some(Cell::at(column, row));
    }

    /// Gives a hint or, right after one, ends the game. A move under way is finished first.
    fn hint(&mut self, shell: &mut Shell<P>) {
        if self.game.is_hinted() {
            self.game.end();
        } else {
            if self.game.phase() != Phase::AtRest {
                shell.repaint();
            }
            self.game.settle(self.options.timer);
            self.hand.swaps.clear();
            self.hand.select(self.game.hint().map(|swap| swap.from));
            self.hand.cursor = self.hand.cursor.and(self.hand.selected);
            self.sound(shell, Sound::Select);
        }
        self.is_saved = false;
        self.follow_game(shell);
    }

    #[inline(never)]
    fn try_swaps(&mut self, shell: &mut Shell<P>) {
        while self.game.phase().takes_swaps()
            && let Some((one, other)) = self.hand.swaps.pop_front()
        {
            let sound = match (self.game.phase(), self.game.swap(one, other)) {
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
        self.screen.animate(&self.game, &self.layout());
        match self.game.phase() {
            Phase::AtRest => self.stuck_for = 0,
            Phase::Over => self.finish(shell),
            _ => {}
        }
    }

    fn finish(&mut self, shell: &mut Shell<P>) {
        let game = &self.game;
        let counts = !game.is_endless();
        shell.finish::<Self>(&Outcome {
            score: game.score(),
            table: counts.then_some(table_of(game.board().side())),
            feat: counts.then_some(Feat {
                word: Text::new(),
                worth: game.longest_sequence().into(),
            }),
        });
        self.hand.select(None);
        self.sound(shell, Sound::GameOver);
    }

    pub(super) fn pass_time(&mut self, shell: &mut Shell<P>, ticks: u16) {
        self.hand.elapse(ticks);
        if self.options.timer {
            let run = ticks.saturating_add(self.timer_ticks.into());
            self.game.deduct((run / TICKS_PER_POINT).into());
            self.timer_ticks = (run % TICKS_PER_POINT) as u8;
        }

        let phase = self.game.phase();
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
            self.game.advance(self.options.timer);
            if matches!(self.game.phase(), Phase::ClosedFall | Phase::Stuck) {
                self.sound(shell, Sound::Cascade);
            }
        }
        self.follow_game(shell);
        self.try_swaps(shell);
    }

    pub(super) fn ticks_to_next_change(&self) -> Option<u16> {
        let board = match self.game.phase() {
            Phase::AtRest => u16::MAX,
            Phase::Stuck => STUCK_TICKS.saturating_sub(self.stuck_for),
            _ => self.screen.patience().unwrap_or(SWAP_TICKS),
        };
        let is_losing = self.options.timer && self.game.score() > 0;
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
    fn sound(&self, shell: &mut Shell<P>, sound: Sound) {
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
