//! `palmgames play`

mod saves;
mod window;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use device_files::Edition;
use palm_database::Database;
use palm_emulator::{Device, Model, Script, palm_seconds};
use palm_rom::Rom;

use saves::Saves;
use window::Window;

/// More than the storage of any 68000 Palm that the games are for.
const MAX_FILE_SIZE: u64 = 16_000_000;

/// Run a game in an emulated Palm, in a window or from a script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  palmgames play wordtris
  palmgames play bogest --with french.pdb
  palmgames play behexed --script moves.txt --rom palm.rom")]
pub struct Play {
    /// A game, such as wordtris, or the path of a .prc file
    game: String,
    /// Also install this dictionary, theme or other Palm file
    #[arg(long, value_name = "FILE.pdb")]
    with: Vec<PathBuf>,
    /// Open no window, and run these commands: tap X Y, key C, wait MS, shot FILE.png and more
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Run on this Palm OS ROM under MAME
    #[arg(long, value_name = "FILE")]
    rom: Option<PathBuf>,
    /// Keep games and scores here [default: palmgames/saves in your data folder]
    #[arg(long, value_name = "FOLDER")]
    saves: Option<PathBuf>,
}

/// Where the input comes from.
enum Driver {
    Script(Script),
    Window(Box<Window>),
}

impl Play {
    pub fn run(self) -> Result<()> {
        let script = self.script.as_deref().map(Script::read).transpose()?;
        let extras = self.with.iter().map(|path| read_database(path));
        let extras = extras.collect::<Result<Vec<_>>>()?;
        let app = self.app()?;
        let name = app.name.clone();
        let data = device_files::data()?;
        let standard = data.iter().map(|(_, bytes)| Database::parse(bytes));
        let mut files = standard.collect::<Result<Vec<_>, _>>()?;
        files.push(app);
        files.extend(extras);

        let driver = match script {
            Some(script) => Driver::Script(script),
            None => Driver::Window(Box::new(Window::open(&name)?)),
        };
        let saves = Saves::open(self.saves)?;
        match &self.rom {
            Some(path) => play_on_rom(path, saves, &files, &name, driver),
            None => play_on_model(saves, &files, &name, driver),
        }
    }

    fn app(&self) -> Result<Database> {
        let (names, path) = (device_files::app_names()?, Path::new(&self.game));
        if let Some(name) = names
            .iter()
            .find(|name| name.eq_ignore_ascii_case(&self.game))
        {
            return Ok(Database::parse(&device_files::app(name, Edition::Full)?)?);
        }
        if path.extension().is_none() && !path.is_file() {
            bail!(
                "there is no game {:?}; give a .prc file or one of: {}",
                self.game,
                names.join(", ")
            );
        }
        let app = read_database(path)?;
        ensure!(
            &app.kind == b"appl",
            "{} is data and not an app; install it with --with",
            path.display()
        );
        Ok(app)
    }
}

pub(super) fn read_database(path: &Path) -> Result<Database> {
    let read = || {
        let bytes = word_list::read_limited(File::open(path)?, MAX_FILE_SIZE)?;
        anyhow::Ok(Database::parse(&bytes)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn play_on_rom(
    path: &Path,
    mut saves: Saves,
    files: &[Database],
    app: &str,
    driver: Driver,
) -> Result<()> {
    let mut rom = Rom::boot(path)?;
    saves.install(files, &mut rom)?;
    let played = drive(&mut rom, app, driver, |rom, time| {
        Ok(rom.wait(time.as_millis() as u32)?)
    });
    // A mistake in a script loses nothing, but after a fatal alert the databases are out of reach.
    let mut keep = || {
        rom.leave()?;
        saves.keep(&rom.databases()?)
    };
    played.and(keep())
}

fn play_on_model(mut saves: Saves, files: &[Database], app: &str, driver: Driver) -> Result<()> {
    let mut model = Model::default();
    saves.install(files, &mut model)?;
    // The app's work takes device time too, so only the rest of each frame is waited out.
    let mut due = Duration::ZERO;
    let played = drive(&mut model, app, driver, |model, time| {
        due += time;
        model.wait(due.saturating_sub(model.elapsed()).as_millis() as u32)?;
        saves.keep_now_and_then(model)
    });
    // After a fault the app has gone already, and what it had stored is still worth keeping.
    let left = model.leave();
    let kept = saves.keep(model.databases());
    if let (Err(_), Err(also)) = (&played, &kept) {
        eprintln!("error: {also:#}");
    }
    played.and(kept).and(left.map_err(Into::into))
}

/// Starts the app and plays. In a window, `pass_time` is told how long each frame took.
fn drive<D: Device>(
    device: &mut D,
    app: &str,
    driver: Driver,
    mut pass_time: impl FnMut(&mut D, Duration) -> Result<()>,
) -> Result<()> {
    match driver {
        Driver::Script(script) => {
            device.launch(app)?;
            script.run(device)?;
        }
        Driver::Window(mut window) => {
            if let Some(now) = palm_seconds(jiff::Zoned::now().datetime()) {
                device.set_clock(now)?;
            }
            device.launch(app)?;
            while let Some(time) = window.frame(device)? {
                pass_time(device, time)?;
            }
        }
    }
    Ok(())
}
