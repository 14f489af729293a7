//! Finds the entries in a list's text: one a line, a column of a table, or Hunspell's stems.

mod entry;
mod table;

use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

use crate::delimited::guess_delimiters;
use crate::text::first_line_over;
use table::Table;

/// In order of preference: a definition after a tab may well have commas in it.
const DELIMITERS: [u8; 5] = *b"\t;|,:";
/// In bytes. Reading a row can take 25 times its size.
const MAX_LINE_SIZE: usize = 8_000_000;

/// Which part of a table holds the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// One column, counted from 1.
    Number(NonZeroUsize),
    /// Every cell.
    All,
}

impl FromStr for Column {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        text.parse()
            .map(Self::Number)
            .context("a column is a number from 1, or all")
    }
}

/// A piece of a list.
pub enum Found<'a> {
    Entry(&'a str),
    /// A title, a table's header or its totals.
    Heading(&'a str),
}

/// Whether the list may have more words than were found.
#[derive(PartialEq)]
pub enum Layout {
    Plain,
    WordsInOtherColumns,
    Hunspell,
}

/// Passes everything in `text` to `take`.
pub fn read(text: &str, column: Option<Column>, take: &mut dyn FnMut(Found)) -> Result<Layout> {
    if let Some(line) = first_line_over(text, MAX_LINE_SIZE) {
        let megabytes = MAX_LINE_SIZE / 1_000_000;
        bail!(
            "line {line} is over the limit of {megabytes} MB. Put each word on a line of its own"
        );
    }
    let counts = LineCounts::of(text);
    if counts.is_hunspell(text) {
        read_stems(text, take);
        return Ok(Layout::Hunspell);
    }
    for delimiter in guess_delimiters(&DELIMITERS, |delimiter| {
        counts.half_have(delimiter).then_some(())
    }) {
        let table = Table::survey(text, delimiter)?;
        if table.has_words() {
            return table.read(column, take);
        }
    }

    // If most lines have a number, it is a count or a rank, and is dropped from the entry.
    let numbered = 2 * counts.numbered > counts.lines;
    let entries = || {
        lines(text).map(|line| {
            entry::clean(if numbered {
                entry::without_numbers(line)
            } else {
                line
            })
        })
    };
    if 2 * counts.spaced > counts.lines
        && 2 * entries()
            .filter(|entry| entry.contains(char::is_whitespace))
            .count()
            > counts.lines
    {
        return Table::survey(text, b' ')?.read(column, take);
    }
    let header = lines(text).take(table::MAX_HEADER_ROWS).position(|line| {
        numbered
            && entry::without_numbers(line) == line
            && line.split_whitespace().any(table::is_words_heading)
    });
    for (index, entry) in entries().enumerate() {
        take(if Some(index) <= header {
            Found::Heading(entry)
        } else {
            Found::Entry(entry)
        });
    }
    Ok(Layout::Plain)
}

/// The lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .map(entry::without_comment)
        .filter(|line| !line.is_empty())
}

/// How many lines there are of each sort.
#[derive(Default)]
struct LineCounts {
    lines: usize,
    delimited: [usize; DELIMITERS.len()],
    spaced: usize,
    numbered: usize,
    flagged: usize,
}

impl LineCounts {
    fn half_have(&self, delimiter: u8) -> bool {
        let mut counts = DELIMITERS.into_iter().zip(self.delimited);
        counts.any(|(other, lines)| other == delimiter && lines > 0 && 2 * lines >= self.lines)
    }

    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for (whole, line) in text
            .split('\n')
            .map(|whole| (whole, entry::without_comment(whole)))
        {
            if line.is_empty() {
                continue;
            }
            counts.lines += 1;
            // A spreadsheet leaves a tab before an empty last cell.
            counts.delimited[0] += usize::from(whole.ends_with('\t') && !line.contains('\t'));
            if entry::is_word(line) {
                continue;
            }
            for (count, delimiter) in counts.delimited.iter_mut().zip(DELIMITERS) {
                *count += usize::from(has_delimiter(line, delimiter));
            }
            counts.spaced += usize::from(line.contains(char::is_whitespace));
            counts.numbered += usize::from(entry::without_numbers(line) != line);
            counts.flagged += usize::from(
                line.split_once('/')
                    .is_some_and(|(stem, _)| entry::is_word(stem)),
            );
        }
        counts
    }

    /// Hunspell's files start with a rough count of their lines, and put a stem's affix flags after
    /// a slash. A large plain list can start with a number and have a `km/h` in it.
    fn is_hunspell(&self, text: &str) -> bool {
        let count = lines(text)
            .next()
            .and_then(|line| line.parse::<usize>().ok());
        let least_flagged = match count {
            Some(count) if count.abs_diff(self.lines) <= self.lines / 2 => 0,
            Some(_) => self.lines / 4,
            None => self.lines / 2,
        };
        self.flagged > least_flagged
    }
}

/// Whether `delimiter` is in the line, other than inside a number such as 9,120.
fn has_delimiter(line: &str, delimiter: u8) -> bool {
    let bytes = line.as_bytes();
    let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    (0..bytes.len()).any(|index| {
        bytes[index] == delimiter && !(is_digit(index.wrapping_sub(1)) && is_digit(index + 1))
    })
}

fn read_stems(text: &str, take: &mut dyn FnMut(Found)) {
    // A line that starts with a tab is a comment.
    let entries = text
        .split('\n')
        .filter(|line| !line.starts_with('\t'))
        .flat_map(lines);
    for (index, line) in entries.enumerate() {
        let stem = line.split(['/', '\t']).next().unwrap_or(line);
        // Morphological fields look like `po:noun`.
        let stem = match stem
            .split_once(':')
            .and_then(|(before, _)| before.rsplit_once(' '))
        {
            Some((stem, _)) => stem,
            None => stem,
        };
        let is_count = index == 0 && stem.parse::<u32>().is_ok();
        take(if is_count {
            Found::Heading(stem)
        } else {
            Found::Entry(stem.trim())
        });
    }
}
