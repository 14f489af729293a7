//! `palmgames release`

use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use device_files::{Edition, File};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::output;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAM: &str = "palmgames";
const DOCUMENTS: [(&str, &str); 4] = [
    (
        "README.txt",
        include_str!("../../../../docs/players-guide.txt"),
    ),
    ("LICENSE.txt", include_str!("../../../../LICENSE")),
    ("NOTICES.txt", include_str!("../../../../NOTICES")),
    ("SCOWL-notices.txt", user_files::word_list::SCOWL_NOTICES),
];

/// Make the release archives: the games, and this program for this platform
#[derive(clap::Args)]
#[command(after_help = "Example:
  palmgames release -o release")]
pub struct Release {
    /// The folder to write them to
    #[arg(short, long, value_name = "FOLDER", default_value = "dist")]
    output: PathBuf,
}

impl Release {
    pub fn run(self) -> Result<()> {
        ensure!(
            device_files::ARE_EMBEDDED,
            "this is a development build, which needs its checkout. Run `cargo palm release`"
        );
        let program = env::current_exe()
            .and_then(fs::read)
            .context("cannot read this program")?;
        let program = (format!("{PROGRAM}{}", env::consts::EXE_SUFFIX), program);
        let platform = format!("{}-{}", env::consts::OS, env::consts::ARCH);
        let mut archives = Vec::new();
        for (name, files) in [
            (
                format!("palm-games-{VERSION}"),
                device_files::all(Edition::Full)?,
            ),
            (format!("{PROGRAM}-{VERSION}-{platform}"), vec![program]),
        ] {
            archives.push((format!("{name}.zip"), archive(&name, files)?));
        }
        output::write_and_list(&self.output, archives)
    }
}

/// A zip of `files` and the documents, in one folder. It has no dates, so it is reproducible.
fn archive(folder: &str, files: Vec<File>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let documents = DOCUMENTS.map(|(name, text)| (name.to_owned(), text.into()));
    for (name, bytes) in files.into_iter().chain(documents) {
        let mode = if name == PROGRAM { 0o755 } else { 0o644 };
        zip.start_file(
            format!("{folder}/{name}"),
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    #[test]
    fn an_archive_is_one_folder_with_the_documents_and_a_program_that_can_run() -> Result<()> {
        let bytes = archive("folder", vec![(PROGRAM.into(), b"code".into())])?;
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes))?;
        assert_eq!(zip.len(), 1 + DOCUMENTS.len());
        assert!(read_to_string(zip.by_name("folder/LICENSE.txt")?)?.starts_with("MIT License"));
        let program = zip.by_name("folder/palmgames")?;
        assert_eq!(program.unix_mode().map(|mode| mode & 0o777), Some(0o755));
        assert_eq!(read_to_string(program)?, "code");
        Ok(())
    }
}
