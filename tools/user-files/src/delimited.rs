//! Tables as text: CSV and its dialects.

use std::cmp::Reverse;

use csv::{Reader, ReaderBuilder};

const TOTAL_LABELS: [&str; 6] = ["total", "grand total", "sum", "summe", "totale", "totaal"];

/// The delimiters that a table may have, the likeliest first.
///
/// `score` says how well a candidate fits what the caller expects in its cells, or rules it out with
/// `None`. The earlier candidate wins a tie.
pub fn guess_delimiters<S: Ord>(
    candidates: &[u8],
    score: impl Fn(u8) -> Option<S>,
) -> impl Iterator<Item = u8> {
    let mut scored: Vec<_> = candidates
        .iter()
        .filter_map(|&delimiter| Some((Reverse(score(delimiter)?), delimiter)))
        .collect();
    scored.sort_by(|(one, _), (other, _)| one.cmp(other));
    scored.into_iter().map(|(_, delimiter)| delimiter)
}

/// Reads rows of any width, and treats the first like the rest.
pub fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// Whether a row's first cell says that the row holds the totals of those above.
pub fn is_totals_label(cell: &str) -> bool {
    TOTAL_LABELS.contains(&cell.to_lowercase().trim_end_matches(':'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_score_comes_first_and_the_earlier_candidate_wins_a_tie() {
        let cells = |delimiter| {
            let row = reader("a;b|c\td\te", delimiter).into_records().next()?;
            Some(row.ok()?.len()).filter(|&count| count > 1)
        };
        assert_eq!(Vec::from_iter(guess_delimiters(b",|;\t", cells)), b"\t|;");
    }
}
