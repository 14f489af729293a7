//! One line of a script: how it is written, and what it does.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, io};

use image::ImageResult;
use palm_abi::event::{key, modifier};
use palm_resources::database::Label;
use palm_resources::{decode_text, encode_text};
use unicode_normalization::UnicodeNormalization;

use crate::{Button, Device, Error, Icon, Screen, clock, panel};

/// One thing to do to a device. It parses from a line of a script, and displays as one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`docs/emulator.md` lists them")]
pub enum Command {
    Tap(i16, i16),
    Down(i16, i16),
    Move(i16, i16),
    Up,
    Key {
        character: u16,
        modifiers: u16,
    },
    /// In the device's encoding.
    Text(Vec<u8>),
    Button(Button),
    Icon(Icon),
    /// In milliseconds.
    Wait(u32),
    /// In milliseconds.
    Sleep(u32),
    Alarm,
    Repaint,
    Hurry,
    Shot(PathBuf),
    Leave,
    Launch(String),
    Delete(String),
    Reinstall,
    Reset,
    /// In seconds since the start of 1904.
    Clock(u32),
}

const PLAIN: [(&str, Command); 11] = [
    ("up", Command::Up),
    ("alarm", Command::Alarm),
    ("repaint", Command::Repaint),
    ("hurry", Command::Hurry),
    ("leave", Command::Leave),
    ("reinstall", Command::Reinstall),
    ("reset", Command::Reset),
    ("home", Command::Icon(Icon::Home)),
    ("menu", Command::Icon(Icon::Menu)),
    ("calculator", Command::Icon(Icon::Calculator)),
    ("find", Command::Icon(Icon::Find)),
];

const BUTTONS: [(&str, Button); 6] = [
    ("up", Button::Up),
    ("down", Button::Down),
    ("datebook", Button::DateBook),
    ("address", Button::Address),
    ("todo", Button::ToDo),
    ("memo", Button::Memo),
];

/// Characters, with their modifiers.
const KEYS: [(&str, (u16, u16)); 7] = [
    ("space", (b' ' as u16, 0)),
    ("enter", (key::NEWLINE, 0)),
    ("backspace", (key::BACKSPACE, 0)),
    ("left", (key::LEFT, 0)),
    ("right", (key::RIGHT, 0)),
    ("command", (key::COMMAND, modifier::COMMAND)),
    ("power", (key::POWER, modifier::COMMAND)),
];

fn named<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    let entry = table
        .iter()
        .find(|entry| entry.0.eq_ignore_ascii_case(name));
    entry.map(|entry| entry.1.clone())
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    table
        .iter()
        .find(|entry| entry.1 == *value)
        .map(|entry| entry.0)
}

impl Command {
    /// Does it.
    pub fn run(&self, device: &mut dyn Device) -> crate::Result<()> {
        match *self {
            Self::Tap(x, y) => device.tap(x, y),
            Self::Down(x, y) => device.pen_down(x, y),
            Self::Move(x, y) => device.pen_move(x, y),
            Self::Up => device.pen_up(),
            Self::Key {
                character,
                modifiers,
            } => device.key(character, modifiers),
            Self::Text(ref text) => text.iter().try_for_each(|&byte| device.key(byte.into(), 0)),
            Self::Button(button) => device.button(button),
            Self::Icon(icon) => device.tap_icon(icon),
            Self::Wait(milliseconds) => device.wait(milliseconds),
            Self::Sleep(milliseconds) => device.sleep(milliseconds),
            Self::Alarm => device.alarm(),
            Self::Repaint => device.repaint(),
            Self::Hurry => {
                device.hurry();
                Ok(())
            }
            Self::Shot(ref path) => {
                save_screenshot(&device.screenshot()?, path).map_err(|cause| Error::Screenshot {
                    path: path.clone(),
                    cause,
                })
            }
            Self::Leave => device.leave(),
            Self::Launch(ref name) => device.launch(name),
            Self::Delete(ref name) => device.delete_in_launcher(name),
            Self::Reinstall => device.reinstall(),
            Self::Reset => device.reset(),
            Self::Clock(seconds) => device.set_clock(seconds),
        }
    }
}

