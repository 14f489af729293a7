//! `palmgames build`

use std::path::PathBuf;

use anyhow::Result;
use device_files::Edition;

use crate::output;

/// Write the files to install on a Palm
#[derive(clap::Args)]
#[command(after_help = "Examples:
  palmgames build
  palmgames build --demo -o demo")]
pub struct Build {
    /// Write the demo edition of WordTris
    #[arg(long)]
    demo: bool,
    /// The folder to write them to
    #[arg(short, long, value_name = "FOLDER", default_value = "dist")]
    output: PathBuf,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let edition = if self.demo {
            Edition::Demo
        } else {
            Edition::Full
        };
        let notices = (
            "SCOWL-notices.txt".into(),
            user_files::word_list::SCOWL_NOTICES.into(),
        );
        let mut files = device_files::all(edition)?;
        files.push(notices);
        output::write_and_list(&self.output, files)
    }
}
