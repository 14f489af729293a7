//! How long the host's commands take, from starting the program to its exit.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::search_bench::RICH_BOARD;
use anyhow::{Context, Result, ensure};

use super::budget::{self, Unit};
use super::dictionaries::List;
use super::figure::{Figures, Kind};

const RUNS: usize = 3;
/// Each makes another word of every word.
const PREFIXES: [&str; 10] = ["", "be", "co", "de", "em", "ex", "in", "re", "un", "up"];

struct Stopwatch<'a> {
    program: &'a Path,
    /// Where the commands run, and leave their files.
    folder: &'a Path,
    figures: &'a mut Figures,
}

pub fn measure(
    program: &Path,
    own: Option<&List>,
    foreign: &[List],
    figures: &mut Figures,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let mut stopwatch = Stopwatch {
        program,
        folder,
        figures,
    };
    for list in foreign {
        stopwatch.build(list, Unit::Seconds)?;
    }
    if let Some(list) = own {
        stopwatch.build(list, budget::BUILD)?;
        stopwatch.time(
            &format!("dict words, {}", list.name),
            Unit::Seconds,
            "dict words words.pdb",
            None,
        )?;

        let words: Vec<_> = list.file.words().map(|(word, _)| word).collect();
        let lines = |prefix| words.iter().map(move |word| format!("{prefix}{word}\n"));
        fs::write(
            folder.join("tenfold.txt"),
            PREFIXES.into_iter().flat_map(lines).collect::<String>(),
        )?;
        let name = format!("dict build, {} with 10 prefixes", list.name);
        stopwatch.time(
            &name,
            budget::TENFOLD_BUILD,
            "dict build tenfold.txt -o words.pdb",
            None,
        )?;
    }
    let solve = format!("solve {RICH_BOARD}");
    stopwatch.time("solve, the richest board", Unit::Seconds, &solve, None)?;

    let theme = device_build::root().join("resources/behexed/themes/Garden");
    if theme.exists() {
        stopwatch.time(
            "theme build",
            Unit::Seconds,
            "theme build --name Measured -o theme.pdb",
            Some(&theme),
        )?;
    }
    fs::write(folder.join("script.txt"), "wait 0")?;
    stopwatch.time(
        "play, to WordTris's title and out",
        Unit::Seconds,
        "play wordtris --saves saves --script script.txt",
        None,
    )
}

impl Stopwatch<'_> {
    fn build(&mut self, list: &List, kind: impl Into<Kind> + Copy) -> Result<()> {
        let arguments = format!("dict build --language {} -o words.pdb", list.language);
        self.time(
            &format!("dict build, {}", list.name),
            kind,
            &arguments,
            list.path.as_deref(),
        )
    }

    fn time(
        &mut self,
        name: &str,
        kind: impl Into<Kind> + Copy,
        arguments: &str,
        input: Option<&Path>,
    ) -> Result<()> {
        let mut command = Command::new(self.program);
        command.current_dir(self.folder).args(arguments.split(' '));
        command.args(input.map(std::path::absolute).transpose()?);
        for _ in 0..RUNS {
            let start = Instant::now();
            let output = command
                .output()
                .with_context(|| format!("cannot run {}", self.program.display()))?;
            let seconds = start.elapsed().as_secs_f64();
            let error = String::from_utf8_lossy(&output.stderr);
            ensure!(
                output.status.success(),
                "`{arguments}` failed: {}",
                error.trim()
            );
            self.figures.add(format!("Host: {name}"), kind, seconds);
        }
        Ok(())
    }
}
