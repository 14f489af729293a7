//! A device that keeps a script of all that is done to it.

use std::collections::BTreeSet;

use palm_emulator::{Command, Device, Error, Model, Result, Screen, Showing};
use palm_resources::database::Database;

use super::game::Game;
use super::monitor::Monitor;
use super::observable::Observable;

/// Passes input on to a device, and records it.
pub struct Recorder<'a> {
    /// Input that is sent straight to this is not recorded.
    pub device: &'a mut dyn Observable,
    /// The commands so far, with any that failed.
    pub script: Vec<Command>,
    /// How many of them are input, rather than waits and checks.
    pub events: u64,
    /// The ids of the forms, alerts and texts that have been in front.
    pub seen: BTreeSet<u16>,
    /// Checks the result of each command.
    pub(super) monitor: Option<Monitor>,
}

impl<'a> Recorder<'a> {
    /// Starts an empty script.
    pub fn new(device: &'a mut dyn Observable) -> Self {
        Self {
            device,
            script: Vec::new(),
            events: 0,
            seen: BTreeSet::new(),
            monitor: None,
        }
    }

    /// The same, and checks the statistics and the clock of `game` after each command.
    pub(crate) fn monitoring(device: &'a mut dyn Observable, game: &'static Game) -> Self {
        Self {
            monitor: Some(Monitor::new(game)),
            ..Self::new(device)
        }
    }

    /// What is in front, if that can be known.
    pub fn showing(&self) -> Option<Showing> {
        self.device.model().map(Model::showing)
    }

    fn record(&mut self, command: Command) -> Result<()> {
        self.note_screen();
        let mut outcome = command.run(self.device);
        self.note_screen();
        if let (Ok(()), Some(monitor)) = (&outcome, &mut self.monitor) {
            outcome = (monitor.check(self.device, &command))
                .map_err(|cause| Error::Check(format!("{cause:#}")));
        }
        self.events += u64::from(!matches!(
            command,
            Command::Wait(_) | Command::Repaint | Command::Hurry
        ));
        self.script.push(command);
        outcome
    }

    fn note_screen(&mut self) {
        if let Some(Showing::Form(id) | Showing::Alert(id) | Showing::Help(id)) = self.showing() {
            self.seen.insert(id);
        }
    }
}

impl Device for Recorder<'_> {
    fn install(&mut self, database: &Database) -> Result<()> {
        self.device.install(database)
    }

    fn export(&mut self, name: &str) -> Result<Database> {
        self.device.export(name)
    }

    fn screenshot(&mut self) -> Result<Screen> {
        self.device.screenshot()
    }

    fn launch(&mut self, name: &str) -> Result<()> {
        self.record(Command::Launch(name.to_owned()))
    }

    fn delete_in_launcher(&mut self, name: &str) -> Result<()> {
        self.record(Command::Delete(name.to_owned()))
    }

    fn reinstall(&mut self) -> Result<()> {
        self.record(Command::Reinstall)
    }

    fn leave(&mut self) -> Result<()> {
        self.record(Command::Leave)
    }

    fn reset(&mut self) -> Result<()> {
        self.record(Command::Reset)
    }

    fn tap(&mut self, x: i16, y: i16) -> Result<()> {
        self.record(Command::Tap(x, y))
    }

    fn pen_down(&mut self, x: i16, y: i16) -> Result<()> {
        self.record(Command::Down(x, y))
    }

    fn pen_move(&mut self, x: i16, y: i16) -> Result<()> {
        self.record(Command::Move(x, y))
    }

    fn pen_up(&mut self) -> Result<()> {
        self.record(Command::Up)
    }

    fn key(&mut self, character: u16, modifiers: u16) -> Result<()> {
        self.record(Command::Key {
            character,
            modifiers,
        })
    }

    fn wait(&mut self, milliseconds: u32) -> Result<()> {
        self.record(Command::Wait(milliseconds))
    }

    fn sleep(&mut self, milliseconds: u32) -> Result<()> {
        self.record(Command::Sleep(milliseconds))
    }

    fn alarm(&mut self) -> Result<()> {
        self.record(Command::Alarm)
    }

    fn set_clock(&mut self, seconds: u32) -> Result<()> {
        self.record(Command::Clock(seconds))
    }

    fn hurry(&mut self) {
        self.device.hurry();
        self.script.push(Command::Hurry);
    }

    fn repaint(&mut self) -> Result<()> {
        self.record(Command::Repaint)
    }
}
