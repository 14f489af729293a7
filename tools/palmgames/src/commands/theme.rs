//! `theme`: makes Behexed themes.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use launcher::note;

use crate::output::{print_lines, write_files};

/// Make Behexed themes
#[derive(clap::Subcommand)]
pub enum Theme {
    Build(Build),
}

/// Make a theme from a folder or a zip of images, and a preview of it
#[derive(clap::Args)]
#[command(after_help = "Example:
  palmgames theme build Autumn.zip -o autumn.pdb")]
pub struct Build {
    /// A folder or zip with icon0 to icon9, as GIF, PNG or BMP
    folder: PathBuf,
    /// The .pdb file to write. The preview goes beside it, ending in .preview.png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The theme's name on the device [default: the one in theme.toml, or the folder's]
    #[arg(long)]
    name: Option<String>,
}

impl Theme {
    pub fn run(self) -> Result<()> {
        let Self::Build(Build {
            folder,
            output,
            name,
        }) = self;
        let preview = output.with_extension("preview.png");
        let built = user_files::theme::build(&folder, name.as_deref())?;
        for file in [&output, &preview] {
            ensure!(
                file.canonicalize().ok() != folder.canonicalize().ok(),
                "{} is the theme's source: write to another file",
                file.display()
            );
        }
        for warning in &built.warnings {
            note!("warning: {}: {warning}", folder.display());
        }
        let pdb = built.pdb()?;
        let png = built.preview()?;
        write_files(&[(&output, &pdb), (&preview, &png)])?;
        print_lines([format!(
            "{}: the theme {}, {} bytes; preview in {}",
            output.display(),
            built.name,
            pdb.len(),
            preview.display()
        )])
    }
}
