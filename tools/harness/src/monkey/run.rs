//! One device's ordeal: spells of mischief, haste, good play, idling and filling lists, with checks between.

use crate::autoplayer::Stylus;
use anyhow::{Result, ensure};
use fastrand::Rng;
use games::resources::shell::{alert, statistics};
use games::resources::{bogest, words};
use games::shell::Stage;
use palm_emulator::{Command, Device, Error, Fault, FaultKind};
use palm_resources::database::{Contents, Database};

use crate::monkey::deletion::delete_and_reinstall;
use crate::monkey::game::{FIRST_BUTTON, word};
use crate::monkey::mischief::Mischief;
use crate::monkey::watch::Watch;
use crate::monkey::{Game, Holdings, MEMORY_BUDGET, Recorder, Report, Watched};

/// Alerts that a healthy device never shows. The app is installed without them, so that showing
/// one is a fault on a ROM too, and even if it would have closed unseen.
const FORBIDDEN: [(u16, &str); 5] = [
    (alert::PANIC.0, "the game panicked"),
    (
        alert::DAMAGED.0,
        "the game could not read what it had stored",
    ),
    (
        alert::NEWER.0,
        "the game took its own data for a newer version's",
    ),
    (alert::NO_ROOM.0, "the game could not save"),
    (
        words::alert::DAMAGED.0,
        "the game took a sound dictionary for a damaged one",
    ),
];
/// What is in front when one tap can rightly remove something.
const ERASERS: [u16; 3] = [
    alert::CLEAR.0,
    bogest::alert::DELETE.0,
    words::edits::FORM.0,
];

/// The longest spell of haste is this many times shorter than the run.
const HASTE_DIVISOR: u64 = 12;

/// A fault, and the way to it.
#[derive(Debug)]
pub struct Failure {
    /// What went wrong.
    pub cause: anyhow::Error,
    /// What was done to a new device, from just after the game's first launch.
    pub script: Vec<Command>,
}

/// Installs the report's game on a new device, and gives it at least this many events. A report's
/// first device has its cycles and stack measured exactly, and the rest hurry.
pub fn run(
    device: &mut dyn Watched,
    report: &mut Report,
    events: u64,
    random: &mut Rng,
) -> Result<(), Failure> {
    let holdings = set_up(device, report).map_err(|cause| Failure {
        cause: explain(cause),
        script: Vec::new(),
    })?;
    let mut palm = Recorder::new(device);
    palm.watch = Some(Watch::new(report.game));
    let mut monkey = Monkey {
        game: report.game,
        palm,
        random,
        report,
        events,
        holdings,
        stores: Vec::new(),
    };
    let outcome = monkey.live();
    let Recorder {
        script,
        events,
        watch,
        ..
    } = monkey.palm;
    report.returns_checked += watch.map_or(0, |watch| watch.timekeeper.returns_checked);
    report.events += events;
    outcome.map_err(|cause| Failure {
        cause: explain(cause),
        script,
    })
}

fn set_up(device: &mut dyn Watched, report: &Report) -> Result<Holdings> {
    let game = report.game;
    for mut file in report.files.iter().cloned() {
        if let Contents::Resources(resources) = &mut file.contents
            && file.name == game.name
        {
            resources.retain(|resource| complaint(resource.kind, resource.id).is_none());
        }
        device.install(&file)?;
    }
    device.launch(game.name)?;
    Holdings::read(device, game)
}

fn complaint(kind: [u8; 4], id: u16) -> Option<&'static str> {
    let forbidden = FORBIDDEN
        .iter()
        .find(|&&(alert, _)| (&kind, id) == (b"Talt", alert));
    forbidden.map(|&(_, complaint)| complaint)
}

fn explain(cause: anyhow::Error) -> anyhow::Error {
    match cause.downcast_ref() {
        Some(&Error::Fault(Fault {
            kind: FaultKind::BadResource(kind, id),
            ..
        })) => complaint(kind, id).map_or(cause, anyhow::Error::msg),
        _ => cause,
    }
}

struct Monkey<'a> {
    game: &'static Game,
    palm: Recorder<'a>,
    random: &'a mut Rng,
    report: &'a mut Report,
    events: u64,
    /// As of the last audit: what was stored, and the databases that it was in.
    holdings: Holdings,
    stores: Vec<Database>,
}

impl<'a> Monkey<'a> {
    fn live(&mut self) -> Result<()> {
        if self.report.events > 0 {
            self.palm.hurry();
        }
        // The account cannot start from games that it has not seen.
        if self.holdings.statistics.played > 0 {
            self.clear_statistics()?;
        }
        while self.events_left() > 0 {
            match self.random.u32(..200) {
                ..50 => self.make_mischief()?,
                50..80 => self.make_haste()?,
                80..120 => self.play(1, 8)?,
                120..145 => self.idle()?,
                145..168 => self.follow_routine()?,
                168..172 => self.fill_table()?,
                172..177 => self.play(8, 60)?,
                177..184 => self.do_chores()?,
                184..198 => self.delete()?,
                _ => self.clear_statistics()?,
            }
            self.audit()?;
        }
        self.palm.leave()?;
        self.audit()
    }

    fn events_left(&self) -> usize {
        self.events.saturating_sub(self.palm.events) as usize
    }

    fn make_mischief(&mut self) -> Result<()> {
        for _ in 0..self.random.usize(10..200).min(self.events_left()) {
            self.mischief().gesture()?;
            // Reading a ROM's databases is slow.
            if self.palm.device.model().is_some() {
                self.audit()?;
            }
        }
        Ok(())
    }

