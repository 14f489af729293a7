//! One run on one device: phases of random input, good play, idling and filling lists, with checks between.

use crate::stylus::{FIRST_BUTTON, Stylus};
use anyhow::{Result, ensure};
use fastrand::Rng;
use games::resources::shell::{alert, statistics};
use games::resources::{bogest, words};
use games::shell::Stage;
use palm_emulator::{Command, Device, Error, Fault, FaultKind};
use palm_resources::database::{Contents, Database};

use super::deletion::delete_and_reinstall;
use super::game::{Game, random_word};
use super::observable::Observable;
use super::player_data::PlayerData;
use super::random_input::RandomInput;
use super::recorder::Recorder;
use super::report::{MEMORY_BUDGET, Report};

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
        "the game took a valid dictionary for a damaged one",
    ),
];
/// The forms and alerts in which the player can erase data.
const ERASERS: [u16; 3] = [
    alert::CLEAR.0,
    bogest::alert::DELETE.0,
    words::edits::FORM.0,
];

/// A burst of rapid input has at most the run's events divided by this.
const RAPID_INPUT_DIVISOR: u64 = 12;

/// A fault, and a script that reproduces it.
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
    device: &mut dyn Observable,
    report: &mut Report,
    events: u64,
    random: &mut Rng,
) -> Result<(), Failure> {
    let data = set_up(device, report).map_err(|cause| Failure {
        cause: explain(cause),
        script: Vec::new(),
    })?;
    let palm = Recorder::monitoring(device, report.game);
    let mut monkey = Monkey {
        game: report.game,
        palm,
        random,
        report,
        events,
        data,
        stores: Vec::new(),
    };
    let outcome = monkey.run();
    let Recorder {
        script,
        events,
        monitor,
        ..
    } = monkey.palm;
    report.returns_checked += monitor
        .and_then(|monitor| monitor.clock)
        .map_or(0, |clock| clock.returns_checked);
    report.events += events;
    outcome.map_err(|cause| Failure {
        cause: explain(cause),
        script,
    })
}

fn set_up(device: &mut dyn Observable, report: &Report) -> Result<PlayerData> {
    let game = report.game;
    for mut file in report.files.iter().cloned() {
        if let Contents::Resources(resources) = &mut file.contents
            && file.name == game.name()
        {
            resources.retain(|resource| failure_message(resource.kind, resource.id).is_none());
        }
        device.install(&file)?;
    }
    device.launch(game.name())?;
    PlayerData::read(device, game)
}

fn failure_message(kind: [u8; 4], id: u16) -> Option<&'static str> {
    let forbidden = FORBIDDEN
        .iter()
        .find(|&&(alert, _)| (&kind, id) == (b"Talt", alert));
    forbidden.map(|&(_, failure_message)| failure_message)
}

fn explain(cause: anyhow::Error) -> anyhow::Error {
    match cause.downcast_ref() {
        Some(&Error::Fault(Fault {
            kind: FaultKind::BadResource(kind, id),
            ..
        })) => failure_message(kind, id).map_or(cause, anyhow::Error::msg),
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
    data: PlayerData,
    stores: Vec<Database>,
}

impl<'a> Monkey<'a> {
    fn run(&mut self) -> Result<()> {
        if self.report.events > 0 {
            self.palm.hurry();
        }
        // The oracle has to see every game that the statistics count.
        if self.data.statistics.played > 0 {
            self.clear_statistics()?;
        }
        while self.events_left() > 0 {
            match self.random.u32(..200) {
                ..50 => self.send_random_input()?,
                50..80 => self.send_rapid_input()?,
                80..120 => self.play(1, 8)?,
                120..145 => self.idle()?,
                145..168 => self.run_scenario()?,
                168..172 => self.fill_table()?,
                172..177 => self.play(8, 60)?,
                177..184 => self.store_extras()?,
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

    fn send_random_input(&mut self) -> Result<()> {
        for _ in 0..self.random.usize(10..200).min(self.events_left()) {
            self.input().gesture()?;
            // Reading a ROM's databases is slow.
            if self.palm.device.model().is_some() {
                self.audit()?;
            }
        }
        Ok(())
    }

    /// Bursts grow with the run, so that a short run still has time to reach every form.
    fn send_rapid_input(&mut self) -> Result<()> {
        let length = self.random.u64(..=self.events / RAPID_INPUT_DIVISOR);
        let end = self.events.min(self.palm.events + length);
        while self.palm.events < end {
            self.input().rapid_gesture()?;
            if self.palm.device.model().is_some() && self.random.u32(..16) == 0 {
                self.audit()?;
            }
        }
        self.palm.repaint().map_err(Into::into)
    }

    /// Plays `stretches` times, for up to `moves` good moves each, with interruptions between.
    /// Then it usually ends the game.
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
                self.input().interrupt()?;
                game.open(&mut self.palm)?;
            }
        }
        if self.random.u32(..3) > 0 {
            game.finish(&mut self.palm, &random_word(self.random, 3))?;
        }
        Ok(())
    }

    /// Lets the clock run, makes a few gestures, and leaves or resets.
    fn idle(&mut self) -> Result<()> {
        let game = self.game;
        if game.stage(&mut self.palm)? == Stage::Playing {
            game.open(&mut self.palm)?;
        } else {
            self.start_afresh()?;
        }
        (game.play)(&mut self.palm, self.random.usize(..=game.moves_to_score))?;
        // Long waits are too slow on a ROM.
        let longest = if self.palm.device.model().is_some() {
            100_000
        } else {
            20_000
        };
        self.palm.wait(self.random.u32(..longest))?;
        for _ in 0..self.random.u32(..4) {
            self.input().gesture()?;
        }
        if self.random.bool() {
            self.palm.reset()?;
        }
        game.open(&mut self.palm)
    }

    fn run_scenario(&mut self) -> Result<()> {
        let Some(scenario) = self.random.choice(self.game.scenarios) else {
            return Ok(());
        };
        self.end_game()?;
        scenario(&mut self.palm, self.random)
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
        for _ in 0..game.manifest().table_length + 2 {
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

    fn store_extras(&mut self) -> Result<()> {
        let Some(action) = self.random.choice(self.game.storing_actions) else {
            return Ok(());
        };
        let times = if self.random.u32(..4) == 0 { 60 } else { 2 };
        self.game.open(&mut self.palm)?;
        for _ in 0..times {
            if self.events_left() > 0 {
                action(&mut self.palm, self.random)?;
            }
        }
        Ok(())
    }

    fn input(&mut self) -> RandomInput<'_, 'a> {
        RandomInput {
            palm: &mut self.palm,
            random: self.random,
            game: self.game,
        }
    }

    fn audit(&mut self) -> Result<()> {
        // A ROM does not say which alerts were shown, so any loss may have been asked for.
        let mut may_have_erased = true;
        if let Some(model) = self.palm.device.model() {
            let report = &mut *self.report;
            let meter = model.meter();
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
        let now = PlayerData::read(&mut self.palm, self.game)?;
        if !may_have_erased {
            now.check_nothing_lost(&self.data)?;
        }
        self.report.note(&now, &self.data);
        self.data = now;
        Ok(())
    }
}
