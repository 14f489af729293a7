//! A Palm made of an emulated 68000 and a model of the system. Each module adds one part of the
//! system to [`Model`].

mod calls;
mod databases;
mod dialogs;
mod drawing;
mod forms;
mod hurry;
mod input;
mod inspect;
mod launch;
mod menus;
mod pending;
mod processor;
mod repaint;
mod system;

pub use processor::SYSTEM_STACK;

use std::collections::BTreeMap;

use embedded_graphics::prelude::Point;
use palm_abi::event::{key, kind, modifier};
use palm_resources::database::Database;

use crate::clock::{Clock, cycles_in};
use crate::fault::{Checked, Fault, FaultKind};
use crate::memory::Memory;
use crate::storage::Storage;
use crate::ui::display::Display;
use crate::ui::events::Events;
use crate::ui::form::Form;
use crate::{DeleteList, Device, Error, Meter, Result, Screen, Settings, panel};

/// How many dialogs an app may put up on its way out.
const STOP_REQUESTS: usize = 4;

/// A model of a Palm III. It has what the games use, and is stricter than the real one.
pub struct Model {
    /// These may be changed at any time.
    pub settings: Settings,
    meter: Meter,
    clock: Clock,
    memory: Memory,
    storage: Storage,
    /// What the last deletion in the launcher took.
    deleted: Vec<Database>,
    display: Display,
    app: launch::App,
    ui: Ui,
    /// Where the pen is, if it is down.
    pen: Option<Point>,
    asleep: bool,
}

/// The state of the user interface, none of which outlives an app.
#[derive(Default)]
struct Ui {
    events: Events,
    /// By handle, and so in the order made.
    forms: BTreeMap<u32, Form>,
    forms_made: u32,
    active_form: u32,
    /// The system's dialogs. Each runs its own event loop while the app waits.
    dialogs: Vec<dialogs::Dialog>,
    menus: menus::Menus,
    tracking: Option<input::Tracking>,
    font: palm_resources::Font,
}

/// Why the model stopped early.
enum Halt {
    Fault(FaultKind),
    PowerCut,
}

impl From<FaultKind> for Halt {
    fn from(kind: FaultKind) -> Self {
        Self::Fault(kind)
    }
}

impl Default for Model {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Model {
    /// A device with nothing installed, showing its launcher.
    pub fn new(settings: Settings) -> Self {
        let mut model = Self {
            settings,
            meter: Meter::default(),
            clock: Clock::default(),
            memory: Memory::new(),
            storage: Storage::default(),
            deleted: Vec::new(),
            display: Display::default(),
            app: launch::App::default(),
            ui: Ui::default(),
            pen: None,
            asleep: false,
        };
        model.clock.set_seconds(model.settings.starting_seconds);
        model.restart();
        model
    }

    /// Leaves the running app, and calls the named one with a launch code. Any code but 0 comes
    /// with no globals.
    pub fn launch_with_code(&mut self, name: &str, code: u16) -> Result<()> {
        self.switch_to(name, code)?;
        self.wait(0)
    }

    /// Launches an app with the pen already down, so that this is the first input that it gets.
    pub fn launch_under_pen(&mut self, name: &str, x: i16, y: i16) -> Result<()> {
        self.switch_to(name, 0)?;
        self.pen_down(x, y)
    }

    fn switch_to(&mut self, name: &str, code: u16) -> Result<()> {
        let id = self.id_of(name)?;
        if &self.storage.databases[&id].kind != b"appl" {
            return Err(Error::NotAnApp(name.to_owned()));
        }
        self.leave()?;
        let started = self.start_app(id, code);
        self.reset_if_halted(started.map_err(Halt::from))
    }

    /// Deletes a database, after leaving the app if that has it open.
    pub fn delete(&mut self, name: &str) -> Result<()> {
        let id = self.id_of(name)?;
        if self.storage.is_open(id) {
            self.leave()?;
        }
        self.storage.databases.remove(&id);
        self.refresh_launcher();
        Ok(())
    }

    fn id_of(&self, name: &str) -> Result<u32> {
        (self.storage.find(name.as_bytes())).ok_or_else(|| Error::NoDatabase(name.to_owned()))
    }

    fn restart(&mut self) {
        self.pen = None;
        self.asleep = false;
        self.clock.set_ticks(self.settings.starting_ticks);
        self.show_launcher();
    }

    fn refresh_launcher(&mut self) {
        if self.app.name.is_none() {
            self.show_launcher();
        }
    }

    /// If the model has halted, resets the device and returns the reason.
    fn reset_if_halted(&mut self, outcome: Result<(), Halt>) -> Result<()> {
        let error = match outcome {
            Ok(()) => return Ok(()),
            Err(Halt::PowerCut) => Error::PowerCut,
            Err(Halt::Fault(kind)) => Error::Fault(Fault {
                kind,
                pc: self.app.pc,
                call: self.app.call.as_ref().map(|call| call.trap),
            }),
        };
        self.restart();
        Err(error)
    }

    fn wake(&mut self, character: u16) {
        self.asleep = false;
        (self.ui.events).add_key(character, modifier::COMMAND | modifier::POWERED_ON);
    }

