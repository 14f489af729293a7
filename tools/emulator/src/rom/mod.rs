//! A real Palm OS ROM under MAME, as a [`Device`].
//!
//! The device's time stands still between calls, so a caller can look at the screen and then decide
//! what to do. A fatal alert or a hang is an error.

mod hardware;
mod hooks;
mod mame;
mod processor;
mod stopwatch;
mod storage;
mod traps;

use std::path::{Path, PathBuf};

use crate::{DeleteList, Device, Error, Result, Screen};
use launcher::ROM_VARIABLE;
use palm_abi::event::{key, modifier};
use palm_abi::traps::Trap;
use palm_resources::database::Database;

use hardware::Hardware;
use mame::Mame;
use processor::Argument::{Long, Word};
use processor::{Argument, Caller, HANG_TIMEOUT};
use storage::{CARD, NULL};

const LAUNCHER: &str = "Launcher";
/// The welcome page, the page before the digitizer's targets, its three targets, Next and Done.
const WIZARD_TAPS: [(i16, i16); 7] = [
    (80, 80),
    (80, 80),
    (10, 10),
    (150, 150),
    (80, 60),
    (62, 152),
    (100, 152),
];

// Milliseconds.
const BOOT_TIME: u32 = 10_000;
const WIZARD_PAGE_TIME: u32 = 500;
/// MAME reads the pen once a frame, and the system then samples it a few times.
const PEN_TIME: u32 = 80;
/// The longest wait for the app to go idle. One that tracks the pen or animates may never do so.
const SETTLING_TIME: u32 = 1_000;
const TRACKING_TIME: u32 = 100;
/// A frame, after which the display shows what has been drawn.
const DISPLAY_TIME: u32 = 17;

/// The ROMs to test on. It fails if there are none, so that no test passes without running.
pub fn test_roms() -> Result<Vec<PathBuf>> {
    Some(launcher::test_roms())
        .filter(|paths| !paths.is_empty())
        .ok_or_else(|| Error::Rom(format!("set {ROM_VARIABLE} to the path of a ROM file")))
}

/// A Palm that runs a real ROM.
pub struct Rom {
    mame: Mame,
    hardware: &'static Hardware,
    built_in: Vec<String>,
    /// What the last deletion in the launcher took.
    deleted: Vec<Database>,
}

impl Rom {
    /// Starts a new device from a ROM file, and takes it through its set-up to the launcher.
    pub fn boot(path: &Path) -> Result<Self> {
        let (hardware, image) = hardware::load(path)?;
        let mame = Mame::start(hardware, &image)?;
        let mut rom = Self {
            mame,
            hardware,
            built_in: Vec::new(),
            deleted: Vec::new(),
        };
        rom.await_boot()?;
        for (x, y) in WIZARD_TAPS {
            rom.tap_digitizer(x, y)?;
            rom.wait(WIZARD_PAGE_TIME)?;
        }
        rom.stay_on_in_launcher()?;
        rom.built_in = rom.with_caller(storage::names)?;
        Ok(rom)
    }

    /// The model and version that the ROM is from.
    pub fn description(&self) -> &'static str {
        self.hardware.description
    }

    /// Every database that neither came with the device nor belongs to its own apps.
    pub fn databases(&mut self) -> Result<Vec<Database>> {
        let mut names = self.with_caller(storage::names)?;
        names.retain(|name| !self.built_in.contains(name));
        let exported = names.iter().map(|name| self.export(name));
        let mut databases = exported.collect::<Result<Vec<_>>>()?;
        // Palm keeps the lower-case creators for itself.
        databases.retain(|database| !database.creator.iter().all(u8::is_ascii_lowercase));
        Ok(databases)
    }

    /// Whether the app with this database name is the one in front.
    pub fn is_running(&mut self, name: &str) -> Result<bool> {
        Ok(self.with_caller(|caller| storage::find(caller, name))? == self.running_app()?)
    }

    fn await_boot(&mut self) -> Result<()> {
        self.run(BOOT_TIME)?;
        hooks::attach(&mut self.mame)
    }

    fn stay_on_in_launcher(&mut self) -> Result<()> {
        self.call(traps::SYS_SET_AUTO_OFF_TIME, &[Word(0)])?;
        self.launch(LAUNCHER)
    }

    fn run(&mut self, milliseconds: u32) -> Result<()> {
        processor::run(&mut self.mame, milliseconds).map(drop)
    }

    /// Whether the app became idle within the time.
    fn goes_idle(&mut self, milliseconds: u32) -> Result<bool> {
        let stop = processor::run_to(&mut self.mame, &[hooks::IDLE_GATE], milliseconds)?;
        Ok(stop.is_some())
    }

    fn settle(&mut self) -> Result<()> {
        if !self.goes_idle(SETTLING_TIME)? {
            // Busy is fine, as long as it still asks for events.
            self.with_caller(|_| Ok(()))?;
        }
        self.run(DISPLAY_TIME)
    }

    fn with_caller<T>(&mut self, work: impl FnOnce(&mut Caller) -> Result<T>) -> Result<T> {
        processor::with_caller(&mut self.mame, work)
    }

    fn call(&mut self, trap: u16, arguments: &[Argument]) -> Result<()> {
        self.with_caller(|caller| caller.call(trap, arguments))
            .map(drop)
    }

    /// Asks the system to launch an app, and returns its id.
    fn switch_to(&mut self, name: &str) -> Result<u32> {
        self.with_caller(|caller| {
            let app = storage::find(caller, name)?;
            let normal_launch = Word(0);
            let arguments = [CARD, Long(app), normal_launch, NULL];
            let status = caller.call(traps::SYS_UI_APP_SWITCH, &arguments)?;
            storage::check(status, "launch", name)?;
            // Without this, a sleeping app would not see that it has been asked to stop.
            caller.call(traps::EVT_WAKEUP, &[])?;
            Ok(app)
        })
    }

    fn running_app(&mut self) -> Result<u32> {
        self.with_caller(|caller| {
            let id = caller.scratch;
            let card = caller.scratch + 4;
            caller.call(traps::SYS_CUR_APP_DATABASE, &[Long(card), Long(id)])?;
            caller.mame.read_long(id)
        })
    }

    /// A tap through the emulated digitizer, which wakes an app that no hook has reached yet.
    fn tap_digitizer(&mut self, x: i16, y: i16) -> Result<()> {
        for point in [Some((x, y)), None] {
            hooks::set_pen(&mut self.mame, point)?;
            self.mame.set_touch(point.is_some())?;
            self.run(PEN_TIME)?;
        }
        self.settle()
    }

    /// Queues a reading as the pen's interrupt would. MAME's interrupt never ends while the pen is
    /// down, so an app would see no drag through it.
    fn set_pen(&mut self, point: Option<(i16, i16)>) -> Result<()> {
        let reading = hooks::pen_reading(point).map(u16::to_be_bytes);
        self.with_caller(|caller| {
            caller.mame.write(caller.scratch, reading.as_flattened())?;
            caller
                .call(traps::EVT_ENQUEUE_PEN_POINT, &[Long(caller.scratch)])
                .map(drop)
        })
    }
}

