//! The dialogs, on the model and on real ROMs.

use anyhow::Result;
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use games::bogest::options::{Options, Setting};
use games::bogest::rules::PLAYER;
use games::bogest::{OPTIONS, PROFILE};
use games::resources::bogest::{computer, options, players};
use games::resources::words::{dictionaries, edits};
use harness::stored::read_record;
use harness::stylus::Stylus;
use palm_emulator::Device;

use super::{FIRST_ALERT_BUTTON, Lockstep};
use crate::support::{golden, keep_screen, on_each_rom, tap_text};

#[test]
fn help_about_and_the_options_look_right() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    for (shortcut, name, button) in [
        ('i', "help", "Done"),
        ('a', "about", "OK"),
        ('o', "options", "OK"),
        ('l', "level", "OK"),
    ] {
        lockstep.palm.command(shortcut)?;
        golden(&mut lockstep.palm, &format!("bogest/{name}"))?;
        tap_text(&mut lockstep.palm, button)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn the_dialogs_work_on_real_roms() -> Result<()> {
    on_each_rom(|rom, folder| {
        let mut lockstep = Lockstep::on(rom)?;
        let mut steps = |name: &str, shortcut, written: &str, taps: &[Point], last| {
            lockstep.palm.command(shortcut)?;
            lockstep.palm.write(written)?;
            taps.iter()
                .try_for_each(|&point| lockstep.palm.touch(point))?;
            keep_screen(&mut lockstep.palm, &format!("{folder}/bogest-{name}"))?;
            anyhow::Ok(lockstep.palm.press(last)?)
        };
        let line = |popup: Rectangle, line: i32| popup.top_left + Point::new(30, 5 + 11 * line);
        let rounds = options::ROUNDS_BOUNDS;
        let level = computer::LEVEL_BOUNDS;
        let taps = [
            line(rounds, 0),
            line(rounds, 1),
            options::ADD_WORDS_BOUNDS.center(),
        ];
        steps("options", 'o', "", &taps, options::OK_BOUNDS)?;
        let taps = [
            line(level, 0),
            line(level, 3),
            computer::FOUR_BOUNDS.center(),
        ];
        steps("level", 'l', "", &taps, computer::OK_BOUNDS)?;
        steps("dictionaries", 'w', "", &[], dictionaries::OK_BOUNDS)?;
        steps("new-player", 'p', "Ada", &[], players::OK_BOUNDS)?;
        steps("players", 'p', "", &[], players::CANCEL_BOUNDS)?;
        steps(
            "edits",
            'k',
            "zorp",
            &[edits::ADD_BOUNDS.center(), FIRST_ALERT_BUTTON],
            edits::DONE_BOUNDS,
        )?;

        let mut expected = Options::DEFAULT;
        expected.set_level(3);
        (
            expected[Setting::FourRounds],
            expected[Setting::AddWords],
            expected[Setting::FourLetters],
        ) = (1, 1, 0);
        assert_eq!(
            read_record::<Options>(&mut lockstep.palm, &PROFILE, OPTIONS)?,
            expected
        );

        lockstep.start_number(1999)?;
        lockstep.tap_words(3)?;
        harness::games::bogest::bot::tap_word(&mut lockstep.palm, &[0, 1, 2, 3, 7])?;
        keep_screen(&mut lockstep.palm, &format!("{folder}/bogest-add"))?;
        lockstep.palm.touch(FIRST_ALERT_BUTTON)?;
        lockstep.palm.wait(2000)?;
        keep_screen(&mut lockstep.palm, &format!("{folder}/bogest-added"))?;
        let (session, rules) = lockstep.saved()?;
        assert_eq!(
            (&*session.name, rules.total(PLAYER)),
            (&b"Ada"[..], lockstep.rules.total(PLAYER) + 3)
        );
        Ok(())
    })
}
