//! The files of a folder, whose names may be in any case.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// What is added to the name of an edited file, for the copy that an export leaves of it.
pub const COPY_EXTENSION: &str = "bak";

pub fn lower_case_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase()
}

pub struct Folder {
    pub files: Vec<PathBuf>,
}

impl Folder {
    /// A folder that does not exist yet has no files.
    pub fn list(path: &Path) -> Result<Self> {
        let here = path.as_os_str().is_empty();
        let names = fs::read_dir(if here { Path::new(".") } else { path })
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let mut names: Vec<_> = match names {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            names => names.with_context(|| format!("cannot read the folder {}", path.display()))?,
        };
        names.sort();
        let paths = names.iter().map(|name| path.join(name));
        Ok(Self {
            files: paths.filter(|path| path.is_file()).collect(),
        })
    }

    /// The folder that a file is in.
    pub fn around(file: &Path) -> Result<Self> {
        Self::list(file.parent().unwrap_or(file))
    }

    pub fn find(&self, name: &str) -> Result<Option<&Path>> {
        let name = name.to_lowercase();
        only(
            self.files
                .iter()
                .filter(|path| lower_case_name(path) == name),
        )
    }
}

/// The one file that there should be, if any.
pub fn only<'a>(mut paths: impl Iterator<Item = &'a PathBuf>) -> Result<Option<&'a Path>> {
    match (paths.next(), paths.next()) {
        (Some(one), Some(other)) => bail!(
            "{} and {} are two files for the same data; move one away",
            one.display(),
            other.display()
        ),
        (one, _) => Ok(one.map(PathBuf::as_path)),
    }
}
