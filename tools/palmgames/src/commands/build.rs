//! `palmgames build`

use std::path::PathBuf;

use anyhow::Result;

use crate::output;

/// Write the files to install on a Palm
#[derive(clap::Args)]
pub struct Build {
    /// The folder to write them to
    #[arg(short, long, value_name = "FOLDER", default_value = "dist")]
    output: PathBuf,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let files: [(&str, &[u8]); 0] = [];
        for (name, bytes) in files {
            let path = self.output.join(name);
            output::write_file(&path, bytes)?;
            output::print_lines([path.display()])?;
        }
        Ok(())
    }
}
