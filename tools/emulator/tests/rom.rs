//! The driver and the start-up code, on each ROM in `PALM_ROM`.

use anyhow::Result;
use device_build::{Builder, package};
use palm_emulator::rom::{Rom, test_roms};
use palm_emulator::{Device, Error, Icon};
use palm_resources::App;
use palm_resources::database::Database;

fn on_each_rom(test: impl Fn(&mut Rom) -> Result<()>) -> Result<()> {
    (test_roms()?.iter()).try_for_each(|path| test(&mut Rom::boot(path)?))
}

/// Launches an app that runs `statement` at each touch of the pen, at `x` and `y`.
fn launch_reacting(rom: &mut Rom, name: &str, statement: &str) -> Result<()> {
    let c = format!(
        "void palm_exit(void);
         short dot[4] = {{0, 0, 1, 1}}, *volatile pointer_to_global = dot;
         const char *volatile pointer_to_code = \"\\1\";
         void palm_main(void) {{
           WinSetDrawWindow(WinGetDisplayWindow());
           WinEraseRectangle((short[]){{0, 0, 160, 160}}, 0);
           for (short event[12];;) {{
             EvtGetEvent(event, -1);
             short kind = event[0], x = event[2], y = event[3];
             if (kind == 22) palm_exit();
             if (kind == 1) {{ {statement}; }}
           }}
         }}"
    );
    let app = App {
        name: name.into(),
        creator: *b"Test",
        stack: 4096,
        resources: Vec::new(),
    };
    let prc = package(&Builder::new()?.link(&format!("rom-{name}"), &c)?, app)?;
    rom.install(&Database::parse(&prc)?)?;
    Ok(rom.launch(name)?)
}

#[test]
#[ignore = "needs PALM_ROM"]
fn on_real_roms_the_pen_lands_on_its_pixel_in_an_app_whose_pointers_were_fixed_up() -> Result<()> {
    let draw = "dot[0] = x; dot[1] = y; dot[2] = *pointer_to_code;
                WinInvertRectangle(pointer_to_global, 0)";
    on_each_rom(|rom| {
        launch_reacting(rom, "dots", draw)?;
        // A reset calls every app with another launch code, and no globals.
        rom.reset()?;
        rom.launch("dots")?;
        let taps = [(0, 0), (37, 101), (80, 80), (159, 159)];
        for (x, y) in taps {
            rom.tap(x, y)?;
        }
        let expected = palm_emulator::Screen::from_fn(|x, y| taps.contains(&(x, y)));
        assert_eq!(rom.screenshot()?, expected);
        Ok(rom.leave()?)
    })
}

#[test]
#[ignore = "needs PALM_ROM"]
fn on_real_roms_waiting_counts_the_ticks_that_the_device_counts() -> Result<()> {
    let draw = "static unsigned long last; unsigned long now = TimGetTicks();
                dot[0] = (unsigned short)(now - last) >> 3; last = now;
                if (y > 80) WinInvertRectangle(dot, 0)";
    on_each_rom(|rom| {
        launch_reacting(rom, "ticks", draw)?;
        rom.tap(10, 10)?;
        rom.wait(8000)?;
        rom.sleep(5000)?;
        rom.tap(10, 100)?;
        let screen = rom.screenshot()?;
        let ticks = (0..160).find(|&x| screen.is_black(x, 0)).map(|x| x * 8);
        assert!(matches!(ticks, Some(800..880)), "{ticks:?}");
        Ok(())
    })
}

#[test]
#[ignore = "needs PALM_ROM"]
fn on_real_roms_a_fault_and_a_hang_are_errors() -> Result<()> {
    for (name, statement, symptom) in [
        ("fault", "*(volatile short *)(x | 1L) = 0", "fatal alert"),
        ("hang", "for (;;) TimGetTicks()", "hangs"),
    ] {
        on_each_rom(|rom| {
            launch_reacting(rom, name, statement)?;
            let message = rom.tap(80, 80).unwrap_err().to_string();
            assert!(message.contains(symptom), "{message}");
            Ok(())
        })?;
    }
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn on_real_roms_databases_go_in_and_come_out() -> Result<()> {
    let notes = |records| Database::with_records("Notes", *b"DATA", *b"Test", records);
    on_each_rom(|rom| {
        assert!(matches!(rom.export("Notes"), Err(Error::NoDatabase(_))));
        rom.install(&notes(vec![vec![1]]))?;
        let replacement = notes(vec![vec![2, 3, 4], vec![5; 64_000]]);
        rom.install(&replacement)?;
        assert_eq!(rom.export("Notes")?, replacement);
        rom.launch("Memo Pad")?;
        rom.leave()?;
        assert_eq!(rom.databases()?, std::slice::from_ref(&replacement));
        rom.delete_in_launcher("Notes")?;
        assert_eq!(rom.databases()?, []);
        rom.reinstall()?;
        assert_eq!(rom.databases()?, [replacement]);
        Ok(())
    })
}

#[test]
#[ignore = "needs PALM_ROM"]
fn on_real_roms_keys_and_icons_reach_a_built_in_app() -> Result<()> {
    on_each_rom(|rom| {
        rom.launch("Memo Pad")?;
        for character in "Quixotic".bytes() {
            rom.key(character.into(), 0)?;
        }
        rom.tap_icon(Icon::Home)?;
        rom.wait(500)?;
        let memos = rom.export("MemoDB")?;
        assert!(memos.records().contains(&b"Quixotic\0".to_vec()));
        Ok(())
    })
}

#[test]
fn an_unknown_or_missing_rom_is_named() {
    for (path, cause) in [
        ("Cargo.toml", "is not one of the ROMs"),
        ("absent.rom", "cannot read"),
    ] {
        let message = Rom::boot(path.as_ref()).err().unwrap().to_string();
        assert!(
            message.contains(path) && message.contains(cause),
            "{message}"
        );
    }
}
