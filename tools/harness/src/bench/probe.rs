//! A game running on the model, with everything that it does measured.

use crate::built;
use crate::stylus::{Stylus, tap_text};
use anyhow::{Context, Result, bail, ensure};
use embedded_graphics::prelude::{Point, PointsIter};
use embedded_graphics::primitives::Rectangle;
use games::manifest::Manifest;
use palm::FormId;
use palm_abi::event::{key, modifier};
use palm_abi::traps::Trap;
use palm_emulator::{Device, Model, Settings, Showing};

use super::budget::{self, Unit};
use super::figure::{Figures, Kind};
use super::profile::Profile;
use super::trace::Trace;

/// Longer than any check of a dictionary, in milliseconds.
const SETTLING_TIME: u32 = 3_000;
/// The labels of the buttons that close a dialog and change nothing.
const DISMISSALS: [&str; 3] = ["Cancel", "Done", "OK"];

/// The names of figures that several games have.
pub const LAUNCH: &str = "launch to a restored, playable board";
pub const WAITING: &str = "a second of waiting";

/// What a probe needs to know of a game.
pub struct App {
    pub manifest: &'static Manifest,
    /// The form of its title screen.
    pub title: FormId,
    /// The forms that open in the course of play.
    pub prompts: &'static [FormId],
}

pub struct Probe<'a> {
    /// Use it directly only to look, or while the game is not running.
    pub palm: Model,
    game: &'a App,
    figures: &'a mut Figures,
}

impl<'a> Probe<'a> {
    /// Installs the game on a new device, and leaves it at its title screen.
    pub fn new(game: &'a App, figures: &'a mut Figures) -> Result<Self> {
        let mut palm = Model::new(Settings {
            log_calls: true,
            profile: true,
            ..Settings::default()
        });
        built::install(&mut palm, game.manifest)?;
        let mut probe = Self {
            palm,
            game,
            figures,
        };
        let launch = probe.launch()?;
        probe.note(
            "first launch, to the title",
            Unit::Cycles,
            launch.until_drawn()?,
            &[&launch],
        );
        Ok(probe)
    }

    /// Does something to the device. Every action counts towards the longest stretch and the peak memory.
    pub fn trace(&mut self, action: impl FnOnce(&mut Model) -> Result<()>) -> Result<Trace> {
        self.palm.take_meter();
        action(&mut self.palm)?;
        let meter = self.palm.take_meter();
        let mut calls = meter.calls;
        if let Some(first) = calls
            .first_mut()
            .filter(|call| call.trap != Trap::SysAppStartup)
        {
            // This call began before the meter was reset.
            first.started = 0;
        }
        let profile = Profile::of(&meter.profile, &calls);
        let trace = Trace {
            cycles: meter.cycles,
            wake_ups: meter.wake_ups,
            calls,
            profile,
        };

        // An alert that is still up has yet to return, and so is not among the calls.
        if let Showing::Form(form) = self.palm.showing()
            && !self.is_at_title()
        {
            let in_play = trace.longest_stretch_in_play(self.game.prompts.contains(&FormId(form)));
            self.note_peak("longest stretch in play", budget::STRETCH, in_play, &trace);
        }
        self.note_peak(
            "longest stretch anywhere, forms opening included",
            Unit::Cycles,
            meter.longest_stretch,
            &trace,
        );
        let memory = u64::from(meter.peak_heap + meter.peak_stack);
        self.note_peak("heap and stack", budget::MEMORY, memory, &Trace::default());
        Ok(trace)
    }

    /// Adds a sample to one of the game's figures, with the traces that it was read from.
    pub fn note(&mut self, name: &str, kind: impl Into<Kind>, sample: u64, traces: &[&Trace]) {
        let figure = self.figures.add(
            format!("{}: {name}", self.game.manifest.name),
            kind,
            sample as f64,
        );
        for trace in traces {
            figure.profile.add(&trace.profile);
        }
        figure.profile.samples += u64::from(!traces.is_empty());
    }

    /// The same for a figure that keeps only its highest sample.
    fn note_peak(&mut self, name: &str, kind: impl Into<Kind>, sample: u64, trace: &Trace) {
        let figure = self.figures.add(
            format!("{}: {name}", self.game.manifest.name),
            kind,
            sample as f64,
        );
        if sample as f64 >= figure.worst() {
            figure.profile = Profile {
                samples: 1,
                ..trace.profile.clone()
            };
        }
        figure.samples = vec![figure.worst()];
    }

    /// Notes all the work that an action sets off.
    pub fn time(
        &mut self,
        name: &str,
        action: impl FnOnce(&mut Model) -> Result<()>,
    ) -> Result<()> {
        let trace = self.trace(action)?;
        self.note(name, Unit::Cycles, trace.cycles, &[&trace]);
        Ok(())
    }

    /// Puts the pen down, notes the cycles from its event until that shows, lifts it and lets `milliseconds` pass.
    /// Returns the work before the pen lifted, and after.
    pub fn tap(
        &mut self,
        name: &str,
        kind: impl Into<Kind>,
        at: Point,
        milliseconds: u32,
    ) -> Result<[Trace; 2]> {
        let down = self.pen_down(at)?;
        let drawn = down.until_drawn().with_context(|| name.to_owned())?;
        self.note(name, kind, drawn - down.empty_app(), &[&down]);
        Ok([down, self.pen_up(milliseconds)?])
    }

