//! Working with the rest of the system: leaving, pausing, sound and backup.

use anyhow::Result;
use device_build::{Edition, Place, Symbol};
use embedded_graphics::prelude::Point;
use games::resources::wordtris::title;
use games::shell::scores::Table;
use games::shell::store;
use games::wordtris::PROFILE;
use games::wordtris::rules::{Move, Phase, Rules, Square};
use harness::stored::{TimedGame, read_record};
use harness::stylus::Stylus;
use palm_abi::event::modifier;
use palm_abi::traps::Trap;
use palm_emulator::{Button, Device, Icon, Model, Settings};
use palm_resources::database::{ATTRIBUTE_BACKUP, Contents, Database};

use super::Lockstep;
use crate::support::{assert_says, golden, keep_screen, on_each_rom, tap_text};

fn seconds_left(palm: &mut Model) -> Result<u16> {
    let game: TimedGame<Rules> = read_record(palm, &PROFILE, store::SAVED_GAME)?;
    Ok(game.ticks_left / palm::TICKS_PER_SECOND)
}

#[test]
fn leaving_inside_any_prompt_brings_it_back() -> Result<()> {
    let mut lockstep = Lockstep::under_way()?;
    let check = |lockstep: &mut Lockstep<Model>, paused: bool| -> Result<()> {
        let before = (lockstep.palm.showing(), lockstep.palm.text());
        lockstep.come_back()?;
        if paused {
            assert!(lockstep.is_paused()?);
            lockstep.resume()?;
        }
        assert_eq!((lockstep.palm.showing(), lockstep.palm.text()), before);
        lockstep.assert_agree()
    };
    lockstep.make(Move::Lift(0))?;
    lockstep.make(Move::Blank(Square { column: 0, row: 0 }))?;
    check(&mut lockstep, true)?;
    lockstep.play_until(|phase| matches!(phase, Phase::Offering(_)))?;
    check(&mut lockstep, true)?;
    lockstep.play_until(|phase| phase == Phase::Bonus)?;
    check(&mut lockstep, false)?;
    lockstep.lose()?;
    check(&mut lockstep, false)
}

#[test]
fn leaving_in_the_middle_of_a_name_keeps_the_score_and_the_letters() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::START_BOUNDS)?;
    lockstep.follow_deal()?;
    lockstep.play_well(12)?;
    lockstep.lose()?;
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.write("Ad")?;
    lockstep.come_back()?;
    assert_says(&lockstep.palm, "High Score!");
    lockstep.palm.write("\n")?;
    let table: Table = read_record(&mut lockstep.palm, &PROFILE, store::table(0))?;
    assert_eq!(
        (table.entries.len(), &*table.entries[0].name),
        (1, &b"Ad"[..])
    );
    Ok(())
}

#[test]
fn the_clock_counts_only_play_and_a_stopped_clock_hides_the_grid() -> Result<()> {
    const LONG: u32 = 100_000;
    let interruptions: [fn(&mut Model) -> Result<()>; 5] = [
        |palm| Ok(palm.sleep(LONG)?),
        |palm| {
            Ok(palm
                .alarm()
                .and_then(|()| palm.wait(LONG))
                .and_then(|()| palm.tap(20, 148))?)
        },
        |palm| {
            palm.tap_icon(Icon::Find).and_then(|()| palm.wait(LONG))?;
            tap_text(palm, "Cancel")
        },
        |palm| {
            Ok(palm
                .tap_icon(Icon::Menu)
                .and_then(|()| palm.wait(LONG))
                .and_then(|()| palm.tap(150, 150))?)
        },
        |palm| {
            Ok(palm
                .leave()
                .and_then(|()| palm.wait(LONG))
                .and_then(|()| palm.launch("WordTris"))?)
        },
    ];
    for interrupt in interruptions {
        let mut lockstep = Lockstep::on_model()?;
        lockstep.start_number(1999)?;
        lockstep.make(Move::Place(0))?;
        lockstep.palm.wait(9_000)?;
        interrupt(&mut lockstep.palm)?;
        lockstep.palm.glance()?;
        golden(&mut lockstep.palm, "wordtris/paused")?;

        lockstep.palm.take_meter();
        lockstep.palm.wait(LONG)?;
        assert_eq!(lockstep.palm.meter().wake_ups, 0);
        lockstep.resume()?;
        lockstep.make(Move::Place(1))?;
        assert_eq!(seconds_left(&mut lockstep.palm)?, 289);
        lockstep.assert_agree()?;
    }
    Ok(())
}

#[test]
fn a_command_that_covers_nothing_does_not_pause() -> Result<()> {
    const BACKLIGHT: u16 = 0x113;
    let mut lockstep = Lockstep::under_way()?;
    lockstep.palm.key(BACKLIGHT, modifier::COMMAND)?;
    lockstep.play_well(2)?;
    lockstep.assert_agree()
}

