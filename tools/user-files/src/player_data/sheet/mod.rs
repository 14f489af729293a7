//! Rows of cells, as Notepad or a spreadsheet leaves them.

pub mod date;
pub mod name;
pub mod number;

use anyhow::{Context, Result, bail, ensure};
use csv::{Terminator, WriterBuilder};

use crate::delimited::{self, guess_delimiters};
use crate::text::first_line_over;

/// The first is what we write, and wins a tie.
const DELIMITERS: [u8; 4] = *b",;\t|";
const ROWS_SAMPLED: usize = 100;
const BYTES_SAMPLED: usize = 64_000;
/// In bytes.
const MAX_LINE_LENGTH: usize = 4_000;
/// The most cells in a file, less the empty ones that end a row.
pub const MAX_VALUES: usize = 500_000;

/// What a file is written from.
pub type Rows = Vec<Vec<String>>;

/// A line that is not blank.
pub struct Row {
    /// Counted from 1.
    pub line: u64,
    cells: Vec<String>,
}

impl Row {
    /// How many cells it has, up to the last that is not empty.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.untrimmed(column).trim_end()
    }

    /// A cell with any spaces at its end, which can belong to a name.
    pub fn untrimmed(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Runs `parse`, and names the line in any error.
    pub fn parse<T>(&self, parse: impl FnOnce() -> Result<T>) -> Result<T> {
        parse().with_context(|| format!("line {}", self.line))
    }

    pub fn expect_at_most(&self, width: usize) -> Result<()> {
        ensure!(
            self.width() <= width,
            "it has {} values where {width} belong. Put quotes around any that has a comma in it, \
             with no space before them",
            self.width()
        );
        Ok(())
    }
}

/// The bytes of a file. Only a byte-order mark makes Excel read accents as UTF-8.
pub fn write(rows: &Rows) -> Result<Vec<u8>> {
    let plain = rows.iter().flatten().all(|cell| cell.is_ascii());
    let mark = if plain { "" } else { "\u{FEFF}" };
    let mut writer = (WriterBuilder::new().flexible(true))
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(mark));
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.into_inner()?)
}

/// The rows of decoded text.
pub fn read(text: &str) -> Result<Vec<Row>> {
    if let Some(line) = first_line_over(text, MAX_LINE_LENGTH) {
        bail!("line {line} is over the limit of {MAX_LINE_LENGTH} bytes");
    }
    let sample = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let mut rows = Vec::new();
    let mut values = 0;
    for record in delimited::reader(text, delimiter(sample)).into_records() {
        let record = record?;
        // A record's position is that of any empty lines before it.
        let position = record.position().context("a record has a position")?;
        let skipped = text.bytes().skip(position.byte() as usize);
        let line = position.line() + skipped.take_while(|&byte| byte == b'\n').count() as u64;
        ensure!(
            !record.as_slice().contains('\n'),
            "line {line}: a quote is not closed"
        );

        let mut cells: Vec<_> = record.iter().map(tidy).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells.shrink_to_fit();
        values += cells.len();
        ensure!(
            values <= MAX_VALUES,
            "line {line} takes it over the limit of {MAX_VALUES} values"
        );
        let is_excels_hint = rows.is_empty() && cells.len() == 1 && cells[0].starts_with("sep=");
        if !cells.is_empty() && !is_excels_hint {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// The rows below the header, each with just the cells of `columns`, in that order.
pub fn under_header(rows: &[Row], columns: &[&str]) -> Result<Vec<Row>> {
    let places_in = |row: &Row| -> Option<Vec<usize>> {
        let place = |name: &&str| (0..row.width()).find(|&at| same_name(row.cell(at), name));
        columns.iter().map(place).collect()
    };
    let is_title = |row: &&Row| row.width() < columns.len();
    let mut rest = rows.iter().skip_while(is_title);
    let header = rest.next();
    let (header, places) = header.zip(header.and_then(places_in)).with_context(|| {
        let line = header.or(rows.first()).map_or(1, |row| row.line);
        format!("line {line} should name the columns: {}", columns.join(","))
    })?;
    let pick = |row: &Row| {
        row.parse(|| row.expect_at_most(header.width()))?;
        let cells = places.iter().map(|&at| row.untrimmed(at).into()).collect();
        Ok(Row { cells, ..*row })
    };
    rest.map(pick).collect()
}

/// Whether two labels differ only in case, spaces and signs.
pub fn same_name(one: &str, other: &str) -> bool {
    let plain = |text: &str| {
        text.to_lowercase()
            .replace(|sign: char| !sign.is_alphanumeric(), "")
    };
    plain(one) == plain(other)
}

/// A name can contain any delimiter, so the right one is that which leaves a number in the most rows.
fn delimiter(text: &str) -> u8 {
    let score = |delimiter| {
        let records = delimited::reader(text, delimiter).into_records();
        let rows: Vec<_> = records.take(ROWS_SAMPLED).flatten().collect();
        let is_number = |cell| number::read::<u32>(cell).is_ok();
        let with_number = rows.iter().filter(|row| row.iter().any(is_number)).count();
        let with_several_cells = rows.iter().filter(|row| row.len() > 1).count();
        Some((with_number, with_several_cells))
    };
    guess_delimiters(&DELIMITERS, score).next().unwrap_or(b',')
}

/// People type a space after a comma, which in CSV makes the quotes that follow it plain text.
fn tidy(cell: &str) -> String {
    let quoted = (cell.trim().strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    match quoted {
        Some(inside) if cell.starts_with(' ') => inside.replace("\"\"", "\""),
        _ => cell.trim_start().into(),
    }
}
