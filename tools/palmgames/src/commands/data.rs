//! `palmgames data`

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use launcher::note;
use user_files::player_data::{Outcome, Settings, Side};
use user_files::word_list::Encoding;

use super::dict;
use crate::{locks, output};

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
        /// Drop any edits in the folder that have not been imported
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        reading: Reading,
    },
    /// Apply the edits in the text files to databases, and print the files' names
    Import {
        /// The folder of text files
        folder: PathBuf,
        /// The .pdb to write or update, with any others beside it; or a folder for them all
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Which side wins where the text and the backup have changed one thing differently
        #[arg(long, value_name = "text|backup", value_parser = side)]
        prefer: Option<Side>,
        #[command(flatten)]
        reading: Reading,
    },
}

/// How to read text files that have been edited.
#[derive(clap::Args)]
pub struct Reading {
    /// The encoding of edited files without a byte-order mark, such as windows-1252
    #[arg(long, default_value = "utf-8", value_parser = dict::encoding)]
    encoding: &'static Encoding,
    /// What a BOG_DICT.TXT that is a whole dictionary is compared with [default: Bogest's own]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
}

fn side(name: &str) -> Result<Side> {
    match name {
        "text" => Ok(Side::Text),
        "backup" => Ok(Side::Backup),
        _ => bail!("give text or backup"),
    }
}

impl Data {
    pub fn run(self) -> Result<()> {
        let (Self::Export { reading, .. } | Self::Import { reading, .. }) = &self;
        let mut settings = Settings {
            encoding: reading.encoding,
            today: jiff::Zoned::now().date(),
            dictionary: &|| dict::open_or_default(reading.dictionary.as_deref()),
            prefer: None,
        };
        match &self {
            Self::Export {
                backups,
                output,
                force,
                ..
            } => {
                let settings = (!force).then_some(&settings);
                finish(
                    user_files::player_data::export(backups, output, settings)?,
                    "Wrote:",
                )
            }
            Self::Import {
                folder,
                output,
                prefer,
                ..
            } => {
                settings.prefer = *prefer;
                let _lock = exclude_play(output)?;
                let outcome = user_files::player_data::import(folder, output, &settings)?;
                finish(outcome, "Install with HotSync:")
            }
        }
    }
}

/// Locks the folder that `output` is, or is in.
fn exclude_play(output: &Path) -> Result<Option<File>> {
    let path = output
        .canonicalize()
        .or_else(|_| std::path::absolute(output))?;
    match path.parent() {
        Some(folder) if !path.is_dir() => locks::exclude_play(folder),
        _ => locks::exclude_play(&path),
    }
}

fn finish(outcome: Outcome, heading: &str) -> Result<()> {
    output::write_files(&outcome.files)?;
    for notice in outcome.notices {
        note!("warning: {notice}");
    }
    note!("{heading}");
    output::print_lines(outcome.files.iter().map(|(path, _)| path.display()))
}