#[test]
fn the_title_screen_never_wakes() -> Result<()> {
    let mut palm = Lockstep::on_model()?.palm;
    palm.take_meter();
    palm.wait(60_000)?;
    assert_eq!((palm.meter().wake_ups, palm.meter().cycles), (0, 0));
    Ok(())
}

#[test]
fn the_application_buttons_are_the_systems_unless_a_game_is_in_play() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.button(Button::Memo)?;
    assert_eq!(lockstep.palm.running(), None);

    let mut lockstep = Lockstep::under_way()?;
    lockstep.palm.button(Button::Address)?;
    assert_eq!(lockstep.palm.running(), Some("WordTris"));
    lockstep.palm.sleep(1000)?;
    lockstep.palm.button(Button::Address)?;
    assert_eq!(lockstep.palm.running(), None);
    Ok(())
}

#[test]
fn sound_follows_the_game_volume() -> Result<()> {
    for game_volume in [0, 20] {
        let mut lockstep = Lockstep::on(Model::new(Settings {
            game_volume,
            ..Settings::default()
        }))?;
        lockstep.start_number(1999)?;
        lockstep.make(Move::Place(0))?;
        lockstep.make(Move::Claim)?;
        let heard: Vec<_> = lockstep
            .palm
            .meter()
            .tones
            .iter()
            .map(|tone| (tone.hertz, tone.amplitude))
            .collect();
        assert_eq!(
            heard,
            if game_volume == 0 {
                vec![]
            } else {
                vec![(880, 20), (311, 20), (220, 20)]
            }
        );
    }
    Ok(())
}

#[test]
fn hotsync_backs_up_the_scores() -> Result<()> {
    let store = Lockstep::on_model()?
        .palm
        .export(PROFILE.manifest.store_name)?;
    assert_eq!(
        (store.attributes & ATTRIBUTE_BACKUP, &store.creator),
        (ATTRIBUTE_BACKUP, b"RsWT")
    );
    Ok(())
}

#[test]
fn other_launch_codes_return_at_once() -> Result<()> {
    let mut palm = Lockstep::on_model()?.palm;
    palm.leave()?;
    palm.settings.log_calls = true;
    for code in 1..=30 {
        palm.launch_with_code("WordTris", code)?;
        let calls: Vec<_> = palm
            .take_meter()
            .calls
            .iter()
            .map(|call| call.trap)
            .collect();
        assert_eq!(calls, [Trap::SysAppStartup, Trap::SysAppExit]);
    }
    Ok(())
}

/// WordTris with a panic where it would show the score table.
fn faulty_build() -> Result<Database> {
    let app = device_build::Builder::new()?.app("wordtris", Edition::Full)?;
    let offset_of = |part: &str| match app
        .image
        .symbols
        .iter()
        .find(|symbol| symbol.name.contains(part))
    {
        Some(&Symbol {
            place: Place::Code(offset),
            ..
        }) => offset,
        _ => panic!("no function is called {part}"),
    };
    let (from, to) = (offset_of("scores__show"), offset_of("palm_panic"));
    let distance = (to as i32 - from as i32 - 8).to_be_bytes();
    // move.l #distance,d0; jmp 0(pc,d0.l)
    let jump = [&[0x20, 0x3C][..], &distance, &[0x4E, 0xFB, 0x08, 0x00]].concat();

    let mut prc = Database::parse(&app.prc)?;
    if let Contents::Resources(resources) = &mut prc.contents {
        for code in resources
            .iter_mut()
            .filter(|resource| (&resource.kind, resource.id) == (b"code", 1))
        {
            code.data[from..][..jump.len()].copy_from_slice(&jump);
        }
    }
    Ok(prc)
}

fn panic_and_come_back<D: Device>(
    mut lockstep: Lockstep<D>,
    look: impl FnOnce(&mut D) -> Result<()>,
) -> Result<()> {
    lockstep.palm.leave()?;
    lockstep.palm.install(&faulty_build()?)?;
    lockstep.come_back()?;
    lockstep.start_number(1999)?;
    lockstep.play_well(7)?;
    lockstep.palm.command('h')?;
    look(&mut lockstep.palm)?;
    lockstep.palm.touch(Point::new(20, 148))?;
    lockstep.come_back()?;
    lockstep.resume()?;
    lockstep.play_well(3)?;
    lockstep.assert_agree()
}

#[test]
fn a_panic_says_so_and_leaves_cleanly_with_the_game_intact() -> Result<()> {
    panic_and_come_back(Lockstep::on_model()?, |palm| golden(palm, "wordtris/panic"))
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_panic_leaves_real_roms_cleanly() -> Result<()> {
    on_each_rom(|rom, folder| {
        panic_and_come_back(Lockstep::on(rom)?, |rom| {
            keep_screen(rom, &format!("{folder}/wordtris-panic")).map(drop)
        })
    })
}
