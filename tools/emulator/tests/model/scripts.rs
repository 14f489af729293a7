//! The script language, and the model under random scripts.

use std::error::Error;

use palm_emulator::{Button, Command, Device, Icon, Model, Script, ScriptError};
use palm_resources::database::Database;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::program::*;

fn input() -> impl Strategy<Value = Command> {
    let point = || (0..160i16, 0..220i16);
    let plain = vec![
        Command::Up,
        Command::Alarm,
        Command::Leave,
        Command::Reset,
        Command::Launch(APP.into()),
        Command::Icon(Icon::Menu),
        Command::Icon(Icon::Find),
        Command::Button(Button::Down),
        Command::Text(b" \"caf\xE9\" # 1".to_vec()),
    ];
    prop_oneof![
        6 => point().prop_map(|(x, y)| Command::Tap(x, y)),
        2 => point().prop_map(|(x, y)| Command::Down(x, y)),
        2 => point().prop_map(|(x, y)| Command::Move(x, y)),
        2 => (0..0x210u16, 0..2u16).prop_map(|(character, bit)| Command::Key { character, modifiers: 8 * bit }),
        1 => any::<u32>().prop_map(Command::Wait),
        1 => any::<u32>().prop_map(Command::Sleep),
        1 => any::<u32>().prop_map(Command::Clock),
        4 => prop::sample::select(plain),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn commands_print_as_they_parse(commands in prop::collection::vec(input(), 100)) {
        for command in commands {
            prop_assert_eq!(command.to_string().parse(), Ok(command));
        }
    }

    #[test]
    fn no_input_makes_a_sound_app_fault(commands in prop::collection::vec(input(), 100)) {
        let mut palm = form_app(FOREVER).launch()?;
        commands.iter().try_for_each(|command| command.run(&mut palm))?;
        palm.leave()?;
    }
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let text =
        "# Start\r\n\r\n  TAP 1\t2  # here\r\nkey #\rkey e\u{301}\r\nshot my game.png # there";
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        Vec::from(text),
        format!("\u{FEFF}{text}").into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let script = Script::read(file.path()).unwrap().to_string();
        assert_eq!(
            script,
            "tap 1 2\nkey #\nkey 0xe9 0x0\nshot \"my game.png\"\n"
        );
    }
}

#[test]
fn deleting_an_entry_takes_every_database_with_its_creator() -> Result<(), Box<dyn Error>> {
    let mut palm = form_app(FOREVER).launch()?;
    for name in ["My words", "More words"] {
        palm.install(&Database::with_records(name, *b"DATA", *b"Dict", vec![]))?;
    }
    let mut left_after = |text| {
        let script = Script::parse("s.txt", text)?;
        assert_eq!(
            Script::parse("s.txt", &script.to_string())?.to_string(),
            script.to_string()
        );
        script.run(&mut palm)?;
        Ok::<_, ScriptError>(Vec::from_iter(
            palm.databases().map(|left| left.name.clone()),
        ))
    };
    assert_eq!(
        left_after("delete Data").unwrap_err().to_string(),
        "s.txt, line 1: the launcher's Delete list has no entry named \"Data\""
    );
    assert_eq!(left_after("delete My words")?, [STORE, APP]);
    let delete_app = format!("reinstall\ndelete {APP}");
    assert_eq!(left_after(&delete_app)?, ["My words", "More words"]);
    Ok(())
}

#[test]
fn errors_name_the_line() {
    for line in [
        "tap 1",
        "tap 160 0",
        "wait 1.5",
        "key ab",
        "key ж",
        "shot",
        "delete",
        "jump",
        "up 1",
        "clock 2041-01-01",
    ] {
        let error = Script::parse("s.txt", &format!("wait 1\n\n{line}"))
            .unwrap_err()
            .to_string();
        assert!(error.starts_with("s.txt, line 3: "), "{error}");
    }
    let script = Script::parse("s.txt", "wait 1\nlaunch Nope").unwrap();
    let error = script.run(&mut Model::default()).unwrap_err().to_string();
    assert_eq!(
        error,
        "s.txt, line 2: the device has no database named \"Nope\""
    );
}