    /// Moves the pen to a point on the glass, or lifts it.
    fn put_pen(&mut self, to: Option<(i16, i16)>) -> Result<()> {
        let to = to.filter(|_| !self.asleep).map(|(x, y)| {
            let (x, y) = (
                x.clamp(0, Screen::SIDE - 1),
                y.clamp(0, panel::GLASS_HEIGHT - 1),
            );
            Point::new(x.into(), y.into())
        });
        match (std::mem::replace(&mut self.pen, to), to) {
            (None, Some(to)) => self.ui.events.add_pen(kind::PEN_DOWN, to),
            (Some(from), Some(to)) if from != to => self.ui.events.add_pen(kind::PEN_MOVE, to),
            (Some(from), None) => self.ui.events.add_pen(kind::PEN_UP, from),
            _ => {}
        }
        self.wait(0)
    }

    /// Counts cycles of work, and advances the clock by them. The launcher's work is free.
    fn spend(&mut self, cycles: u64) {
        if self.app.name.is_some() {
            self.meter.cycles += cycles;
            if !self.settings.instant {
                self.clock.now += cycles;
            }
            self.app.stretch += cycles;
            self.meter.longest_stretch = self.meter.longest_stretch.max(self.app.stretch);
        }
    }

    /// Counts the system's work, with any drawing that it has done.
    fn charge(&mut self, price: u32) {
        let before = self.meter.cycles;
        let price = price + std::mem::take(&mut self.display.pending_cycles);
        self.spend(price.into());
        self.meter.system_cycles += self.meter.cycles - before;
    }

    /// Reads one of the running app's resources.
    fn read_resource<T>(
        &self,
        kind: &[u8; 4],
        id: u16,
        read: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Checked<T> {
        let app = self.storage.databases.get(&self.app.database);
        let mut all = app.iter().flat_map(|app| app.resources());
        let found = all.find(|resource| (&resource.kind, resource.id) == (kind, id));
        (found.and_then(|resource| read(&resource.data))).ok_or(FaultKind::BadResource(*kind, id))
    }
}

/// An input takes only as long as the app's work on it. Timeouts pass only in `wait`.
impl Device for Model {
    fn install(&mut self, database: &Database) -> Result<()> {
        if self.id_of(&database.name).is_ok() {
            self.delete(&database.name)?;
        }
        self.storage.add(database.clone());
        self.refresh_launcher();
        Ok(())
    }

    fn export(&mut self, name: &str) -> Result<Database> {
        Ok(self.storage.databases[&self.id_of(name)?].clone())
    }

    fn delete_in_launcher(&mut self, name: &str) -> Result<()> {
        self.leave()?;
        let taken = DeleteList(self.databases().cloned().collect()).taken_by(name)?;
        for database in &taken {
            self.delete(&database.name)?;
        }
        self.deleted = taken;
        Ok(())
    }

    fn reinstall(&mut self) -> Result<()> {
        (std::mem::take(&mut self.deleted).iter()).try_for_each(|database| self.install(database))
    }

    fn launch(&mut self, name: &str) -> Result<()> {
        self.launch_with_code(name, 0)
    }

    fn leave(&mut self) -> Result<()> {
        self.pen_up()?;
        for _ in 0..STOP_REQUESTS {
            // An app may have delayed the power key while an alert was open, and so sleep only now.
            if self.asleep {
                self.wake(key::POWER);
            }
            self.ui.events.post(kind::APP_STOP, &[]);
            self.wait(0)?;
            if self.app.name.is_none() {
                return Ok(());
            }
        }
        self.reset_if_halted(Err(FaultKind::WillNotStop.into()))
    }

    fn reset(&mut self) -> Result<()> {
        self.restart();
        Ok(())
    }

    fn pen_down(&mut self, x: i16, y: i16) -> Result<()> {
        self.put_pen(Some((x, y)))
    }

    fn pen_move(&mut self, x: i16, y: i16) -> Result<()> {
        self.put_pen(self.pen.map(|_| (x, y)))
    }

    fn pen_up(&mut self) -> Result<()> {
        self.put_pen(None)
    }

    fn key(&mut self, character: u16, modifiers: u16) -> Result<()> {
        match character {
            _ if !self.asleep => self.ui.events.add_key(character, modifiers),
            key::BUTTON_1..=key::POWER | key::ALARM => self.wake(character),
            _ => {}
        }
        self.wait(0)
    }

    fn wait(&mut self, milliseconds: u32) -> Result<()> {
        let outcome = self.run_until(self.clock.now + cycles_in(milliseconds));
        self.reset_if_halted(outcome)
    }

    fn sleep(&mut self, milliseconds: u32) -> Result<()> {
        self.pen_up()?;
        if !self.asleep {
            self.key(key::POWER, modifier::COMMAND)?;
        }
        self.clock.slept += cycles_in(milliseconds);
        self.wake(key::POWER);
        self.wait(0)
    }

    fn alarm(&mut self) -> Result<()> {
        self.key(key::ALARM, modifier::COMMAND)
    }

    fn set_clock(&mut self, seconds: u32) -> Result<()> {
        self.clock.set_seconds(seconds);
        Ok(())
    }

    fn hurry(&mut self) {
        self.settings.hurried = true;
    }

    fn screenshot(&mut self) -> Result<Screen> {
        Ok(self.display.screen.clone())
    }

    fn repaint(&mut self) -> Result<()> {
        let instant = std::mem::replace(&mut self.settings.instant, true);
        let compared = self.compare_with_repaint();
        self.settings.instant = instant;
        compared
    }
}
