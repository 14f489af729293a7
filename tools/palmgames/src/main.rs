//! The `palmgames` program. Results go to standard output, everything else to standard error.

// The print macros panic when their stream is closed or full.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod locks;
mod output;
mod overwrite;

use std::process::ExitCode;

use clap::Parser;
use launcher::note;

/// WordTris, Bogest and Behexed for Palm OS: the files, an emulator, and tools for their data
#[derive(Parser)]
#[command(version)]
#[command(after_help = "Examples:
  palmgames play wordtris
  palmgames build -o games
  palmgames dict build words.txt --language fr -o french.pdb
  palmgames theme build Autumn.zip -o autumn.pdb
  palmgames data export Backup -o scores")]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
