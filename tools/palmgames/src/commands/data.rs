//! `palmgames data`

use std::path::PathBuf;

use anyhow::Result;
use player_data::{Outcome, Settings};
use word_list::Encoding;

use super::dict;
use crate::output;

/// Take scores, players, words and cube sets between a HotSync backup and text files
#[derive(clap::Subcommand)]
pub enum Data {
    /// Write what the games have stored as text files
    Export {
        /// The games' .pdb files from a backup, or the whole Backup folder
        #[arg(value_name = "FILE", required = true)]
        backups: Vec<PathBuf>,
        /// The folder to write in
        #[arg(short, long, value_name = "FOLDER")]
        output: PathBuf,
        /// Replace text files even if they have been edited
        #[arg(long)]
        force: bool,
    },
    /// Make text files into databases to install, and print the files' names
    Import {
        /// The folder of text files
        folder: PathBuf,
        /// The .pdb to write or update, with any others beside it; or a folder for them all
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The encoding of files without a byte-order mark, such as windows-1252
        #[arg(long, default_value = "utf-8", value_parser = dict::encoding)]
        encoding: &'static Encoding,
        /// What a BOG_DICT.TXT that is a whole dictionary is compared with [default: Bogest's own]
        #[arg(long, value_name = "FILE")]
        dictionary: Option<PathBuf>,
    },
}

impl Data {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Export {
                backups,
                output,
                force,
            } => finish(player_data::export(&backups, &output, force)?, "Wrote:"),
            Self::Import {
                folder,
                output,
                encoding,
                dictionary,
            } => {
                let settings = Settings {
                    encoding,
                    today: jiff::Zoned::now().date(),
                    dictionary: &|| dict::open_or_bogests(dictionary.as_deref()),
                };
                let outcome = player_data::import(&folder, &output, &settings)?;
                finish(outcome, "Install with HotSync:")
            }
        }
    }
}

fn finish(outcome: Outcome, heading: &str) -> Result<()> {
    output::write_files(&outcome.files)?;
    for notice in outcome.notices {
        eprintln!("warning: {notice}");
    }
    eprintln!("{heading}");
    output::print_lines(outcome.files.iter().map(|(path, _)| path.display()))
}