fn save_screenshot(screen: &Screen, path: &Path) -> ImageResult<()> {
    if let Some(Label { name, .. }) = Label::of_file(path)? {
        let why = format!("it holds the Palm database {name:?}, which would be lost");
        return Err(io::Error::other(why).into());
    }
    screen.save_png(path)
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err("this is not UTF-8 text; save the script as UTF-8".into());
        }
        let (verb, rest) = line
            .trim()
            .split_once(char::is_whitespace)
            .unwrap_or((line.trim(), ""));
        let verb = verb.to_lowercase();
        let rest = rest.trim();
        // After a word, `#` starts a comment. As the first argument it is a character to write.
        let mut words: Vec<&str> = rest.split_whitespace().collect();
        let mut comments = (0..words.len()).filter(|&at| words[at].starts_with('#'));
        words.truncate(
            comments
                .find(|&at| at > 0 || verb != "key")
                .unwrap_or(words.len()),
        );
        let whole = || unquote(rest).filter(|text| !text.is_empty());

        let (command, usage) = match verb.as_str() {
            "tap" => (point(&words).map(|(x, y)| Self::Tap(x, y)), POINT),
            "down" => (point(&words).map(|(x, y)| Self::Down(x, y)), POINT),
            "move" => (point(&words).map(|(x, y)| Self::Move(x, y)), POINT),
            "wait" => (single(&words).map(Self::Wait), MILLISECONDS),
            "sleep" => (single(&words).map(Self::Sleep), MILLISECONDS),
            "key" => (
                parse_key(&words),
                "one Palm character, or space, enter, backspace, left, right, command or power",
            ),
            "text" => (
                whole().map(encode).transpose()?.map(Self::Text),
                "something to write",
            ),
            "button" => (
                named(&BUTTONS, &words.concat()).map(Self::Button),
                "up, down, datebook, address, todo or memo",
            ),
            "shot" => (
                whole().map(|path| Self::Shot(path.into())),
                "the name of a PNG file",
            ),
            "launch" => (
                whole().map(|name| Self::Launch(name.into())),
                "the name of an app",
            ),
            "delete" => (
                whole().map(|name| Self::Delete(name.into())),
                "the name of an app or a database",
            ),
            "clock" => (
                words
                    .join(" ")
                    .parse()
                    .ok()
                    .and_then(clock::palm_seconds)
                    .map(Self::Clock),
                "a time from 1904 to 2039, such as 2001-12-31 23:59",
            ),
            _ => match named(&PLAIN, &verb) {
                Some(command) => (words.is_empty().then_some(command), "nothing after it"),
                None => return Err(format!("{:?} is not a command", shorten(&verb))),
            },
        };
        command.ok_or_else(|| format!("`{verb}` needs {usage}, not {:?}", shorten(rest)))
    }
}

const POINT: &str = "X from 0 to 159 and Y from 0 to 219";
const MILLISECONDS: &str = "a whole number of milliseconds";

fn shorten(text: &str) -> String {
    text.chars().take(40).collect()
}

/// Text up to a comment or, to keep its spaces and `#`s, between double quotes.
fn unquote(text: &str) -> Option<&str> {
    if let Some(quoted) = text.strip_prefix('"') {
        let (inside, after) = quoted.rsplit_once('"')?;
        return (after.is_empty() || after.trim_start().starts_with('#')).then_some(inside);
    }
    let mut marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    let before = marks.find(|before| before.is_empty() || before.ends_with(char::is_whitespace));
    Some(before.unwrap_or(text).trim_end())
}

fn encode(text: &str) -> Result<Vec<u8>, String> {
    encode_text(&text.nfc().collect::<String>()).map_err(|error| error.to_string())
}

fn single(words: &[&str]) -> Option<u32> {
    let [word] = words else { return None };
    word.parse().ok()
}

fn point(words: &[&str]) -> Option<(i16, i16)> {
    let [x, y] = words else { return None };
    let (x, y) = (x.parse().ok()?, y.parse().ok()?);
    ((0..Screen::SIDE).contains(&x) && (0..panel::GLASS_HEIGHT).contains(&y)).then_some((x, y))
}

fn parse_key(words: &[&str]) -> Option<Command> {
    let hex = |word: &str| u16::from_str_radix(word.strip_prefix("0x")?, 16).ok();
    let (character, modifiers) = match *words {
        [character, modifiers] => (hex(character)?, hex(modifiers)?),
        [word] => match encode(word).as_deref() {
            Ok(&[byte]) => (byte.into(), 0),
            _ => named(&KEYS, word).or_else(|| Some((hex(word)?, 0)))?,
        },
        _ => return None,
    };
    Some(Command::Key {
        character,
        modifiers,
    })
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tap(x, y) => write!(out, "tap {x} {y}"),
            Self::Down(x, y) => write!(out, "down {x} {y}"),
            Self::Move(x, y) => write!(out, "move {x} {y}"),
            Self::Key {
                character: character @ 0x21..=0x7E,
                modifiers: 0,
            } => {
                write!(out, "key {}", char::from(character as u8))
            }
            Self::Key {
                character,
                modifiers,
            } => match name_of(&KEYS, &(character, modifiers)) {
                Some(name) => write!(out, "key {name}"),
                None => write!(out, "key {character:#x} {modifiers:#x}"),
            },
            Self::Text(ref text) => write!(out, "text \"{}\"", decode_text(text)),
            Self::Button(button) => write!(
                out,
                "button {}",
                name_of(&BUTTONS, &button).ok_or(fmt::Error)?
            ),
            Self::Wait(milliseconds) => write!(out, "wait {milliseconds}"),
            Self::Sleep(milliseconds) => write!(out, "sleep {milliseconds}"),
            Self::Shot(ref path) => write!(out, "shot \"{}\"", path.display()),
            Self::Launch(ref name) => write!(out, "launch \"{name}\""),
            Self::Delete(ref name) => write!(out, "delete \"{name}\""),
            Self::Clock(seconds) => write!(out, "clock {}", clock::date_time(seconds)),
            Self::Up
            | Self::Icon(_)
            | Self::Alarm
            | Self::Repaint
            | Self::Hurry
            | Self::Leave
            | Self::Reinstall
            | Self::Reset => out.write_str(name_of(&PLAIN, self).ok_or(fmt::Error)?),
        }
    }
}
