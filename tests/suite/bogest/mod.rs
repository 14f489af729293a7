//! Bogest.

mod boards;
mod dialogs;
mod input;
mod levels;
mod records;
mod whole_game;
mod words;

use anyhow::Result;
use dictionary::Dictionary;
use embedded_graphics::prelude::Point;
use games::bogest::cubes::CubeSets;
use games::bogest::rules::{Phase, Rules};
use games::bogest::{OPTIONS, PROFILE};
use games::resources::bogest::{options, play, review};
use games::shell::Session;
use harness::built;
use harness::games::bogest::bot::{Word, tap_word};
use harness::stored::{read_record, saved_game};
use harness::stylus::Stylus;
use palm_emulator::{Device, Model};

use crate::support::{instant_model, tap_text};

const FIRST_ALERT_BUTTON: Point = Point::new(20, 148);

/// A game on a device, and the same game on the host.
struct Lockstep<D> {
    palm: D,
    rules: Rules,
    dictionary: Dictionary<Vec<Vec<u8>>>,
    /// The words of the round in play.
    words: Vec<Word>,
}

impl Lockstep<Model> {
    fn on_model() -> Result<Self> {
        Self::on(instant_model())
    }

    /// At the start of a fixed game, with these checkboxes of the options tapped.
    fn under_way(toggled: &[&str]) -> Result<Self> {
        let mut lockstep = Self::on_model()?;
        lockstep.palm.command('o')?;
        toggled
            .iter()
            .chain(&["OK"])
            .try_for_each(|text| tap_text(&mut lockstep.palm, text))?;
        lockstep.start_number(1999)?;
        Ok(lockstep)
    }

    /// Changes a pop-up of the options.
    fn choose(&mut self, shown: &str, wanted: &str) -> Result<()> {
        self.palm.command('o')?;
        tap_text(&mut self.palm, shown)?;
        tap_text(&mut self.palm, wanted)?;
        Ok(self.palm.press(options::OK_BOUNDS)?)
    }
}

impl<D: Device> Lockstep<D> {
    /// At the title screen.
    fn on(palm: D) -> Result<Self> {
        Self::with(
            built::launch(palm, PROFILE.manifest)?,
            built::dictionary(PROFILE.manifest)?,
        )
    }

    fn with(mut palm: D, dictionary: Dictionary<Vec<Vec<u8>>>) -> Result<Self> {
        palm.wait(3000)?;
        Ok(Self {
            palm,
            rules: Rules::default(),
            dictionary,
            words: Vec::new(),
        })
    }

    fn start_number(&mut self, number: u32) -> Result<()> {
        self.palm.play_number(number)?;
        assert_eq!(self.follow_deal(0)?, number);
        Ok(())
    }

    /// Deals on the host, with a supplied set of cubes, whichever game the device has just begun.
    fn follow_deal(&mut self, set: usize) -> Result<u32> {
        self.wait_for(Phase::Playing)?;
        let number = self.saved()?.0.number;
        self.rules.cubes = CubeSets::default().get(set, self.dictionary.tiles());
        self.rules
            .deal(&read_record(&mut self.palm, &PROFILE, OPTIONS)?, number);
        self.follow_round()?;
        Ok(number)
    }

    fn follow_round(&mut self) -> Result<()> {
        self.wait_for(Phase::Playing)?;
        self.words = harness::games::bogest::bot::words(&mut self.rules, &self.dictionary)?;
        self.assert_agree()
    }

    fn wait_for(&mut self, phase: Phase) -> Result<()> {
        for _ in 0..40 {
            self.palm.wait(1000)?;
            if self.saved()?.1.phase == phase {
                return Ok(self.palm.glance()?);
            }
        }
        anyhow::bail!("the round never got to {phase:?}")
    }

    /// Plays every so many of the board's words, by some way of entering them.
    fn play_by(
        &mut self,
        step: usize,
        mut enter: impl FnMut(&mut D, &Word) -> Result<()>,
    ) -> Result<()> {
        for word in self.words.iter().step_by(step) {
            enter(&mut self.palm, word)?;
            self.rules.path.clone_from(&word.path);
            self.rules.finish(true);
        }
        self.palm.glance()?;
        self.assert_agree()
    }

    fn tap_words(&mut self, count: usize) -> Result<()> {
        self.play_by(self.words.len().div_ceil(count), |palm, word| {
            tap_word(palm, &word.path)
        })
    }

    /// Ends the round early, and waits for its review.
    fn end_round(&mut self) -> Result<()> {
        self.palm.press(play::END_BOUNDS)?;
        self.palm.touch(FIRST_ALERT_BUTTON)?;
        self.wait_for(Phase::Review)
    }

    fn end_game(&mut self) -> Result<()> {
        self.end_round()?;
        Ok(self.palm.press(review::NEXT_BOUNDS)?)
    }

    fn saved(&mut self) -> Result<(Session, Rules)> {
        saved_game(&mut self.palm, &PROFILE)
    }

    #[track_caller]
    fn assert_agree(&mut self) -> Result<()> {
        let summary = |rules: &Rules| {
            let found: Vec<_> = rules
                .found
                .words()
                .map(|word| word.escape_ascii().to_string())
                .collect();
            (
                rules.letters.escape_ascii().to_string(),
                rules.words,
                found,
                rules.total(0),
            )
        };
        assert_eq!(summary(&self.saved()?.1), summary(&self.rules));
        Ok(())
    }

    fn come_back(&mut self) -> Result<()> {
        self.palm.leave()?;
        self.palm.wait(60_000)?;
        self.palm.launch("Bogest")?;
        Ok(self.palm.wait(2000)?)
    }

    /// Taps a paused game, where a tap would otherwise pick a square.
    fn resume(&mut self) -> Result<()> {
        self.palm.press(play::BOARD)?;
        Ok(self.palm.wait(1000)?)
    }
}
