//! What a user, or a test in a user's place, can do to a Palm.

use palm_abi::event::{key, modifier};
use palm_resources::database::Database;

use crate::{Result, Screen};

/// A Palm that can be driven: our model, or a real ROM.
///
/// Each input returns once the device has had time to act on it. Points are in screen pixels,
/// and rows 160 to 219 are the printed area below the screen.
pub trait Device {
    /// Stores a database, in place of any of the same name.
    fn install(&mut self, database: &Database) -> Result<()>;

    /// A copy of the named database.
    fn export(&mut self, name: &str) -> Result<Database>;

    /// Goes to the launcher and deletes an entry of its [`DeleteList`](crate::DeleteList).
    fn delete_in_launcher(&mut self, name: &str) -> Result<()>;

    /// Installs again what the last [`delete_in_launcher`](Self::delete_in_launcher) took.
    fn reinstall(&mut self) -> Result<()>;

    /// Starts the app with this database name, and returns once it waits for events.
    fn launch(&mut self, name: &str) -> Result<()>;

    /// Goes to the launcher, and returns once the running app has stopped.
    fn leave(&mut self) -> Result<()>;

    /// Presses the reset pin: the app gets no warning, and the databases stay.
    fn reset(&mut self) -> Result<()>;

    /// Puts the pen on the glass.
    fn pen_down(&mut self, x: i16, y: i16) -> Result<()>;

    /// Drags the pen.
    fn pen_move(&mut self, x: i16, y: i16) -> Result<()>;

    /// Lifts the pen.
    fn pen_up(&mut self) -> Result<()>;

    /// Enters a character, with bits from [`modifier`].
    fn key(&mut self, character: u16, modifiers: u16) -> Result<()>;

    /// Lets device time pass.
    fn wait(&mut self, milliseconds: u32) -> Result<()>;

    /// Switches off, stays off for a time, and switches on.
    fn sleep(&mut self, milliseconds: u32) -> Result<()>;

    /// Shows another app's alarm, whose OK button is at (20, 148).
    fn alarm(&mut self) -> Result<()>;

    /// Sets the clock, in seconds since the start of 1904.
    fn set_clock(&mut self, seconds: u32) -> Result<()>;

    /// What the screen shows.
    fn screenshot(&mut self) -> Result<Screen>;

    /// Wipes the app's top form and has it drawn again, in no time, and fails if it then looks
    /// different. Does nothing while the system has the screen or the pen, or on a real ROM.
    fn repaint(&mut self) -> Result<()> {
        Ok(())
    }

    /// From now on, runs [hurried](crate::Settings::hurried). Does nothing on a real ROM.
    fn hurry(&mut self) {}

    /// Puts the pen down and lifts it.
    fn tap(&mut self, x: i16, y: i16) -> Result<()> {
        self.pen_down(x, y)?;
        self.pen_up()
    }

    /// Taps one of the printed icons.
    fn tap_icon(&mut self, icon: Icon) -> Result<()> {
        let (x, y) = icon.centre();
        self.tap(x, y)
    }

    /// Presses and releases a hardware button.
    fn button(&mut self, button: Button) -> Result<()> {
        self.key(button.character(), modifier::COMMAND)
    }
}

/// A hardware button, other than power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Button {
    Up,
    Down,
    DateBook,
    Address,
    ToDo,
    Memo,
}

impl Button {
    /// The character of its key event.
    pub const fn character(self) -> u16 {
        match self {
            Self::Up => key::PAGE_UP,
            Self::Down => key::PAGE_DOWN,
            Self::DateBook => key::BUTTON_1,
            Self::Address => key::BUTTON_1 + 1,
            Self::ToDo => key::BUTTON_1 + 2,
            Self::Memo => key::BUTTON_4,
        }
    }
}

/// An icon printed beside the Graffiti area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Icon {
    Home,
    Menu,
    Calculator,
    Find,
}

impl Icon {
    /// Where to tap it.
    pub const fn centre(self) -> (i16, i16) {
        match self {
            Self::Home => (13, 177),
            Self::Menu => (13, 205),
            Self::Calculator => (146, 177),
            Self::Find => (146, 205),
        }
    }
}
