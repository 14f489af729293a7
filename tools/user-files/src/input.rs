//! Reads input up to a limit, so that an oversized file is refused before it fills memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

/// Reads a file of up to `limit` bytes. An error does not name the file.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    read_limited(File::open(path)?, limit)
}

/// Reads to the end, or fails as soon as there are more than `limit` bytes.
pub(crate) fn read_limited(input: impl Read, limit: u64) -> Result<Vec<u8>> {
    read_within(input, limit)?
        .with_context(|| format!("it is over the limit of {} MB", limit / 1_000_000))
}

/// Reads to the end, or returns `None` as soon as there are more than `limit` bytes.
pub(crate) fn read_within(input: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}