    pub fn pen_down(&mut self, at: Point) -> Result<Trace> {
        self.trace(|palm| Ok(palm.pen_down(at.x as i16, at.y as i16)?))
    }

    pub fn pen_up(&mut self, milliseconds: u32) -> Result<Trace> {
        self.trace(|palm| {
            palm.pen_up()?;
            Ok(palm.wait(milliseconds)?)
        })
    }

    /// Launches the game, and gives it time to finish its background work.
    pub fn launch(&mut self) -> Result<Trace> {
        let name = self.game.manifest.name;
        self.trace(|palm| {
            palm.launch(name)?;
            Ok(palm.wait(SETTLING_TIME)?)
        })
    }

    pub fn leave(&mut self) -> Result<()> {
        self.time("leaving, with its save", |palm| Ok(palm.leave()?))
    }

    /// Leaves a game in play, and launches it again. A game with a clock comes back paused, so it is
    /// also launched with the pen already down on `timed_board`.
    pub fn relaunch(
        &mut self,
        name: &str,
        kind: impl Into<Kind>,
        timed_board: Option<Rectangle>,
    ) -> Result<()> {
        self.leave()?;
        let launch = self.launch()?;
        let first_screen = launch.until_drawn()? - launch.empty_app();
        let Some(board) = timed_board else {
            self.note(name, kind, first_screen, &[&launch]);
            return Ok(());
        };
        self.note(
            "launch, to the paused screen",
            Unit::Cycles,
            first_screen,
            &[&launch],
        );
        let whole = launch.cycles - launch.empty_app();
        self.note(
            &name.replace(LAUNCH, "launch, with its files checked"),
            Unit::Cycles,
            whole,
            &[&launch],
        );
        self.count_wake_ups()?;

        self.leave()?;
        let app = self.game.manifest.name;
        let at = board.center();
        let resume =
            self.trace(|palm| Ok(palm.launch_under_pen(app, at.x as i16, at.y as i16)?))?;
        let drawn = self.pixels(board)?;
        self.pen_up(50)?;
        ensure!(self.pixels(board)? == drawn, "the board was not yet drawn");
        self.note(
            name,
            kind,
            resume.until_last_bitmap()? - resume.empty_app(),
            &[&resume],
        );
        Ok(())
    }

    /// Opens Play by Number from the title screen, and writes a number. The caller taps Play.
    pub fn enter_number(&mut self, number: u32) -> Result<()> {
        self.trace(|palm| {
            palm.command('n')?;
            Ok(palm.write(&number.to_string())?)
        })?;
        Ok(())
    }

    fn is_at_title(&self) -> bool {
        self.palm.showing() == Showing::Form(self.game.title.0)
    }

    fn pixels(&mut self, area: Rectangle) -> Result<Vec<bool>> {
        let screen = self.palm.screenshot()?;
        Ok(area
            .points()
            .map(|at| screen.is_black(at.x as i16, at.y as i16))
            .collect())
    }

    /// Leaves a title screen or a paused game alone for a minute.
    pub fn count_wake_ups(&mut self) -> Result<()> {
        let wake_ups = self.trace(|palm| Ok(palm.wait(60_000)?))?.wake_ups;
        self.note(
            "wake-ups in a minute, paused or at the title",
            budget::WAKE_UPS,
            wake_ups,
            &[],
        );
        Ok(())
    }

    /// Leaves a game alone for some seconds, each of which is a sample.
    pub fn wait_seconds(
        &mut self,
        name: &str,
        kind: impl Into<Kind> + Copy,
        seconds: u32,
    ) -> Result<()> {
        // The last action may have run late, and left a tick of the clock to the first second.
        self.trace(|palm| Ok(palm.wait(1_000)?))?;
        for _ in 0..seconds {
            let trace = self.trace(|palm| Ok(palm.wait(1_000)?))?;
            self.note(name, kind, trace.cycles, &[&trace]);
        }
        Ok(())
    }

    /// Opens and closes the menu, and each dialog that has one of these shortcuts.
    pub fn visit_dialogs(&mut self, dialogs: &[(char, &str)]) -> Result<()> {
        const SHARED: [(char, &str); 5] = [
            ('n', "Play by Number"),
            ('h', "the high scores"),
            ('t', "the statistics"),
            ('i', "the help"),
            ('a', "About"),
        ];
        let behind = self.palm.showing();
        for &(shortcut, name) in SHARED.iter().chain(dialogs) {
            self.trace(|palm| Ok(palm.key(key::COMMAND, modifier::COMMAND)?))?;
            self.time(&format!("opening {name}"), |palm| {
                Ok(palm.key(shortcut as u16, 0)?)
            })?;
            if self.palm.showing() == behind {
                bail!("{name} did not open");
            }
            self.time("closing a dialog", dismiss)?;
        }
        Ok(())
    }

    /// Answers the dialogs that follow a game, up to the title screen.
    pub fn dismiss_dialogs(&mut self) -> Result<()> {
        for _ in 0..4 {
            if self.is_at_title() {
                return Ok(());
            }
            self.time("each dialog after a game", dismiss)?;
        }
        bail!("the game did not end")
    }
}

fn dismiss(palm: &mut Model) -> Result<()> {
    let label = DISMISSALS
        .iter()
        .find(|label| palm.locate_text(label).is_some());
    tap_text(
        palm,
        label.context("the dialog has no button that closes it")?,
    )
}
