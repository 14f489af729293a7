//! Scripts: a [`Command`] a line, to run on any [`Device`].

mod command;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, io, iter};

pub use command::Command;

use crate::Device;

const MAX_FILE_SIZE: u64 = 16_000_000;
/// In bytes.
const MAX_LINE_LENGTH: usize = 4_000;
/// In milliseconds. A longer `wait` is taken in parts, so that it can be interrupted.
const MAX_WAIT: u32 = 20_000;

/// A list of commands, all known to be well formed.
#[derive(Clone, Debug)]
pub struct Script {
    /// How errors refer to it.
    name: String,
    /// The text is parsed again as it runs, since parsed commands would take far more memory.
    text: String,
}

/// Why a script could not be read, or stopped.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ScriptError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{name}, line {line}: {problem}")]
    Malformed {
        name: String,
        line: usize,
        problem: String,
    },
    #[error("{name}, line {line}: {cause}")]
    Failed {
        name: String,
        line: usize,
        cause: crate::Error,
    },
}

impl Script {
    /// Reads a file of UTF-8, or of UTF-16 with a byte order mark.
    pub fn read(path: &Path) -> Result<Self, ScriptError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes))
            .and_then(|size| match size as u64 {
                ..=MAX_FILE_SIZE => Ok(()),
                _ => Err(io::Error::other(format!(
                    "it is over the limit of {} MB",
                    MAX_FILE_SIZE / 1_000_000
                ))),
            })
            .map_err(|cause| ScriptError::Unreadable {
                path: path.to_owned(),
                cause,
            })?;
        Self::parse(
            &path.display().to_string(),
            &encoding_rs::UTF_8.decode(&bytes).0,
        )
    }

    /// Parses text, which errors will call `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, ScriptError> {
        let script = Self {
            name: name.to_owned(),
            text: text.to_owned(),
        };
        script
            .commands()
            .try_for_each(|command| command.map(drop))?;
        Ok(script)
    }

    /// Runs the commands in order, up to the first that fails.
    pub fn run(&self, device: &mut dyn Device) -> Result<(), ScriptError> {
        self.run_until(device, || false)
    }

    /// As [`Script::run`], but ends early once `is_interrupted`.
    pub fn run_until(
        &self,
        device: &mut dyn Device,
        is_interrupted: impl Fn() -> bool,
    ) -> Result<(), ScriptError> {
        for command in self.commands() {
            let (line, command) = command?;
            for part in parts(command) {
                if is_interrupted() {
                    return Ok(());
                }
                part.run(device).map_err(|cause| ScriptError::Failed {
                    name: self.name.clone(),
                    line,
                    cause,
                })?;
            }
        }
        Ok(())
    }

    /// Each with its line number.
    fn commands(&self) -> impl Iterator<Item = Result<(usize, Command), ScriptError>> {
        let lines = self.text.lines().flat_map(|line| line.split('\r'));
        (1..)
            .zip(lines.map(str::trim))
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'))
            .map(|(line, text)| {
                let command = match text.len() {
                    ..=MAX_LINE_LENGTH => text.parse(),
                    _ => Err(format!("it is over the limit of {MAX_LINE_LENGTH} bytes")),
                };
                let malformed = |problem| ScriptError::Malformed {
                    name: self.name.clone(),
                    line,
                    problem,
                };
                Ok((line, command.map_err(malformed)?))
            })
    }
}

/// Splits `command` into short commands with the same effect.
fn parts(command: Command) -> impl Iterator<Item = Command> {
    let (whole_parts, last) = match command {
        Command::Wait(time @ 1..) => (
            (time - 1) / MAX_WAIT,
            Command::Wait((time - 1) % MAX_WAIT + 1),
        ),
        other => (0, other),
    };
    iter::repeat_n(Command::Wait(MAX_WAIT), whole_parts as usize).chain([last])
}

/// Prints the commands, less any comments.
impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.commands().flatten()).try_for_each(|(_, command)| writeln!(out, "{command}"))
    }
}
