//! `palmgames solve`

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use games::bogest::solver::{Board, SQUARES, Solver};
use launcher::note;

use super::dict;
use crate::output;

/// Print the words of a Bogest board, one a line
#[derive(clap::Args)]
#[command(after_help = "Example:
  palmgames solve pers/latg/sine/ters")]
pub struct Solve {
    /// 16 letters by rows, with q for the Qu face. Spaces or slashes may divide the rows
    #[arg(required = true)]
    board: Vec<String>,
    /// A dictionary's .pdb [default: the one that comes with Bogest]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Read q as a plain Q
    #[arg(long)]
    plain_q: bool,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let faces = faces(&self.board.join(" ")).context("cannot read the board")?;
        let file = dict::open_or_default(self.dictionary.as_deref())?;
        let mut letters = [0; SQUARES];
        for (letter, face) in letters.iter_mut().zip(faces) {
            *letter = file.dictionary.letter(face).with_context(|| {
                let name = &file.name;
                let face = char::from(face);
                format!(
                    "the dictionary {name:?} has no letter {face}; choose another with --dictionary"
                )
            })?;
        }
        let mut board = Board::new(letters);
        if !self.plain_q {
            board.read_q_as_qu(&file.dictionary);
        }

        let mut solver = Solver::new(&board);
        let mut words = Vec::new();
        let mut points = 0;
        nb::block!(solver.run(&file.dictionary, &mut |found, letters| {
            words.push(file.spell(letters));
            points += usize::from(found.points());
            ControlFlow::Continue(())
        }))?;
        output::print_lines(&words)?;
        note!(
            "{}, {}",
            counted(words.len(), "word"),
            counted(points, "point")
        );
        Ok(())
    }
}

fn faces(board: &str) -> Result<Vec<u8>> {
    let divides = |sign: char| sign.is_whitespace() || "/\\|,;-".contains(sign);
    let parts: Vec<_> = board
        .split(divides)
        .filter(|part| !part.is_empty())
        .collect();
    ensure!(
        SQUARES.is_multiple_of(parts.len()),
        "it has {} parts, and should be {SQUARES} letters or 4 rows of 4",
        parts.len()
    );
    let faces = parts
        .iter()
        .map(|part| user_files::player_data::faces(part, SQUARES / parts.len()));
    Ok(faces.collect::<Result<Vec<_>>>()?.concat())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
