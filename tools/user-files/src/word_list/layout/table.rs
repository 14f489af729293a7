//! Lists with several cells on a line.

use anyhow::{Result, bail, ensure};
use csv::StringRecord;

use super::{Column, Found, Layout, entry};
use crate::delimited::{self, is_totals_label};

/// A header is within this many rows of the top, below any titles.
pub const MAX_HEADER_ROWS: usize = 6;
/// Past this, a line is a run of words rather than a row.
const MAX_COLUMNS: usize = 256;

const WORD_HEADINGS: [&str; 16] = [
    "word", "words", "headword", "lemma", "term", "entry", "mot", "mots", "wort", "wörter",
    "palabra", "palabras", "parola", "parole", "woord", "woorden",
];

/// Whether a header's cell says that its column holds the words.
pub fn is_words_heading(cell: &str) -> bool {
    WORD_HEADINGS.contains(&&*cell.to_lowercase())
}

#[derive(Clone, Default)]
struct Tally {
    words: usize,
    numbers: usize,
    example: String,
}

#[derive(Default)]
pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    rows: usize,
    /// The rows with more than one cell filled.
    wide_rows: usize,
    /// The first two of those, with their indexes: a header may have a row of group titles above it.
    top_rows: Vec<(usize, Vec<String>)>,
    columns: Vec<Tally>,
}

impl<'a> Table<'a> {
    pub fn survey(text: &'a str, delimiter: u8) -> Result<Self> {
        let mut table = Self {
            text,
            delimiter,
            ..Self::default()
        };
        for_each_row(text, delimiter, |cells| table.tally(cells))?;
        Ok(table)
    }

