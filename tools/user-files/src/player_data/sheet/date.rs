//! Dates, which a spreadsheet rewrites in its own country's order.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use jiff::{Span, civil};
use palm::Date;

use super::Row;

/// The years that a Palm's clock can hold.
const YEARS: RangeInclusive<i16> = 1904..=2040;
/// The day from which spreadsheets count.
const DAY_ZERO: civil::Date = civil::date(1899, 12, 30);

const UNAMBIGUOUS: [&str; 9] = [
    "%Y %m %d", "%d %b %Y", "%d %b %y", "%d %B %Y", "%d %B %y", "%b %d %Y", "%b %d %y", "%B %d %Y",
    "%Y %b %d",
];

#[derive(Clone, Copy)]
enum First {
    Day,
    Month,
    Year,
}

pub fn write(date: Date) -> String {
    format!("{:04}-{:02}-{:02}", date.year, date.month, date.day)
}

pub fn from_civil(date: civil::Date) -> Date {
    Date {
        year: date.year() as u16,
        month: date.month() as u8,
        day: date.day() as u8,
    }
}

/// The dates in a column, with None for an empty cell. Whether 1/2/2027 is in January is settled
/// for the whole column: by the order that fits every row and then by `agreement`, which says how
/// well a date for the row at an index agrees with what was exported.
pub fn read_column(
    rows: &[Row],
    column: usize,
    agreement: impl Fn(usize, Date) -> usize,
) -> Result<Vec<Option<Date>>> {
    let mut readings = [First::Day, First::Month, First::Year].map(|first| {
        let dates: Vec<_> = rows
            .iter()
            .map(|row| read(row.cell(column), first))
            .collect();
        let read = (dates.iter().enumerate()).filter_map(|(index, date)| Some((index, (*date)?)));
        let score: (usize, usize) = (
            read.clone().count(),
            read.map(|(index, date)| agreement(index, date)).sum(),
        );
        (score, dates)
    });
    readings.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let [(best, dates), others @ ..] = readings;

    for (index, row) in rows.iter().enumerate() {
        let cell = row.cell(column);
        if cell.is_empty() {
            continue;
        }
        row.parse(|| {
            let date = dates[index].with_context(|| {
                let (first, last) = YEARS.into_inner();
                format!("{cell:?} is not a date from {first} to {last}; write it like 2027-01-31")
            })?;
            let as_good = others.iter().filter(|(score, _)| *score == best);
            match as_good
                .filter_map(|(_, dates)| dates[index])
                .find(|&other| other != date)
            {
                Some(other) => bail!(
                    "{cell:?} could be {} or {}; write one of those",
                    write(date),
                    write(other)
                ),
                None => Ok(()),
            }
        })?;
    }
    Ok(dates)
}

fn read(cell: &str, first: First) -> Option<Date> {
    let parts: Vec<_> = (cell
        .split([' ', '/', '-', '.', ','])
        .filter(|part| !part.is_empty()))
    .take_while(|part| !part.contains(':'))
    .collect();
    let dotted = cell
        .split(' ')
        .next()
        .is_some_and(|date| date.contains('.'));
    let in_order: &[&str] = match first {
        First::Day => &["%d %m %Y", "%d %m %y"],
        First::Month if !dotted => &["%m %d %Y", "%m %d %y"],
        First::Year if !dotted && parts.iter().all(|part| part.len() == 2) => &["%y %m %d"],
        _ => &[],
    };
    let spaced = parts.join(" ");
    let formatted = (UNAMBIGUOUS.iter().chain(in_order))
        .filter(|_| parts.len() == 3)
        .filter_map(|format| civil::Date::strptime(format, &spaced).ok());
    let counted = (cell.parse::<u16>().ok().filter(|_| cell.len() == 5))
        .and_then(|days| DAY_ZERO.checked_add(Span::new().days(days)).ok());
    (cell.parse().into_iter().chain(counted).chain(formatted))
        .find(|date| YEARS.contains(&date.year()))
        .map(from_civil)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dates(cells: &[&str], exported: &str) -> Result<Vec<String>> {
        let row = |(line, cell): (u64, &&str)| Row {
            line,
            cells: vec![cell.to_string()],
        };
        let rows: Vec<_> = (1..).zip(cells).map(row).collect();
        let dates = read_column(&rows, 0, |_, date| usize::from(write(date) == exported))?;
        Ok(dates.into_iter().flatten().map(write).collect())
    }

    #[test]
    fn a_date_that_has_one_meaning_needs_no_help() -> Result<()> {
        for cell in [
            "2027-01-02",
            "2027/1/2",
            "2027-01-02T00:00:00",
            "2027-01-02 0:00",
            "20270102",
            "02.01.2027",
            "02.01.27",
            "2-Jan-27",
            "January 2, 2027",
            "2 JAN 2027",
            "46389",
        ] {
            assert_eq!(dates(&[cell], "")?, ["2027-01-02"], "{cell}");
        }
        Ok(())
    }

    #[test]
    fn the_order_comes_from_other_rows_or_from_the_export() -> Result<()> {
        assert_eq!(dates(&["1/2/2027", "1/13/2027"], "")?[0], "2027-01-02");
        assert_eq!(dates(&["1/2/2027", "13/1/2027"], "")?[0], "2027-02-01");
        assert_eq!(dates(&["1/2/27", "3/4/27"], "2027-04-03")?[0], "2027-02-01");
        assert_eq!(dates(&["27/01/02"], "2027-01-02")?, ["2027-01-02"]);
        Ok(())
    }

    #[test]
    fn it_is_never_guessed() {
        let error = |cells| format!("{:#}", dates(cells, "").unwrap_err());
        assert_eq!(
            error(&["2027-01-05", "1/2/2027"]),
            "line 2: \"1/2/2027\" could be 2027-02-01 or 2027-01-02; write one of those"
        );
        for cells in [
            &["2027-02-30"][..],
            &["2027"],
            &["1/13/2027", "13/1/2027"],
            &["1850-01-01"],
        ] {
            assert!(error(cells).contains("is not a date"), "{cells:?}");
        }
    }
}
