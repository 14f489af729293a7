//! Scripts: a [`Command`] a line, to run on any [`Device`].

mod command;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, io};

pub use command::Command;

use crate::Device;

const MAX_FILE_SIZE: u64 = 256 << 20;

/// A list of commands, all known to be well formed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// How errors refer to it.
    name: String,
    /// Each with its line number.
    commands: Vec<(usize, Command)>,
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
                _ => Err(io::Error::other("a script may be 256 MB at most")),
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
        let lines = text
            .lines()
            .flat_map(|line| line.split('\r'))
            .map(str::trim);
        let commands = (1..)
            .zip(lines)
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
        let parse = |(line, text): (usize, &str)| match text.parse() {
            Ok(command) => Ok((line, command)),
            Err(problem) => Err(ScriptError::Malformed {
                name: name.to_owned(),
                line,
                problem,
            }),
        };
        Ok(Self {
            name: name.to_owned(),
            commands: commands.map(parse).collect::<Result<_, _>>()?,
        })
    }

    /// Runs the commands in order, up to the first that fails.
    pub fn run(&self, device: &mut dyn Device) -> Result<(), ScriptError> {
        self.commands.iter().try_for_each(|&(line, ref command)| {
            (command.run(device)).map_err(|cause| ScriptError::Failed {
                name: self.name.clone(),
                line,
                cause,
            })
        })
    }
}

/// Prints the commands, less any comments.
impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.commands.iter()).try_for_each(|(_, command)| writeln!(out, "{command}"))
    }
}