    fn tally(&mut self, cells: &mut dyn Iterator<Item = &str>) {
        let cells: Vec<&str> = cells.take(MAX_COLUMNS).collect();
        if self.columns.len() < cells.len() {
            self.columns.resize(cells.len(), Tally::default());
        }
        for (column, &cell) in self.columns.iter_mut().zip(&cells) {
            column.numbers += usize::from(entry::is_number(cell));
            // A lone letter is a part of speech or a grade.
            if entry::is_word(cell) && cell.chars().nth(1).is_some() {
                column.words += 1;
                cell.clone_into(&mut column.example);
            }
        }
        if cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
            self.wide_rows += 1;
            if self.top_rows.len() < 2 && self.rows < MAX_HEADER_ROWS {
                let owned = cells.iter().map(|&cell| cell.into()).collect();
                self.top_rows.push((self.rows, owned));
            }
        }
        self.rows += 1;
    }

    pub fn has_words(&self) -> bool {
        self.is_one_row() || !self.word_columns().is_empty()
    }

    /// Whether this is one run of words, with no more than a title.
    fn is_one_row(&self) -> bool {
        self.wide_rows == 1 && self.rows <= 2
    }

    /// The columns with a word in at least half of the rows below the header.
    fn word_columns(&self) -> Vec<usize> {
        let header = self.header();
        let body = self.rows - header.map_or(0, |(row, _)| row + 1);
        let heading = |index| header.and_then(|(_, cells)| cells.get(index));
        (0..self.columns.len())
            .filter(|&index| {
                let in_header = heading(index).is_some_and(|cell: &String| entry::is_word(cell));
                2 * self.columns[index].words.saturating_sub(in_header.into()) >= body
            })
            .collect()
    }

    /// A header has no numbers, and either names the words' column or stands above numbers.
    fn header(&self) -> Option<(usize, &[String])> {
        let candidates = || {
            (self.top_rows.iter()).take_while(|(row, cells)| {
                row + 1 < self.rows && !cells.iter().any(|cell| entry::is_number(cell))
            })
        };
        let above_numbers = |(cell, column): (&String, &Tally)| {
            !cell.is_empty() && 2 * column.numbers >= self.wide_rows
        };
        candidates()
            .find(|(_, cells)| cells.iter().any(|cell| is_words_heading(cell)))
            .or_else(|| {
                candidates()
                    .filter(|(_, cells)| cells.iter().zip(&self.columns).any(above_numbers))
                    .last()
            })
            .map(|(row, cells)| (*row, &cells[..]))
    }

    fn choose(&self, asked: Option<Column>) -> Result<Option<usize>> {
        let named = self
            .header()
            .and_then(|(_, cells)| cells.iter().position(|cell| is_words_heading(cell)));
        match (asked, named, &self.word_columns()[..]) {
            (Some(Column::All), ..) => Ok(None),
            (Some(Column::Number(number)), ..) => {
                let count = self.columns.len();
                ensure!(
                    number.get() <= count,
                    "it has {count} columns, so no --column {number}"
                );
                Ok(Some(number.get() - 1))
            }
            (None, None, _) if self.is_one_row() => Ok(None),
            (None, Some(index), _) | (None, None, &[index]) => Ok(Some(index)),
            (None, None, &[first, second, ..]) => bail!(
                "there are words in column {} (such as {:?}) and in column {} (such as {:?}). \
                 Choose with --column {0}, --column {2} or --column all",
                first + 1,
                self.columns[first].example,
                second + 1,
                self.columns[second].example,
            ),
            (None, None, []) => bail!(
                "no column is mostly words. Choose one with --column 1, or take every word with --column all"
            ),
        }
    }

    pub fn read(&self, asked: Option<Column>, take: &mut dyn FnMut(Found)) -> Result<Layout> {
        let column = self.choose(asked)?;
        let header = self.header().map(|(row, _)| row);
        let mut row = 0;
        for_each_row(self.text, self.delimiter, |cells| {
            let may_be_totals = header.is_some() && row + 1 == self.rows;
            let chosen = cells.enumerate().filter(|&(index, cell)| {
                !cell.is_empty() && column.is_none_or(|column| column == index)
            });
            for (_, cell) in chosen {
                let is_heading = Some(row) <= header || (may_be_totals && is_totals_label(cell));
                take(if is_heading {
                    Found::Heading(cell)
                } else {
                    Found::Entry(cell)
                });
            }
            row += 1;
        })?;
        let guessed = asked.is_none() && header.is_none() && column.is_some();
        let with_words = self.columns.iter().filter(|tally| tally.words > 0).count();
        Ok(if guessed && with_words > 1 {
            Layout::WordsInOtherColumns
        } else {
            Layout::Plain
        })
    }
}

/// Visits the cleaned cells of each row that is neither empty nor a comment.
fn for_each_row(
    text: &str,
    delimiter: u8,
    mut visit: impl FnMut(&mut dyn Iterator<Item = &str>),
) -> Result<()> {
    if delimiter == b' ' {
        for line in super::lines(text) {
            visit(&mut line.split_whitespace().map(entry::clean));
        }
        return Ok(());
    }
    let mut reader = delimited::reader(text, delimiter);
    let mut record = StringRecord::new();
    let mut start = 0;
    while reader.read_record(&mut record)? {
        let end = reader.position().byte() as usize;
        let written = &text[std::mem::replace(&mut start, end)..end];
        // An unclosed quote swallows every row up to the next quote, even one in the middle of a cell.
        let is_closed =
            |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        ensure!(
            (record.iter().find(|cell| cell.contains('\n'))).is_none_or(is_closed),
            "the quote on line {} is never closed",
            record.position().map_or(1, csv::Position::line)
        );
        if !is_comment(record[0].trim()) && !record.as_slice().trim().is_empty() {
            visit(&mut record.iter().map(entry::clean));
        }
    }
    Ok(())
}

/// A lone `#` heads a column of ranks, and `#N/A` and `#REF!` are a spreadsheet's errors.
fn is_comment(cell: &str) -> bool {
    let is_error = cell == "#N/A" || (cell.ends_with(['!', '?']) && !cell.contains(' '));
    cell.starts_with("//") || (cell.starts_with('#') && cell != "#" && !is_error)
}
