//! Installs what is missing, saying so first.

use std::io::{self, IsTerminal};
use std::process::Command;

use launcher::{Prerequisite, note, output_of};

/// Fails with the commands to run by hand, if it is still missing afterwards.
pub fn ensure(prerequisite: Prerequisite) -> Result<(), String> {
    if prerequisite.is_present() {
        return Ok(());
    }
    note!(
        "Installing {}, which this machine lacks.",
        prerequisite.name()
    );
    for command in commands(prerequisite) {
        run(&command);
    }
    if prerequisite.is_present() {
        Ok(())
    } else {
        Err(prerequisite.advice())
    }
}

fn commands(prerequisite: Prerequisite) -> Vec<Vec<&'static str>> {
    if cfg!(target_os = "macos") {
        return vec![prerequisite.macos_command()];
    }
    let install = prerequisite.debian_command();
    if prerequisite.debian_packages().is_empty() {
        return vec![install];
    }
    // A fresh system has no package lists.
    [vec!["apt-get", "update"], install]
        .map(|command| [as_root(), &command].concat())
        .into()
}

fn as_root() -> &'static [&'static str] {
    if output_of("id", &["-u"]).as_deref() == Some("0") {
        &[]
    } else if io::stdin().is_terminal() {
        &["sudo"]
    } else {
        &["sudo", "--non-interactive"]
    }
}

/// A failure is only reported, since the caller checks again whether the thing is installed.
fn run(command: &[&str]) {
    let [program, arguments @ ..] = command else {
        return;
    };
    note!("  {}", command.join(" "));
    let status = Command::new(program)
        .args(arguments)
        .stdout(io::stderr())
        .status();
    if let Err(error) = status {
        note!("  cannot run {program}: {error}");
    }
}
