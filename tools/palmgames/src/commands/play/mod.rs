//! `palmgames play`

mod interruption;
mod saves;
mod window;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use device_files::Edition;
use launcher::note;
use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model, Script, palm_seconds};
use palm_resources::database::{Database, MAX_FILE_SIZE};

use interruption::Interruption;
use saves::{GivenFile, Saves};
use window::Window;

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

const APP_TYPE: [u8; 4] = *b"appl";

/// One run of an app.
struct Run<'a> {
    app: &'a str,
    driver: Driver,
    interruption: &'a Interruption,
}

/// Where the input comes from.
enum Driver {
    Script(Script),
    Window(Box<Window>),
}

impl Play {
    pub fn run(self) -> Result<()> {
        let script = self.script.as_deref().map(Script::read).transpose()?;
        let given = |path: &PathBuf| {
            anyhow::Ok(GivenFile {
                name: path.display().to_string(),
                database: read_database(path)?,
            })
        };
        let extras = self.with.iter().map(given).collect::<Result<Vec<_>>>()?;
        let app = self.app()?;
        let name = app.name.clone();
        let mut files = Vec::new();
        for (name, bytes) in device_files::data()? {
            let database = Database::parse(&bytes)?;
            files.push(GivenFile { name, database });
        }
        files.push(GivenFile {
            name: self.game,
            database: app,
        });
        files.extend(extras);

        let databases = files.iter().map(|file| &file.database);
        let saves = Saves::open(
            self.saves,
            databases.filter(|database| database.kind == APP_TYPE),
        )?;
        let driver = match script {
            Some(script) => Driver::Script(script),
            None => Driver::Window(Box::new(Window::open(&name)?)),
        };
        let interruption = Interruption::catch()?;
        let run = Run {
            app: &name,
            driver,
            interruption: &interruption,
        };
        match &self.rom {
            Some(path) => play_on_rom(path, saves, &files, run)?,
            None => play_on_model(saves, &files, run)?,
        }
        interruption.exit_if_signalled()
    }

    fn app(&self) -> Result<Database> {
        if let Ok(game) = device_files::find_game(&self.game) {
            return Ok(Database::parse(&device_files::app(
                game.folder,
                Edition::Full,
            )?)?);
        }
        let path = Path::new(&self.game);
        if path.extension().is_none() && !path.is_file() {
            bail!(
                "there is no game {:?}; give a .prc file or one of: {}",
                self.game,
                device_files::game_names().join(", ")
            );
        }
        let app = read_database(path)?;
        ensure!(
            app.kind == APP_TYPE,
            "{} is data and not an app; install it with --with",
            path.display()
        );
        Ok(app)
    }
}

pub(super) fn read_database(path: &Path) -> Result<Database> {
    let read = || {
        let bytes = user_files::input::read_file(path, MAX_FILE_SIZE)?;
        anyhow::Ok(Database::parse(&bytes)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn play_on_rom(path: &Path, mut saves: Saves, files: &[GivenFile], run: Run) -> Result<()> {
    let mut rom = Rom::boot(path)?;
    saves.install(files, &mut rom)?;
    let played = run.drive(&mut rom, |rom, time| Ok(rom.wait(time.as_millis() as u32)?));
    // A mistake in a script loses nothing, but after a fatal alert the databases are out of reach.
    let mut save = || {
        rom.leave()?;
        saves.save(&rom.databases()?)
    };
    played.and(save())
}

fn play_on_model(mut saves: Saves, files: &[GivenFile], run: Run) -> Result<()> {
    let mut model = Model::default();
    saves.install(files, &mut model)?;
    // The app's work takes device time too, so only the rest of each frame is waited out.
    let mut due = Duration::ZERO;
    let played = run.drive(&mut model, |model, time| {
        due += time;
        model.wait(due.saturating_sub(model.elapsed()).as_millis() as u32)?;
        saves.autosave(model)
    });
    // After a fault the app has gone already, and what it had stored is still worth keeping.
    let left = model.leave();
    let saved = saves.save(model.databases());
    if let (Err(_), Err(also)) = (&played, &saved) {
        note!("error: {also:#}");
    }
    played.and(saved).and(left.map_err(Into::into))
}

impl Run<'_> {
    /// Starts the app and plays. In a window, `pass_time` is told how long each frame took.
    fn drive<D: Device>(
        self,
        device: &mut D,
        mut pass_time: impl FnMut(&mut D, Duration) -> Result<()>,
    ) -> Result<()> {
        let is_interrupted = || self.interruption.was_signalled();
        match self.driver {
            Driver::Script(script) => {
                device.launch(self.app)?;
                script.run_until(device, is_interrupted)?;
            }
            Driver::Window(mut window) => {
                if let Some(now) = palm_seconds(jiff::Zoned::now().datetime()) {
                    device.set_clock(now)?;
                }
                device.launch(self.app)?;
                while !is_interrupted()
                    && let Some(time) = window.frame(device)?
                {
                    pass_time(device, time)?;
                }
            }
        }
        Ok(())
    }
}