impl Device for Rom {
    fn install(&mut self, database: &Database) -> Result<()> {
        self.with_caller(|caller| storage::install(caller, database))
    }

    fn export(&mut self, name: &str) -> Result<Database> {
        self.with_caller(|caller| storage::export(caller, name))
    }

    /// The driver does the deleting, as the launcher of Palm OS 3.3 would, whatever the ROM.
    fn delete_in_launcher(&mut self, name: &str) -> Result<()> {
        self.leave()?;
        let taken = DeleteList(self.databases()?).taken_by(name)?;
        for Database { name, .. } in &taken {
            self.with_caller(|caller| {
                let arguments = [CARD, Long(storage::find(caller, name)?)];
                let status = caller.call(Trap::DmDeleteDatabase as u16, &arguments)?;
                storage::check(status, "delete", name)
            })?;
        }
        self.deleted = taken;
        Ok(())
    }

    fn reinstall(&mut self) -> Result<()> {
        (std::mem::take(&mut self.deleted).iter()).try_for_each(|database| self.install(database))
    }

    fn launch(&mut self, name: &str) -> Result<()> {
        let app = self.switch_to(name)?;
        for _ in 0..HANG_TIMEOUT / SETTLING_TIME {
            self.run(TRACKING_TIME)?;
            self.settle()?;
            if self.running_app()? == app {
                return Ok(());
            }
        }
        Err(processor::hung(&format!("{name:?} does not start")))
    }

    fn leave(&mut self) -> Result<()> {
        self.launch(LAUNCHER)
    }

    fn reset(&mut self) -> Result<()> {
        processor::halt_in_event_loop(&mut self.mame)?.begin(traps::SYS_RESET, &[])?;
        self.await_boot()?;
        // Preferences went idle before the hooks were attached. A tap on nothing wakes it.
        self.tap_digitizer(80, 2)?;
        self.stay_on_in_launcher()
    }

    fn pen_down(&mut self, x: i16, y: i16) -> Result<()> {
        self.set_pen(Some((x, y)))?;
        processor::run_to(
            &mut self.mame,
            &[hooks::IDLE_GATE, hooks::TRACKING_GATE],
            TRACKING_TIME,
        )?;
        self.run(DISPLAY_TIME)
    }

    fn pen_move(&mut self, x: i16, y: i16) -> Result<()> {
        self.pen_down(x, y)
    }

    fn pen_up(&mut self) -> Result<()> {
        self.set_pen(None)?;
        self.settle()
    }

    fn key(&mut self, character: u16, modifiers: u16) -> Result<()> {
        self.with_caller(|caller| enqueue_key(caller, character, modifiers))?;
        self.settle()
    }

    fn wait(&mut self, milliseconds: u32) -> Result<()> {
        // The apps tell the time by ticks, so it is the ticks that must come out right.
        let scaled = u64::from(milliseconds) * 100 / u64::from(self.hardware.ticks_per_second);
        self.run(scaled.try_into().unwrap_or(u32::MAX))
    }

    /// Imitates sleep as an app sees it: a key before, a key after, and seconds without ticks.
    fn sleep(&mut self, milliseconds: u32) -> Result<()> {
        self.with_caller(|caller| {
            enqueue_key(caller, key::AUTO_OFF, modifier::COMMAND)?;
            let now = caller.call(Trap::TimGetSeconds as u16, &[])?;
            let later = now.wrapping_add(milliseconds / 1000);
            caller.call(traps::TIM_SET_SECONDS, &[Long(later)])?;
            enqueue_key(caller, key::POWER, modifier::COMMAND | modifier::POWERED_ON)
        })?;
        self.settle()
    }

    fn alarm(&mut self) -> Result<()> {
        Err(Error::Rom("an alarm cannot be staged on a real ROM".into()))
    }

    fn set_clock(&mut self, seconds: u32) -> Result<()> {
        self.call(traps::TIM_SET_SECONDS, &[Long(seconds)])
    }

    fn screenshot(&mut self) -> Result<Screen> {
        self.mame.screen()
    }
}

fn enqueue_key(caller: &mut Caller, character: u16, modifiers: u16) -> Result<()> {
    let arguments = [Word(character), Word(0), Word(modifiers)];
    caller.call(traps::EVT_ENQUEUE_KEY, &arguments).map(drop)
}
