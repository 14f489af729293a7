//! Prints the cycles that searches take on the 68000.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use search_bench::{Bench, Run, Task, boards};
use word_list::DictionaryFile;

/// A row and a column in which nearly every run is a word, with letters late in the alphabet.
const HARD_CLAIM: &str = "STOWSSWOTS";
const RICH_BOARD: &str = "GESORNTREAIESLPS";

/// Times the dictionary and Bogest's solver on an emulated 68000
#[derive(Parser)]
struct Arguments {
    /// How many boards to solve
    #[arg(long, default_value_t = 1000)]
    boards: usize,
    /// An English dictionary to use instead of the two that come with the games
    #[arg(long, value_name = "FILE.pdb")]
    dictionary: Option<PathBuf>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let files = match &arguments.dictionary {
        Some(path) => {
            let read = || DictionaryFile::read(File::open(path)?);
            vec![read().with_context(|| format!("cannot read {}", path.display()))?]
        }
        None => (word_list::default_dictionaries()?.iter())
            .map(|(_, bytes)| DictionaryFile::read(bytes.as_slice()))
            .collect::<Result<_>>()?,
    };
    let boards = boards(arguments.boards);
    for file in files {
        let peer_size =
            dictionary::builder::crosswords_size(file.dictionary.words().map(|word| word.letters))?;
        println!(
            "{}: {} bytes, {:.3} times Crosswords' format",
            file.name,
            file.size,
            file.size as f64 / peer_size as f64
        );
        println!(
            "  {:24}{:>12}{:>15}{:>7}",
            "", "cycles", "longest slice", "stack"
        );
        let mut bench = Bench::new(&file.dictionary)?;
        let (solver, peer) = (
            bench.mean(Task::Solve, &boards)?,
            bench.mean(Task::PlainWalk, &boards)?,
        );
        show("checksum", bench.run(Task::Check, "")?);
        show("12 look-ups, mean", bench.mean(Task::Claim, &boards)?);
        show("12 look-ups, hard", bench.run(Task::Claim, HARD_CLAIM)?);
        show("solver, rich board", bench.run(Task::Solve, RICH_BOARD)?);
        show("solver, mean", solver);
        show("plain walk, mean", peer);
        println!(
            "  The solver takes {:.3} times the plain walk.",
            solver.cycles as f64 / peer.cycles as f64
        );
    }
    Ok(())
}

fn show(name: &str, run: Run) {
    println!(
        "  {name:24}{:12}{:15}{:7}",
        run.cycles, run.longest_slice, run.stack
    );
}
