//! Whole numbers, in the formats that a spreadsheet gives them.

use anyhow::{Context, Result, ensure};

const GROUP_SEPARATORS: [char; 7] = [',', '.', ' ', '\u{A0}', '\u{202F}', '\'', '’'];

/// Reads `1234`, `1,234`, `1.234`, `1 234` or `1234.00`.
pub fn read<T: TryFrom<u64>>(cell: &str) -> Result<T> {
    let cell = cell.trim();
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let groups: Vec<_> = whole.split(GROUP_SEPARATORS).collect();
    let well_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    ensure!(!cell.is_empty(), "a number is missing");
    ensure!(
        well_grouped && !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()),
        "{cell:?} is not a whole number"
    );
    ensure!(
        !(groups.len() == 2 && cell.ends_with(".000")),
        "{cell:?} could be {} or {digits}; write one of those",
        groups[0]
    );
    (digits
        .parse()
        .ok()
        .and_then(|number| T::try_from(number).ok()))
    .with_context(|| format!("{cell} is above {}", u64::MAX >> (64 - 8 * size_of::<T>())))
}

/// As [`read`], but an empty cell is 0.
pub fn read_or_zero<T: TryFrom<u64>>(cell: &str) -> Result<T> {
    read(if cell.is_empty() { "0" } else { cell })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_of_a_whole_number_reads_the_same() {
        for cell in [
            "1234",
            "01234",
            "1,234",
            "1.234",
            "1\u{A0}234",
            "1234.0",
            "1.234,00",
        ] {
            assert_eq!(read::<u16>(cell).unwrap(), 1234, "{cell}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for cell in [
            "", "-5", "12.5", "1,23", "12.000", ",123", "1e3", "65536", ".0",
        ] {
            assert!(read::<u16>(cell).is_err(), "{cell}");
        }
    }
}
