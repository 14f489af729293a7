//! Gestures made at random.

use crate::stylus::{FIRST_BUTTON, Stylus};
use embedded_graphics::prelude::Point;
use fastrand::Rng;
use palm_abi::event::{key, modifier};
use palm_emulator::{Button, Device, Icon, Model, Result, Screen, Showing, panel};

use super::game::Game;
use super::recorder::Recorder;

const BUTTONS: [Button; 6] = [
    Button::Up,
    Button::Down,
    Button::DateBook,
    Button::Address,
    Button::ToDo,
    Button::Memo,
];
const FIND_CANCEL: Point = Point::new(70, 148);
const HOUR: u32 = 3_600_000;

/// Sends random gestures to a game.
#[expect(missing_docs)]
pub struct RandomInput<'a, 'b> {
    pub palm: &'a mut Recorder<'b>,
    pub random: &'a mut Rng,
    pub game: &'static Game,
}

impl RandomInput<'_, '_> {
    /// Does anything that a hand could do, and perhaps waits. The game is launched first if need be.
    pub fn gesture(&mut self) -> Result<()> {
        self.ensure_running()?;
        match self.random.u32(..1000) {
            ..270 => self.tap_anywhere(),
            270..460 => self.tap_control(),
            460..520 => self.drag(),
            520..740 => self.write(),
            740..840 => self.press_button(),
            840..890 => self.shortcut(),
            890..910 => self.pull_menu(),
            910..930 => self.interrupt(),
            930..940 => self.send_system_command(),
            940..943 => self.palm.set_clock(self.random.u32(..)),
            _ => self.palm.repaint(),
        }?;
        match self.random.u32(..1000) {
            ..450 => Ok(()),
            450..800 => self.palm.wait(self.random.u32(..150)),
            // Long waits are too slow on a ROM.
            999 if self.is_on_model() => self.palm.wait(self.random.u32(..HOUR / 6)),
            _ => self.palm.wait(self.random.u32(..1000)),
        }
    }

    /// Taps, scribbles or writes as fast as a hand can, so that input meets work still under way.
    pub fn rapid_gesture(&mut self) -> Result<()> {
        self.ensure_running()?;
        match self.random.u32(..100) {
            ..40 => self.tap_anywhere(),
            40..46 => self.tap_control(),
            46..64 => self.scribble(),
            64..92 => (0..self.random.u32(1..12)).try_for_each(|_| self.write()),
            92..97 => self.palm.button(BUTTONS[self.random.usize(..2)]),
            _ => self.palm.wait(self.random.u32(..300)),
        }
    }

    fn ensure_running(&mut self) -> Result<()> {
        if self.palm.device.is_running(self.game.name())? {
            return Ok(());
        }
        self.palm.launch(self.game.name())
    }

    /// Takes the screen from the game, and gives it back unless that meant leaving.
    pub fn interrupt(&mut self) -> Result<()> {
        match self.random.u32(..12) {
            0..3 => self.palm.sleep(self.random.u32(..48 * HOUR)),
            3..5 if self.is_on_model() => {
                self.palm.alarm()?;
                self.palm.wait(self.random.u32(..2000))?;
                self.palm.touch(FIRST_BUTTON)
            }
            3..7 => self.find(),
            7..9 => {
                self.palm.tap_icon(Icon::Menu)?;
                self.palm.tap_icon(Icon::Menu)
            }
            9 if self.is_on_model() => self.palm.tap_icon(Icon::Home),
            9 => {
                // Without this wait, the next tap could open the Welcome app, which cannot be left.
                self.palm.tap_icon(Icon::Home)?;
                self.palm.glance()
            }
            10 => self.palm.leave(),
            // A ROM takes ten seconds to start.
            _ if self.is_on_model() || self.random.u32(..4) == 0 => self.palm.reset(),
            _ => self.palm.tap_icon(Icon::Calculator),
        }
    }

    /// Opens a system menu or dialog, and leaves it open for later gestures.
    fn send_system_command(&mut self) -> Result<()> {
        if !self.is_on_model() {
            return self.palm.key(key::COMMAND, modifier::COMMAND);
        }
        let commands = [
            key::COMMAND,
            key::MENU,
            key::FIND,
            key::ALARM,
            key::LOW_BATTERY,
            key::KEYBOARD,
            key::POWER,
            key::AUTO_OFF,
        ];
        let command = self.pick(&commands);
        self.palm.key(command, modifier::COMMAND)?;
        if self.palm.showing() == Some(Showing::Asleep) {
            let waker = self.pick(&[key::POWER, key::BUTTON_1, key::ALARM]);
            self.palm.wait(self.random.u32(..HOUR))?;
            self.palm.key(waker, modifier::COMMAND)?;
        }
        Ok(())
    }