    /// These spells grow with the run, so that a short one still has time to reach every form.
    fn make_haste(&mut self) -> Result<()> {
        let length = self.random.u64(..=self.events / HASTE_DIVISOR);
        let end = self.events.min(self.palm.events + length);
        while self.palm.events < end {
            self.mischief().hasty_gesture()?;
            if self.palm.device.model().is_some() && self.random.u32(..16) == 0 {
                self.audit()?;
            }
        }
        self.palm.repaint().map_err(Into::into)
    }

    /// Plays well for some stretches of so many moves, with interruptions between, and then
    /// mostly ends the game.
    fn play(&mut self, stretches: usize, moves: usize) -> Result<()> {
        let game = self.game;
        if game.stage(&mut self.palm)? != Stage::Playing || stretches > 1 {
            self.start_afresh()?;
        } else {
            game.open(&mut self.palm)?;
        }
        for _ in 0..stretches {
            if game.stage(&mut self.palm)? != Stage::Playing {
                break;
            }
            let moves = self.random.usize(moves / 2..=moves).min(self.events_left());
            (game.play)(&mut self.palm, moves)?;
            self.palm.repaint()?;
            self.audit()?;
            if self.random.u32(..3) == 0 {
                self.mischief().interrupt()?;
                game.open(&mut self.palm)?;
            }
        }
        if self.random.u32(..3) > 0 {
            game.finish(&mut self.palm, &word(self.random, 3))?;
        }
        Ok(())
    }

    /// Lets the clock run, makes a few gestures, and stops the app one way or the other.
    fn idle(&mut self) -> Result<()> {
        let game = self.game;
        if game.stage(&mut self.palm)? == Stage::Playing {
            game.open(&mut self.palm)?;
        } else {
            self.start_afresh()?;
        }
        (game.play)(&mut self.palm, self.random.usize(..=game.moves_to_score))?;
        // A ROM works through every second that it waits.
        let longest = if self.palm.device.model().is_some() {
            100_000
        } else {
            20_000
        };
        self.palm.wait(self.random.u32(..longest))?;
        for _ in 0..self.random.u32(..4) {
            self.mischief().gesture()?;
        }
        if self.random.bool() {
            self.palm.reset()?;
        }
        game.open(&mut self.palm)
    }

    fn follow_routine(&mut self) -> Result<()> {
        let routine = self.game.routines[self.random.usize(..self.game.routines.len())];
        self.end_game()?;
        routine(&mut self.palm, self.random)
    }

    fn delete(&mut self) -> Result<()> {
        delete_and_reinstall(&mut self.palm, self.random)?;
        self.report.deletions += 1;
        self.game.open(&mut self.palm)
    }

    fn clear_statistics(&mut self) -> Result<()> {
        self.end_game()?;
        self.palm.command('t')?;
        self.palm.press(statistics::CLEAR_BOUNDS)?;
        self.palm.touch(FIRST_BUTTON)?;
        Ok(self.palm.press(statistics::OK_BOUNDS)?)
    }

    fn fill_table(&mut self) -> Result<()> {
        let game = self.game;
        if let Some(choose_table) = game.choose_table {
            game.open(&mut self.palm)?;
            choose_table(&mut self.palm, self.random)?;
        }
        for _ in 0..game.profile.manifest.table_length + 2 {
            if self.events_left() > 0 {
                self.start_afresh()?;
                (game.play)(&mut self.palm, game.moves_to_score)?;
                self.audit()?;
            }
        }
        Ok(())
    }

    fn end_game(&mut self) -> Result<()> {
        self.game.open(&mut self.palm)?;
        self.game.return_to_title(&mut self.palm, self.random)
    }

    fn start_afresh(&mut self) -> Result<()> {
        self.end_game()?;
        self.game.start(&mut self.palm)
    }

    fn do_chores(&mut self) -> Result<()> {
        let chore = self.game.chores[self.random.usize(..self.game.chores.len())];
        let times = if self.random.u32(..4) == 0 { 60 } else { 2 };
        self.game.open(&mut self.palm)?;
        for _ in 0..times {
            if self.events_left() > 0 {
                chore(&mut self.palm, self.random)?;
            }
        }
        Ok(())
    }

    fn mischief(&mut self) -> Mischief<'_, 'a> {
        Mischief {
            palm: &mut self.palm,
            random: self.random,
            game: self.game,
        }
    }

    fn audit(&mut self) -> Result<()> {
        // On a ROM there is no telling what the player has agreed to.
        let mut may_have_erased = true;
        if let Some(model) = self.palm.device.model() {
            let (report, meter) = (&mut *self.report, model.meter());
            report.peak_stack = report.peak_stack.max(meter.peak_stack);
            report.peak_heap = report.peak_heap.max(meter.peak_heap);
            let memory = report.stack_size + report.peak_heap;
            ensure!(
                memory <= MEMORY_BUDGET,
                "heap and stack came to {memory} bytes, past the budget of {MEMORY_BUDGET}"
            );

            may_have_erased = ERASERS.iter().any(|id| self.palm.seen.contains(id));
            report.seen.append(&mut self.palm.seen);
            let stores = || {
                model
                    .databases()
                    .filter(|database| &database.kind == b"Save")
            };
            if stores().eq(&self.stores) {
                return Ok(());
            }
            self.stores = stores().cloned().collect();
        }
        let now = Holdings::read(&mut self.palm, self.game)?;
        if !may_have_erased {
            now.keep_all_of(&self.holdings)?;
        }
        self.report.note(&now, &self.holdings);
        self.holdings = now;
        Ok(())
    }
}
