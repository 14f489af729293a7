//! The commands, as a user runs them.

mod data;
mod dict;
mod monkey;
mod play;
mod solve;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// Standard output and standard error or, after a failure, standard error alone.
    fn run(&self, arguments: &str, input: &str) -> Result<[String; 2], String> {
        let mut child = Command::new(env!("CARGO_BIN_EXE_palmgames"))
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() {
            Ok([out, errors])
        } else {
            Err(errors)
        }
    }
}
