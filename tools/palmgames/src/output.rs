//! Where results go: files that are replaced whole or not at all, and standard output.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::overwrite;

/// Writes `path` and any folders above it. A failure leaves an existing file as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_files(&[(path, bytes)])
}

/// Writes files into `folder`, all or none, and prints their names and sizes.
pub fn write_and_list(folder: &Path, files: Vec<(String, Vec<u8>)>) -> Result<()> {
    let files: Vec<_> = files
        .into_iter()
        .map(|(name, bytes)| (folder.join(name), bytes))
        .collect();
    write_files(&files)?;
    let describe =
        |(path, bytes): &(PathBuf, Vec<u8>)| format!("{} ({} bytes)", path.display(), bytes.len());
    print_lines(files.iter().map(describe))
}

/// As [`write_file`], but replaces none of the files until all have been written.
pub fn write_files(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let mut staged = Vec::new();
    for (path, bytes) in files {
        let path = path.as_ref();
        overwrite::check(path, bytes.as_ref()).with_context(|| failure(path))?;
        staged.extend(stage(path, bytes.as_ref()).with_context(|| failure(path))?);
    }
    for (file, path) in staged {
        file.persist(&path).with_context(|| failure(&path))?;
    }
    Ok(())
}

/// Writes a temporary file, and gives it with the path that it should take.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    // Renaming would replace a link, a pipe or /dev/stdout, rather than write to it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes).map(|()| None);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;

    // Unlike a plain temporary file, this gets the permissions of any new file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(existing) = path.metadata() {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(Some((file, path)))
}

/// Prints one item a line. A reader that stops early, as `head` does, is not an error.
pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let written = lines
        .into_iter()
        .try_for_each(|line| writeln!(output, "{line}"))
        .and_then(|()| output.flush());
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn makes_folders_and_leaves_only_the_file() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("new/file");
        write_file(&path, b"first and longer")?;
        write_file(&path, b"second")?;
        assert_eq!(fs::read(&path)?, b"second");
        assert_eq!(fs::read_dir(folder.path().join("new"))?.count(), 1);
        Ok(())
    }

    #[test]
    fn a_failure_names_the_file() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let error = write_file(folder.path(), b"").unwrap_err().to_string();
        assert!(error.contains(&*folder.path().to_string_lossy()), "{error}");
        Ok(())
    }

    #[test]
    fn one_failure_leaves_every_file_as_it_was() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let first = folder.path().join("first");
        write_file(&first, b"old")?;
        assert!(write_files(&[(&*first, "new"), (folder.path(), "new")]).is_err());
        assert_eq!(fs::read(&first)?, b"old");
        assert_eq!(fs::read_dir(folder.path())?.count(), 1);
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn writes_through_a_link() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let link = folder.path().join("link");
        let target = folder.path().join("target");
        fs::write(&target, b"old")?;
        std::os::unix::fs::symlink(&target, &link)?;
        write_file(&link, b"new")?;
        assert_eq!(fs::read(&target)?, b"new");
        Ok(())
    }
}
