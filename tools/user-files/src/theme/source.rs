//! The files of a theme, from a folder or a zip, whatever their case and however deep they lie.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::input::read_within;

const MEGABYTE: u64 = 1 << 20;
/// For a zip, and also for all the files that are read, unpacked.
const MAX_MEGABYTES: u64 = 32;
const MAX_FILES: usize = 2000;
const MAX_DEPTH: usize = 4;

/// The kinds of image that a theme may use.
pub const IMAGE_EXTENSIONS: &[&str] = &["gif", "png", "bmp"];

/// A theme's files, not yet read.
pub struct Source {
    archive: Option<ZipArchive<File>>,
    /// The files in the icons' folder: paths on disk, or in the archive.
    files: Vec<PathBuf>,
    bytes_left: u64,
    /// The name of the folder that holds the icons, or else of the zip.
    pub name: String,
}

/// One of them, read.
pub struct SourceFile {
    /// Its name, for messages.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let path = path.canonicalize()?;
        let (archive, mut files) = if path.is_dir() {
            (None, list_folder(&path)?)
        } else {
            let archive = open_archive(&path)?;
            let files = archive.file_names().map(PathBuf::from).collect();
            (Some(archive), files)
        };
        ensure!(
            files.len() <= MAX_FILES,
            "it holds more than {MAX_FILES} files"
        );
        let folder = folder_of_icons(&files)?;
        files.retain(|file| place(file).parent() == Some(&folder));
        files.sort();
        let name = folder.file_name().or(path.file_stem()).unwrap_or_default();
        Ok(Self {
            archive,
            name: name.to_string_lossy().into_owned(),
            files,
            bytes_left: MAX_MEGABYTES * MEGABYTE,
        })
    }

    /// Reads the file of this name, if there is one.
    pub fn read(&mut self, stem: &str, extensions: &[&str]) -> Result<Option<SourceFile>> {
        let is_wanted = |file: &&PathBuf| {
            stem_of(file, extensions).is_some_and(|found| found.eq_ignore_ascii_case(stem))
        };
        let file = match self.files.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
            [] => return Ok(None),
            [file] => file,
            [one, other, ..] => bail!(
                "{} and {} could both be {stem}: keep only one",
                name_of(one),
                name_of(other)
            ),
        };
        let name = name_of(file);
        let bytes_left = &mut self.bytes_left;
        let bytes = match &mut self.archive {
            Some(archive) => archive
                .by_name(&file.to_string_lossy())
                .map_err(Into::into)
                .and_then(|file| read_and_count(file, bytes_left)),
            None => File::open(file)
                .map_err(Into::into)
                .and_then(|file| read_and_count(file, bytes_left)),
        };
        let bytes = bytes.with_context(|| name.clone())?;
        Ok(Some(SourceFile { name, bytes }))
    }
}

fn list_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).max_depth(MAX_DEPTH).into_iter();
    let visible = entries.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    for entry in visible {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path);
        }
        if files.len() > MAX_FILES {
            break;
        }
    }
    Ok(files)
}

fn open_archive(path: &Path) -> Result<ZipArchive<File>> {
    ensure!(path.is_file(), "it is neither a folder nor a zip");
    let file = File::open(path)?;
    ensure!(
        file.metadata()?.len() <= MAX_MEGABYTES * MEGABYTE,
        "it is larger than {MAX_MEGABYTES} MB"
    );
    ZipArchive::new(file).context("it is neither a folder nor a readable zip")
}

/// Stops at the limit, since a zip may understate what a file unpacks to.
fn read_and_count(file: impl Read, bytes_left: &mut u64) -> Result<Vec<u8>> {
    let bytes = read_within(file, *bytes_left)?
        .with_context(|| format!("it takes the theme past {MAX_MEGABYTES} MB"))?;
    *bytes_left -= bytes.len() as u64;
    Ok(bytes)
}

/// The outermost folder with icons in it. Deeper ones are assumed to be drafts.
fn folder_of_icons(files: &[PathBuf]) -> Result<PathBuf> {
    let is_icon = |stem: String| {
        let number = stem.strip_prefix("icon");
        stem == "sheet16" || number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    let folders: BTreeSet<(usize, PathBuf)> = files
        .iter()
        .filter(|file| stem_of(file, IMAGE_EXTENSIONS).is_some_and(is_icon))
        .filter_map(|file| place(file).parent().map(Path::to_owned))
        .map(|folder| (folder.components().count(), folder))
        .collect();
    match Vec::from_iter(folders).as_slice() {
        [] => bail!("icon0 to icon9 are missing (as .gif, .png or .bmp)"),
        [(depth, one), (same_depth, other), ..] if depth == same_depth => bail!(
            "{} and {} both hold icons: build one theme at a time",
            one.display(),
            other.display()
        ),
        [(_, folder), ..] => Ok(folder.clone()),
    }
}

/// Some Windows programs separate a zip's folders with backslashes.
fn place(file: &Path) -> PathBuf {
    file.to_string_lossy().replace('\\', "/").into()
}

fn name_of(file: &Path) -> String {
    let place = place(file);
    place
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A file's name in lower case, less its extension, if that is one of these.
fn stem_of(file: &Path, extensions: &[&str]) -> Option<String> {
    let name = name_of(file).to_lowercase();
    let (stem, extension) = name.rsplit_once('.')?;
    extensions.contains(&extension).then(|| stem.to_owned())
}