    fn find(&mut self) -> Result<()> {
        self.palm.tap_icon(Icon::Find)?;
        self.palm.glance()?;
        if !self.is_on_model() && self.random.bool() {
            // A real search calls every app, the running one too, and then offers Cancel here.
            self.palm.write("zq")?;
            self.palm.touch(FIRST_BUTTON)?;
            return self.palm.touch(FIRST_BUTTON);
        }
        self.palm.touch(FIND_CANCEL)
    }

    fn tap_anywhere(&mut self) -> Result<()> {
        let (x, y) = self.point();
        self.palm.tap(x, y)
    }

    fn tap_control(&mut self) -> Result<()> {
        let controls = self.palm.device.model().map(Model::controls);
        let (x, y) = match controls.and_then(|controls| self.random.choice(controls)) {
            Some(bounds) => (
                self.random.i32(bounds.columns()),
                self.random.i32(bounds.rows()),
            ),
            // Most buttons are along the bottom.
            None => (self.random.i32(0..160), self.random.i32(142..153)),
        };
        let last = Screen::SIDE - 1;
        self.palm
            .tap((x as i16).clamp(0, last), (y as i16).clamp(0, last))
    }

    fn scribble(&mut self) -> Result<()> {
        let mut at = self.point();
        self.palm.pen_down(at.0, at.1)?;
        for _ in 0..self.random.u32(2..24) {
            self.slide(&mut at, 12)?;
        }
        self.palm.pen_up()
    }

    /// It may run off the screen.
    fn slide(&mut self, (x, y): &mut (i16, i16), reach: i16) -> Result<()> {
        *x = (*x + self.random.i16(-reach..=reach)).clamp(0, Screen::SIDE - 1);
        *y = (*y + self.random.i16(-reach..=reach)).clamp(0, panel::GLASS_HEIGHT - 1);
        self.palm.pen_move(*x, *y)
    }

    /// A button or sleep may come in the middle of it.
    fn drag(&mut self) -> Result<()> {
        let mut at = self.point();
        self.palm.pen_down(at.0, at.1)?;
        for _ in 0..self.random.u32(1..6) {
            self.slide(&mut at, 28)?;
            // A ROM that is tracking the pen cannot be given a key.
            match self.random.u32(..40) {
                0 if self.is_on_model() => self.press_button()?,
                1 if self.is_on_model() => self.send_system_command()?,
                2..8 => self.palm.wait(self.random.u32(..500))?,
                _ => {}
            }
        }
        self.palm.pen_up()
    }

    fn write(&mut self) -> Result<()> {
        let character = match self.random.u32(..10) {
            ..6 if !self.game.keys.is_empty() => self.pick(self.game.keys),
            6 => self.pick(b"\n\x08^1 "),
            7 => self.random.u8(1..),
            _ => self.random.alphanumeric() as u8,
        };
        self.palm.key(character.into(), 0)
    }

    fn press_button(&mut self) -> Result<()> {
        let button = self.pick(&BUTTONS);
        let held = self.pick(&[0, 0, 0, 0, modifier::AUTO_REPEAT]);
        self.palm.key(button.character(), modifier::COMMAND | held)
    }

    fn shortcut(&mut self) -> Result<()> {
        self.palm.key(key::COMMAND, modifier::COMMAND)?;
        self.palm.key(self.random.lowercase() as u16, 0)
    }

    fn pull_menu(&mut self) -> Result<()> {
        self.palm.tap_icon(Icon::Menu)?;
        self.palm.tap(self.random.i16(5..90), 6)?;
        self.palm
            .tap(self.random.i16(5..130), self.random.i16(14..100))
    }

    fn point(&mut self) -> (i16, i16) {
        (
            self.random.i16(0..Screen::SIDE),
            self.random.i16(0..Screen::SIDE),
        )
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn is_on_model(&self) -> bool {
        self.palm.device.model().is_some()
    }
}
